//! `yvaldis lab reign`: reigns of a scripted ruler in the Stronghold.

use std::io::{self, Write, stdout};

use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;
use yvaldis_lab::{Record, Regency, Spread};
use yvaldis_pack::goal::Ruler;

use super::{
    layout,
    options::{Experiment, named},
};
use crate::pack::print_json;

const SEEDS: u32 = 100;

#[derive(Args)]
pub struct Options {
    #[arg(long, value_enum, default_value = "prudent")]
    ruler: Script,
    /// A reign that is won or lost ends sooner
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u32).range(1..=600))]
    minutes: u32,
    /// [default: the first map]
    #[arg(long, value_name = "ID")]
    kingdom: Option<String>,
    #[command(flatten)]
    experiment: Experiment,
}

#[derive(Clone, Copy, ValueEnum)]
enum Script {
    /// Builds, keeps guards and towers, repairs, and offers bounties
    Prudent,
    /// The same, with no bounties
    Miserly,
    /// Does nothing
    Idle,
}

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    #[serde(flatten)]
    regency: Regency,
    reigns: Vec<Record>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let pack = options.experiment.load_pack()?;
    let ruler = match options.ruler {
        Script::Prudent => Ruler::Prudent,
        Script::Miserly => Ruler::Miserly,
        Script::Idle => Ruler::Idle,
    };
    let kingdom = match &options.kingdom {
        Some(name) => named(&pack.kingdoms, name)?.id,
        None => Regency::first_kingdom(&pack),
    };
    let regency = Regency { ruler, kingdom, minutes: options.minutes };
    let reigns =
        options.experiment.run("reigning", SEEDS, |trials| trials.run(|seed| regency.reign(&pack, seed)))?;
    let report = Report { pack: pack.hash.clone(), regency, reigns };
    if options.experiment.common.json { print_json(&report) } else { Ok(report.print(&mut stdout().lock())?) }
}

impl Report {
    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { regency: Regency { kingdom, minutes, .. }, reigns, .. } = self;
        let (held, won) =
            (reigns.iter().filter(|one| one.held).count(), reigns.iter().filter(|one| one.won).count());
        writeln!(
            out,
            "Held {held} of {} reigns of {minutes} minutes in {kingdom}, and won {won}.",
            reigns.len()
        )?;
        if let Some(Record { seed, seconds, .. }) = reigns.iter().find(|one| !one.held) {
            writeln!(out, "The first loss is seed {seed}, after {:.0} minutes.", seconds / 60.0)?;
        }
        let spread = |figure: fn(&Record) -> f32| Spread::of(reigns.iter().map(figure));
        let rows = [
            ("minutes", spread(|one| one.seconds / 60.0)),
            ("events", spread(|one| one.events.len() as f32)),
            ("taxes", spread(|one| one.tally.taxes as f32)),
            ("losses, in gold", spread(|one| one.tally.losses)),
            ("monsters slain", spread(|one| one.tally.slain as f32)),
            ("adventurers fallen", spread(|one| one.tally.fallen as f32)),
            ("adventurers at the end", spread(|one| one.adventurers as f32)),
            ("their highest level", spread(|one| one.highest_level as f32)),
            ("buildings at the end", spread(|one| one.buildings as f32)),
            ("lairs left", spread(|one| one.lairs as f32)),
        ];
        layout::spreads(out, (reigns.len() == 1).then_some("this reign"), rows)
    }
}
