//! How a command other than the server finds the saved game.

use std::path::PathBuf;

use anyhow::anyhow;
use clap::{Args, builder::BoolishValueParser};
use yvaldis_server::Secret;
use yvaldis_store::{OpenError, Store};

use crate::{BadUsage, cluster, options::Options};

pub const MAKE_ROOM: &str =
    "free some room on that disk and try again; a full disk does not harm the saved game";

#[derive(Args)]
pub struct SavedGame {
    /// Where the saved games are [default: your user's data folder]
    #[arg(long, global = true, env = "YVALDIS_DATA", value_name = "DIR")]
    data: Option<PathBuf>,

    /// Act on the sandbox that is kept in that folder
    #[arg(long, global = true, env = "YVALDIS_SANDBOX", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    sandbox: Option<bool>,

    /// The PostgreSQL database of a world on many machines
    #[arg(long, global = true, env = "YVALDIS_DATABASE", hide_env_values = true, value_name = "URL")]
    database: Option<Secret>,

    /// Read these options from the server's TOML file
    #[arg(long, global = true, env = "YVALDIS_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
}

impl SavedGame {
    pub fn options(self) -> Result<Options, BadUsage> {
        let Self { data, sandbox, database, config } = self;
        Options { data, sandbox, database, config, ..Options::default() }.with_config()
    }

    /// For what only SQLite can do.
    pub fn file(self) -> anyhow::Result<PathBuf> {
        let options = self.options()?;
        let refusal = "this world is in PostgreSQL\n  help: use its own pg_dump and pg_restore";
        if options.database.is_some() { Err(BadUsage(refusal.into()).into()) } else { options.file() }
    }

    /// Beside any server that is running on it.
    pub async fn open(self) -> anyhow::Result<Store> {
        let options = self.options()?;
        let store = match cluster::database(&options)? {
            Some(address) => Store::connect_beside(&address).await,
            None => Store::open_beside(&options.file()?).await,
        };
        store.map_err(advise)
    }
}

pub fn advise(error: OpenError) -> anyhow::Error {
    let help = match error {
        OpenError::TooNew { .. } => "use the version of Yvaldis that saved it, or a later one",
        OpenError::TooOld { .. } => "start this version's server on it once, which brings it up to date",
        OpenError::Disk { .. } => MAKE_ROOM,
        OpenError::InUse { .. } => "stop that server first",
        OpenError::Unreachable { .. } => {
            "check the host, user, password and name in --database, and that PostgreSQL is running"
        }
        _ => "give the --data, --database, --sandbox or --config that the server has, and run as its user",
    };
    anyhow!("{error}\n  help: {help}")
}

pub fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}
