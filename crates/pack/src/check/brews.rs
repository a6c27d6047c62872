//! Each mixture makes one potion, and no potion sells for more than a merchant's ingredients cost.

use std::collections::BTreeSet;

use crate::{Brew, CAULDRON, Ladder, Objection, Strength, Tables};

pub(super) fn check(ladder: &Ladder, tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    let mut mixtures = BTreeSet::new();
    for brew in tables.brews.iter() {
        let mut object = |field: &str, message: &str| objections.push(Objection::to(brew.id, field, message));
        if !mixtures.insert(BTreeSet::from_iter(&brew.essences)) {
            object("essences", "another brew is made of the same essences");
        }
        if !brew.strengths.is_sorted_by(|weaker, stronger| weaker.from < stronger.from) {
            object("strengths", "the strengths must rise");
        }
        for (index, strength) in brew.strengths.iter().enumerate() {
            let Some(made) = tables.items.get(strength.makes) else { continue };
            let field = format!("strengths.{index}");
            if made.potion.is_none() {
                object(&field, "a brew must make a potion");
            }
            if least_cost(tables, brew, strength)
                .is_some_and(|cost| made.price as f32 * ladder.heroes.resale > cost)
            {
                object(&field, "this can be brewed from merchants' wares for less than it sells for");
            }
        }
    }
    objections
}

/// A lower bound, from the best value on sale. `None` if what is on sale cannot reach that strength.
fn least_cost(tables: &Tables, brew: &Brew, strength: &Strength) -> Option<f32> {
    let wares = tables.npcs.iter().flat_map(|npc| &npc.sells).filter_map(|&item| tables.items.get(item));
    let offers = wares.map(|item| {
        let useful = item.essences.iter().filter(|dose| brew.essences.contains(&dose.essence));
        (item.price as f32, useful.map(|dose| dose.intensity).sum::<u32>())
    });
    let offers: Vec<_> = offers.filter(|&(_, intensity)| intensity > 0).collect();
    offers.iter().find(|&&(_, intensity)| intensity * CAULDRON as u32 >= strength.from)?;
    offers.iter().map(|&(price, intensity)| price / intensity as f32 * strength.from as f32).reduce(f32::min)
}
