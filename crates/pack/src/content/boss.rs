//! Bosses. Their health, attack and defence come from the ladder.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Beast, Colour, Id, Ordeal, Point, Seconds, TextKey, Times, Weakness,
    land::{Island, Place},
};

/// A boss. Its health, attack and defence come from the ladder, by its level.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Boss {
    pub id: Id<Boss>,
    /// Whom it is for, and where it lives.
    #[serde(default)]
    pub rank: BossRank,
    /// The level of the heroes that it is matched to.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// Where it lives.
    pub island: Id<Island>,
    /// The place that dresses its site. A field boss's is moved to a site that is chosen for it.
    pub clearing: Id<Place>,
    /// Its site, from the centre of its `clearing`. A field boss needs none.
    #[serde(default)]
    pub at: Point,
    /// Colours its sparks and its blows.
    pub element: Id<Element>,
    /// Its health, in expected hits, in place of a field boss's. In a dungeon, this is for one player.
    #[schemars(range(min = 10.0, max = 100_000.0))]
    pub hits: Option<f32>,
    /// Its attack, as a multiple of the expected defence, in place of a field boss's.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub might: Option<f32>,
    /// From its death to its return, in place of a field boss's.
    pub respawn: Option<Seconds>,
    /// When it is about.
    #[serde(default)]
    pub when: Times,
    /// What the island's townspeople say while it is.
    #[serde(default)]
    pub rumours: Vec<TextKey>,
    /// It sets them in turn.
    #[serde(default)]
    pub ordeals: Vec<Ordeal>,
    /// Skills that do something special to it.
    #[serde(default)]
    pub weaknesses: Vec<Weakness>,
    #[serde(flatten)]
    pub beast: Beast,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum BossRank {
    /// For one player, out in the world.
    #[default]
    Field,
    /// For one player, in a place that is not its own. It may keep hours.
    Roaming,
    /// In one of a dungeon's rooms.
    Room,
    /// In its last.
    Dungeon,
    /// For a party with a tank, out in the world.
    Legend,
    /// For a party or more.
    Raid,
}

impl Boss {
    pub fn is_of_the_field(&self) -> bool {
        self.rank == BossRank::Field
    }

    pub fn is_in_a_dungeon(&self) -> bool {
        matches!(self.rank, BossRank::Room | BossRank::Dungeon)
    }
}

/// What a boss is made of, which colours its effects.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Element {
    pub id: Id<Element>,
    /// Of a boss's sparks and the bursts of its blows.
    pub colour: Colour,
}
