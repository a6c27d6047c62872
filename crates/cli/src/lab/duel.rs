//! `yvaldis lab duel`: one hero against one boss, and why it went as it did.

use std::io::{self, Write, stdout};

use clap::{Args, ValueEnum};
use serde::Serialize;
use yvaldis_lab::{Contender, Duel, Fight, Player, Profile, Spread, Summary, percent};
use yvaldis_pack::Pack;

use super::{
    layout::{self, count},
    options::{Experiment, Quickness, level, named},
};
use crate::{BadUsage, pack::print_json};

const SEEDS: u32 = 200;

#[derive(Args)]
pub struct Options {
    #[arg(long, value_name = "ID")]
    boss: String,
    #[arg(long, value_name = "ID")]
    class: String,
    /// One of the class's jobs [default: its first, from the level of jobs]
    #[arg(long, value_name = "ID")]
    job: Option<String>,
    #[arg(long, value_enum, default_value = "dodge")]
    profile: ProfileName,
    /// The hero's level, and that of its gear [default: the boss's]
    #[arg(long, value_name = "N", value_parser = level())]
    level: Option<u32>,
    /// Fight with an empty bag
    #[arg(long)]
    no_potions: bool,
    #[command(flatten)]
    quickness: Quickness,
    #[command(flatten)]
    pub experiment: Experiment,
}

#[derive(Clone, Copy, ValueEnum)]
enum ProfileName {
    /// Auto-combat, with a hand that steps out of every telegraph
    Dodge,
    /// Auto-combat alone
    Stand,
}

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    #[serde(flatten)]
    duel: Duel,
    summary: Summary,
    fights: Vec<Fight>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let pack = options.experiment.load_pack()?;
    let duel = duel(&pack, options)?;
    let fights =
        options.experiment.run("fighting", SEEDS, |trials| trials.run(|seed| duel.fight(&pack, seed)))?;
    let report = Report { pack: pack.hash.clone(), duel, summary: Summary::of(&fights), fights };
    if options.experiment.common.json { print_json(&report) } else { Ok(report.print(&mut stdout().lock())?) }
}

pub fn duel(pack: &Pack, options: &Options) -> Result<Duel, BadUsage> {
    let boss = named(&pack.bosses, &options.boss)?;
    let profile = match options.profile {
        ProfileName::Dodge => Profile::Dodge,
        ProfileName::Stand => Profile::Stand,
    };
    let hero = hero(pack, &options.class, options.job.as_deref(), options.level.unwrap_or(boss.level))?;
    let hero = Contender { potions: !options.no_potions, ..hero };
    Ok(Duel { boss: boss.id, hero, player: Player { profile, reflexes: options.quickness.reflexes() } })
}

/// In the job that is named, or else in its class's first.
pub fn hero(pack: &Pack, class: &str, job: Option<&str>, level: u32) -> Result<Contender, BadUsage> {
    let class = named(&pack.classes, class)?.id;
    let heroes = Contender::new(class, level).in_each_job(pack);
    let Some(job) = job else { return Ok(heroes[0]) };
    let job = named(&pack.jobs, job)?;
    heroes.into_iter().find(|hero| hero.job == Some(job.id)).ok_or_else(|| {
        let (id, opens) = (job.id, pack.ladder.heroes.job_level);
        BadUsage(if job.class == class {
            format!("a hero of level {level} cannot take the job `{id}` yet\n  help: jobs open at `--level {opens}`")
        } else {
            format!("`{id}` is not a job of the {class}\n  help: it goes with `--class {}`", job.class)
        })
    })
}

impl Report {
    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { duel: Duel { boss, hero, player }, summary, fights, .. } = self;
        let manner = if player.profile == Profile::Dodge { "dodging" } else { "standing" };
        let potions = if hero.potions { "with potions" } else { "without potions" };
        let (won, fought) = (summary.won, count(summary.fights, "fight"));
        writeln!(
            out,
            "Won {won} of {fought}: a level {} {hero}, {manner}, {potions}, against {boss}.",
            hero.level
        )?;
        self.print_losses(out)?;
        writeln!(out, "The limit on damage is {}: {}.", summary.limit, summary.ledger.time.complaint())?;

        let rows = [
            ("seconds", summary.seconds),
            ("lowest health, %", Spread::of(fights.iter().map(|fight| fight.lowest_health * 100.0))),
            ("potions drunk", summary.potions_drunk),
            ("telegraphs", summary.telegraphs),
            ("telegraphs taken", summary.telegraphs_taken),
        ];
        layout::spreads(out, (fights.len() == 1).then_some("this fight"), rows)?;
        if fights.len() > 1 {
            writeln!(out, "\nIn the mean fight:")?;
        }
        layout::ledger(out, &summary.ledger)
    }

    fn print_losses(&self, out: &mut impl Write) -> io::Result<()> {
        let summary = &self.summary;
        let mut losses = self.fights.iter().filter(|fight| !fight.won);
        if !summary.deaths.is_empty() {
            let deaths = summary
                .deaths
                .iter()
                .map(|(killer, times)| format!("{killer} in {}", count(*times, "fight")));
            writeln!(out, "Killed by {}.", deaths.collect::<Vec<_>>().join(", "))?;
        }
        match losses.clone().filter(|fight| fight.killed_by.is_none() && !fight.boss_went_home).count() {
            0 => {}
            late => writeln!(out, "Time ran out in {}.", count(late, "fight"))?,
        }
        if summary.boss_went_home > 0 {
            writeln!(
                out,
                "The boss was drawn too far and went home in {}.",
                count(summary.boss_went_home, "fight")
            )?;
        }
        match losses.next() {
            Some(Fight { seed, boss_health, .. }) => {
                writeln!(out, "The first loss is seed {seed}, with the boss at {}.", percent(*boss_health))
            }
            None => Ok(()),
        }
    }
}
