//! What a townsperson says and offers to one player.

use yvaldis_account::{Account, Goods, Quote};
use yvaldis_pack::{Item, Pack, Product, Recipe};
use yvaldis_protocol::{Crossing, Offer, RecipeView, Rolls, Update};
use yvaldis_sim::{Kind, Unit};
use yvaldis_world::ports_from;

use super::{belongings::items, key};

/// `None` if `unit` is not a townsperson.
pub(crate) fn answer(pack: &Pack, account: &Account, unit: &Unit, line: usize) -> Option<Update> {
    let Kind::Npc(id) = unit.kind() else { return None };
    let npc = &pack.npcs[id];
    let offer = |&item| Offer {
        item,
        price: Goods::new(&pack.items[item], 1, 1).price(pack),
        shelf: yvaldis_protocol::Shelf::Usual,
        binds: false,
    };
    let recipes = pack.recipes.iter().filter(|_| npc.forges);
    let ports = ports_from(pack, pack.places[npc.place].island).into_iter().filter(|_| npc.ferries);
    Some(Update::Said {
        unit: key(unit),
        line: npc.lines[line].line.clone(),
        talk: Box::new(yvaldis_protocol::Talk {
            mood: Default::default(),
            recording: None,
            choices: vec![],
            offering: None,
            affinity: 40,
            band: yvaldis_pack::Band::Neutral,
            refusal: None,
            shut_until: None,
            bids: vec![],
            markup: 1.0,
            takes_gift: true,
            unseen: None,
            alms: None,
            courses: vec![],
        }),
        offers: npc.sells.iter().map(offer).collect(),
        recipes: recipes.filter_map(|one| recipe(pack, account, one)).collect(),
        crossings: ports.map(|port| Crossing { island: port.island, port: port.id }).collect(),
    })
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
