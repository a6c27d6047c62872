//! Things that stand on the land.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Id, Point};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Prop {
    pub id: Id<Prop>,
    /// What blocks walking.
    #[serde(default)]
    pub footprint: Vec<Footprint>,
}

/// A box with rounded corners, in the prop's own frame. With no `half` it is a circle.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Footprint {
    #[serde(default)]
    pub at: Point,
    /// Half of the box along x and z, before rounding.
    #[serde(default)]
    pub half: Point,
    /// How far it reaches beyond the box on every side.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 30.0))]
    pub radius: f32,
}
