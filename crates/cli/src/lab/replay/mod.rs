//! `yvaldis lab replay`: films one seed of a fight, and opens it in the game or saves it.

mod file;

use std::{path::PathBuf, process::ExitCode};

use anyhow::ensure;
use clap::{Args, Subcommand};
use serde::Serialize;
use yvaldis_lab::{Contender, Foe, Matchup, Player, Profile};
use yvaldis_pack::{Pack, did_you_mean};
use yvaldis_protocol::Subject;
use yvaldis_realm::Reel;

use super::{
    dps,
    draft::Drafts,
    duel, group,
    options::{Experiment, Quickness, level, named},
    waves,
};
use crate::{BadUsage, options, pack::print_json, serve};

/// Any free port, so that a server that is already running is no obstacle.
const DEFAULT_ADDRESS: &str = "127.0.0.1:0";

#[derive(Args)]
pub struct Options {
    #[command(subcommand)]
    fight: Fight,
    /// Write the replay to this file, and serve nothing
    #[arg(long, value_name = "FILE", global = true)]
    save: Option<PathBuf>,
    /// Where to serve it [default: a free port of this machine]
    #[arg(long, value_name = "ADDR", global = true)]
    listen: Option<String>,
    /// Serve this build of the client in place of the built-in one
    #[arg(long, value_name = "DIR", global = true)]
    client: Option<PathBuf>,
}

/// Each is of the seed that `--first-seed` names.
#[derive(Subcommand)]
enum Fight {
    /// One hero against one boss
    Duel(duel::Options),
    /// A party against a boss or a dungeon
    Group {
        /// Whose eyes to see it through, counting along `--classes`
        #[arg(long, value_name = "N", default_value_t = 1)]
        member: usize,
        #[command(flatten)]
        options: group::Options,
    },
    /// A bout on the training dummy: of `--class`, or else of the first
    Dps(dps::Options),
    /// A try of one wave of the Arena
    Waves(waves::Options),
    /// One cell of the matrix
    Matrix(Cell),
    /// A replay that was saved
    Open {
        file: PathBuf,
        #[command(flatten)]
        experiment: Experiment,
    },
}

#[derive(Args)]
struct Cell {
    /// A creature or a boss of the field
    #[arg(long, value_name = "ID")]
    foe: String,
    #[arg(long, value_name = "ID")]
    class: String,
    /// [default: the foe's lowest]
    #[arg(long, value_name = "N", value_parser = level())]
    level: Option<u32>,
    /// Show the time to die, in place of the time to kill
    #[arg(long)]
    dying: bool,
    #[command(flatten)]
    quickness: Quickness,
    #[command(flatten)]
    experiment: Experiment,
}

#[derive(Serialize)]
struct Report<'a> {
    /// The pack's hash.
    pack: &'a str,
    subject: Subject,
    seed: Option<u64>,
    won: bool,
    seconds: f32,
    /// Of the state that the replay plays to.
    hash: String,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let experiment = options.fight.experiment();
    let pack = Drafts::new(experiment).given()?.pack;
    let reel = options.fight.film(&pack, experiment.first_seed)?;
    ensure!(
        reel.tape.plays_true(&pack),
        "this build of Yvaldis plays that fight differently\n  help: record the replay again"
    );
    options.save.iter().try_for_each(|path| file::write(path, &reel))?;
    if experiment.common.json {
        let Reel { subject, seed, won, ref tape, .. } = reel;
        let (seconds, hash) = ((tape.last - tape.first).seconds(), format!("{:016x}", tape.hash));
        print_json(&Report { pack: &reel.pack, subject, seed, won, seconds, hash })?;
    } else if let Some(path) = &options.save {
        let (path, flags) = (path.display(), experiment.pack_flags());
        println!("Saved. To watch it: yvaldis lab replay open {path}{flags}");
    } else {
        let hosting = options::Options {
            listen: Some(options.listen.clone().unwrap_or(DEFAULT_ADDRESS.into())),
            client: options.client.clone(),
            sandbox: Some(true),
            ..options::Options::default()
        };
        return serve::show(hosting, pack, reel);
    }
    Ok(ExitCode::SUCCESS)
}

impl Fight {
    fn experiment(&self) -> &Experiment {
        match self {
            Self::Duel(options) => &options.experiment,
            Self::Group { options, .. } => &options.experiment,
            Self::Dps(options) => &options.experiment,
            Self::Waves(options) => &options.experiment,
            Self::Matrix(Cell { experiment, .. }) | Self::Open { experiment, .. } => experiment,
        }
    }

    fn film(&self, pack: &Pack, seed: u64) -> anyhow::Result<Reel> {
        Ok(match self {
            Self::Duel(options) => duel::duel(pack, options)?.film(pack, seed),
            Self::Group { member, options } => {
                let group = group::group(pack, options)?;
                let reel = member.checked_sub(1).and_then(|member| group.film(pack, member, seed));
                reel.ok_or(BadUsage(format!("--member takes a number from 1 to {}", group.classes.len())))?
            }
            Self::Dps(options) => dps::practices(pack, options)?[0].film(pack, seed),
            Self::Waves(options) => waves::party(pack, options)?.film(pack, seed),
            Self::Matrix(cell) => cell.film(pack, seed)?,
            Self::Open { file, .. } => file::read(file, pack)?,
        })
    }
}

impl Cell {
    fn film(&self, pack: &Pack, seed: u64) -> Result<Reel, BadUsage> {
        let foes = Foe::all(pack);
        let names: Vec<_> = foes.iter().map(|(foe, _)| foe.to_string()).collect();
        let (foe, lowest) = foes[names.iter().position(|name| *name == self.foe).ok_or_else(|| {
            let help = did_you_mean(&self.foe, names.iter().map(String::as_str));
            let help = help.unwrap_or("`yvaldis lab matrix` lists them".into());
            BadUsage(format!("the matrix has no foe `{}`\n  help: {help}", self.foe))
        })?];
        let hero = Contender::new(named(&pack.classes, &self.class)?.id, self.level.unwrap_or(lowest));
        let hero = Contender { potions: false, ..hero }.in_each_job(pack)[0];
        let profile = if self.dying { Profile::Stand } else { Profile::Dodge };
        Ok(Matchup { foe, hero }.film(pack, Player { profile, reflexes: self.quickness.reflexes() }, seed))
    }
}
