//! A recipe deals in materials.

use crate::{Objection, Product, Tables};

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    for recipe in tables.recipes.iter() {
        let (Product::Material { item } | Product::Gear { key: item, .. }) = recipe.makes;
        let taken = recipe.takes.iter().enumerate().map(|(index, one)| (format!("takes.{index}"), one.item));
        for (field, item) in taken.chain([("makes".into(), item)]) {
            if tables.items.get(item).is_some_and(|item| item.gear.is_some()) {
                objections.push(
                    Objection::to(recipe.id, field, format!("`{item}` is gear, not a material"))
                        .suggesting("name an item that has no `gear`"),
                );
            }
        }
    }
    objections
}
