//! What townspeople offer: wares, a smith's work and the ferry's crossings.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{
    Id, Item, Recipe,
    land::{Island, Place},
};

use crate::{ItemView, Shelf};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Offer {
    pub item: Id<Item>,
    /// For this player.
    pub price: u32,
    pub shelf: Shelf,
    /// Whether it will be bound to the buyer's account.
    pub binds: bool,
}

/// One use of a recipe, priced for this player.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RecipeView {
    pub recipe: Id<Recipe>,
    pub gold: u32,
    pub takes: Vec<ItemView>,
    /// The one material that it makes, or each piece that the team could wear, at an average roll.
    /// A piece above the player's level cannot be made yet.
    pub makes: Vec<ItemView>,
    /// For gear.
    pub rolls: Option<Rolls>,
}

/// The lowest and the highest roll, in percent.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Rolls {
    pub plain: [u32; 2],
    pub with_key: [u32; 2],
    pub key: Id<Item>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Crossing {
    pub island: Id<Island>,
    pub port: Id<Place>,
}
