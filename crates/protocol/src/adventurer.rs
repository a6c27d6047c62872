//! A Stronghold's adventurers, and the news of a reign.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{Activity, Building, Class, Commodity, Id, Motive, Point, RandomEvent, Temperament};

use crate::{Annal, BountyKey, StatValue, UnitKey, UnitKind};

/// Each is also a unit of kind `hero`. A spy in disguise is listed too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Adventurer {
    pub unit: UnitKey,
    pub name: String,
    pub class: Id<Class>,
    pub level: u32,
    pub temperament: Id<Temperament>,
    pub activity: Activity,
    pub veteran: bool,
    /// Whether they leave when an event ends.
    pub guest: bool,
}

/// All about the adventurer who is being inspected.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Dossier {
    pub unit: UnitKey,
    pub gold: u32,
    pub experience: u32,
    /// Zero at the highest level.
    pub needed: u32,
    pub kills: u32,
    pub stats: Vec<StatValue>,
    /// Their inborn points.
    pub gifts: Vec<StatValue>,
    pub ranks: Vec<CommodityRank>,
    /// What they are doing, and then the best of what they passed over.
    pub choices: Vec<Weighing>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct CommodityRank {
    pub commodity: Commodity,
    pub rank: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Weighing {
    pub activity: Activity,
    /// Why it was chosen, or why it was not.
    pub motive: Motive,
    /// The highest wins. What they are doing already is given a little more.
    pub worth: f32,
    pub at: Point,
    /// The monster or the building that it is about.
    pub subject: Option<UnitKind>,
    pub bounty: Option<BountyKey>,
    /// What they would buy.
    pub commodity: Option<Commodity>,
    /// What they would gain, or pay.
    pub gold: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ReignNews {
    /// An event has started. It is also the chronicle's next entry.
    Began(Annal),
    /// One of an event's acts has reached these spots.
    Touched {
        event: Id<RandomEvent>,
        spots: Vec<Point>,
    },
    Ended {
        event: Id<RandomEvent>,
    },
    Founded {
        building: Id<Building>,
        at: Point,
    },
    Built {
        building: Id<Building>,
        rank: u32,
        at: Point,
    },
    Repaired {
        building: Id<Building>,
        at: Point,
    },
    /// One of the ruler's, after a spell of peace.
    Attacked {
        building: Id<Building>,
        at: Point,
    },
    /// The ruler's or a lair. One that is demolished too.
    Razed {
        building: Id<Building>,
        at: Point,
    },
    /// A lair has come out of the fog.
    Found {
        building: Id<Building>,
        at: Point,
    },
    Taxed {
        gold: u32,
    },
    Recruited {
        name: String,
        class: Id<Class>,
        at: Point,
    },
    Fell {
        name: String,
        class: Id<Class>,
        at: Point,
    },
    /// An adventurer has reached the level of a veteran.
    Seasoned {
        name: String,
        at: Point,
    },
    Released {
        name: String,
    },
    Took {
        name: String,
        bounty: BountyKey,
        at: Point,
    },
    Claimed {
        gold: u32,
        at: Point,
    },
    Bought {
        commodity: Commodity,
        gold: u32,
        at: Point,
    },
    /// A chest, or ruins.
    Looted {
        gold: u32,
        at: Point,
    },
    Stolen {
        gold: u32,
        at: Point,
    },
    Unmasked {
        name: String,
        at: Point,
    },
    Warped {
        from: Point,
        to: Point,
    },
}
