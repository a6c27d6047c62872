//! What skills, statuses and other moments look like.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Sound,
    emitter::{Beam, Debris, Glint, GroundMark, Slash, Sparks, Spikes, Token, Veil},
};
use crate::{Colour, Id};

/// A look in beats, any of which may be left out.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Visual {
    pub id: Id<Visual>,
    /// The colour of its name when that floats, and of emitters that have no other.
    pub colour: Option<Colour>,
    /// At the caster's hand, held for the wind-up.
    pub charge: Option<Beat>,
    /// Once, at the caster's feet.
    pub release: Option<Beat>,
    /// Held for the flight to the target.
    pub missile: Option<Beat>,
    /// How high the missile climbs, as a share of the distance.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub arc: f32,
    /// Once, where the missile or a skill aimed at the ground lands, and again at each pulse.
    pub burst: Option<Beat>,
    /// Once, at the feet of each unit struck or aided. Heights are a hero's, and are fitted to it.
    pub impact: Option<Beat>,
    /// At a unit's feet, held for as long as its cause. Sized for a hero, and fitted to the unit.
    pub lasting: Option<Beat>,
}

/// A sound and any number of emitters, which start together.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Beat {
    /// What is heard.
    pub sound: Option<Id<Sound>>,
    /// How hard it shakes the camera of the player whose blow it is, as a share of a boss's.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub jolt: f32,
    pub sparks: Vec<Sparks>,
    pub glints: Vec<Glint>,
    pub slashes: Vec<Slash>,
    pub beams: Vec<Beam>,
    /// Pillars of light.
    pub pillars: Vec<Veil>,
    /// Domes of light.
    pub domes: Vec<Veil>,
    pub marks: Vec<GroundMark>,
    pub debris: Vec<Debris>,
    pub spikes: Vec<Spikes>,
    pub tokens: Vec<Token>,
}
