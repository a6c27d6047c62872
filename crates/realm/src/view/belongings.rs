//! What a player sees of what they own. Whatever the pack no longer has is left out.

use std::collections::BTreeMap;

use yvaldis_account::{self as account, Account, Gold, Goods, Hero, Pinch, Stack, Today};
use yvaldis_pack::{Attribute, Brew, Entry, Id, Pack, Point, Strength, Table, Tier, land::Island};
use yvaldis_protocol::{
    AttributePoints, Belongings, Deeds, Haul, HeroSheet, IngredientView, ItemKey, ItemView, Kills, KnownBrew,
    KnownRecipe, PileKey, PileView, StatValue, Training,
};
use yvaldis_world::{Clock, World};

use crate::ZoneId;

use super::journal::{journal, renown};

const ATTRIBUTES: [Attribute; 4] =
    [Attribute::Strength, Attribute::Dexterity, Attribute::Intelligence, Attribute::Vitality];

pub(crate) fn belongings_on(pack: &Pack, account: &Account, world: &World) -> Belongings {
    let lying = account.piles.iter().filter(|one| one.island == world.island());
    let piles = lying.filter_map(|one| pile(pack, one.key, one.at, &one.haul, one.kept)).collect();
    Belongings { piles, ..belongings(pack, account, world.island(), world.today(pack)) }
}

/// Those of a hero who is off its island.
pub(crate) fn belongings_away(pack: &Pack, account: &Account, clock: &Clock) -> Belongings {
    let home = ZoneId::home(pack, account);
    belongings(pack, account, home, clock.today(&pack.calendar, clock.conditions(&pack.calendar, home)))
}

/// With nothing on the ground. `island` is where the hero is, or will go back to.
fn belongings(pack: &Pack, account: &Account, island: Id<Island>, today: Today) -> Belongings {
    Belongings {
        gold: account.gold.0,
        bag: stacks(pack, account.bag.stacks(pack)),
        field: sheet(pack, account, &account.field),
        reserve: account.reserve.as_ref().map(|hero| sheet(pack, account, hero)),
        piles: Vec::new(),
        deeds: deeds(pack, &account.deeds, island),
        brews: pack.brews.ids().filter_map(|brew| known_brew(pack, account, brew)).collect(),
        tamed: pack.creatures.ids().filter(|id| account.companions.tamed.contains(id)).collect(),
        journal: journal(pack, account, today),
        renown: renown(pack, &account.standing, today),
        training: pack
            .courses
            .ids()
            .filter_map(|course| Some(Training { course, ranks: *account.ranks.get(&course)? }))
            .collect(),
        campaign: None,
        crown: None,
        contestant: account.is_contestant,
        mercenaries: account.mercenaries(pack).len() as u32,
        companion: account.companions.at_heel(pack).map(|creature| creature.id),
    }
}

pub(crate) fn sheet(pack: &Pack, account: &Account, hero: &Hero) -> HeroSheet {
    HeroSheet {
        class: hero.class,
        job: hero.job(pack, account.level),
        worn: stacks(pack, hero.worn.values()),
        attributes: ATTRIBUTES
            .map(|attribute| AttributePoints { attribute, points: hero.points_in(attribute) })
            .into(),
        unspent_points: hero.unspent_points(pack, account.level),
        techniques: hero.readied(pack).collect(),
        proficiency: hero.proficiency(pack, account.level),
    }
}

fn known_brew(pack: &Pack, account: &Account, brew: Id<Brew>) -> Option<KnownBrew> {
    let written = account.brews.get(&brew)?;
    let recipe = |strength: &Strength| {
        let pinch =
            |pinch: &Pinch| Some(IngredientView { item: pack.items.get(pinch.item)?.id, mark: pinch.mark });
        let ingredients = written.get(&strength.makes)?.iter().map(pinch).collect::<Option<_>>()?;
        Some(KnownRecipe { makes: strength.makes, ingredients })
    };
    Some(KnownBrew { brew, recipes: pack.brews[brew].strengths.iter().filter_map(recipe).collect() })
}

fn deeds(pack: &Pack, deeds: &account::Deeds, here: Id<Island>) -> Deeds {
    Deeds {
        bosses: kills(&pack.bosses, &deeds.bosses),
        creatures: kills(&pack.creatures, &deeds.creatures),
        islands: pack.islands.ids().filter(|id| *id == here || deeds.islands.contains(id)).collect(),
        forged: deeds.forged,
        met: pack.creatures.ids().filter(|id| deeds.met.contains(id)).collect(),
        gathered: kills(&pack.creatures, &deeds.gathered),
        found: pack.items.ids().filter(|id| deeds.found.contains(id)).collect(),
    }
}

fn kills<T: Entry>(table: &Table<T>, counts: &BTreeMap<Id<T>, u32>) -> Vec<Kills> {
    table.ids().filter_map(|id| Some(Kills { count: *counts.get(&id)?, id: id.to_string() })).collect()
}

pub(crate) fn haul(pack: &Pack, haul: &account::Haul) -> Haul {
    Haul { gold: haul.gold.0, items: items(pack, haul.goods.iter().copied()) }
}

/// Goods that are in no bag, so their keys only count them.
pub(crate) fn items(pack: &Pack, goods: impl IntoIterator<Item = Goods>) -> Vec<ItemView> {
    goods.into_iter().zip(0..).filter_map(|(goods, key)| item(pack, key, goods)).collect()
}

pub(super) fn stacks<'a>(pack: &Pack, stacks: impl Iterator<Item = &'a Stack>) -> Vec<ItemView> {
    stacks.filter_map(|stack| item(pack, stack.key, stack.goods)).collect()
}

pub(super) fn item(pack: &Pack, key: ItemKey, goods: Goods) -> Option<ItemView> {
    Some(ItemView {
        key,
        item: goods.entry(pack)?.id,
        count: goods.count,
        level: goods.level,
        tier: goods.tier(pack),
        roll: goods.roll,
        stats: goods.stats(pack).map(|(stat, value)| StatValue { stat, value }).collect(),
        worth: goods.worth(pack),
        affix: goods.affix.filter(|&affix| pack.affixes.get(affix).is_some()),
        mark: goods.mark,
        bound: goods.bound,
        essences: goods.entry(pack)?.essences_with(goods.mark).to_vec(),
    })
}

pub(super) fn pile(
    pack: &Pack,
    pile: PileKey,
    at: Point,
    haul: &account::Haul,
    is_kept: bool,
) -> Option<PileView> {
    let goods = || haul.goods.iter().filter(|goods| goods.entry(pack).is_some());
    let best = goods().map(|goods| goods.tier(pack)).max();
    Some(PileView {
        pile,
        at,
        tier: best.or((haul.gold > Gold(0)).then_some(Tier::Grey))?,
        notable: is_kept || goods().any(|goods| goods.gear(pack).is_some()),
    })
}
