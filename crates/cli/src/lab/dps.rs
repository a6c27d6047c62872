//! `yvaldis lab dps`: each class's damage a second on the training dummy.

use std::io::{self, Write, stdout};

use anyhow::Context;
use clap::Args;
use serde::Serialize;
use yvaldis_lab::{Contender, Estimate, Output, Practice, percent};
use yvaldis_pack::{Creature, Id, Pack};

use super::{
    layout::{self, count},
    options::{Experiment, level, named},
};
use crate::{BadUsage, pack::print_json};

const SEEDS: u32 = 200;
/// How many of a hero's skills its row names.
const SKILLS_NAMED: usize = 3;

#[derive(Args)]
pub struct Options {
    #[arg(long, value_name = "N", value_parser = level())]
    level: u32,
    /// The level of the hero's full set
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = level())]
    gear_level: u32,
    /// Try each class's jobs too
    #[arg(long)]
    jobs: bool,
    /// Only this class, with its damage by skill
    #[arg(long, value_name = "ID")]
    class: Option<String>,
    #[command(flatten)]
    pub experiment: Experiment,
}

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    creature: Id<Creature>,
    level: u32,
    gear_level: u32,
    seeds: u32,
    classes: Vec<Output>,
    jobs: Vec<Output>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let Options { level, gear_level, .. } = *options;
    let pack = options.experiment.load_pack()?;
    let practices = practices(&pack, options)?;
    let creature = practices[0].creature;
    let (seeds, outputs) = options.experiment.run("practising", SEEDS, |trials| {
        let bout = |practice: &Practice, seed| practice.run(&pack, seed);
        (trials.seeds, trials.run_each(&practices, bout, |practice, bouts| Output::of(practice.hero, &bouts)))
    })?;
    let (classes, jobs) = outputs.into_iter().partition(|output| output.hero.job.is_none());
    let report = Report { pack: pack.hash.clone(), creature, level, gear_level, seeds, classes, jobs };
    if options.experiment.common.json { print_json(&report) } else { Ok(report.print(&mut stdout().lock())?) }
}

/// There is at least one.
pub fn practices(pack: &Pack, options: &Options) -> anyhow::Result<Vec<Practice>> {
    let dummy = pack.creatures.iter().find(|creature| creature.practice);
    let creature =
        dummy.context("the pack has nothing to practise on\n  help: give a creature `practice = true`")?.id;
    Ok(heroes(pack, options)?.into_iter().map(|hero| Practice { creature, hero }).collect())
}

fn heroes(pack: &Pack, options: &Options) -> Result<Vec<Contender>, BadUsage> {
    let opens = pack.ladder.heroes.job_level;
    if options.jobs && options.level < opens {
        let level = options.level;
        return Err(BadUsage(format!(
            "a hero of level {level} has no job\n  help: jobs open at `--level {opens}`"
        )));
    }
    let only = options.class.as_ref().map(|class| named(&pack.classes, class)).transpose()?;
    let mut heroes = Vec::new();
    for hero in Contender::of_each_class(pack, options.level) {
        if only.is_none_or(|class| class.id == hero.class) {
            let hero = Contender { gear_level: options.gear_level, potions: false, ..hero };
            heroes.push(hero);
            heroes
                .extend(hero.in_each_job(pack).into_iter().filter(|hero| options.jobs && hero.job.is_some()));
        }
    }
    Ok(heroes)
}

impl Report {
    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { creature, level, gear_level, .. } = self;
        let bouts = count(self.seeds as usize, "bout");
        writeln!(
            out,
            "Damage a second at level {level}, in level-{gear_level} gear: {bouts} each on {creature}."
        )?;
        let mut outputs: Vec<_> = self.classes.iter().chain(&self.jobs).collect();
        outputs.sort_by(|a, b| b.dps.total_cmp(&a.dps));
        let header = ["hero", "dps", "95% interval", "bouts", "limit", "starved", "mostly from"];
        layout::table(out, header, [1, 2, 3, 5], outputs.iter().map(|output| row(output)))?;
        for output in outputs.iter().filter(|_| self.classes.len() == 1) {
            writeln!(out, "\nThe mean bout of the {}, {}:", output.hero, output.ledger.time.complaint())?;
            layout::ledger(out, &output.ledger)?;
        }
        Ok(())
    }
}

fn row(Output { hero, estimate, spread, limit, ledger, .. }: &Output) -> [String; 7] {
    let Estimate { value, low, high } = estimate;
    let best = ledger.dealt.iter().take(SKILLS_NAMED);
    let best: Vec<_> =
        best.map(|one| format!("{} {}", one.id, percent(one.share_of(&ledger.dealt)))).collect();
    [
        hero.to_string(),
        format!("{value:.1}"),
        format!("{low:.1}–{high:.1}"),
        format!("{:.0}–{:.0}", spread.least, spread.most),
        limit.to_string(),
        percent(ledger.time.starved / ledger.time.total()),
        best.join(", "),
    ]
}
