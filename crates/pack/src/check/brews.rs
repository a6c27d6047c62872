//! Each mixture makes one potion.

use std::collections::BTreeSet;

use crate::{Objection, Tables};

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    let mut mixtures = BTreeSet::new();
    for brew in tables.brews.iter() {
        let mut object = |field: &str, message: &str, help: &str| {
            objections.push(Objection::to(brew.id, field, message).suggesting(help))
        };
        if !mixtures.insert(BTreeSet::from_iter(&brew.essences)) {
            object("essences", "another brew is made of the same essences", "choose another mixture");
        }
        if !brew.strengths.is_sorted_by(|weaker, stronger| weaker.from < stronger.from) {
            object("strengths", "the strengths must rise", "order them by `from`, the weakest first");
        }
        for (index, strength) in brew.strengths.iter().enumerate() {
            let Some(made) = tables.items.get(strength.makes) else { continue };
            let field = format!("strengths.{index}");
            if made.potion.is_none() {
                object(&field, "a brew must make a potion", "name an item that has `potion`");
            }
        }
    }
    objections
}
