//! Skies: the light, the haze and the view overhead.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Climate;
use crate::{Colour, Id};

/// The light of an island or a place. Walking from one sky into another blends them.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Sky {
    pub id: Id<Sky>,
    /// The skies that it turns into as the day goes round. With none, no hour or weather changes it.
    pub hours: Option<SkyHours>,
    /// The weather, seasons and tides of an island that has this sky.
    pub climate: Option<Id<Climate>>,
    /// How far beyond the edge of its place it lingers.
    #[serde(default = "afterglow")]
    #[schemars(range(min = 1.0, max = 200.0))]
    pub reach: f32,
    pub sun: Sunlight,
    pub ambient: Skylight,
    pub fog: Haze,
    pub dome: Dome,
    pub orb: Orb,
    pub motes: Motes,
    pub drift: Option<Drift>,
    pub gusts: Option<Gusts>,
    /// The light that outlines bodies and leaves.
    pub rim: Colour,
    /// How strongly lanterns and windows light their surroundings: 1 at night, less by day.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub lamps: f32,
    /// How far bright things bleed into the picture.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub bloom: f32,
}

/// The sky of each hour. A place takes the island's for any that is left out.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct SkyHours {
    /// From midnight to dawn.
    pub small_hours: Option<Id<Sky>>,
    /// At dawn.
    pub dawn: Option<Id<Sky>>,
    /// The start of the day. With none, it is the day's sky mirrored, with the sun in the east.
    pub morning: Option<Id<Sky>>,
    /// Written as the afternoon.
    pub day: Option<Id<Sky>>,
    /// The middle of the day. With none, it is the day's sky under a higher sun.
    pub noon: Option<Id<Sky>>,
    /// At dusk.
    pub dusk: Option<Id<Sky>>,
    /// Written as it is under a full moon.
    pub night: Option<Id<Sky>>,
}

/// The one light that casts shadows.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Sunlight {
    /// Of its light.
    pub colour: Colour,
    /// How bright it is.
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
    /// How bright it is.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub strength: f32,
}

/// The fog into which the distance fades.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Haze {
    /// Of the fog.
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
    /// The colour at the horizon.
    pub horizon: Colour,
    /// The colour half way up.
    pub middle: Colour,
    /// The colour overhead.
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
    /// How heavy the clouds are, and how often lightning leaps from them.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub storm: f32,
    /// The colours of an aurora's hem and of its upper folds.
    pub aurora: Option<[Colour; 2]>,
    /// How far the hills on the skyline sharpen into mountains.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub peaks: f32,
    /// How far they square off into tables of rock.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub mesas: f32,
}

/// The disc of the sun or moon. It gives no light, so it can hang low, where the camera sees it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Orb {
    /// Of the disc.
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
    /// Of the specks.
    pub colour: Colour,
    /// How strongly they show.
    #[schemars(range(min = 0.0, max = 4.0))]
    pub strength: f32,
}

/// What the air carries: snow or sand. The faster it flies, the longer its streaks.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Drift {
    /// Of a flake or a grain.
    pub colour: Colour,
    /// How thick it is.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub amount: f32,
    /// The radius of a flake or a grain.
    #[schemars(range(min = 0.01, max = 0.3))]
    pub size: f32,
    /// Its speed towards the east.
    #[schemars(range(min = -30.0, max = 30.0))]
    pub wind: f32,
    /// Its speed downwards.
    #[schemars(range(min = -30.0, max = 30.0))]
    pub fall: f32,
}

/// Veils of dust, spindrift or mist that blow along the ground on the drift's wind.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Gusts {
    /// Of the veils.
    pub colour: Colour,
    /// How thick they are.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub amount: f32,
}

fn afterglow() -> f32 {
    85.0
}
