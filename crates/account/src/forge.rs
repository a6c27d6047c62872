//! The forge: gear from materials, and better materials from worse.

use serde::Serialize;
use yvaldis_pack::{Id, Item, Pack, Product, Recipe};
use yvaldis_sim::Stream;

use crate::{Account, Denial, Gold, Goods};

/// What a player asks of a smith.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Commission {
    pub recipe: Id<Recipe>,
    /// Which piece, for a recipe of gear.
    pub piece: Option<Id<Item>>,
    /// Whether to give a craft key for each piece.
    pub with_key: bool,
    pub count: u32,
}

/// What one use of a recipe costs a player of some level.
#[derive(Debug, Clone, PartialEq)]
pub struct Quote {
    /// Of the gear made; otherwise 0. It is above the player's while the tier is beyond them.
    pub level: u32,
    pub gold: u32,
    pub takes: Vec<Goods>,
}

/// What a smith took and made.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Work {
    pub paid: Gold,
    pub used: Vec<Goods>,
    pub made: Vec<Goods>,
}

impl Quote {
    pub fn of(pack: &Pack, recipe: &Recipe, player_level: u32) -> Self {
        let level = match recipe.makes {
            Product::Gear { tier, .. } => player_level.clamp(*tier.levels().start(), *tier.levels().end()),
            Product::Material { .. } => 0,
        };
        let takes =
            recipe.takes.iter().map(|one| Goods::new(&pack.items[one.item], one.count.at(level) as u32, 0));
        Self { level, gold: recipe.gold.at(level) as u32, takes: takes.collect() }
    }
}

/// Makes all of a commission or none of it.
pub fn forge(
    pack: &Pack,
    account: &mut Account,
    order: Commission,
    dice: &mut Stream,
) -> Result<Work, Denial> {
    let recipe = &pack.recipes[order.recipe];
    let Quote { level, gold, takes } = Quote::of(pack, recipe, account.level);
    let (item, key) = match recipe.makes {
        Product::Material { item } => (&pack.items[item], None),
        Product::Gear { key, .. } => {
            let piece = order.piece.map(|piece| &pack.items[piece]).filter(|piece| piece.gear.is_some());
            (piece.ok_or(Denial::NotGear)?, order.with_key.then(|| Goods::new(&pack.items[key], 1, 0)))
        }
    };
    if order.count == 0 {
        return Err(Denial::BadCount);
    }
    if level > account.level {
        return Err(Denial::LevelTooLow { needed: level });
    }

    // Materials that are used up make room, so the work is tried on a copy of the bag.
    let mut bag = account.bag.clone();
    let mut used = Vec::new();
    for goods in takes.into_iter().chain(key) {
        bag.use_up(goods.item, u64::from(goods.count) * u64::from(order.count))?;
        used.push(Goods { count: goods.count * order.count, ..goods });
    }
    let paid = Gold::for_each(gold, order.count);
    let change = account.gold.0.checked_sub(paid.0).ok_or(Denial::NotEnoughGold)?;
    if bag.room_for(pack, item) < order.count {
        return Err(Denial::BagFull);
    }

    let made = match item.gear {
        None => vec![Goods::new(item, order.count, 0)],
        Some(_) => {
            let bonus = key.map_or(0, |_| pack.ladder.heroes.key_bonus);
            let [lowest, highest] = Goods::rolls(pack);
            account.deeds.forged = account.deeds.forged.saturating_add(order.count);
            let piece = |_| Goods { roll: dice.whole(lowest, highest) + bonus, ..Goods::new(item, 1, level) };
            (0..order.count).map(piece).collect()
        }
    };
    made.iter().for_each(|&goods| _ = bag.add(pack, goods));
    (account.bag, account.gold) = (bag, Gold(change));
    Ok(Work { paid, used, made })
}
