//! Stats, and the statuses that change them for a while.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Emblem, Id, Skill,
    look::Visual,
    scalar::{one, single},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Attack,
    Defence,
    /// Maximum health.
    Health,
    /// Maximum mana.
    Mana,
    /// In units a second.
    Speed,
    /// The chance of a critical hit.
    Critical,
    /// Divides the distance at which creatures reckon a hero to be.
    Threat,
    /// The share of damage dealt that comes back as health.
    Lifesteal,
    /// How much faster skills recharge, as a share.
    Haste,
}

impl Stat {
    pub const ALL: [Self; 9] = [
        Self::Attack,
        Self::Defence,
        Self::Health,
        Self::Mana,
        Self::Speed,
        Self::Critical,
        Self::Threat,
        Self::Lifesteal,
        Self::Haste,
    ];
}

/// A change to one stat. Every addition applies before any multiplication.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Modifier {
    /// Which one.
    pub stat: Stat,
    /// What is added to it.
    #[serde(default)]
    pub add: f32,
    /// What it is multiplied by.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 100.0))]
    pub times: f32,
}

/// A buff, a curse, an aura or a class's passive.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Status {
    pub id: Id<Status>,
    /// Its icon.
    pub emblem: Emblem,
    /// Shown on the body while it lasts.
    pub visual: Option<Id<Visual>>,
    /// Whether it is shown as a curse.
    #[serde(default)]
    pub harmful: bool,
    /// Changes to its bearer's stats.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// The multiple of its caster's plain hit that it deals each second.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 100.0))]
    pub damage_per_second: f32,
    /// The share of maximum health that it restores each second.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub healing_per_second: f32,
    /// How many times it can pile up. Its modifiers and damage count for each stack.
    #[serde(default = "single")]
    #[schemars(range(min = 1, max = 20))]
    pub stacks: u32,
    /// Whether its bearer can neither move nor act. Bosses shrug it off.
    #[serde(default)]
    pub stuns: bool,
    /// What the damage that its bearer takes is multiplied by.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 10.0))]
    pub takes: f32,
    /// What the damage that its bearer deals is multiplied by.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 10.0))]
    pub deals: f32,
    /// What else it does to its bearer.
    #[serde(default)]
    pub traits: Vec<Trait>,
}

/// Something about a status's bearer that other rules ask after.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Trait {
    /// Carries a lit lantern.
    Lit,
    /// Is noticed only from close by. Any blow, given or taken, ends the status.
    Sneaking,
    /// Is over every low blow.
    Airborne,
    /// Turns an elite's blow from the front.
    Parrying,
    /// Often misses.
    Blinded,
    /// Is pulled along by whoever applied the status, until they are stunned, dead or gone.
    Held,
}

/// What happens when two auras meet on one body. Both are used up.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Reaction {
    pub id: Id<Reaction>,
    /// In either order.
    pub auras: [Id<Status>; 2],
    /// Lands on that body, as a blow from whoever painted the second aura.
    pub skill: Id<Skill>,
}

impl Reaction {
    /// The aura that `aura` must meet, if it is one of the two.
    pub fn partner_of(&self, aura: Id<Status>) -> Option<Id<Status>> {
        let [first, second] = self.auras;
        (aura == first).then_some(second).or((aura == second).then_some(first))
    }
}
