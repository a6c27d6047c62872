//! `yvaldis lab waves`: one party's tries of one wave of the Arena.

use std::io::{self, Write, stdout};

use clap::Args;
use serde::Serialize;
use yvaldis_lab::{Attempt, Ledger, Party, Source, Spread};
use yvaldis_pack::Pack;

use super::{
    layout,
    options::{Experiment, level},
    party::{self, Muster},
};
use crate::{BadUsage, pack::print_json};

const SEEDS: u32 = 200;

#[derive(Args)]
pub struct Options {
    #[arg(long, value_name = "N")]
    wave: u32,
    /// Of the whole party, and of its gear [default: the wave's, up to the highest that a hero has]
    #[arg(long, value_name = "N", value_parser = level())]
    level: Option<u32>,
    #[command(flatten)]
    muster: Muster,
    #[command(flatten)]
    pub experiment: Experiment,
}

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    #[serde(flatten)]
    party: Party,
    budget: u32,
    monster_level: u32,
    /// In the mean try.
    dealt: Vec<Source>,
    taken: Vec<Source>,
    tries: Vec<Attempt>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let pack = options.experiment.load_pack()?;
    let monster_level = pack.arena.waves.level(options.wave);
    let party = party(&pack, options)?;
    let tries =
        options.experiment.run("fighting", SEEDS, |trials| trials.run(|seed| party.attempt(&pack, seed)))?;
    let Ledger { dealt, taken, .. } = Ledger::mean(tries.iter().map(|one| &one.ledger));
    let budget = pack.arena.waves.budget(party.wave);
    let report = Report { pack: pack.hash.clone(), party, budget, monster_level, dealt, taken, tries };
    if options.experiment.common.json { print_json(&report) } else { Ok(report.print(&mut stdout().lock())?) }
}

pub fn party(pack: &Pack, options: &Options) -> Result<Party, BadUsage> {
    let level = options.level.unwrap_or(pack.arena.waves.level(options.wave).min(pack.ladder.max_level));
    options.muster.party(pack, level, Some(options.wave))
}

impl Report {
    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { party, budget, monster_level, tries, .. } = self;
        let won = tries.iter().filter(|one| one.won).count();
        writeln!(out, "Won {won} of {}: {}, on wave {}.", tries.len(), party::in_words(party), party.wave)?;
        writeln!(out, "Its budget is {budget}, and its monsters are of level {monster_level}.")?;
        if let Some(Attempt { seed, monsters, monsters_left, .. }) = tries.iter().find(|one| !one.won) {
            writeln!(
                out,
                "The first loss is seed {seed}, with {monsters_left} of {monsters} monsters left."
            )?;
        }
        let spread = |figure: fn(&Attempt) -> f32| Spread::of(tries.iter().map(figure));
        let rows = [
            ("threat spent", spread(|one| one.spent as f32)),
            ("monsters", spread(|one| one.monsters as f32)),
            ("seconds", spread(|one| one.seconds)),
            ("leader's lowest health, %", spread(|one| one.lowest_health * 100.0)),
            ("members fallen", spread(|one| one.fallen as f32)),
            ("potions drunk", spread(|one| one.potions_drunk as f32)),
        ];
        layout::spreads(out, (tries.len() == 1).then_some("this try"), rows)?;
        if tries.len() > 1 {
            writeln!(out, "\nIn the mean try:")?;
        }
        layout::sources(out, "damage dealt", &self.dealt)?;
        layout::sources(out, "damage taken", &self.taken)
    }
}
