//! Field bosses. Their health, attack and defence come from the ladder.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Beast, Colour, Id,
    land::{Island, Place},
};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Boss {
    pub id: Id<Boss>,
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    pub island: Id<Island>,
    /// The place that dresses its site.
    pub clearing: Id<Place>,
    pub element: Id<Element>,
    #[serde(flatten)]
    pub beast: Beast,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Element {
    pub id: Id<Element>,
    /// Of a boss's sparks and the bursts of its blows.
    pub colour: Colour,
}
