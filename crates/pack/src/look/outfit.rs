//! What gear and second jobs add to a hero's body.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use ts_rs::TS;

use super::{Part, Posture, Tint, Worn};
use crate::{Element, Id, Tier};

/// What a hero wears over the body.
/// A job's is put on first, then gear's. Gear may paint with `tier`, which glows more as it rises.
#[skip_serializing_none]
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Outfit {
    pub id: Id<Outfit>,
    /// What it adds to the body.
    #[serde(default)]
    pub parts: Vec<Worn>,
    /// Repaints the whole hero. These colours may name the body's.
    #[serde(default)]
    pub palette: BTreeMap<String, Tint>,
    /// Parts that it takes the place of, whether the body's or an earlier outfit's.
    #[serde(default)]
    pub hides: Vec<Id<Part>>,
    /// Gives its parts the colour `element`.
    pub element: Option<Id<Element>>,
    #[serde(default)]
    pub ornaments: Vec<Ornament>,
    /// How it is carried at rest.
    pub stance: Option<Posture>,
}

/// Parts that only finer gear has.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Ornament {
    /// The lowest tier that shows them.
    pub from: Tier,
    /// What it adds.
    pub parts: Vec<Worn>,
}
