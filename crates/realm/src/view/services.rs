//! What a townsperson offers to one player: wares, a smith's work and crossings.

use yvaldis_account::{Account, Goods, Quote};
use yvaldis_pack::{Item, Pack, Product, Recipe};
use yvaldis_protocol::{Bid, Crossing, Offer, RecipeView, Rolls, Shelf};
use yvaldis_world::{self as world, Counter, ports_from};

use super::belongings::items;

pub(super) fn offers(counter: Counter) -> Vec<Offer> {
    let (pack, Ok(terms)) = (counter.pack, counter.terms()) else { return Vec::new() };
    let offer = |(item, shelf)| Offer {
        item,
        price: terms.asking(Goods::new(&pack.items[item], 1, 1).price(pack)),
        shelf: match shelf {
            world::Shelf::Usual => Shelf::Usual,
            world::Shelf::Special => Shelf::Special,
            world::Shelf::Cellar => Shelf::Cellar,
        },
        binds: pack.items[item].is_raw(),
    };
    counter.wares().map(offer).collect()
}

pub(super) fn bids(counter: Counter) -> Vec<Bid> {
    let (pack, Ok(terms)) = (counter.pack, counter.terms()) else { return Vec::new() };
    let stacks = counter.account.bag.stacks(pack);
    stacks.map(|stack| Bid { item: stack.key, price: terms.bid(stack.goods.price(pack)) }).collect()
}

pub(super) fn recipes(counter: Counter) -> Vec<RecipeView> {
    let made = counter.pack.recipes.iter().filter(|_| counter.npc.forges && counter.serves().is_ok());
    made.filter_map(|one| recipe(counter.pack, counter.account, one)).collect()
}

pub(super) fn crossings(Counter { pack, npc, .. }: Counter) -> Vec<Crossing> {
    let ports = ports_from(pack, pack.places[npc.place].island).into_iter().filter(|_| npc.ferries);
    ports.map(|port| Crossing { island: port.island, port: port.id }).collect()
}

/// `None` for gear that no player of this pack could ever wear, and for the materials of its tier.
fn recipe(pack: &Pack, account: &Account, recipe: &Recipe) -> Option<RecipeView> {
    let Quote { level, gold, takes } = Quote::of(pack, recipe, account.level);
    let classes = account.classes();
    let suits =
        |item: &&Item| item.gear.as_ref().is_some_and(|gear| classes.iter().any(|&one| gear.suits(one)));
    let (makes, rolls) = match recipe.makes {
        Product::Material { item } => (vec![&pack.items[item]], None),
        Product::Gear { key, .. } => {
            let plain = Goods::rolls(pack);
            let with_key = plain.map(|roll| roll + pack.ladder.heroes.key_bonus);
            (pack.items.iter().filter(suits).collect(), Some(Rolls { plain, with_key, key }))
        }
    };
    let tier_opens_at = makes.iter().filter_map(|item| item.tier).map(|tier| *tier.levels().start());
    (tier_opens_at.fold(level, u32::max) <= pack.ladder.max_level).then(|| RecipeView {
        recipe: recipe.id,
        gold,
        takes: items(pack, takes),
        makes: items(pack, makes.into_iter().map(|item| Goods::new(item, 1, level))),
        rolls,
    })
}
