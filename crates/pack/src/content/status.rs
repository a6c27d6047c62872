//! Stats, and the statuses that change them for a while.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Emblem, Id, look::Visual, scalar::one};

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
}

impl Stat {
    pub const ALL: [Self; 8] = [
        Self::Attack,
        Self::Defence,
        Self::Health,
        Self::Mana,
        Self::Speed,
        Self::Critical,
        Self::Threat,
        Self::Lifesteal,
    ];
}

/// A change to one stat. Every addition applies before any multiplication.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Modifier {
    pub stat: Stat,
    #[serde(default)]
    pub add: f32,
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 100.0))]
    pub times: f32,
}

/// A buff, a curse, an aura or a class's passive.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Status {
    pub id: Id<Status>,
    pub emblem: Emblem,
    /// Shown on the body while it lasts.
    pub visual: Option<Id<Visual>>,
    #[serde(default)]
    pub harmful: bool,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// The multiple of its caster's plain hit that it deals each second.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 100.0))]
    pub damage_per_second: f32,
}
