//! What a designer means the game to do, written so that the lab can measure it.

mod arena;
mod groups;
mod stronghold;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::{arena::*, groups::*, stronghold::*};
use crate::{Boss, Class, Creature, Id, Quest, Seconds};

/// A claim about the game, and the experiment that tests it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Goal {
    pub id: Id<Goal>,
    /// What it means, in one sentence.
    pub claim: String,
    /// `lab goals --only` picks goals by these.
    #[serde(default)]
    pub tags: Vec<String>,
    /// How many times each case is tried. An experiment with no luck in it ignores this.
    #[serde(default = "usual_seeds")]
    #[schemars(range(min = 1, max = 1_000_000))]
    pub seeds: u32,
    /// The most that `--seeds` can raise that to, for trials that take long.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub most_seeds: Option<u32>,
    /// Whether it takes minutes, and so is tried only when `--only` picks it.
    #[serde(default)]
    pub slow: bool,
    /// The share of seeds in which a case must hold.
    #[serde(default = "usual_share")]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub share: f32,
    /// Whether it is only measured and printed, and can never fail.
    #[serde(default)]
    pub report_only: bool,
    /// How the claim is tested.
    pub experiment: Experiment,
}

fn usual_seeds() -> u32 {
    200
}

fn usual_share() -> f32 {
    0.95
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Experiment {
    Duels(Duels),
    Damage(Damage),
    PlainAttacks(PlainAttacks),
    WaysOut(WaysOut),
    Coverage(Coverage),
    Journeys(Journeys),
    Quests(Quests),
    /// Whatever can be made of merchants' wares is made and sold, on the best terms, and gains nothing.
    Profits,
    Waves(Waves),
    Budgets(Budgets),
    Earnings(Earnings),
    Visits(Visits),
    Reigns(Reigns),
    Bounties(Bounties),
    Parties(Parties),
    Blows(Blows),
    Toughness(Toughness),
}

/// Each class fights each boss alone, at its site.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Duels {
    #[serde(flatten)]
    pub pairings: Pairings,
    /// How the hero is played.
    pub profile: Profile,
    /// Whether the hero has potions.
    pub potions: bool,
    /// How far the hero and its gear are below the boss's level.
    #[serde(default)]
    #[schemars(range(max = 99))]
    pub levels_below: u32,
    /// How many of the classes must hold against each boss. Without it, all of them.
    #[schemars(range(min = 1))]
    pub classes_needed: Option<u32>,
    /// A fight holds if it ends in any one of these ways.
    #[schemars(length(min = 1))]
    pub endings: Vec<Ending>,
}

/// Who meets whom. From the level of jobs, a class holds only if it holds with each of its jobs.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Pairings {
    /// Without it, every field boss, a mod's included.
    #[schemars(length(min = 1))]
    pub bosses: Option<Vec<Id<Boss>>>,
    /// Without it, every class.
    #[schemars(length(min = 1))]
    pub classes: Option<Vec<Id<Class>>>,
}

/// How the lab's player plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Profile {
    /// Auto-combat, with a hand that steps out of every telegraph.
    Dodge,
    /// Auto-combat alone.
    Stand,
}

/// A way for a fight to end. Everything that it states must be so.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Ending {
    /// Whether the hero wins.
    pub won: Option<bool>,
    /// How long it lasts.
    #[serde(default)]
    pub seconds: Bounds,
    /// As a share of the hero's maximum.
    #[serde(default)]
    pub lowest_health: Bounds,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
pub struct Bounds {
    /// The lower bound.
    #[schemars(range(min = 0.0))]
    pub at_least: Option<f32>,
    /// The upper bound.
    #[schemars(range(min = 0.0))]
    pub at_most: Option<f32>,
}

/// One class, with no job, practises on auto-combat for one bout.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Damage {
    /// Who practises.
    pub class: Id<Class>,
    /// A creature that is for practice.
    pub creature: Id<Creature>,
    /// Of the hero.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// Of its full set.
    #[schemars(range(min = 1, max = 100))]
    pub gear_level: u32,
    /// The damage a second that is meant.
    #[schemars(range(min = 0.1))]
    pub dps: f32,
    /// How far a bout may stray from that, as a share of it.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub within: f32,
}

/// Each boss gives one plain attack to each class of its level, at full health.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct PlainAttacks {
    #[serde(flatten)]
    pub pairings: Pairings,
    /// The blow must take less than this share of the hero's health.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub takes_under: f32,
}

/// Every move of every boss leaves time to walk out from its deepest point, in either phase.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct WaysOut {
    /// From the warning to the first step.
    pub reaction: Seconds,
}

/// Every move of every boss covers a target who stays put, anywhere within the move's reach.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Coverage {
    /// The nearest to a boss's centre that a hero is taken to fight from.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub closest: f32,
}

/// A new hero of each class plays at an ordinary player's pace, with no help.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Journeys {
    /// Without it, every class.
    #[schemars(length(min = 1))]
    pub classes: Option<Vec<Id<Class>>>,
    /// It plays until the highest of these. If that is the highest level, it must finish the game too.
    #[schemars(length(min = 1))]
    pub milestones: Vec<Milestone>,
    /// How far a journey may stray from each, as a share of its time.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub within: f32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Milestone {
    /// The level to be reached.
    #[schemars(range(min = 2, max = 100))]
    pub level: u32,
    /// Of play, from the start.
    #[schemars(range(min = 1, max = 100_000))]
    pub minutes: u32,
}

/// Each quest is played by itself in a sandbox, which gives only a level, gear, gold and the hour.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Quests {
    /// Without it, every quest, a mod's included.
    #[schemars(length(min = 1))]
    pub quests: Option<Vec<Id<Quest>>>,
    /// Who plays them.
    pub class: Id<Class>,
}
