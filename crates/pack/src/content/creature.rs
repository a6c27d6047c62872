//! Ordinary creatures, and where they live.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Armour, Behaviour, Company, Emblem, Entrance, Harvest, Haunt, Id, Loot, OffHours, Point, Radiance,
    Riposte, Role, Seconds, Skill, Times, Verb, Weakness, land::Place, look::Body, scalar::one,
};

/// What creatures and bosses have in common: a body, blows and a way of behaving.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Beast {
    /// How it looks.
    pub body: Id<Body>,
    /// Its face in the bestiary.
    pub emblem: Option<Emblem>,
    /// How much larger than its body it is drawn.
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 10.0))]
    pub scale: f32,
    /// Reach is measured to this circle. It blocks no one.
    #[schemars(range(min = 0.1, max = 5.0))]
    pub radius: f32,
    /// In units a second.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub speed: f32,
    /// Its plain attack.
    pub attack: Option<Id<Skill>>,
    /// Its telegraphed skills, and those that harm no one, such as a call for help.
    #[serde(default)]
    pub moves: Vec<Skill>,
    /// Tried in order: the first that has something to do acts.
    #[serde(default)]
    pub behaviours: Vec<Behaviour>,
    /// Each player who took part gets a roll of every table.
    #[serde(default)]
    pub loot: Vec<Id<Loot>>,
}

/// A beast, a herb or a thing of the wilds.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Creature {
    pub id: Id<Creature>,
    #[serde(flatten)]
    pub beast: Beast,
    /// Health, in expected hits of its level.
    #[schemars(range(min = 0.1, max = 100_000.0))]
    pub hits: f32,
    /// Attack, as a multiple of the expected defence of its level.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub might: f32,
    /// What the experience for an ordinary kill is multiplied by.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 100.0))]
    pub experience: f32,
    /// Whether it is for practice: it never moves or dies, and auto-combat does not seek it out.
    #[serde(default)]
    pub practice: bool,
    /// How it is met, which limits what it may do.
    #[serde(default)]
    pub role: Role,
    /// When it is about.
    #[serde(default)]
    pub when: Times,
    #[serde(default)]
    pub off_hours: OffHours,
    #[serde(default)]
    pub entrance: Entrance,
    /// The verbs that players are told to try on it.
    #[serde(default)]
    pub answers: Vec<Verb>,
    pub armour: Option<Armour>,
    /// Skills that do something special to it.
    #[serde(default)]
    pub weaknesses: Vec<Weakness>,
    pub riposte: Option<Riposte>,
    /// Used on itself as it dies.
    pub last_act: Option<Id<Skill>>,
    pub harvest: Option<Harvest>,
    /// Whether it can become a companion.
    #[serde(default)]
    pub tameable: bool,
    /// Whether a hero can cut it away.
    #[serde(default)]
    pub cuttable: bool,
    /// The light that it gives.
    pub light: Option<Radiance>,
    #[serde(default)]
    pub company: Vec<Company>,
    /// Where it lives.
    #[serde(default)]
    pub habitats: Vec<Habitat>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Habitat {
    /// Where they live.
    pub place: Id<Place>,
    /// One exact spot, from the place's centre. Without it, groups spread over the place.
    pub at: Option<Point>,
    #[serde(default)]
    pub on: Haunt,
    /// Narrows the creature's hours for these groups, which are absent at other times.
    #[serde(default)]
    pub when: Times,
    /// How many groups live there.
    #[schemars(range(min = 1, max = 200))]
    pub groups: u32,
    /// The fewest and the most in a group.
    #[schemars(inner(range(min = 1, max = 30)))]
    pub group_size: [u32; 2],
    /// The lowest and the highest level.
    #[schemars(inner(range(min = 1, max = 100)))]
    pub levels: [u32; 2],
    /// From a group's latest death until its dead are replaced.
    pub respawn: Seconds,
}
