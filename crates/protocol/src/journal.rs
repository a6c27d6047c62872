//! A player's quests, standing and training.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{
    Band, Course, Faction, Id, Item, Npc, Point, Quest, Reason, Title,
    land::{Island, Place},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Journal {
    pub active: Vec<Progress>,
    /// Those that their givers would offer now.
    pub offered: Vec<Lead>,
    /// The next quest of the main line, if the player's level is still too low for it.
    pub awaited: Option<Id<Quest>>,
    pub done: Vec<Id<Quest>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Progress {
    pub quest: Id<Quest>,
    /// An index into its steps. One past the last means that its closer is waiting.
    pub step: u32,
    /// Towards the step's count.
    pub count: u32,
    pub marker: Option<Marker>,
    /// Whether the step is waiting for its hour, weather or tide.
    pub waiting: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Lead {
    pub quest: Id<Quest>,
    pub marker: Marker,
}

/// Where to go next.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Marker {
    pub island: Id<Island>,
    pub place: Id<Place>,
    pub at: Point,
    /// If this is a person, `at` is only where their shift starts: look for them near it.
    pub npc: Option<Id<Npc>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Renown {
    pub mind: u32,
    pub luck: u32,
    /// Zero at best.
    pub karma: i32,
    pub red: bool,
    /// Those whom the player has met.
    pub people: Vec<Acquaintance>,
    pub towns: Vec<Reputation>,
    pub factions: Vec<Allegiance>,
    /// Those earned.
    pub titles: Vec<Id<Title>>,
    pub title: Option<Id<Title>>,
    /// Why things stand as they do, the latest last.
    pub marks: Vec<Remark>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Acquaintance {
    pub npc: Id<Npc>,
    pub affinity: i32,
    pub band: Band,
    /// Whether today's talk, and today's gift, have counted.
    pub talked: bool,
    pub gifted: bool,
    /// The gifts that the player has found to please them.
    pub likes: Vec<Id<Item>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Reputation {
    pub town: Id<Place>,
    pub points: i32,
    pub band: Band,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Allegiance {
    pub faction: Id<Faction>,
    pub points: u32,
    pub this_week: u32,
}

/// One deed, and what it changed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Remark {
    /// The world's first day is 1.
    pub day: u32,
    pub reason: Reason,
    /// The key of the name of its quest, incident or gift.
    pub subject: Option<String>,
    pub npc: Option<Id<Npc>>,
    pub town: Option<Id<Place>>,
    pub affinity: i32,
    pub reputation: i32,
    pub karma: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Training {
    pub course: Id<Course>,
    /// How many the player holds.
    pub ranks: u32,
}
