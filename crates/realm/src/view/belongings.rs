//! What a player sees of what they own. Whatever the pack no longer has is left out.

use std::collections::BTreeMap;

use yvaldis_account::{self as account, Account, Gold, Goods, Hero, Pile, Stack};
use yvaldis_pack::{Attribute, Entry, Id, Pack, Table, Tier, land::Island};
use yvaldis_protocol::{
    AttributePoints, Belongings, Deeds, Haul, HeroSheet, ItemKey, ItemView, Kills, PileView, StatValue,
};

const ATTRIBUTES: [Attribute; 4] =
    [Attribute::Strength, Attribute::Dexterity, Attribute::Intelligence, Attribute::Vitality];

pub(crate) fn belongings(pack: &Pack, account: &Account, island: Id<Island>) -> Belongings {
    let sheet = |hero: &Hero| HeroSheet {
        class: hero.class,
        job: hero.job(pack, account.level),
        worn: stacks(pack, hero.worn.values()),
        attributes: ATTRIBUTES
            .map(|attribute| AttributePoints { attribute, points: hero.points_in(attribute) })
            .into(),
        unspent_points: hero.unspent_points(pack, account.level),
        proficiency: hero.proficiency(pack, account.level),
    };
    Belongings {
        gold: account.gold.0,
        bag: stacks(pack, account.bag.stacks(pack)),
        field: sheet(&account.field),
        reserve: account.reserve.as_ref().map(sheet),
        piles: account
            .piles
            .iter()
            .filter(|one| one.island == island)
            .filter_map(|one| pile(pack, one))
            .collect(),
        deeds: deeds(pack, &account.deeds, island),
    }
}

fn deeds(pack: &Pack, deeds: &account::Deeds, here: Id<Island>) -> Deeds {
    Deeds {
        bosses: kills(&pack.bosses, &deeds.bosses),
        creatures: kills(&pack.creatures, &deeds.creatures),
        islands: pack.islands.ids().filter(|id| *id == here || deeds.islands.contains(id)).collect(),
        forged: deeds.forged,
    }
}

fn kills<T: Entry>(table: &Table<T>, counts: &BTreeMap<Id<T>, u32>) -> Vec<Kills> {
    table.ids().filter_map(|id| Some(Kills { count: *counts.get(&id)?, id: id.to_string() })).collect()
}

pub(crate) fn haul(pack: &Pack, haul: &account::Haul) -> Haul {
    Haul { gold: haul.gold.0, items: items(pack, haul.goods.iter().copied()) }
}

/// Goods that are in no bag, so their keys only count them.
pub(super) fn items(pack: &Pack, goods: impl IntoIterator<Item = Goods>) -> Vec<ItemView> {
    goods.into_iter().zip(0..).filter_map(|(goods, key)| item(pack, key, goods)).collect()
}

fn stacks<'a>(pack: &Pack, stacks: impl Iterator<Item = &'a Stack>) -> Vec<ItemView> {
    stacks.filter_map(|stack| item(pack, stack.key, stack.goods)).collect()
}

fn item(pack: &Pack, key: ItemKey, goods: Goods) -> Option<ItemView> {
    Some(ItemView {
        key,
        item: goods.entry(pack)?.id,
        count: goods.count,
        level: goods.level,
        tier: goods.tier(pack),
        roll: goods.roll,
        stats: goods.stats(pack).map(|(stat, value)| StatValue { stat, value }).collect(),
        worth: goods.worth(pack),
    })
}

fn pile(pack: &Pack, pile: &Pile) -> Option<PileView> {
    let goods = || pile.haul.goods.iter().filter(|goods| goods.entry(pack).is_some());
    let best = goods().map(|goods| goods.tier(pack)).max();
    Some(PileView {
        pile: pile.key,
        at: pile.at,
        tier: best.or((pile.haul.gold > Gold(0)).then_some(Tier::Grey))?,
        notable: pile.kept || goods().any(|goods| goods.gear(pack).is_some()),
    })
}
