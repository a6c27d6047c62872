//! `yvaldis lab`: experiments on the server's own fights.

use std::{
    io::{Write, stdout},
    num::NonZeroUsize,
    path::PathBuf,
    process::ExitCode,
};

use clap::{Args, Subcommand, ValueEnum, value_parser};
use comfy_table::{CellAlignment, Table, presets::NOTHING};
use indicatif::ProgressBar;
use serde::Serialize;
use yvaldis_lab::{Duel, Fight, Profile, Spread, Summary};
use yvaldis_pack::{Entry, did_you_mean};

use crate::{
    BadUsage,
    content::load_pack,
    pack::{Common, print_json},
};

#[derive(Subcommand)]
pub enum Command {
    /// Fight one boss with one hero, once for each seed
    Duel(DuelOptions),
}

#[derive(Args)]
pub struct DuelOptions {
    #[arg(long, value_name = "ID")]
    boss: String,
    #[arg(long, value_name = "ID")]
    class: String,
    #[arg(long, value_enum, default_value = "dodge")]
    profile: ProfileName,
    /// The hero's level, and that of its gear [default: the boss's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100))]
    level: Option<u32>,
    /// Fight with an empty bag
    #[arg(long)]
    no_potions: bool,
    #[command(flatten)]
    trials: Trials,
}

#[derive(Clone, Copy, ValueEnum)]
enum ProfileName {
    /// Auto-combat, with a hand that steps out of every telegraph
    Dodge,
    /// Auto-combat alone
    Stand,
}

/// The options of every experiment.
#[derive(Args)]
struct Trials {
    /// The pack's folder [default: the built-in pack]
    #[arg(long, value_name = "DIR")]
    pack: Option<PathBuf>,
    /// How many seeds to run
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..=1_000_000))]
    seeds: u64,
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_seed: u64,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    common: Common,
}

impl Trials {
    fn run<T: Send>(&self, trial: impl Fn(u64) -> T + Sync + Send) -> anyhow::Result<Vec<T>> {
        let end = self.first_seed.checked_add(self.seeds);
        let end = end.ok_or_else(|| BadUsage("--first-seed is too large for that many seeds".into()))?;
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build()?;
        let progress = ProgressBar::new(self.seeds);
        let counted = |seed| {
            let outcome = trial(seed);
            progress.inc(1);
            outcome
        };
        let outcomes = pool.install(|| yvaldis_lab::over_seeds(self.first_seed..end, counted));
        progress.finish_and_clear();
        Ok(outcomes)
    }
}

#[derive(Serialize)]
struct DuelReport {
    /// The pack's hash.
    pack: String,
    #[serde(flatten)]
    duel: Duel,
    summary: Summary,
    fights: Vec<Fight>,
}

pub fn run(Command::Duel(options): Command) -> anyhow::Result<ExitCode> {
    let trials = &options.trials;
    let pack = load_pack(trials.pack.as_deref(), &trials.common.overrides)?;
    let boss = named(&pack.bosses, &options.boss)?;
    let duel = Duel {
        boss: boss.id,
        class: named(&pack.classes, &options.class)?.id,
        profile: match options.profile {
            ProfileName::Dodge => Profile::Dodge,
            ProfileName::Stand => Profile::Stand,
        },
        level: options.level.unwrap_or(boss.level),
        potions: !options.no_potions,
    };
    let fights = trials.run(|seed| duel.fight(&pack, seed))?;
    let report = DuelReport { pack: pack.hash.clone(), duel, summary: Summary::of(&fights), fights };
    if trials.common.json {
        print_json(&report)?
    } else {
        print_duel(&report)?
    }
    Ok(ExitCode::SUCCESS)
}

fn named<'a, T: Entry>(table: &'a yvaldis_pack::Table<T>, id: &str) -> Result<&'a T, BadUsage> {
    table.find(id).ok_or_else(|| {
        let help = did_you_mean(id, table.ids().map(|id| id.as_str()));
        let help = help.unwrap_or_else(|| format!("`yvaldis pack show {}` lists them", T::FOLDER));
        BadUsage(format!("there is no {} `{id}`\n  help: {help}", T::NOUN))
    })
}

fn print_duel(DuelReport { duel, summary, fights, .. }: &DuelReport) -> anyhow::Result<()> {
    let Duel { boss, class, level, .. } = duel;
    let manner = if duel.profile == Profile::Dodge { "dodging" } else { "standing" };
    let potions = if duel.potions { "with potions" } else { "without potions" };
    let mut out = stdout().lock();
    writeln!(out, "A level {level} {class}, {manner}, {potions}, against {boss}:")?;
    writeln!(out, "won {} of {} fights.\n", summary.won, summary.fights)?;

    let mut table = Table::new();
    table.load_style(NOTHING).set_header(["", "least", "median", "most"]);
    let rows = [
        ("seconds", summary.seconds, 1.0),
        ("lowest health, %", summary.lowest_health, 100.0),
        ("potions drunk", summary.potions_drunk, 1.0),
        ("telegraphs", summary.telegraphs, 1.0),
        ("telegraphs taken", summary.telegraphs_taken, 1.0),
    ];
    for (name, Spread { least, median, most }, scale) in rows {
        let figures = [least, median, most].map(|figure| format!("{:.0}", figure * scale));
        table.add_row([name.to_owned()].into_iter().chain(figures));
    }
    table.column_iter_mut().skip(1).for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    writeln!(out, "{}", table.trim_fmt())?;
    if let Some(lost) = fights.iter().find(|fight| !fight.won).filter(|_| summary.won > 0) {
        writeln!(out, "\nThe first loss is seed {}.", lost.seed)?;
    }
    Ok(())
}
