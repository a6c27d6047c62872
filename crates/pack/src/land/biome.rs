//! A kind of country: the colour of its ground, and what grows there.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Colour, Id, look::Prop, scalar::one};

/// A kind of country: the colour of its ground, and what grows there.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Biome {
    pub id: Id<Biome>,
    /// The ground's dark, middle and light patches.
    pub ground: [Colour; 3],
    /// How far the ground has dried into plates. It shows only on `sand` terrain.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub cracks: f32,
    /// Whether its own ground runs down into the water, as mud or bare rock does.
    #[serde(default)]
    pub sandless: bool,
    /// Trees and rocks: whatever blocks walking.
    #[serde(default)]
    pub growth: Vec<Growth>,
    /// Grass, flowers and bushes: whatever is walked through.
    #[serde(default)]
    pub cover: Vec<Cover>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Growth {
    /// What grows.
    pub prop: Id<Prop>,
    /// How many stand on 100 square units. A biome has room for about 5 in all.
    #[schemars(range(min = 0.0, max = 6.0))]
    pub density: f32,
    /// The smallest and the largest.
    #[schemars(inner(range(min = 0.1, max = 5.0)))]
    pub scale: [f32; 2],
    /// The way that all of them face, in degrees, as for trees that the wind has bent.
    pub facing: Option<f32>,
}

/// Props that are only drawn. Their footprints are ignored.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Cover {
    /// What grows.
    pub prop: Id<Prop>,
    /// How many stand on 100 square units, inside its patches.
    #[schemars(range(min = 0.0, max = 1500.0))]
    pub density: f32,
    /// The smallest and the largest.
    #[schemars(inner(range(min = 0.1, max = 5.0)))]
    pub scale: [f32; 2],
    /// The share of the ground that its patches take.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub patches: f32,
    #[serde(default)]
    pub on: Soil,
    /// Whether the ground's colour multiplies its own, as for grass.
    #[serde(default)]
    pub blends: bool,
}

/// Where cover takes root.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Soil {
    /// Dry ground away from roads, yards and fields.
    #[default]
    Turf,
    /// Roads and yards.
    Earth,
    /// The strip beside them.
    Verge,
    /// Round the foot of trees, rocks and buildings.
    Foot,
    /// Dry sand.
    Sand,
    /// The water's edge.
    Bank,
    /// Afloat, near the edge.
    Water,
}
