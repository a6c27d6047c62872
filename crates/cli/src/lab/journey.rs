//! `yvaldis lab journey`: a bot's whole game, from level 1 to the last boss.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::ExitCode,
};

use clap::Args;
use serde::Serialize;
use yvaldis_lab::{Charts, Chronicle, Journey, Spread, percent};

use super::{
    layout::{self, count},
    options::{Experiment, level, named},
};

/// The table has a row for every so many levels.
const LEVELS_A_ROW: u32 = 5;

#[derive(Args)]
pub struct Options {
    #[arg(long, value_name = "ID")]
    class: String,
    /// Stop at this level [default: play to the end]
    #[arg(long, value_name = "N", value_parser = level())]
    level: Option<u32>,
    /// List everything that the bot does
    #[arg(long)]
    diary: bool,
    #[command(flatten)]
    experiment: Experiment,
}

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    /// Whether every journey was.
    finished: bool,
    /// The median, of the journeys that reached each level.
    hours_to_level: BTreeMap<u32, f32>,
    journeys: Vec<Chronicle>,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let pack = options.experiment.load_pack()?;
    let until = options.level.unwrap_or(u32::MAX).min(pack.ladder.max_level);
    let journey =
        Journey { class: named(&pack.classes, &options.class)?.id, until, keeps_diary: options.diary };
    let charts = Charts::new(&pack);
    let journeys = options
        .experiment
        .run("playing", 1, |trials| trials.run(|seed| journey.run(&pack, &charts, seed)))?;
    let median = |level| {
        let hours: Vec<_> =
            journeys.iter().filter_map(|one| one.hours_to_level.get(&level).copied()).collect();
        (!hours.is_empty()).then(|| (level, Spread::of(hours).median))
    };
    let (hours_to_level, finished) =
        ((1..=until).filter_map(median).collect(), journeys.iter().all(|one| one.finished));
    let report = Report { pack: pack.hash.clone(), finished, hours_to_level, journeys };
    let is_free = report.journeys.iter().all(|one| one.stuck.is_none());
    options
        .experiment
        .conclude(is_free, &report, |out| report.journeys.iter().try_for_each(|one| print(out, one)))
}

fn print(out: &mut impl Write, chronicle: &Chronicle) -> io::Result<()> {
    let Chronicle { class, seed, level, hours, gold, kills, .. } = chronicle;
    chronicle.diary.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    let ending = match &chronicle.stuck {
        Some(why) => format!("is stuck at level {level}, on {why}"),
        None if chronicle.finished => format!("finishes the game in {hours:.1} hours"),
        None => format!("reaches level {level} in {hours:.2} hours"),
    };
    writeln!(out, "Seed {seed}: the {class} {ending}.")?;
    let (quests, deaths) =
        (count(chronicle.quests_done.len(), "quest"), count(chronicle.deaths.len(), "death"));
    writeln!(out, "{quests} done, {}, {deaths}, {gold} gold left.", count(*kills as usize, "kill"))?;

    let rows =
        chronicle.hours_to_level.iter().filter(|(one, _)| one.is_multiple_of(LEVELS_A_ROW) || *one == level);
    let row = |(level, &hours): (&u32, &f32)| {
        let quests = chronicle.quests_done.values().filter(|&&done| done <= hours).count();
        let deaths = chronicle.deaths.iter().filter(|death| death.hours <= hours).count();
        [level.to_string(), format!("{hours:.2}"), quests.to_string(), deaths.to_string()]
    };
    layout::table(out, ["level", "hours", "quests", "deaths"], 0..4, rows.map(row))?;
    for (title, shares) in [("Time spent", &chronicle.pastimes), ("Time given to", &chronicle.aims)] {
        let parts: Vec<_> =
            shares.iter().map(|(name, spent)| format!("{name} {}", percent(spent / hours))).collect();
        write!(out, "\n{title}: {}.", parts.join(", "))?;
    }
    writeln!(out)?;
    troubles(out, chronicle)
}

fn troubles(out: &mut impl Write, chronicle: &Chronicle) -> io::Result<()> {
    let mut killers = BTreeMap::<_, Vec<_>>::new();
    for death in &chronicle.deaths {
        killers.entry(death.killer.unwrap_or("unknown")).or_default().push(death.level.to_string());
    }
    if !killers.is_empty() {
        let rows = killers.into_iter().map(|(killer, levels)| [killer.into(), levels.join(", ")]);
        layout::table(out, ["killed by", "at level"], [], rows)?;
    }
    if !chronicle.setbacks.is_empty() {
        let rows = chronicle.setbacks.iter();
        let rows = rows.map(|one| {
            [format!("{:.2}", one.hours), one.level.to_string(), one.aim.clone(), one.why.clone()]
        });
        layout::table(out, ["hours", "level", "put aside", "because"], 0..2, rows)?;
    }
    writeln!(out)
}
