//! Climates: what each weather, season and tide does to an island.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Drift, Gusts, Sound, Tune};
use crate::{Colour, Id, scalar::one};

/// How weather and seasons look. The calendar brings every island the same weather, and its climate makes
/// that rain, snow or dust.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Climate {
    pub id: Id<Climate>,
    /// The height of the sea at low tide and at high tide. Only the picture changes.
    #[schemars(inner(range(min = -1.0, max = 0.5)))]
    pub tides: [f32; 2],
    /// Heard over each place's own ambience, wherever the sky is open.
    pub ambience: Option<Id<Tune>>,
    /// Follows each stroke of lightning.
    pub thunder: Option<Id<Sound>>,
    /// How rain looks here.
    pub rain: WeatherLook,
    /// How fog looks here.
    pub fog: WeatherLook,
    /// How a storm looks here.
    pub storm: WeatherLook,
    /// How spring looks here.
    pub spring: SeasonLook,
    /// How summer looks here.
    pub summer: SeasonLook,
    /// How autumn looks here.
    pub autumn: SeasonLook,
    /// How winter looks here.
    pub winter: SeasonLook,
}

/// What a weather does to the sky of any hour. Its colours are those of broad day, and dim with the light.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct WeatherLook {
    /// The colour of the cloud and of the distance.
    pub haze: Colour,
    /// How far it hides the sun, the moon and the stars, and softens shadows.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub overcast: f32,
    /// The share of the light that it takes away.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 0.8))]
    pub gloom: f32,
    /// How far from the camera the haze begins.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub near: f32,
    /// Where the haze hides everything.
    #[schemars(range(min = 40.0, max = 250.0))]
    pub far: f32,
    /// How heavy the clouds are, and how often lightning leaps from them.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub lightning: f32,
    /// How far plants bend and water roughens: 1 in a breeze.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 4.0))]
    pub wind: f32,
    /// How hard it rains: streaks in the air, splashes and soaked ground.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub rainfall: f32,
    pub drift: Option<Drift>,
    pub gusts: Option<Gusts>,
}

/// What a season does to the land. With nothing set, the land keeps its own colours.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct SeasonLook {
    /// Of broad leaves. Evergreens keep their colour.
    pub leaves: Option<Dye>,
    /// Of turf and grass.
    pub turf: Option<Dye>,
    /// Of the trees that flower: `amount` is their share of all trees.
    pub blossom: Option<Dye>,
    /// How white the rime lies on whatever faces up.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub frost: f32,
    /// Petals, seeds or leaves that tumble through the air.
    pub litter: Option<Dye>,
    /// Multiplies the sky's pollen and fireflies.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 2.0))]
    pub motes: f32,
}

/// Two colours, between which each plant or patch takes its own.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Dye {
    /// The two.
    pub colours: [Colour; 2],
    /// How far they cover its own colour.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub amount: f32,
}
