//! `yvaldis lab faults`: the fault simulation.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::ExitCode,
};

use clap::Args;
use serde::Serialize;
use yvaldis_lab::faults::{Faults, Ordeal};

use super::{layout::count, options::Experiment};

const BREACHES_SHOWN: usize = 10;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    experiment: Experiment,
}

type Counts = BTreeMap<&'static str, u64>;

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    seeds: usize,
    faults: Counts,
    dealings: Counts,
    breaches: Vec<Ordeal>,
}

pub fn run(Options { experiment }: &Options) -> anyhow::Result<ExitCode> {
    let pack = experiment.load_pack()?;
    let simulation = Faults::new(&pack, None);
    let ordeals = experiment.run("failing", 200, |trials| trials.run(|seed| simulation.run(seed)))?;
    let sum = |counts: fn(&Ordeal) -> &Counts| {
        let mut sum = Counts::new();
        ordeals.iter().flat_map(counts).for_each(|(name, count)| *sum.entry(name).or_default() += count);
        sum
    };
    let report = Report {
        pack: pack.hash.clone(),
        seeds: ordeals.len(),
        faults: sum(|ordeal| &ordeal.faults),
        dealings: sum(|ordeal| &ordeal.dealings),
        breaches: ordeals.iter().filter(|ordeal| ordeal.breach.is_some()).cloned().collect(),
    };
    experiment
        .conclude(report.breaches.is_empty(), &report, |out| report.print(out, &experiment.pack_flags()))
}

impl Report {
    fn print(&self, out: &mut impl Write, flags: &str) -> io::Result<()> {
        let seeds = count(self.seeds, "seed");
        match self.breaches.len() {
            0 => writeln!(out, "Gold and items were conserved in {seeds}.")?,
            broken => writeln!(out, "Something went wrong in {broken} of {seeds}.")?,
        }
        for (heading, counts) in [("Faults", &self.faults), ("Dealings", &self.dealings)] {
            writeln!(out, "\n{heading}")?;
            counts
                .iter()
                .try_for_each(|(name, count)| writeln!(out, "{count:>9}  {}", name.replace('_', " ")))?;
        }
        self.breaches.iter().take(BREACHES_SHOWN).try_for_each(|Ordeal { seed, breach, .. }| {
            let again = format!("yvaldis lab faults --seeds 1 --first-seed {seed}{flags}");
            writeln!(out, "\nSeed {seed}: {}\n  again: {again}", breach.as_deref().unwrap_or_default())
        })
    }
}
