//! Dungeons, and the other rules of playing together.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Boss, Creature, Emblem, Id, Item, Modifier, Point, Seconds, Status, TextKey, Times, Troop,
    land::{Island, Place},
};

/// A run of rooms, of which each party has its own copy. Each fills once the one before it is cleared.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Dungeon {
    pub id: Id<Dungeon>,
    /// Its icon.
    pub emblem: Emblem,
    /// Of its creatures, and of the party that it suits.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// The place in the world where it is entered.
    pub gate: Id<Place>,
    /// From that place's centre.
    #[serde(default)]
    pub gate_at: Point,
    /// Its own. It has one safe place, where heroes arrive and revive.
    pub island: Id<Island>,
    /// In the order in which they fill.
    #[schemars(length(min = 1, max = 16))]
    pub rooms: Vec<Room>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Room {
    /// Where it lies, on the dungeon's island.
    pub place: Id<Place>,
    /// Its creatures.
    #[serde(default)]
    pub troops: Vec<Troop>,
    /// Its boss.
    pub boss: Option<Id<Boss>>,
}

/// Gear that gives more when several of its pieces are worn.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct GearSet {
    pub id: Id<GearSet>,
    /// The gear that counts towards it.
    #[schemars(length(min = 2))]
    pub pieces: Vec<Id<Item>>,
    /// What it gives.
    #[schemars(length(min = 1))]
    pub bonuses: Vec<SetBonus>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct SetBonus {
    /// How many must be worn.
    #[schemars(range(min = 2, max = 7))]
    pub pieces: u32,
    /// What the wearer then gains.
    pub modifiers: Vec<Modifier>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct GroupRules {
    /// The share of its health that a dungeon's creature gains for each fighter after the first.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub health_per_fighter: f32,
    /// How far below a dungeon's level a hero can enter it.
    #[schemars(range(min = 0, max = 100))]
    pub levels_below: u32,
    /// For this long after its first room is cleared, a dungeon stays as it is left, and its players get no other copy.
    pub lockout: Seconds,
    /// The share of a dungeon's rewards that is given while mercenaries are in it.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub hired_reward: f32,
    /// Borne by a hero whom an ordeal holds.
    pub seized: Id<Status>,
    pub contest: Option<Contest>,
}

/// Where and when players who have opted in can hurt one another.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Contest {
    /// Where it is fought.
    pub place: Id<Place>,
    /// When it is on.
    pub when: Times,
    /// What the island's townspeople say in the period before.
    pub omens: Vec<TextKey>,
    /// What they say while it is on.
    pub rumours: Vec<TextKey>,
    /// These bear `status` meanwhile.
    pub creatures: Vec<Id<Creature>>,
    /// What its creatures bear.
    pub status: Id<Status>,
    /// Felling a rival who is this many levels below is bullying.
    #[schemars(range(min = 1, max = 100))]
    pub unfair_gap: u32,
    /// The karma for bullying.
    pub bullying: i32,
    /// The karma for felling a rival whose karma is red.
    pub justice: i32,
}
