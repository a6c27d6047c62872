//! An island's outline, hills, lakes, roads and wilds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Biome, Cover};
use crate::{
    Colour, Id, Point,
    look::{Sky, Tune},
};

/// An island's outline, hills, lakes, roads and wilds.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Island {
    pub id: Id<Island>,
    /// The lowest and the highest level that it suits, as the ferry tells a traveller.
    pub levels: Option<[u32; 2]>,
    /// Decides everything that is left to chance.
    pub seed: u16,
    /// The side of the square that holds the island and some sea.
    #[schemars(range(min = 200.0, max = 2000.0))]
    pub size: f32,
    /// The height of the rolling ground, from its hollows to its crests.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub relief: f32,
    #[serde(default)]
    pub terrain: Terrain,
    /// Its outline.
    pub coast: Coast,
    /// Raised on the rolling ground.
    #[serde(default)]
    pub hills: Vec<Hill>,
    /// Each is a field of wind-built ridges, which are `height` high within its `top`.
    #[serde(default)]
    pub dunes: Vec<Hill>,
    /// Cut into it.
    #[serde(default)]
    pub lakes: Vec<Lake>,
    /// Between its places.
    #[serde(default)]
    pub roads: Vec<Road>,
    /// The biomes that share, in patches, whatever no region or place claims. Neighbours in the
    /// list are neighbours on the land.
    #[schemars(length(min = 1))]
    pub wilds: Vec<Id<Biome>>,
    /// A later region covers an earlier one.
    #[serde(default)]
    pub regions: Vec<Region>,
    /// Cover that every biome has, but for the coast's.
    #[serde(default)]
    pub cover: Vec<Cover>,
    pub colours: GroundColours,
    /// Its light.
    pub sky: Option<Id<Sky>>,
    /// What plays there.
    pub music: Option<Id<Tune>>,
    /// What is heard there.
    pub ambience: Option<Id<Tune>>,
}

/// What the ground is made of, which changes only how it is drawn.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    #[default]
    Turf,
    /// Drifted and glittering. It lies on every prop, and the shores are ice.
    Snow,
    /// Rippled by the wind, with banded cliffs.
    Sand,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Coast {
    /// How far the land reaches from the middle, at even steps clockwise from north.
    #[schemars(length(min = 1), inner(range(min = 20.0, max = 1000.0)))]
    pub reach: Vec<f32>,
    /// The biome along the sea.
    pub biome: Id<Biome>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Hill {
    /// Its middle.
    pub at: Point,
    /// From its middle to its foot.
    #[schemars(range(min = 4.0, max = 500.0))]
    pub radius: f32,
    /// Above the ground round it.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub height: f32,
    /// The radius of its flat top. The nearer this is to `radius`, the steeper its sides.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 500.0))]
    pub top: f32,
}

/// Water with an uneven shore. Lakes that overlap join.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Lake {
    /// Its middle.
    pub at: Point,
    /// From its middle to its shore.
    #[schemars(range(min = 4.0, max = 300.0))]
    pub radius: f32,
    /// Whether it is a sheet of ice that bears walkers, in the colour of the island's sand.
    #[serde(default)]
    pub frozen: bool,
}

/// Bare earth that stays dry, and where nothing grows.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Road {
    /// From side to side.
    #[schemars(range(min = 1.0, max = 12.0))]
    pub width: f32,
    /// The points that it curves through.
    #[schemars(length(min = 2), inner(inner(range(min = -2000.0, max = 2000.0))))]
    pub through: Vec<Point>,
}

/// A roughly round stretch of one biome.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Region {
    /// What grows there.
    pub biome: Id<Biome>,
    /// Its middle.
    pub at: Point,
    /// From its middle to its edge.
    #[schemars(range(min = 4.0, max = 1000.0))]
    pub radius: f32,
}

/// The colours that no biome changes.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct GroundColours {
    /// Of roads and yards.
    pub earth: Colour,
    /// Of the worn ground beside them.
    pub verge: Colour,
    /// Of fields.
    pub tilled: Colour,
    /// Of the water's edge.
    pub sand: Colour,
    /// Of steep slopes.
    pub cliff: Colour,
    /// Of water near the shore.
    pub shallows: Colour,
    /// Of open water.
    pub deeps: Colour,
}
