//! What gear and second jobs add to a hero's body.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Part, Worn};
use crate::{Colour, Id};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Outfit {
    pub id: Id<Outfit>,
    #[serde(default)]
    pub parts: Vec<Worn>,
    /// Colours by name, in place of the body's.
    #[serde(default)]
    pub palette: BTreeMap<String, Colour>,
    /// The body's own parts that it covers.
    #[serde(default)]
    pub hides: Vec<Id<Part>>,
}
