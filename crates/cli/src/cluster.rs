//! The options that make a server one node of several, and `yvaldis move`, which takes a lone server's world there.

use std::{
    io::{self, Write},
    net::SocketAddr,
    process::ExitCode,
};

use anyhow::anyhow;
use yvaldis_server::{Bus, Cluster, OpenError, Secret};
use yvaldis_store::{self as store, Address, JoinError, MoveError, Moved, Store};

use crate::{
    BadUsage,
    options::Options,
    saved::{self, SavedGame},
};

pub struct Services {
    pub database: Address,
    nats: Address,
}

impl Services {
    /// `None` for a lone server.
    pub fn of(options: &Options) -> Result<Option<Self>, BadUsage> {
        let refuse = |words: &str| Err(BadUsage(words.into()));
        match (database(options)?, address("--nats", options.nats.as_ref(), &["nats", "tls"])?) {
            (None, None) => Ok(None),
            (Some(_), None) | (None, Some(_)) => refuse("a node needs both --database and --nats"),
            _ if options.watch == Some(true) => {
                refuse("--watch is not for a node, since all must run one pack")
            }
            _ if options.backups.is_some_and(|kept| kept > 0) => {
                refuse("--backups is for SQLite\n  help: back PostgreSQL up with pg_dump")
            }
            (Some(database), Some(nats)) => Ok(Some(Self { database, nats })),
        }
    }

    pub async fn connect(
        &self,
        options: &Options,
        listening: SocketAddr,
    ) -> anyhow::Result<(Store, Cluster)> {
        let store = Store::connect(&self.database).await.map_err(saved::advise)?;
        let bus = Bus::connect(&self.nats, store.id()).await;
        let bus = bus.map_err(|error| anyhow!("{error}\n  help: check --nats, and that NATS is running"))?;
        Ok((store, Cluster { bus, name: options.node_name.clone().unwrap_or(listening.to_string()) }))
    }
}

pub fn database(options: &Options) -> Result<Option<Address>, BadUsage> {
    address("--database", options.database.as_ref(), &["postgres", "postgresql"])
}

fn address(
    flag: &str,
    given: Option<&Secret>,
    schemes: &[&'static str],
) -> Result<Option<Address>, BadUsage> {
    let parsed = given.map(|text| Address::parse(text.reveal(), schemes));
    parsed.transpose().map_err(|error| BadUsage(format!("{flag}: {error}")))
}

pub fn advise(error: OpenError) -> anyhow::Error {
    let help = match error {
        OpenError::Join(JoinError::OtherEdition(_)) => {
            "give every node the same pack, or stop the others first"
        }
        OpenError::Join(JoinError::OtherKind { is_sandbox: true }) => {
            "add --sandbox, or use another database"
        }
        OpenError::Join(JoinError::OtherKind { .. }) => "give the sandbox a database of its own",
        _ => return error.into(),
    };
    anyhow!("{error}\n  help: {help}")
}

pub fn move_in(saved: SavedGame) -> anyhow::Result<ExitCode> {
    let options = saved.options()?;
    let to =
        database(&options)?.ok_or(BadUsage("name the PostgreSQL database with --database URL".into()))?;
    let from = options.file()?;
    if !from.is_file() {
        return Err(saved::advise(store::OpenError::Missing { place: from.display().to_string() }));
    }
    let Moved { accounts, reigns, rows } = saved::block_on(async {
        let source = Store::open(&from).await.map_err(saved::advise)?;
        let target = Store::connect(&to).await.map_err(saved::advise)?;
        let moved = target.move_in(&source, options.sandbox == Some(true)).await;
        source.close().await;
        moved.map_err(|error| match error {
            MoveError::Occupied => {
                anyhow!("{error}\n  help: move into an empty database, with no node running on it")
            }
            MoveError::Store(_) => error.into(),
        })
    })?;
    let from = from.display();
    writeln!(io::stdout(), "Moved to {to}. Accounts: {accounts}; reigns: {reigns}; rows in all: {rows}.")?;
    writeln!(
        io::stdout(),
        "Start the nodes with --database and --nats. {from} is kept, and no longer used."
    )?;
    Ok(ExitCode::SUCCESS)
}
