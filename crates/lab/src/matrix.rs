//! How long a hero takes to kill a foe, and how long the foe takes to kill the hero.

use std::fmt;

use serde::Serialize;
use yvaldis_pack::{Boss, Creature, Id, Pack, Stat, goal::Profile};
use yvaldis_protocol::Subject;
use yvaldis_realm::Reel;
use yvaldis_sim::UnitId;

use crate::{
    Contender, Ledger, Limit, Player, Reflexes, Spread, TimeSpent, Trials,
    camera::{Camera, OPEN_GROUND, Slate},
    stage::{Setting, Stage},
};

/// Between the centres of a hero and a creature, as they start.
const OPENING_DISTANCE: f32 = 8.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Foe {
    Creature(Id<Creature>),
    Boss(Id<Boss>),
}

impl Foe {
    /// Every creature that fights and then every boss, each with the lowest level that it has.
    pub fn all(pack: &Pack) -> Vec<(Self, u32)> {
        let lowest = |one: &Creature| one.habitats.iter().map(|habitat| habitat.levels[0]).min().unwrap_or(1);
        let mortal = pack.creatures.iter().filter(|creature| creature.role.fights() && !creature.practice);
        let mut foes: Vec<_> = mortal.map(|one| (Self::Creature(one.id), lowest(one))).collect();
        foes.extend(pack.field_bosses().map(|boss| (Self::Boss(boss.id), boss.level)));
        foes.sort_by_key(|&(foe, level)| (matches!(foe, Self::Boss(_)), level));
        foes
    }
}

impl fmt::Display for Foe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Creature(id) => id.fmt(f),
            Self::Boss(id) => id.fmt(f),
        }
    }
}

/// A creature takes the hero's level, and a boss keeps its own.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Matchup {
    pub foe: Foe,
    #[serde(flatten)]
    pub hero: Contender,
}

/// Each time is the median in seconds, or none if most fights outlast the time limit.
#[derive(Debug, Clone, Serialize)]
pub struct Odds {
    #[serde(flatten)]
    pub matchup: Matchup,
    /// The hero dodges, and cannot die.
    pub time_to_kill: Option<f32>,
    /// The hero stands and fights, and the foe cannot die.
    pub time_to_die: Option<f32>,
    pub limit: Limit,
    /// Of the mean kill.
    pub time: TimeSpent,
}

impl Odds {
    pub fn measure(pack: &Pack, matchups: &[Matchup], reflexes: Reflexes, trials: Trials) -> Vec<Self> {
        let trial = |matchup: &Matchup, seed| {
            let stage = |profile| Stage::new(pack, matchup.setting(pack, seed), Player { profile, reflexes });
            let (mut killing, mut dying) = (stage(Profile::Dodge), stage(Profile::Stand));
            let (hero, foe) = (killing.hero, dying.foe);
            let camera = &mut Camera::Off;
            (outlast(&mut killing, hero, camera), outlast(&mut dying, foe, camera), killing.into_ledger())
        };
        trials.run_each(matchups, trial, |&matchup, outcomes| {
            let median = |times: Spread| Some(times.median).filter(|seconds| seconds.is_finite());
            let time = Ledger::mean(outcomes.iter().map(|(.., ledger)| ledger)).time;
            Self {
                matchup,
                time_to_kill: median(Spread::of(outcomes.iter().map(|&(kill, ..)| kill))),
                time_to_die: median(Spread::of(outcomes.iter().map(|&(_, death, _)| death))),
                limit: time.limit(),
                time,
            }
        })
    }
}

impl Matchup {
    /// A player who dodges is filmed killing, and one who stands, dying.
    pub fn film(&self, pack: &Pack, player: Player, seed: u64) -> Reel {
        Camera::film(pack, |camera| {
            let mut stage = Stage::new(pack, self.setting(pack, seed), player);
            let survivor = if player.profile == Profile::Dodge { stage.hero } else { stage.foe };
            outlast(&mut stage, survivor, camera);
            let (subject, battlefield) = match self.foe {
                Foe::Boss(boss) => (Subject::Boss(boss), None),
                Foe::Creature(creature) => (Subject::Creature(creature), Some(OPEN_GROUND)),
            };
            Slate {
                subject,
                seed,
                won: stage.is_won(),
                hero: (stage.hero, self.hero.account(pack)),
                battlefield,
            }
        })
    }

    fn setting(&self, pack: &Pack, seed: u64) -> Setting {
        match self.foe {
            Foe::Boss(boss) => Setting::at_site(pack, &self.hero, &pack.bosses[boss], seed),
            Foe::Creature(creature) => {
                Setting::in_the_open(pack, &self.hero, &pack.creatures[creature], OPENING_DISTANCE, seed)
            }
        }
    }
}

/// The seconds until the other falls, while `survivor` is healed after every tick. It is infinite if
/// time runs out, if the foe goes home, or if one tick kills the survivor outright.
fn outlast(stage: &mut Stage, survivor: UnitId, camera: &mut Camera) -> f32 {
    stage.show(camera);
    while !stage.is_over() {
        stage.tick();
        let fighter = &mut stage.field[survivor].fighter;
        if fighter.is_alive() {
            fighter.health = fighter.stat(Stat::Health);
        }
        stage.show(camera);
    }
    let other = if survivor == stage.hero { stage.foe } else { stage.hero };
    if stage.field[other].is_alive() { f32::INFINITY } else { stage.elapsed().seconds() }
}
