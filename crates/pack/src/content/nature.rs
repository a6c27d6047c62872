//! What sets one creature apart from another, besides its behaviours.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Colour, Creature, Effect, Id, Item, Loot, Skill, Status};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Met one at a time.
    #[default]
    Weak,
    /// Met in numbers, of which only a few strike one hero at once.
    Horde,
    /// It parries from the front, its blows can be parried, and it may drop gear with an affix.
    Elite,
    /// Never attacks, and yields something.
    Collectable,
    /// Never attacks.
    Passive,
    /// A thing, such as a herb or a web. No blow can land on it.
    Fixture,
}

impl Role {
    pub fn fights(self) -> bool {
        matches!(self, Self::Weak | Self::Horde | Self::Elite)
    }
}

/// How a unit is there. Only one that is upright can be struck or handled.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    #[default]
    Upright,
    Arriving,
    Leaving,
    /// Unseen, under the ground or in cover.
    Buried,
    /// High in the air or the branches.
    Aloft,
    /// In plain sight, and passing for scenery.
    Dormant,
    /// A townsperson who is unseen behind a door, and answers a knock.
    Indoors,
}

/// How a creature is seen to come and go.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Entrance {
    /// It walks home first.
    #[default]
    Den,
    Light,
    Ground,
    Water,
    Sky,
}

/// What becomes of a creature outside its hours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum OffHours {
    #[default]
    Absent,
    Weaker,
}

/// A shell or a hide that turns blows.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Armour {
    /// The share of damage that gets through.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub takes: f32,
    /// With this, it covers only so many degrees to each side of the creature's front.
    #[schemars(range(min = 0.0, max = 180.0))]
    pub arc: Option<f32>,
    /// It is no use while the creature has this status.
    pub unless: Option<Id<Status>>,
}

/// What one skill does to a creature, before what it does to any other.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Weakness {
    /// The skill.
    pub to: Id<Skill>,
    /// With this, it is open only while the creature has the status.
    #[serde(rename = "while")]
    pub during: Option<Id<Status>>,
    /// What it does.
    #[schemars(length(min = 1))]
    pub effects: Vec<Effect>,
}

/// What lands on whoever hurts a creature.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Riposte {
    /// What lands.
    pub skill: Id<Skill>,
    /// Whether it answers blows from afar. Otherwise it answers those from arm's length.
    #[serde(default)]
    pub afar: bool,
    /// There is none while the creature has this status.
    pub unless: Option<Id<Status>>,
}

/// What a creature yields alive. It then leaves, and returns as if it had been killed.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Harvest {
    /// What it yields.
    pub loot: Id<Loot>,
    /// One is used up.
    pub tool: Option<Id<Item>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Radiance {
    /// How far the light reaches.
    #[schemars(range(min = 0.5, max = 30.0))]
    pub radius: f32,
    /// Of the light.
    pub colour: Colour,
}

/// Others that live with each group of a creature.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Company {
    /// Which kind.
    pub creature: Id<Creature>,
    /// How many.
    #[schemars(range(min = 1, max = 30))]
    pub count: u32,
}

/// The kind of ground that a group settles on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Haunt {
    #[default]
    Anywhere,
    /// Within a few steps of water.
    Shore,
    /// In water that can be waded.
    Shallows,
    /// On a deck over deep water.
    Bridge,
}
