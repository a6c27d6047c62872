//! What stands on a Stronghold's map: the ruler's buildings, lairs, and what events raise.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Ally, Class, Commodity, Creature, Emblem, Id, Seconds, Skill, look::Prop};

/// A building of the Stronghold: the ruler's, a lair or a stranger's.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Building {
    pub id: Id<Building>,
    /// Its icon.
    pub emblem: Emblem,
    /// Its place among those that a ruler can build. Without one, no ruler can.
    pub order: Option<u32>,
    /// Walkers go round this circle.
    #[schemars(range(min = 1.0, max = 10.0))]
    pub radius: f32,
    /// How far it lifts the fog.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 60.0))]
    pub sight: f32,
    /// What it is for.
    pub purpose: Purpose,
    /// What it shoots with.
    pub attack: Option<Id<Skill>>,
    /// What adventurers can buy there.
    pub sells: Option<Commodity>,
    /// No other of the ruler's buildings can be more than one rank above the seat.
    #[schemars(length(min = 1, max = 5))]
    pub ranks: Vec<BuildingRank>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Purpose {
    /// It only yields, sells or shoots.
    Plain,
    /// Recruits and heals adventurers of a class, and sells only to them.
    Guild {
        /// Of its recruits.
        class: Id<Class>,
        /// From one recruit to the next.
        every: Seconds,
    },
    /// Keeps guards, and replaces those who fall.
    Garrison {
        /// Who its guards are.
        guard: Id<Ally>,
        /// From one new guard to the next.
        every: Seconds,
    },
    /// Heals any adventurer, for this much gold a second if they have it.
    Temple {
        /// Gold for a second of healing.
        fee: u32,
    },
    /// Keeps monsters, and sends them against the kingdom.
    Lair {
        /// Its monsters.
        #[schemars(length(min = 1))]
        creatures: Vec<Id<Creature>>,
        /// From one raid to the next.
        every: Seconds,
        /// How many stay to keep it.
        #[schemars(range(min = 0, max = 12))]
        keepers: u32,
        /// What those who raze it find.
        hoard: u32,
    },
    /// Sends any adventurer who steps in to a random place.
    Portal,
    /// Each adventurer can search them once.
    Ruins {
        /// How long a search takes.
        search: Seconds,
        /// What a search finds.
        gold: u32,
        /// What a search teaches.
        experience: u32,
    },
    /// A stranger's. It cannot be harmed, and pays no tax.
    Stall,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct BuildingRank {
    /// Drawn together, on one spot.
    #[schemars(length(min = 1))]
    pub props: Vec<Id<Prop>>,
    /// Of building it, or of upgrading to it.
    #[serde(default)]
    pub cost: u32,
    /// The time that this takes.
    #[serde(default)]
    pub work: Seconds,
    /// A lair's is in expected hits of its level.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1e6))]
    pub health: f32,
    /// Of its shots and its guards.
    #[serde(default = "crate::scalar::single")]
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// Into its till, each time before it is emptied.
    #[serde(default)]
    pub yields: u32,
    /// For adventurers or guards.
    #[serde(default)]
    #[schemars(range(min = 0, max = 50))]
    pub beds: u32,
    /// The share of their health that it gives an adventurer each second.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub heals: f32,
}

impl Building {
    pub fn is_lair(&self) -> bool {
        matches!(self.purpose, Purpose::Lair { .. })
    }

    /// Whether it is the ruler's.
    pub fn is_royal(&self) -> bool {
        use Purpose::*;
        matches!(self.purpose, Plain | Guild { .. } | Garrison { .. } | Temple { .. })
    }

    /// Counting from 1. One that the pack no longer has is the last.
    pub fn rank(&self, rank: u32) -> &BuildingRank {
        &self.ranks[(rank as usize).clamp(1, self.ranks.len()) - 1]
    }
}
