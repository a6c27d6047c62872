//! `yvaldis lab group`: a party's tries of a boss or a dungeon.

use std::io::{self, Write, stdout};

use clap::{ArgGroup, Args};
use serde::Serialize;
use yvaldis_lab::{Foray, Group, Spread, Venture};
use yvaldis_pack::Pack;

use super::{
    layout,
    options::{Experiment, level, named},
};
use crate::{BadUsage, pack::print_json};

const SEEDS: u32 = 50;
const LARGEST_RAID: usize = 16;

#[derive(Args)]
#[command(group(ArgGroup::new("venture").required(true)))]
pub struct Options {
    /// Fought at its site, with the health that it has for one player if it is a dungeon's
    #[arg(long, value_name = "ID", group = "venture")]
    boss: Option<String>,
    #[arg(long, value_name = "ID", group = "venture")]
    dungeon: Option<String>,
    /// The party, with its tank first
    #[arg(long, value_name = "ID,…", value_delimiter = ',', required = true)]
    classes: Vec<String>,
    /// [default: that of the boss or the dungeon]
    #[arg(long, value_name = "N", value_parser = level())]
    level: Option<u32>,
    /// Carry on through every ordeal as if there were none
    #[arg(long)]
    heedless: bool,
    #[command(flatten)]
    pub experiment: Experiment,
}

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    #[serde(flatten)]
    group: Group,
    tries: Vec<Foray>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let pack = options.experiment.load_pack()?;
    let group = group(&pack, options)?;
    let tries =
        options.experiment.run("fighting", SEEDS, |trials| trials.run(|seed| group.attempt(&pack, seed)))?;
    let report = Report { pack: pack.hash.clone(), group, tries };
    if options.experiment.common.json { print_json(&report) } else { Ok(report.print(&mut stdout().lock())?) }
}

pub fn group(pack: &Pack, options: &Options) -> Result<Group, BadUsage> {
    let (venture, most) = match &options.boss {
        Some(boss) => (Venture::Boss(named(&pack.bosses, boss)?.id), LARGEST_RAID),
        None => (
            Venture::Dungeon(named(&pack.dungeons, options.dungeon.as_deref().unwrap_or_default())?.id),
            yvaldis_lab::FIGHTERS,
        ),
    };
    if options.classes.len() > most {
        return Err(BadUsage(format!("--classes names too many: the most here is {most}")));
    }
    let classes = options
        .classes
        .iter()
        .map(|class| named(&pack.classes, class).map(|class| class.id))
        .collect::<Result<_, _>>()?;
    Ok(Group {
        venture,
        classes,
        level: options.level.unwrap_or(venture.level(pack)),
        heedless: options.heedless,
    })
}

impl Report {
    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { group, tries, .. } = self;
        let won = tries.iter().filter(|one| one.won).count();
        writeln!(
            out,
            "Won {won} of {}: {} of level {}, against {}.",
            tries.len(),
            group.classes.len(),
            group.level,
            group.venture.id()
        )?;
        if let Some(Foray { seed, first_killed_by, .. }) = tries.iter().find(|one| !one.won) {
            writeln!(
                out,
                "The first loss is seed {seed}. Its first death was to {}.",
                first_killed_by.unwrap_or("nothing")
            )?;
        }
        let spread = |figure: fn(&Foray) -> f32| Spread::of(tries.iter().map(figure));
        let rows = [
            ("seconds", spread(|one| one.seconds)),
            ("deaths", spread(|one| one.deaths as f32)),
            ("ordeals answered", spread(|one| one.ordeals_answered as f32)),
            ("ordeals failed", spread(|one| one.ordeals_failed as f32)),
            ("boss's health left, %", spread(|one| one.boss_health * 100.0)),
        ];
        layout::spreads(out, (tries.len() == 1).then_some("this try"), rows)
    }
}
