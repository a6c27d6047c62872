//! A named spot on an island, and what is built there.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Biome, Hill, Island, Lake, Road};
use crate::{
    Id, Point,
    look::{Icon, Prop, Sky, Tune},
    scalar::one,
};

/// A named spot on an island. Every point in it, but for `centre` and `near`, is measured from its centre.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Place {
    pub id: Id<Place>,
    /// Where it lies.
    pub island: Id<Island>,
    /// Where it lies. A boss's clearing has none: it lies at the boss's site.
    pub centre: Option<Point>,
    /// For a boss's clearing: of the sites that the rules allow, it takes the nearest to this.
    pub near: Option<Point>,
    /// From its centre to its edge.
    #[schemars(range(min = 4.0, max = 300.0))]
    pub radius: f32,
    /// Whether creatures leave heroes here alone, and the dead return here.
    #[serde(default)]
    pub safe: bool,
    /// Makes it a stretch of country, which may hold other places and bosses' sites.
    pub province: Option<Province>,
    /// Whether the camera sinks here between fights, as it does in a safe place, to show the sky.
    #[serde(default)]
    pub vista: bool,
    /// Whether the sea drives heroes out of it at high tide, towards its `arrival`.
    #[serde(default)]
    pub floods: bool,
    /// Its mark on the map.
    pub icon: Option<Id<Icon>>,
    /// Where heroes arrive.
    #[serde(default)]
    pub arrival: Point,
    /// The height to which its ground is levelled, before its own hills and lakes.
    #[schemars(range(min = -0.45, max = 100.0))]
    pub elevation: Option<f32>,
    /// What grows here, if not what grows round it.
    pub biome: Option<Id<Biome>>,
    /// Its marshes and tidal sands.
    #[serde(default)]
    pub flats: Vec<Flat>,
    /// Its own hills.
    #[serde(default)]
    pub hills: Vec<Hill>,
    /// Its own lakes.
    #[serde(default)]
    pub lakes: Vec<Lake>,
    /// Its paths.
    #[serde(default)]
    pub roads: Vec<Road>,
    /// Its patches of bare earth.
    #[serde(default)]
    pub yards: Vec<Yard>,
    /// Its crops.
    #[serde(default)]
    pub fields: Vec<CropField>,
    /// Its buildings and other props.
    #[serde(default)]
    pub placements: Vec<Placement>,
    /// Its fences and avenues.
    #[serde(default)]
    pub rows: Vec<Row>,
    /// Its light, if not the island's.
    pub sky: Option<Id<Sky>>,
    /// What plays here, if not the island's.
    pub music: Option<Id<Tune>>,
    /// What is heard here, if not the island's.
    pub ambience: Option<Id<Tune>>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Province {
    /// The lowest and the highest level of the heroes that it suits.
    #[schemars(inner(range(min = 1, max = 1000)))]
    pub levels: [u32; 2],
}

/// Low, hummocky ground that can be waded, such as a marsh or a tidal sand. It is cut out of the
/// land and raised out of the sea alike.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Flat {
    /// Its middle.
    pub at: Point,
    /// From its middle to its edge.
    #[schemars(range(min = 4.0, max = 300.0))]
    pub radius: f32,
    /// Of its hollows, and of its hummocks.
    #[schemars(inner(range(min = -0.45, max = 2.0)))]
    pub heights: [f32; 2],
}

/// A round patch of bare earth.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Yard {
    /// Its middle.
    pub at: Point,
    /// From its middle to its edge.
    #[schemars(range(min = 0.5, max = 100.0))]
    pub radius: f32,
}

/// Tilled ground with a crop in rows, which is walked through.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct CropField {
    /// What grows there.
    pub crop: Id<Prop>,
    /// Its middle.
    pub at: Point,
    /// Half of its size, along the rows and across them.
    #[schemars(inner(range(min = 1.0, max = 60.0)))]
    pub half: Point,
    /// In degrees. At 0 the rows run from west to east.
    #[serde(default)]
    pub facing: f32,
    /// Between plants in a row, and between rows.
    #[schemars(inner(range(min = 0.4, max = 10.0)))]
    pub spacing: Point,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Placement {
    /// What stands there.
    pub prop: Id<Prop>,
    /// Where it stands.
    pub at: Point,
    /// In degrees: 0 faces south, and 90 east.
    #[serde(default)]
    pub facing: f32,
    /// Resizes it.
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 10.0))]
    pub scale: f32,
}

/// One prop repeated along straight lines, which its x axis follows. It leaves a gap for a road.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Row {
    /// What is repeated.
    pub prop: Id<Prop>,
    /// The corners of the line.
    #[schemars(length(min = 2), inner(inner(range(min = -300.0, max = 300.0))))]
    pub through: Vec<Point>,
    /// The greatest distance from one to the next.
    #[schemars(range(min = 0.5, max = 100.0))]
    pub every: f32,
}
