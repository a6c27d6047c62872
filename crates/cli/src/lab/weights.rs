//! `yvaldis lab weights`: what a point of each stat is worth to one hero.

use std::io::{self, Write, stdout};

use anyhow::Context;
use clap::Args;
use serde::Serialize;
use yvaldis_lab::{Contender, Estimate, Scale, Weighing, Weight, Weights, Worth};
use yvaldis_pack::{Boss, Creature, Id};

use super::{
    duel::hero,
    layout::{self, count},
    options::{Experiment, Quickness, level, named},
    sheet::Csv,
    words,
};
use crate::pack::print_json;

const SEEDS: u32 = 400;
/// That of the goals about damage.
const LEVEL: u32 = 20;

#[derive(Args)]
pub struct Options {
    #[arg(long, value_name = "ID")]
    class: String,
    /// One of the class's jobs [default: its first, from the level of jobs]
    #[arg(long, value_name = "ID")]
    job: Option<String>,
    /// The hero's level, and that of its gear [default: the boss's, or else 20]
    #[arg(long, value_name = "N", value_parser = level())]
    level: Option<u32>,
    /// Measure against this boss [default: damage on the dummy, and survival against the field boss nearest in level]
    #[arg(long, value_name = "ID")]
    boss: Option<String>,
    #[command(flatten)]
    quickness: Quickness,
    #[command(flatten)]
    csv: Csv,
    #[command(flatten)]
    experiment: Experiment,
}

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    #[serde(flatten)]
    hero: Contender,
    dummy: Option<Id<Creature>>,
    boss: Id<Boss>,
    seeds: u32,
    first_seed: u64,
    #[serde(flatten)]
    weights: Weights,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let experiment = &options.experiment;
    let pack = experiment.load_pack()?;
    let chosen = options.boss.as_ref().map(|id| named(&pack.bosses, id)).transpose()?;
    let level = options.level.or(chosen.map(|boss| boss.level)).unwrap_or(LEVEL);
    let nearest = pack.field_bosses().min_by_key(|boss| boss.level.abs_diff(level));
    let boss =
        chosen.or(nearest).context("the pack has no field boss\n  help: name a boss with `--boss`")?.id;
    let dummy = pack.creatures.iter().find(|one| one.practice && chosen.is_none()).map(|one| one.id);
    let hero = hero(&pack, &options.class, options.job.as_deref(), level)?;

    let weighing = Weighing { hero, dummy, boss, reflexes: options.quickness.reflexes() };
    let (seeds, weights) =
        experiment.run("weighing", SEEDS, |trials| (trials.seeds, weighing.weigh(&pack, trials)))?;
    let report =
        Report { pack: pack.hash, hero, dummy, boss, seeds, first_seed: experiment.first_seed, weights };
    options.csv.write(|| report.sheet())?;
    if experiment.common.json { print_json(&report) } else { Ok(report.print(&mut stdout().lock())?) }
}

#[derive(Serialize)]
struct Row<'a> {
    stat: &'a str,
    metric: &'a str,
    per_point: f32,
    low: f32,
    high: f32,
    normalised: Option<f32>,
    normalised_low: Option<f32>,
    normalised_high: Option<f32>,
}

impl Report {
    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { hero, boss, weights, .. } = self;
        writeln!(out, "What one more point of each stat is worth to a level {} {hero}.", hero.level)?;

        let target = self.dummy.map_or(format!("{boss}, dodging"), |dummy| dummy.to_string());
        writeln!(out, "\nDamage: {} a second on {target}.", words::mean(Scale::Plain, weights.dps))?;
        self.table(out, ["damage a second", "in attack"], |weight| weight.damage)?;

        let lost = words::mean(Scale::Plain, weights.health_lost);
        writeln!(out, "\nSurvival: it loses {lost} percent of its health a minute to {boss}, dodging.")?;
        self.table(out, ["% saved a minute", "in health"], |weight| weight.survival)?;

        let seeds = count(self.seeds as usize, "seed");
        writeln!(out, "\nPack {}; each stat on the same {seeds} from {}.", self.pack, self.first_seed)
    }

    fn table(&self, out: &mut impl Write, units: [&str; 2], of: fn(&Weight) -> Worth) -> io::Result<()> {
        let (mut clear, unclear): (Vec<_>, Vec<_>) =
            self.weights.stats.iter().partition(|weight| of(weight).per_point.excludes_zero());
        clear.sort_by(|a, b| of(b).per_point.value.total_cmp(&of(a).per_point.value));
        let row = |weight: &&Weight| {
            let Worth { per_point, normalised } = of(weight);
            let name = if weight.is_share { format!("{}, 1%", weight.id) } else { weight.id.clone() };
            let [worth, within] = with_error(per_point);
            let [normalised, its_within] = normalised.map(with_error).unwrap_or_default();
            [name, words::amount(Scale::Plain, weight.base), worth, within, normalised, its_within]
        };
        if !clear.is_empty() {
            layout::table(
                out,
                ["stat", "has", units[0], "95%", units[1], "95%"],
                [1, 2, 4],
                clear.iter().map(row),
            )?;
        }
        let unclear: Vec<_> = unclear.iter().map(|weight| weight.id.as_str()).collect();
        if unclear.is_empty() {
            Ok(())
        } else {
            writeln!(out, "\n Worth nothing that luck does not explain: {}.", unclear.join(", "))
        }
    }

    fn sheet(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for Weight { id, damage, survival, .. } in &self.weights.stats {
            for (metric, Worth { per_point, normalised }) in [("dps", damage), ("health_saved", survival)] {
                rows.push(Row {
                    stat: id,
                    metric,
                    per_point: per_point.value,
                    low: per_point.low,
                    high: per_point.high,
                    normalised: normalised.map(|one| one.value),
                    normalised_low: normalised.map(|one| one.low),
                    normalised_high: normalised.map(|one| one.high),
                });
            }
        }
        rows
    }
}

fn with_error(Estimate { value, high, .. }: Estimate) -> [String; 2] {
    [format!("{value:.3}"), format!("± {:.3}", high - value)]
}
