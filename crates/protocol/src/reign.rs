//! A ruler's Stronghold: what they ask of it, and how it stands. Its ticks are the reign's own.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{Building, Id, Kingdom, Point, RandomEvent, TextKey, Ticks};

use crate::{Notice, UnitKey};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct BountyKey(pub u32);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StrongholdRequest {
    /// From an island, out of a fight. A new `welcome` follows this, and each of the next two.
    Enter,
    Leave,
    /// Gives up the reign, if it has not ended, and begins another.
    Begin {
        kingdom: String,
    },
    /// 0, 1, 2 or 4.
    Pace {
        pace: u32,
    },
    /// Asks for a `plot`, and changes nothing.
    Survey {
        building: String,
        at: Point,
    },
    Build {
        building: String,
        at: Point,
    },
    Upgrade {
        unit: UnitKey,
    },
    Repair {
        unit: UnitKey,
    },
    Demolish {
        unit: UnitKey,
    },
    /// The gold leaves the treasury at once. A second offer on the same unit adds to the first.
    Offer {
        task: Task,
        gold: u32,
    },
    Raise {
        bounty: BountyKey,
        gold: u32,
    },
    Withdraw {
        bounty: BountyKey,
    },
    /// Asks to be kept told of an adventurer's `dossier`.
    Inspect {
        unit: Option<UnitKey>,
    },
    /// Sends a veteran to the Arena.
    Release {
        unit: UnitKey,
    },
    /// Keeps, for the client, how far its guide has come.
    Guide {
        step: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// A monster, a lair, or someone who may be a spy.
    Attack {
        unit: UnitKey,
    },
    Explore {
        at: Point,
    },
    Defend {
        at: Point,
    },
}

/// Sent whenever any of it changes, a few times a second at most.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Reign {
    pub kingdom: Id<Kingdom>,
    /// How many ticks pass in one of the server's. It is 0 in a pause, and once the reign has ended.
    pub pace: u32,
    pub ending: Option<ReignEnding>,
    pub treasury: u32,
    /// The rate in force.
    pub tax: f32,
    /// What the last collection brought in.
    pub income: u32,
    pub taxes_at: Ticks,
    pub intensity: f32,
    pub monster_level: u32,
    /// Those of the map that still stand, found or not.
    pub lairs: u32,
    /// What can be built, in order.
    pub prices: Vec<BuildingPrice>,
    pub events: Vec<RunningEvent>,
    pub bounties: Vec<BountyView>,
    /// Those on explored ground.
    pub chests: Vec<Point>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct ReignEnding {
    pub won: bool,
    pub slain: u32,
    pub razed: u32,
    pub recruited: u32,
    pub fallen: u32,
    pub taxes: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct BuildingPrice {
    pub building: Id<Building>,
    pub gold: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct RunningEvent {
    pub event: Id<RandomEvent>,
    pub ends_at: Ticks,
    /// As it was at the start.
    pub intensity: f32,
    pub at: Point,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct BountyView {
    pub bounty: BountyKey,
    pub task: Task,
    /// Where its flag stands. That of an attack follows its unit, even in the fog.
    pub at: Point,
    pub gold: u32,
    pub takers: Vec<UnitKey>,
    /// For a defence, the share of its time that has been served.
    pub served: f32,
}

/// A building that the ruler knows of. It is a unit too, whose `vitals` give its health.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Holding {
    pub unit: UnitKey,
    pub building: Id<Building>,
    pub at: Point,
    /// From 1, or 0 until it is built.
    pub rank: u32,
    pub works: Option<Works>,
    pub till: u32,
    /// Its adventurers or guards.
    pub residents: u32,
    /// The price of each, where there is one to be had.
    pub upgrade: Option<u32>,
    pub repair: Option<u32>,
    /// Whether the upgrade must wait for the seat's.
    pub needs_seat: bool,
    pub under_attack: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Works {
    /// Otherwise it is rising to its next rank.
    pub repair: bool,
    /// From 0 to 1.
    pub done: f32,
}

/// A square grid centred on the origin. Bit `x % 32` of word `(z * side + x) / 32` is a cell.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Fog {
    pub side: u32,
    /// The side of a cell.
    pub cell: f32,
    pub explored: Vec<u32>,
    /// What someone sees at this moment.
    pub visible: Vec<u32>,
}

/// The answer to a survey.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Plot {
    pub building: Id<Building>,
    pub at: Point,
    /// Why it could not be built there now.
    pub refusal: Option<Notice>,
}

/// An event that has happened in this reign.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Annal {
    pub event: Id<RandomEvent>,
    pub started: Ticks,
    pub intensity: f32,
    pub at: Point,
    /// The text of the twist that it took.
    pub twist: Option<TextKey>,
    /// The adventurers whom it singled out.
    pub names: Vec<String>,
}

/// What outlasts a reign, as the store has confirmed it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct CrownView {
    /// In this UTC day.
    pub tithe: u32,
    pub tithe_cap: u32,
    /// The maps that can be begun, and those that have been won.
    pub open: Vec<Id<Kingdom>>,
    pub won: Vec<Id<Kingdom>>,
    /// How many more contracts the Arena has room for.
    pub contracts: u32,
    pub guide: u32,
}
