//! What a player sees of a unit.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{
    Ally, Boss, Building, Class, Creature, Id, Item, Job, Npc, Point, Stance, Status, Ticks, Tier, Title,
    look::Chore,
};

use crate::Motion;

/// Names a unit for as long as its zone runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct UnitKey(pub u32);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum UnitKind {
    Hero {
        class: Id<Class>,
        name: String,
        job: Option<Id<Job>>,
        gear: Vec<GearView>,
    },
    Creature {
        id: Id<Creature>,
    },
    Boss {
        id: Id<Boss>,
    },
    Npc {
        id: Id<Npc>,
    },
    /// A tamed creature, which follows its player and cannot be hurt.
    Companion {
        id: Id<Creature>,
    },
    /// A mercenary or a visitor in the Arena, or a guard in the Stronghold.
    Ally {
        id: Id<Ally>,
    },
    /// In the Stronghold.
    Building {
        id: Id<Building>,
    },
}

impl UnitKind {
    /// The id of its entry in the pack.
    pub fn name(&self) -> &'static str {
        match *self {
            Self::Hero { class, .. } => class.as_str(),
            Self::Creature { id } | Self::Companion { id } => id.as_str(),
            Self::Boss { id } => id.as_str(),
            Self::Npc { id } => id.as_str(),
            Self::Ally { id } => id.as_str(),
            Self::Building { id } => id.as_str(),
        }
    }
}

/// A weapon, an off-hand or armour, as it shows on a hero.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct GearView {
    pub item: Id<Item>,
    pub tier: Tier,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Vitals {
    /// Zero when dead.
    pub health: u32,
    pub max_health: u32,
    pub shield: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Bearing {
    pub fighting: bool,
    /// On its way home, where nothing can hurt it.
    pub returning: bool,
    pub taunted: bool,
    /// 1, or 2 for a boss in its second phase.
    pub phase: u8,
    pub statuses: Vec<ActiveStatus>,
    /// Arriving and leaving each take two seconds.
    pub stance: Stance,
    /// What a townsperson or an angler is doing.
    pub chore: Option<Id<Chore>>,
    pub title: Option<Id<Title>>,
    /// Whether it is a hero whom guards go for.
    pub outlaw: bool,
    /// Whether it is a hero who fights for the monsters.
    pub turncoat: bool,
    /// For a hero in a contest: their side. Those of different sides can hurt one another.
    pub rival: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct ActiveStatus {
    pub status: Id<Status>,
    /// 4294967295 for one that lasts until it is toggled.
    pub until: Ticks,
    pub stacks: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct UnitView {
    pub unit: UnitKey,
    pub kind: UnitKind,
    pub level: u32,
    pub motion: Motion,
    pub vitals: Vitals,
    pub bearing: Bearing,
}

/// All that the movement step needs, for the player's own hero after the frame's tick. It is sent
/// whenever the hero did anything but carry on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Footing {
    /// The last action applied.
    pub serial: u32,
    pub at: Point,
    pub gait: Gait,
    /// On a way round something, the points to walk on to after the gait's own.
    pub corners: Vec<Point>,
    /// In units a second. Zero while the hero cannot walk.
    pub speed: f32,
    pub shove: Option<Shove>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    Still,
    /// Along a unit vector.
    Heading(Point),
    /// Straight to a point, and no further.
    Toward(Point),
}

/// A push, which moves a unit in place of its own walking.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Shove {
    /// How far it moves in each tick.
    pub step: Point,
    pub ticks: Ticks,
}
