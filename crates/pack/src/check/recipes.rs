//! A recipe deals in materials, and cannot turn a merchant's wares into more gold than they cost.

use crate::{Ladder, Objection, Product, Recipe, Tables};

pub(super) fn check(ladder: &Ladder, tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    for recipe in tables.recipes.iter() {
        let (Product::Material { item } | Product::Gear { key: item, .. }) = recipe.makes;
        let taken = recipe.takes.iter().enumerate().map(|(index, one)| (format!("takes.{index}"), one.item));
        for (field, item) in taken.chain([("makes".into(), item)]) {
            if tables.items.get(item).is_some_and(|item| item.gear.is_some()) {
                objections.push(Objection::to(recipe.id, field, format!("`{item}` is gear, not a material")));
            }
        }
        if makes_gold(ladder, tables, recipe) == Some(true) {
            let message = "all that this takes can be bought for less than what it makes sells for";
            objections.push(Objection::to(recipe.id, "gold", message).suggesting("raise `gold`"));
        }
    }
    objections
}

/// `None` if it takes something that no one sells.
fn makes_gold(ladder: &Ladder, tables: &Tables, recipe: &Recipe) -> Option<bool> {
    let (mut levels, price) = match recipe.makes {
        Product::Material { item } => (0..=0, tables.items.get(item)?.price),
        Product::Gear { tier, .. } => (
            tier.levels(),
            tables.items.iter().filter(|item| item.gear.is_some()).map(|item| item.price).max()?,
        ),
    };
    let sold =
        |item| tables.npcs.iter().any(|npc| npc.sells.contains(&item)).then(|| tables.items.get(item))?;
    let bought: Vec<_> = recipe
        .takes
        .iter()
        .map(|one| Some((sold(one.item)?.price as f32, one.count)))
        .collect::<Option<_>>()?;
    Some(levels.any(|level| {
        let materials: f32 = bought.iter().map(|(price, count)| price * count.at(level).floor()).sum();
        (price * level.max(1)) as f32 * ladder.heroes.resale > materials + recipe.gold.at(level)
    }))
}
