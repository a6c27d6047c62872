//! Skies: the light, the haze and the view overhead.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Colour, Id};

/// The light of an island or a place. Walking from one sky into another blends them.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Sky {
    pub id: Id<Sky>,
    pub sun: Sunlight,
    pub ambient: Skylight,
    pub fog: Haze,
    pub dome: Dome,
    pub orb: Orb,
    pub motes: Motes,
    /// The light that outlines bodies and leaves.
    pub rim: Colour,
    /// How strongly lanterns and windows light their surroundings: 1 at night, less by day.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub lamps: f32,
    /// How far bright things bleed into the picture.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub bloom: f32,
}

/// The one light that casts shadows.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Sunlight {
    pub colour: Colour,
    #[schemars(range(min = 0.0, max = 10.0))]
    pub strength: f32,
    /// The way to face to see it, in degrees: 0 is south and 90 is east.
    #[schemars(range(min = -360.0, max = 360.0))]
    pub facing: f32,
    /// Degrees above the horizon.
    #[schemars(range(min = 10.0, max = 85.0))]
    pub height: f32,
}

/// The soft light that fills shadows.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Skylight {
    /// What falls on surfaces that face up.
    pub above: Colour,
    /// What the ground throws back on surfaces that face down.
    pub below: Colour,
    #[schemars(range(min = 0.0, max = 10.0))]
    pub strength: f32,
}

/// The fog into which the distance fades.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Haze {
    pub colour: Colour,
    /// How far from the camera it begins.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub near: f32,
    /// Where it hides everything. Land is drawn this far, so a clear day costs more to draw.
    #[schemars(range(min = 40.0, max = 250.0))]
    pub far: f32,
}

/// The backdrop, from the horizon upwards.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Dome {
    pub horizon: Colour,
    pub middle: Colour,
    pub zenith: Colour,
    /// The lit side of the clouds.
    pub cloud: Colour,
    /// How much of the sky is cloud.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub cover: f32,
    /// How bright the stars are.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub stars: f32,
}

/// The disc of the sun or moon. It gives no light, so it can hang low, where the camera sees it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Orb {
    pub colour: Colour,
    /// The way to face to see it, in degrees: 0 is south and 90 is east.
    #[schemars(range(min = -360.0, max = 360.0))]
    pub facing: f32,
    /// Degrees above the horizon.
    #[schemars(range(min = 0.0, max = 85.0))]
    pub height: f32,
    /// Its radius, in degrees.
    #[schemars(range(min = 0.1, max = 10.0))]
    pub size: f32,
    /// How dark its markings are: 0 for a sun, 1 for a moon.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub markings: f32,
}

/// Specks of light that drift near the ground: pollen by day, fireflies by night.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Motes {
    pub colour: Colour,
    #[schemars(range(min = 0.0, max = 4.0))]
    pub strength: f32,
}
