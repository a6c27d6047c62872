//! No chain of buying, crafting, forging and brewing sells for more than it cost, even on the best terms.

use std::collections::BTreeMap;

use crate::{
    Brew, CAULDRON, Craft, Essence, Id, Item, Ladder, Objection, Product, Recipe, Strength, Tables, Terms,
};

/// Chains longer than this are not followed.
const LONGEST_CHAIN: usize = 12;

/// The least gold for which one of each item can be had.
struct Costs<'a> {
    tables: &'a Tables,
    least: BTreeMap<Id<Item>, f32>,
    /// The ingredients that carry each essence.
    carriers: BTreeMap<Id<Essence>, Vec<&'a Item>>,
    /// The highest price of any gear.
    dearest: u32,
}

/// One way of making an item, and what to say if it pays.
struct Making {
    item: Id<Item>,
    cost: f32,
    objection: Objection,
}

pub(super) fn check(ladder: &Ladder, tables: &Tables) -> Vec<Objection> {
    let terms = Terms::at(ladder, 1.0);
    let wares = tables.npcs.iter().flat_map(|npc| npc.wares()).filter_map(|item| tables.items.get(item));
    let mut carriers: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for item in tables.items.iter() {
        item.essences.iter().for_each(|dose| carriers.entry(dose.essence).or_default().push(item));
    }
    let gear = tables.items.iter().filter(|item| item.gear.is_some());
    let dearest = gear.map(|item| item.price).max().unwrap_or_default();
    let mut costs = Costs {
        tables,
        carriers,
        dearest,
        least: wares.map(|item| (item.id, terms.asking(item.price) as f32)).collect(),
    };
    for _ in 0..LONGEST_CHAIN {
        let before = costs.least.clone();
        for Making { item, cost, .. } in costs.makings() {
            costs.least.entry(item).and_modify(|least| *least = least.min(cost)).or_insert(cost);
        }
        if costs.least == before {
            break;
        }
    }
    let pays =
        |one: &Making| tables.items.get(one.item).is_some_and(|item| terms.bid(item.price) as f32 > one.cost);
    let mut objections: Vec<_> = costs.makings().into_iter().filter(pays).map(|one| one.objection).collect();
    objections.extend(tables.recipes.iter().filter(|recipe| costs.gear_pays(recipe, terms)).map(to_recipe));
    objections
}

fn to_recipe(recipe: &Recipe) -> Objection {
    let message = "all that this takes can be bought for less than what it makes sells for";
    Objection::to(recipe.id, "gold", message).suggesting("raise `gold`")
}

impl Costs<'_> {
    /// Every way of making something from what can be had.
    fn makings(&self) -> Vec<Making> {
        let forged = self.tables.recipes.iter().filter_map(|recipe| {
            let Product::Material { item } = recipe.makes else { return None };
            Some(Making { item, cost: self.of_forging(recipe, 0)?, objection: to_recipe(recipe) })
        });
        let crafted = self.tables.crafts.iter().filter_map(|craft| {
            let message =
                "this makes gold: what it takes can be bought for less than what it makes sells for";
            let objection = Objection::to(craft.id, "makes", message).suggesting("lower that item's `price`");
            Some(Making { item: craft.makes.item, cost: self.of_crafting(craft)?, objection })
        });
        let brewed = self.tables.brews.iter().flat_map(|brew| {
            brew.strengths.iter().enumerate().filter_map(move |(index, strength)| {
                let message = "this can be brewed from merchants' wares for less than it sells for";
                let objection = Objection::to(brew.id, format!("strengths.{index}"), message)
                    .suggesting("lower that potion's `price`, or raise `from`");
                Some(Making { item: strength.makes, cost: self.of_brewing(brew, strength)?, objection })
            })
        });
        forged.chain(crafted).chain(brewed).collect()
    }

    fn of_forging(&self, recipe: &Recipe, level: u32) -> Option<f32> {
        let each =
            recipe.takes.iter().map(|one| Some(self.least.get(&one.item)? * one.count.at(level).floor()));
        Some(each.sum::<Option<f32>>()? + recipe.gold.at(level).floor())
    }

    fn of_crafting(&self, craft: &Craft) -> Option<f32> {
        let each = craft.takes.iter().map(|one| Some(self.least.get(&one.item)? * one.count as f32));
        Some(each.sum::<Option<f32>>()? / craft.makes.count as f32)
    }

    /// A lower bound, from the best value to be had. `None` if nothing to be had reaches that strength.
    fn of_brewing(&self, brew: &Brew, strength: &Strength) -> Option<f32> {
        let carriers = brew.essences.iter().filter_map(|essence| self.carriers.get(essence)).flatten();
        let offers = carriers.filter_map(|item| {
            let cost = *self.least.get(&item.id)?;
            let useful = item.essences.iter().filter(|dose| brew.essences.contains(&dose.essence));
            Some((cost, useful.map(|dose| dose.intensity).sum::<u32>()))
        });
        let offers: Vec<_> = offers.filter(|&(_, intensity)| intensity > 0).collect();
        offers.iter().find(|&&(_, intensity)| intensity * CAULDRON as u32 >= strength.from)?;
        offers
            .iter()
            .map(|&(cost, intensity)| cost / intensity as f32 * strength.from as f32)
            .reduce(f32::min)
    }

    fn gear_pays(&self, recipe: &Recipe, terms: Terms) -> bool {
        let Product::Gear { tier, .. } = recipe.makes else { return false };

        tier.levels().any(|level| {
            self.of_forging(recipe, level).is_some_and(|cost| terms.bid(self.dearest * level) as f32 > cost)
        })
    }
}
