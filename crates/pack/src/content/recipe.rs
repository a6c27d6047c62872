//! What a smith can make.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Id, Item, Line, Tier};

/// Something that a smith makes.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Recipe {
    pub id: Id<Recipe>,
    /// What comes of it.
    pub makes: Product,
    /// What it uses up.
    #[schemars(length(min = 1))]
    pub takes: Vec<Ingredient>,
    /// The smith's fee, by the level of the gear made.
    pub gold: Line,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Product {
    /// One of an item that is not gear.
    Material {
        /// Which one.
        item: Id<Item>,
    },
    /// Any piece of gear, at the player's level or the highest of this tier.
    Gear {
        /// Of the piece.
        tier: Tier,
        /// Given up, if the player chooses, for a better roll.
        key: Id<Item>,
    },
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Ingredient {
    /// Which one.
    pub item: Id<Item>,
    /// By the level of the gear made.
    pub count: Line,
}
