//! What a player sees of what they own. Every figure is worked out by the server.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{
    Affix, Attribute, Brew, Class, Creature, Dose, Id, Item, Job, Mark, Point, Skill, Stat, Tier,
    land::Island,
};

use crate::{Campaign, CrownView, Journal, Renown, Training};

/// Names one stack or piece of gear within its account.
pub type ItemKey = u32;
/// Names one pile of loot within its account.
pub type PileKey = u32;

/// Sent only once it is safely stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Belongings {
    #[ts(type = "number")]
    pub gold: u64,
    pub bag: Vec<ItemView>,
    pub field: HeroSheet,
    pub reserve: Option<HeroSheet>,
    /// Loot on this island's ground, which no one else sees.
    pub piles: Vec<PileView>,
    pub deeds: Deeds,
    /// The recipe book: each brew that the player has made or heard of.
    pub brews: Vec<KnownBrew>,
    pub tamed: Vec<Id<Creature>>,
    /// The one of those that is with them.
    pub companion: Option<Id<Creature>>,
    pub journal: Journal,
    pub renown: Renown,
    pub training: Vec<Training>,
    /// In the Arena only.
    pub campaign: Option<Box<Campaign>>,
    /// Only in the Stronghold.
    pub crown: Option<CrownView>,
    /// Whether the player has opted in to contests.
    pub contestant: bool,
    /// How many mercenaries they could take into a dungeon.
    pub mercenaries: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct KnownBrew {
    pub brew: Id<Brew>,
    /// For each strength that they have made, the latest way. There are none if they have only heard of it.
    pub recipes: Vec<KnownRecipe>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct KnownRecipe {
    pub makes: Id<Item>,
    pub ingredients: Vec<IngredientView>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct IngredientView {
    pub item: Id<Item>,
    pub mark: Option<Mark>,
}

/// What a player has done.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Deeds {
    /// Each that they have helped to kill.
    pub bosses: Vec<Kills>,
    pub creatures: Vec<Kills>,
    /// Those visited.
    pub islands: Vec<Id<Island>>,
    /// Pieces of gear.
    pub forged: u32,
    /// The creatures that they have seen close to.
    pub met: Vec<Id<Creature>>,
    /// How often they have gathered from each.
    pub gathered: Vec<Kills>,
    /// The items that creatures have yielded to them.
    pub found: Vec<Id<Item>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Kills {
    pub id: String,
    pub count: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ItemView {
    pub key: ItemKey,
    pub item: Id<Item>,
    pub count: u32,
    /// Of gear; otherwise 0. A hero wears nothing above their own level.
    pub level: u32,
    pub tier: Tier,
    /// The percentage of the usual stats that this piece gives.
    pub roll: u32,
    pub stats: Vec<StatValue>,
    /// What a neutral merchant pays for one.
    pub worth: u32,
    /// What it gives is counted in `stats`.
    pub affix: Option<Id<Affix>>,
    pub mark: Option<Mark>,
    /// What an ingredient carries, with its mark.
    pub essences: Vec<Dose>,
    /// Whether it is bound to the account, and so cannot be traded.
    pub bound: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct StatValue {
    pub stat: Stat,
    pub value: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct HeroSheet {
    pub class: Id<Class>,
    pub job: Option<Id<Job>>,
    pub worn: Vec<ItemView>,
    pub attributes: Vec<AttributePoints>,
    pub unspent_points: u32,
    pub proficiency: u32,
    /// Those on its hotbar.
    pub techniques: Vec<Id<Skill>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct AttributePoints {
    pub attribute: Attribute,
    pub points: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct PileView {
    pub pile: PileKey,
    pub at: Point,
    /// The best in it.
    pub tier: Tier,
    /// Whether it holds gear or a boss's reward.
    pub notable: bool,
}

/// What a player has just picked up, bought or been paid.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Haul {
    #[ts(type = "number")]
    pub gold: u64,
    pub items: Vec<ItemView>,
}
