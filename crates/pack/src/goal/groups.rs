//! The experiments that a goal can ask for about playing together.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Bounds;
use crate::{Boss, Class, Creature, Dungeon, Id};

/// A party of a boss's level fights it, or one of a dungeon's level goes through it. Each has potions, and dodges.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Parties {
    /// Each makes a case.
    #[serde(default)]
    pub bosses: Vec<Id<Boss>>,
    /// Each makes a case.
    #[serde(default)]
    pub dungeons: Vec<Id<Dungeon>>,
    /// The first leads the way, and opens each fight. None takes a job that taunts, unless its class does.
    #[schemars(length(min = 1, max = 8))]
    pub classes: Vec<Id<Class>>,
    /// Whether they carry on through every ordeal as if there were none.
    #[serde(default)]
    pub heedless: bool,
    /// The share of tries that they win.
    pub wins: Bounds,
}

/// Each boss strikes an idle hero of its level with its plain attack, until the hero is dead.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Blows {
    /// Who strikes.
    #[schemars(length(min = 1))]
    pub bosses: Vec<Id<Boss>>,
    /// Who is struck.
    #[schemars(length(min = 1))]
    pub classes: Vec<Id<Class>>,
    /// How many it takes.
    pub blows: Bounds,
}

/// Each class, in each job, fights each creature at each dungeon's level at which it is met.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Toughness {
    /// Those to be fought.
    #[schemars(length(min = 1))]
    pub creatures: Vec<Id<Creature>>,
    /// How many of the hero's skills it takes to kill one.
    pub blows: Bounds,
}
