//! What trainers teach, and the crafts and fishing grounds that their ranks open.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Brew, Class, Emblem, Id, Item, Npc, Parcel, Skill, Times,
    land::{Island, Place},
    scalar::one,
};

/// What a trainer teaches, rank by rank.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Course {
    pub id: Id<Course>,
    /// Its icon.
    pub emblem: Emblem,
    /// The heading under which it is listed.
    pub school: School,
    /// Who teaches it.
    pub trainer: Id<Npc>,
    /// Who can use its techniques. If empty, anyone.
    #[serde(default)]
    pub classes: Vec<Id<Class>>,
    /// Each must teach something: a technique, a brew, a craft or a shoal.
    #[schemars(length(min = 1, max = 5))]
    pub ranks: Vec<Rank>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum School {
    Weapon,
    Magic,
    Profession,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Rank {
    /// The least that the trainer must have for the player.
    #[schemars(range(min = 0, max = 100))]
    pub affinity: i32,
    /// The least level of the player.
    #[schemars(range(max = 100))]
    pub level: u32,
    /// The least weapon proficiency.
    #[schemars(range(max = 100))]
    pub mastery: u32,
    /// Its price.
    pub gold: u32,
    /// A skill for the hotbar. Auto-combat never uses it.
    pub technique: Option<Id<Skill>>,
    /// They go in the recipe book.
    pub brews: Vec<Id<Brew>>,
    /// Handed over with the lesson.
    pub goods: Vec<Parcel>,
}

impl Course {
    pub fn suits(&self, class: Id<Class>) -> bool {
        self.classes.is_empty() || self.classes.contains(&class)
    }
}

/// Something that a player makes with their own hands, out of a fight.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Craft {
    pub id: Id<Craft>,
    /// The course that teaches it.
    pub course: Id<Course>,
    /// The rank of that course that opens it, from 1.
    #[schemars(range(min = 1, max = 5))]
    pub rank: u32,
    /// What it uses up.
    #[schemars(length(min = 1, max = 4))]
    pub takes: Vec<Parcel>,
    /// Anything but gear.
    pub makes: Parcel,
    /// Whether it can be made outside a town.
    #[serde(default)]
    pub afield: bool,
}

/// One thing that may bite.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Shoal {
    pub id: Id<Shoal>,
    /// The catch.
    pub item: Id<Item>,
    /// The course that teaches it.
    pub course: Id<Course>,
    /// The rank of that course that opens it, from 1.
    #[schemars(range(min = 1, max = 5))]
    pub rank: u32,
    /// With neither islands nor places, it is in any water.
    #[serde(default)]
    pub islands: Vec<Id<Island>>,
    /// The places in whose waters it bites.
    #[serde(default)]
    pub places: Vec<Id<Place>>,
    /// When it bites.
    #[serde(default)]
    pub when: Times,
    /// What the player must be carrying.
    pub tackle: Option<Id<Item>>,
    /// Its odds against the other shoals there.
    #[serde(default = "one")]
    #[schemars(range(min = 0.01, max = 1_000.0))]
    pub weight: f32,
}

/// How far a boat goes. It is launched from any shore, out of a fight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Vessel {
    /// To this island's port.
    Coastal,
    /// To the port of any island that the player has visited.
    Seagoing,
}
