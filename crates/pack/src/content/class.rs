//! The classes that heroes belong to, and the second jobs that they grow into.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Emblem, Id, Item, Line, Skill, Status,
    look::{Body, Outfit},
    scalar::one,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Attribute {
    Strength,
    Dexterity,
    Intelligence,
    Vitality,
}

/// A hero's class.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Class {
    pub id: Id<Class>,
    /// Its place among the classes that a new player is offered.
    pub order: u32,
    /// Its icon.
    pub emblem: Emblem,
    /// How it looks.
    pub body: Id<Body>,
    /// Before vitality and the passive.
    pub health: Line,
    /// Maximum mana, by level.
    pub mana: Line,
    /// The attribute that its weapon scales with.
    pub attribute: Attribute,
    /// Attack for each point of that attribute.
    #[schemars(range(min = 0.0))]
    pub attack_per_point: f32,
    /// Creatures go for the hero with the least distance divided by threat.
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 10.0))]
    pub threat: f32,
    /// The basic attack, which repeats by itself. A weapon may bring its own.
    pub attack: Id<Skill>,
    /// The hotbar, in order.
    #[schemars(length(max = 4))]
    pub skills: Vec<Lesson>,
    /// The status that its heroes always bear.
    pub passive: Id<Status>,
    /// Fired on entering the field from reserve.
    pub entry: Id<Skill>,
    /// What auto-combat casts: the first step that is ready and whose conditions hold.
    pub rotation: Vec<RotationStep>,
    /// What a new hero wears.
    pub starting_gear: Vec<Id<Item>>,
    /// The full set that the lab's player wears, at that player's level.
    pub full_set: Vec<Id<Item>>,
}

/// A second job. It adds to its class, and takes nothing away.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Job {
    pub id: Id<Job>,
    /// Whose job it is.
    pub class: Id<Class>,
    /// Its icon.
    pub emblem: Emblem,
    /// What its heroes wear.
    pub outfit: Option<Id<Outfit>>,
    /// They follow the class's on the hotbar.
    #[schemars(length(max = 4))]
    pub skills: Vec<Id<Skill>>,
    /// The status that its heroes always bear.
    pub passive: Id<Status>,
    /// Painted in place of the weapon's aura.
    pub aura: Option<Id<Status>>,
    /// Tried before the class's.
    pub rotation: Vec<RotationStep>,
}

/// A skill, and the level that teaches it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Lesson {
    /// What is learnt.
    pub skill: Id<Skill>,
    /// When it is learnt.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RotationStep {
    /// What to cast.
    pub skill: Id<Skill>,
    /// Only while the hero's health is at most this share. For a skill that aids friends, any
    /// friend's will do.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub health_below: f32,
    /// Only while the hero's mana is at least this share.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub mana_above: f32,
    /// Only with at least this many stacks of what the skill spends.
    #[serde(default)]
    #[schemars(range(max = 20))]
    pub stacks: u32,
}
