//! Selling what it can spare, and buying potions and whatever else a plan needs.

use yvaldis_pack::{Band, Id, Item, Npc, Occasion, Period, PotionGroup, Times};
use yvaldis_protocol::Request;

use super::{bag, people};
use crate::quester::{
    Aim, Doing, Hitch,
    scene::Scene,
    step::{DONE, Plan, found, give_up},
};

/// It leaves the field for a shop with fewer potions than this, or less room.
const LAST_POTIONS: u32 = 2;
const LAST_SLOTS: u32 = 4;
/// In a town, it calls at a shop this near if it has so much to sell or buy.
const ON_THE_WAY: f32 = 60.0;
const WORTH_A_CALL: u32 = 6;
/// It keeps this many times the price in hand, since a stranger may be charged more.
const MARGIN: f32 = 1.15;

fn heals(item: &Item) -> bool {
    item.potion.as_ref().is_some_and(|potion| potion.group == PotionGroup::Health)
}

pub fn potions(scene: &Scene) -> u32 {
    scene.owned.bag.iter().filter(|stack| heals(&scene.pack.items[stack.item])).map(|stack| stack.count).sum()
}

/// The cheapest potion of health that is sold anywhere now.
fn potion<'a>(scene: &Scene<'a>) -> Option<&'a Item> {
    let wares = scene.pack.npcs.iter().flat_map(|npc| npc.stock(scene.now.period));
    wares.map(|&ware| &scene.pack.items[ware]).filter(|item| heals(item)).min_by_key(|item| item.price)
}

fn affordable(scene: &Scene, item: &Item) -> u32 {
    (scene.owned.gold as f32 / (item.price.max(1) as f32 * MARGIN)) as u32
}

pub fn shop(scene: &Scene) -> Plan {
    let (held, is_in_town) = (potions(scene), scene.is_in_town());
    let is_on_its_way = scene.memory.aim == Some(Aim::Shopping);
    if !is_on_its_way && !is_in_town && held >= LAST_POTIONS && bag::free_slots(scene) >= LAST_SLOTS {
        return DONE;
    }
    let Some(potion) = potion(scene) else { return DONE };
    let Some(merchant) = people::nearest(scene, |npc| npc.stock(scene.now.period).contains(&potion.id))
    else {
        return DONE;
    };
    let wanted =
        scene.pack.ladder.heroes.expected_potions.saturating_sub(held).min(affordable(scene, potion));
    let spare = bag::spare(scene).count() as u32;
    let is_near = is_in_town && scene.here.is_within(ON_THE_WAY, people::haunt(scene, merchant));
    let is_due = is_on_its_way
        || (wanted >= WORTH_A_CALL && (is_near || held < LAST_POTIONS))
        || (spare >= WORTH_A_CALL && (is_near || bag::free_slots(scene) < LAST_SLOTS));
    match bag::spare(scene).next() {
        _ if !is_due => DONE,
        Some((stack, count)) => {
            let merchant = people::converse(scene, merchant)?.unit;
            Doing("selling", stack.item.as_str()).ask(Request::Sell { merchant, item: stack.key, count })
        }
        None if wanted > 0 => buy_from(scene, merchant, potion.id, wanted),
        None => DONE,
    }
}

/// Has all the potions that the ladder expects.
pub fn restock(scene: &Scene) -> Plan {
    let lacking = scene.pack.ladder.heroes.expected_potions.saturating_sub(potions(scene));
    potion(scene).filter(|_| lacking > 0).map_or(DONE, |potion| buy(scene, potion.id, lacking))
}

/// Buys one potion, needed or not.
pub fn browse(scene: &Scene) -> Plan {
    buy(scene, found(potion(scene), || Hitch::NoSource("potions"))?.id, 1)
}

/// Whether someone would sell it to this player in that period. A special cannot be counted on.
fn sells(scene: &Scene, npc: &Npc, item: Id<Item>, period: Period) -> bool {
    let is_friend =
        || scene.owned.renown.towns.iter().any(|one| one.town == npc.place && one.band >= Band::Friendly);
    let stock = npc.stock(period);
    stock.contains(&item) || (!stock.is_empty() && npc.cellar.contains(&item) && is_friend())
}

/// The nearest who sells it now.
pub fn seller<'a>(scene: &Scene<'a>, item: Id<Item>) -> Option<&'a Npc> {
    people::nearest(scene, |npc| sells(scene, npc, item, scene.now.period))
}

/// The periods in which anyone sells it.
pub fn hours(scene: &Scene, item: Id<Item>) -> Vec<Period> {
    let is_sold = |&period: &Period| scene.pack.npcs.iter().any(|npc| sells(scene, npc, item, period));
    Period::ALL.iter().copied().filter(is_sold).collect()
}

pub fn buy(scene: &Scene, item: Id<Item>, count: u32) -> Plan {
    let shut = || Hitch::Hour(Times(vec![Occasion { periods: hours(scene, item), ..Occasion::default() }]));
    let merchant = found(seller(scene, item), shut)?;
    if affordable(scene, &scene.pack.items[item]) < count {
        return give_up(Hitch::Gold);
    }
    buy_from(scene, merchant, item, count)
}

fn buy_from(scene: &Scene, merchant: &Npc, item: Id<Item>, count: u32) -> Plan {
    let said = people::converse(scene, merchant)?;
    found(said.offers.iter().find(|offer| offer.item == item), || Hitch::NotOffered(item.as_str()))?;
    Doing("buying", item.as_str()).ask(Request::Buy { merchant: said.unit, item: item.to_string(), count })
}
