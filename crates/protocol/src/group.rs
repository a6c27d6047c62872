//! Playing together: dungeons, bosses' ordeals, and the search for a party.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{Demand, Dungeon, Id, Point, TextKey, Ticks};

use crate::UnitKey;

/// How the player's copy of a dungeon stands. It comes after the welcome, and whenever it changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Delve {
    pub dungeon: Id<Dungeon>,
    /// How many of its rooms are cleared. The next is the one that is filled.
    pub cleared: u32,
    /// Those left in that room.
    pub foes: u32,
    /// Players and mercenaries, by whom the foes' health is scaled.
    pub fighters: u32,
    pub mercenaries: Vec<UnitKey>,
    /// The share of the usual rewards that is given.
    pub reward: f32,
    /// Once a room is cleared: when a fresh copy can be had.
    pub resets_at: Option<Ticks>,
}

/// A boss's ordeal. It is sent to whoever sees the boss, as it starts and whenever it changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct OrdealView {
    pub boss: UnitKey,
    pub call: TextKey,
    pub started: Ticks,
    pub ends_at: Ticks,
    pub signs: Vec<Sign>,
    /// How many lights of a trail have been stepped on.
    pub steps: u32,
}

/// A circle that shows part of an ordeal.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Sign {
    pub demand: Demand,
    pub at: Point,
    /// With one, the circle follows it, and asks nothing of that unit itself.
    pub unit: Option<UnitKey>,
    pub radius: f32,
    /// The hero whom it is meant for, or else everyone. Anyone can stand in for them in one that is to be entered.
    pub hero: Option<UnitKey>,
    /// Whether it is satisfied as things stand.
    pub met: bool,
}

/// Who is looking for a party. It is sent to whoever is, and to anyone who asks.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Search {
    /// The player's own aim.
    pub own: Option<String>,
    pub seekers: Vec<Seekers>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Seekers {
    /// The id of a dungeon or a boss.
    pub aim: String,
    pub players: u32,
}

/// A party's member points something out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Ping {
    pub name: String,
    pub at: Point,
    pub unit: Option<UnitKey>,
}
