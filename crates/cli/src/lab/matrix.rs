//! `yvaldis lab matrix`: each class against each creature and boss.

use std::io::{self, Write, stdout};

use clap::Args;
use serde::Serialize;
use yvaldis_lab::{Contender, Foe, Matchup, Odds};

use super::{
    layout::{self, count},
    options::{Experiment, Quickness, level},
};
use crate::pack::print_json;

const SEEDS: u32 = 20;

#[derive(Args)]
pub struct Options {
    /// The level of heroes, their gear and creatures [default: each foe's lowest]
    #[arg(long, value_name = "N", value_parser = level())]
    level: Option<u32>,
    #[command(flatten)]
    quickness: Quickness,
    #[command(flatten)]
    experiment: Experiment,
}

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    seeds: u32,
    /// Foe by foe, and within a foe class by class.
    matchups: Vec<Odds>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let pack = options.experiment.load_pack()?;
    let mut matchups = Vec::new();
    for (foe, level) in Foe::all(&pack) {
        let heroes = Contender::of_each_class(&pack, options.level.unwrap_or(level)).into_iter();
        let heroes = heroes.flat_map(|hero| Contender { potions: false, ..hero }.in_each_job(&pack));
        matchups.extend(heroes.map(|hero| Matchup { foe, hero }));
    }
    let report = options.experiment.run("fighting", SEEDS, |trials| Report {
        pack: pack.hash.clone(),
        seeds: trials.seeds,
        matchups: Odds::measure(&pack, &matchups, options.quickness.reflexes(), trials),
    })?;
    if options.experiment.common.json { print_json(&report) } else { Ok(report.print(&mut stdout().lock())?) }
}

impl Report {
    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "Seconds to kill, for a hero who dodges and cannot die:")?;
        self.grid(out, |odds| seconds(odds.time_to_kill))?;
        writeln!(out, "\nSeconds to die, for a hero who stands and fights a foe that cannot:")?;
        self.grid(out, |odds| seconds(odds.time_to_die))?;
        writeln!(out, "\nThe limit on damage:")?;
        self.grid(out, |odds| odds.limit.to_string())?;

        let fights = count(self.seeds as usize, "fight");
        writeln!(
            out,
            "\nEach time is the median of {fights}, with no potions. \"never\" is over 15 minutes."
        )?;
        let mut jobs: Vec<_> = self.rows().map(|row| cells(row, |odds| job(odds).into())).collect();
        jobs.retain(|names| names.iter().any(|name| name.contains('/')));
        jobs.first().map_or(Ok(()), |names| writeln!(out, "Pairs are by job: {}.", names.join(", ")))
    }

    fn rows(&self) -> impl Iterator<Item = &[Odds]> {
        self.matchups.chunk_by(|a, b| a.matchup.foe == b.matchup.foe)
    }

    fn grid(&self, out: &mut impl Write, figure: impl Fn(&Odds) -> String) -> io::Result<()> {
        let classes =
            self.rows().take(1).flat_map(|row| cells(row, |odds| odds.matchup.hero.class.to_string()));
        let header: Vec<_> = ["".into(), "level".into()].into_iter().chain(classes).collect();
        let row = |row: &[Odds]| {
            let Matchup { foe, hero } = row[0].matchup;
            [foe.to_string(), hero.level.to_string()].into_iter().chain(cells(row, &figure))
        };
        layout::table(out, &header, 1..header.len(), self.rows().map(row))
    }
}

/// One for each class, with a figure for each job where they differ.
fn cells(row: &[Odds], figure: impl Fn(&Odds) -> String) -> Vec<String> {
    let cell = |jobs: &[Odds]| {
        let mut figures: Vec<_> = jobs.iter().map(&figure).collect();
        if figures.iter().all(|one| *one == figures[0]) {
            figures.truncate(1);
        }
        figures.join("/")
    };
    row.chunk_by(|a, b| a.matchup.hero.class == b.matchup.hero.class).map(cell).collect()
}

fn job(odds: &Odds) -> &'static str {
    let Contender { class, job, .. } = odds.matchup.hero;
    job.map_or(class.as_str(), |job| job.as_str())
}

fn seconds(time: Option<f32>) -> String {
    match time {
        Some(seconds @ ..10.0) => format!("{seconds:.1}"),
        Some(seconds) => format!("{seconds:.0}"),
        None => "never".into(),
    }
}
