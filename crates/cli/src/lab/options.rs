//! The options that experiments share, and the threads and progress bar that they run with.

use std::{
    env,
    io::{self, StdoutLock, stdout},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, builder::RangedI64ValueParser, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use yvaldis_lab::{Progress, Reflexes, Trials};
use yvaldis_pack::{Entry, Override, Pack, Seconds, Table, did_you_mean};

use crate::{
    BadUsage, is_broken_pipe,
    pack::{Common, print_json},
};

const SLOWEST_REACTION: f32 = 10.0;

#[derive(Args)]
pub struct Experiment {
    /// The pack's folder [default: the built-in pack]
    #[arg(long, value_name = "DIR")]
    pub pack: Option<PathBuf>,
    /// How many seeds to run [default: a goal's own; 200; 400 for weights, 100 for reigns, 50 for a group or a sweep, 20 for the matrix, 1 for a journey or offline]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub seeds: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub first_seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub common: Common,
}

impl Experiment {
    pub fn load_pack(&self) -> anyhow::Result<Pack> {
        self.common.load_pack(self.pack.as_deref())
    }

    /// Runs `work` on the threads asked for, under a bar with this label.
    pub fn run<T: Send>(
        &self,
        label: &str,
        usual_seeds: u32,
        work: impl FnOnce(Trials) -> T + Send,
    ) -> anyhow::Result<T> {
        let seeds = self.seeds.unwrap_or(usual_seeds);
        if self.first_seed.checked_add(seeds.into()).is_none() {
            return Err(BadUsage("--first-seed is too large for that many seeds".into()).into());
        }
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build()?;
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}")?;
        let bar = Bar(ProgressBar::new(0).with_style(style).with_message(label.to_owned()));
        let outcome = pool.install(|| work(Trials { first_seed: self.first_seed, seeds, progress: &bar }));
        bar.0.finish_and_clear();
        Ok(outcome)
    }

    /// Prints a report, as JSON or else by `print`. The verdict stands even if no one reads it to the end.
    pub fn conclude(
        &self,
        holds: bool,
        report: &impl Serialize,
        print: impl FnOnce(&mut StdoutLock) -> io::Result<()>,
    ) -> anyhow::Result<ExitCode> {
        let printed = if self.common.json {
            print_json(report)
        } else {
            print(&mut stdout().lock()).map_err(Into::into)
        };
        match printed {
            Err(error) if !is_broken_pipe(&error) => Err(error),
            _ => Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
        }
    }

    /// The flags that give another command this same pack, each after a space.
    pub fn pack_flags(&self) -> String {
        pack_flags(self.pack.as_deref(), &self.common.overrides)
    }
}

pub fn pack_flags(folder: Option<&Path>, overrides: &[Override]) -> String {
    let folder = folder.iter().map(|folder| format!(" --pack {}", quoted(&folder.to_string_lossy())));
    folder.chain(overrides.iter().map(|one| format!(" --set {}", quoted(&one.to_string())))).collect()
}

/// A file to write. A wrong one is refused now, and not after minutes of fights.
pub fn destination(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    match path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        _ if text.is_empty() || path.is_dir() => Err("expected the name of a file".into()),
        Some(folder) if !folder.is_dir() => Err(format!("there is no folder {}", folder.display())),
        _ => Ok(path),
    }
}

/// As one word of a shell.
pub fn quoted(text: &str) -> String {
    let is_plain = text.chars().all(|letter| letter.is_alphanumeric() || "-_./=:".contains(letter));
    if is_plain { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

struct Bar(ProgressBar);

impl Progress for Bar {
    fn begin(&self, stage: &str) {
        self.0.set_message(stage.to_owned());
        self.0.set_position(0);
        self.0.set_length(0);
    }

    fn expect(&self, trials: u64) {
        self.0.inc_length(trials);
    }

    fn advance(&self) {
        self.0.inc(1);
    }
}

#[derive(Args)]
pub struct Quickness {
    /// From seeing a warning to acting on it [default: the pack's]
    #[arg(long, value_name = "SECONDS", value_parser = reaction)]
    reaction: Option<Seconds>,
    /// The round trip to the server
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = value_parser!(u32).range(..=5000))]
    latency: u32,
}

impl Quickness {
    pub fn reflexes(&self) -> Reflexes {
        Reflexes { reaction: self.reaction, latency_ms: self.latency }
    }
}

fn reaction(text: &str) -> Result<Seconds, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=SLOWEST_REACTION).contains(seconds));
    seconds.map(Seconds).ok_or(format!("expected seconds from 0 to {SLOWEST_REACTION}, such as 0.35"))
}

pub fn level() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=100)
}

pub fn named<'a, T: Entry>(table: &'a Table<T>, id: &str) -> Result<&'a T, BadUsage> {
    table.find(id).ok_or_else(|| {
        let help = did_you_mean(id, table.ids().map(|id| id.as_str()));
        let help = help.unwrap_or_else(|| format!("`yvaldis pack show {}` lists them", T::FOLDER));
        BadUsage(format!("there is no {} `{id}`\n  help: {help}{}", T::NOUN, mod_at_hand()))
    })
}

/// For a message about an id that is missing: the commonest cause is a forgotten `--pack`.
pub fn mod_at_hand() -> &'static str {
    let is_forgotten = Path::new("mod.toml").is_file()
        && !env::args_os().any(|word| word.to_string_lossy().starts_with("--pack"));
    if is_forgotten { "\n  help: add `--pack .` to use the mod in this folder" } else { "" }
}
