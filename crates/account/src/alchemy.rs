//! Brewing, and the book in which recipes are remembered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Brew, CAULDRON, Id, Item, Mark, Pack};

use crate::{Account, Denial, Goods, Key};

/// The most potions that one brewing makes.
const LARGEST_BATCH: u32 = 99;

/// Each brew that the player has made or heard of, and the latest recipe for each of its strengths.
pub type Book = BTreeMap<Id<Brew>, BTreeMap<Id<Item>, Vec<Pinch>>>;

/// One ingredient of a recipe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pinch {
    pub item: Id<Item>,
    pub mark: Option<Mark>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Batch {
    pub brew: Id<Brew>,
    /// What went into each potion.
    pub recipe: Vec<Pinch>,
    pub made: Goods,
}

/// Makes `count` potions, each from one of each of `stacks`.
pub fn brew(pack: &Pack, account: &mut Account, stacks: &[Key], count: u32) -> Result<Batch, Denial> {
    if !(1..=CAULDRON).contains(&stacks.len()) || !(1..=LARGEST_BATCH).contains(&count) {
        return Err(Denial::BadCount);
    }
    let mut bag = account.bag.clone();
    let mut recipe = Vec::new();
    for &key in stacks {
        let Goods { item, mark, .. } = account.bag.get(pack, key)?;
        if !pack.items[item].essences_with(mark).iter().any(|dose| pack.essences[dose.essence].open) {
            return Err(Denial::Inert(item));
        }
        bag.take(pack, key, count).map_err(|_| Denial::Lacking(item))?;
        recipe.push(Pinch { item, mark });
    }
    let doses = recipe.iter().flat_map(|pinch| pack.items[pinch.item].essences_with(pinch.mark));
    let (brew, potion) = pack.brewed(doses).ok_or(Denial::TooWeak)?;
    let made = Goods::new(&pack.items[potion], count, 0);
    if bag.add(pack, made) < count {
        return Err(Denial::BagFull);
    }
    account.bag = bag;
    account.brews.entry(brew).or_default().insert(potion, recipe.clone());
    Ok(Batch { brew, recipe, made })
}
