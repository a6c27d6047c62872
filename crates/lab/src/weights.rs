//! What a point of each stat is worth to a hero. Each is raised and lowered in turn on the same seeds, in
//! the real fights, and the slope between the two is its weight.

use serde::Serialize;
use yvaldis_pack::{Attribute, Boss, Creature, Id, Pack, Stat, Ticks, goal::Profile};
use yvaldis_sim::Stats;

use crate::{
    Contender, Estimate, Fight, Player, Practice, Reflexes, Trials,
    stage::{Setting, Stage},
};

/// Each way, as a share of what the hero has: enough to rise above luck, and still near the hero's own build.
const STEP: f32 = 0.1;
/// For a stat that is itself a share, in percentage points.
const STEP_OF_A_SHARE: f32 = 5.0;
/// How long a hero is exposed to the boss, to measure its survival.
const EXPOSURE: Ticks = Ticks::from_seconds(60);
/// The share of its health that it has meanwhile: no blow kills it, and no healing is wasted.
const HELD_AT: f32 = 0.7;
/// Threat is left out, since it does nothing for a hero alone.
const STATS: [Stat; 8] = [
    Stat::Attack,
    Stat::Critical,
    Stat::Haste,
    Stat::Mana,
    Stat::Speed,
    Stat::Health,
    Stat::Defence,
    Stat::Lifesteal,
];

#[derive(Debug, Clone, Copy)]
pub struct Weighing {
    pub hero: Contender,
    /// What its damage is measured on. Without it, on the boss, while dodging.
    pub dummy: Option<Id<Creature>>,
    /// What its survival is measured against, while dodging with no potions.
    pub boss: Id<Boss>,
    pub reflexes: Reflexes,
}

