//! Townspeople.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Brew, Id, Item, Point, TextKey, land::Place, look::Body};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Npc {
    pub id: Id<Npc>,
    pub body: Id<Body>,
    pub place: Id<Place>,
    /// From the place's centre.
    pub at: Point,
    /// In degrees: 0 is south, 90 east.
    #[serde(default)]
    pub facing: f32,
    /// What they say when spoken to, in turn.
    #[schemars(length(min = 1))]
    pub lines: Vec<TextKey>,
    /// Whoever sells something also buys loot.
    #[serde(default)]
    pub sells: Vec<Id<Item>>,
    /// Whether they make every recipe.
    #[serde(default)]
    pub forges: bool,
    /// Whether they carry players to any other island where someone ferries.
    #[serde(default)]
    pub ferries: bool,
    #[serde(default)]
    pub hints: Vec<Hint>,
}

/// One of a townsperson's lines, which puts a brew in the book of whoever hears it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Hint {
    pub line: TextKey,
    pub brew: Id<Brew>,
}
