//! Tables of what the dead leave.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Affix, Id, Item, Line, scalar::one};

/// A table of what the dead leave.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Loot {
    pub id: Id<Loot>,
    /// By the level of what died, give or take a third.
    pub gold: Option<Line>,
    /// Each is rolled by itself.
    #[serde(default)]
    pub finds: Vec<Find>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Find {
    /// One of these, at random. Gear is of the dead's level, and only what the team can wear.
    #[schemars(length(min = 1))]
    pub items: Vec<Id<Item>>,
    /// That it drops.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub chance: f32,
    /// By the level of what died. One if left out.
    pub count: Option<Line>,
    /// The lowest and the highest level at which it drops.
    pub levels: Option<[u32; 2]>,
    /// Gear gets one of these, at random. Only elites and bosses may drop such a find.
    #[serde(default)]
    pub affixes: Vec<Id<Affix>>,
}