#[derive(Debug, Clone, Serialize)]
pub struct Weights {
    /// With nothing changed.
    pub dps: Estimate,
    /// In percent a minute. A weight for survival is what a point takes off this.
    pub health_lost: Estimate,
    pub stats: Vec<Weight>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Weight {
    pub id: String,
    /// Whether it is counted in percentage points.
    pub is_share: bool,
    /// What the hero has, before its passives.
    pub base: f32,
    /// How far it was lowered, and raised.
    pub steps: [f32; 2],
    pub damage: Worth,
    pub survival: Worth,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Worth {
    pub per_point: Estimate,
    /// In points of attack for damage, and of health for survival. None if those are not clearly worth anything.
    pub normalised: Option<Estimate>,
}

/// One stat or attribute, with the hero's stats when it has less of it and more.
struct Nudge {
    id: String,
    is_share: bool,
    base: f32,
    steps: [f32; 2],
    builds: [Stats; 2],
}

impl Weighing {
    pub fn weigh(&self, pack: &Pack, trials: Trials) -> Weights {
        let own = self.hero.account(pack).lineup(pack).field.stats;
        let mut attributes = vec![pack.classes[self.hero.class].attribute, Attribute::Vitality];
        attributes.dedup();
        let nudges: Vec<_> = (STATS.into_iter().map(|stat| Nudge::of_stat(own, stat)))
            .chain(attributes.into_iter().map(|attribute| Nudge::of_attribute(pack, self.hero, attribute)))
            .collect();

        let trial = |stats, seed| [self.dps(pack, stats, seed), -self.health_lost(pack, stats, seed)];
        let slope = |nudge: &Nudge, seed| {
            let [less, more] = nudge.builds.map(|stats| trial(stats, seed));
            [0, 1].map(|metric| (more[metric] - less[metric]) / (nudge.steps[1] - nudge.steps[0]))
        };
        let by_metric =
            |seeds: Vec<[f32; 2]>| [0, 1].map(|at| Vec::from_iter(seeds.iter().map(|one| one[at])));
        let slopes = trials.run_each(&nudges, slope, |_, seeds| by_metric(seeds));
        let [dps, gained] = by_metric(trials.run(|seed| trial(own, seed)));

        let worth = |of: &[Vec<f32>; 2], metric: usize, unit: Stat| {
            let unit = STATS.iter().position(|&stat| stat == unit).map(|place| &slopes[place][metric]);
            Worth {
                per_point: Estimate::of_differences(&of[metric]),
                normalised: unit.and_then(|unit| Estimate::of_ratio(&of[metric], unit)),
            }
        };
        let weight = |(Nudge { id, is_share, base, steps, .. }, slopes)| Weight {
            id,
            is_share,
            base,
            steps,
            damage: worth(slopes, 0, Stat::Attack),
            survival: worth(slopes, 1, Stat::Health),
        };
        Weights {
            dps: Estimate::of_mean(&dps),
            health_lost: Estimate::of_mean(&Vec::from_iter(gained.iter().map(|gain| -gain))),
            stats: nudges.into_iter().zip(&slopes).map(weight).collect(),
        }
    }

    fn dps(&self, pack: &Pack, stats: Stats, seed: u64) -> f32 {
        if let Some(creature) = self.dummy {
            let practice = Practice { creature, hero: Contender { potions: false, ..self.hero } };
            return Practice::bout(pack, rebuilt(pack, practice.setting(pack, seed), stats), seed).dps;
        }
        let setting = Setting::at_site(pack, &self.hero, &pack.bosses[self.boss], seed);
        let Setting { field, hero, foe } = rebuilt(pack, setting, stats);
        let fight = Fight::from_state(pack, field, hero, foe, self.player());
        fight.ledger.dealt.iter().map(|source| source.damage).sum::<f32>() / fight.seconds
    }

    /// In percent of its health a minute, less what it heals. The time to die would do instead, but it moves
    /// by whole blows, and a hero who outheals the boss has none.
    fn health_lost(&self, pack: &Pack, stats: Stats, seed: u64) -> f32 {
        let hero = Contender { potions: false, ..self.hero };
        let setting = rebuilt(pack, Setting::at_site(pack, &hero, &pack.bosses[self.boss], seed), stats);
        let mut stage = Stage::new(pack, setting, self.player());
        let (hero, boss, mut lost) = (stage.hero, stage.foe, 0.0);
        while !stage.is_over() && stage.elapsed() < EXPOSURE {
            stage.field[boss].fighter.fill();
            let fighter = &mut stage.field[hero].fighter;
            fighter.health = fighter.stat(Stat::Health) * HELD_AT;
            let before = fighter.health_share();
            stage.tick();
            lost += before - stage.field[hero].fighter.health_share();
        }
        lost * 100.0 * 60.0 / stage.elapsed().seconds()
    }

    fn player(&self) -> Player {
        Player { profile: Profile::Dodge, reflexes: self.reflexes }
    }
}

fn rebuilt(pack: &Pack, mut setting: Setting, stats: Stats) -> Setting {
    let fighter = &mut setting.field[setting.hero].fighter;
    fighter.rebase(pack, stats);
    fighter.fill();
    setting
}

impl Nudge {
    fn of_stat(own: Stats, stat: Stat) -> Self {
        let is_share = matches!(stat, Stat::Critical | Stat::Haste | Stat::Lifesteal);
        let point = if is_share { 0.01 } else { 1.0 };
        let base = own[stat] / point;
        let step = match stat {
            _ if is_share => STEP_OF_A_SHARE,
            Stat::Speed => (base * STEP).max(STEP),
            _ => (base * STEP).round().max(1.0),
        };
        let steps = [-step.min(base), step];
        let build = |step: f32| {
            let mut stats = own;
            stats[stat] += step * point;
            stats
        };
        Self { id: format!("{stat:?}").to_lowercase(), is_share, base, steps, builds: steps.map(build) }
    }

    fn of_attribute(pack: &Pack, hero: Contender, attribute: Attribute) -> Self {
        let base = hero.account(pack).field.points_in(attribute) as f32;
        // An attribute is a small part of the stat that it feeds, so it takes a longer step.
        let step = (base / 2.0).round().max(1.0);
        let steps = [-step.min(base), step];
        let build = |step: f32| {
            let mut account = hero.account(pack);
            account.field.attributes.insert(attribute, (base + step) as u32);
            account.lineup(pack).field.stats
        };
        let id = format!("{attribute:?}").to_lowercase();
        Self { id, is_share: false, base, steps, builds: steps.map(build) }
    }
}
