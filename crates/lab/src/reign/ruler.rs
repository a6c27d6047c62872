//! The scripted rulers. They look only at what a player is shown, and give only a player's requests.

use glam::Vec2;
use yvaldis_pack::{Building, Pack, Purpose, Ticks, goal::Ruler};
use yvaldis_stronghold::{Holding, Reign, Request, Task};

/// A ruler does one thing at most in this time.
pub(super) const DELIBERATION: Ticks = Ticks::from_seconds(3);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Need {
    Guild,
    House,
    Tower,
    Post,
    Shop,
    Temple,
}

/// What is built, in order. Upgrades come after it.
const PLAN: [Need; 27] = {
    use Need::*;
    [
        Guild, House, House, Tower, House, Guild, Post, House, Tower, Guild, Shop, House, Tower, Post, Shop,
        Guild, Temple, House, Tower, Shop, Guild, Tower, Post, Guild, Tower, House, Tower,
    ]
};
/// Upgrading begins once this much of the plan stands.
const CORE: usize = 16;

/// What a ruler puts bounties on. Each includes the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Quarry {
    Nothing,
    /// Nests and rebel guilds.
    Upstarts,
    Lairs,
}

/// `None` for a ruler who does nothing at all.
pub(super) fn quarry(ruler: Ruler) -> Option<Quarry> {
    match ruler {
        Ruler::Prudent => Some(Quarry::Lairs),
        Ruler::Miserly => Some(Quarry::Nothing),
        Ruler::Idle => None,
    }
}

/// A request that cannot be paid for yet is still the choice: the ruler saves up for it.
pub(super) fn decide(quarry: Quarry, pack: &Pack, reign: &Reign) -> Option<Request> {
    repair(pack, reign).or_else(|| bounty(quarry, pack, reign)).or_else(|| expand(pack, reign))
}

fn repair(pack: &Pack, reign: &Reign) -> Option<Request> {
    let is_due = |one: &&Holding| {
        one.works.is_none()
            && reign.field[one.body.unit].fighter.health_share() < 0.65
            && reign.repair_price(pack, one).is_some_and(|price| price <= reign.treasury)
    };
    reign.royal(pack).find(is_due).map(|one| Request::Repair(one.body.key))
}

/// On each nest or rebel guild at once, and on the weakest lair when the adventurers are a match for it.
fn bounty(quarry: Quarry, pack: &Pack, reign: &Reign) -> Option<Request> {
    /// The adventurers' levels, added up, for each of a lair's.
    const MATCH: u32 = 20;
    let level = |one: &Holding| reign.field[one.body.unit].fighter.level;
    let lairs =
        || reign.holdings.iter().filter(|one| one.entry(pack).is_lair() && reign.fog.is_known(one.at()));
    let levels: u32 = reign.adventurers.iter().map(|one| one.person.level).sum();
    let mean = levels / reign.adventurers.len().max(1) as u32;
    let weakest = lairs()
        .min_by_key(|one| level(one))
        .filter(|one| quarry == Quarry::Lairs && levels >= MATCH * level(one));
    let mark = lairs()
        .find(|one| !one.is_rooted())
        .filter(|_| quarry >= Quarry::Upstarts && levels > 0)
        .or(weakest)?;
    let (task, fair) = (Task::Attack(mark.body.key), 200 + 40 * mean);
    match reign.bounties.iter().find(|bounty| bounty.task == task) {
        None => Some(Request::Offer(task, fair.min(reign.treasury.max(fair / 2)))),
        Some(bounty) if bounty.gold < 2 * fair && reign.takers(bounty.key).count() < 3 => {
            Some(Request::Raise(bounty.key, fair / 4))
        }
        Some(_) => None,
    }
}

fn expand(pack: &Pack, reign: &Reign) -> Option<Request> {
    let standing = |need| reign.royal(pack).filter(|one| meets(one.entry(pack)) == Some(need)).count();
    let is_lacking = |&step: &usize| {
        standing(PLAN[step]) < PLAN[..=step].iter().filter(|&&need| need == PLAN[step]).count()
    };
    let next = (0..PLAN.len()).find(is_lacking);
    let building = next.and_then(|step| choose(pack, reign, PLAN[step]));
    let upgrades = reign.royal(pack).filter(|one| one.works.is_none() && !reign.outranks_seat(one));
    let upgrade = upgrades.filter_map(|one| Some((reign.upgrade_price(pack, one)?, one.body.key))).min();
    let price = building.map_or(u32::MAX, |building| reign.price(pack, building));
    match upgrade.filter(|&(cost, _)| cost < price && next.is_none_or(|step| step >= CORE)) {
        Some((_, key)) => Some(Request::Upgrade(key)),
        None => building
            .filter(|_| price <= reign.treasury)
            .and_then(|one| Some(Request::Build(one.id, site(pack, reign, one)?))),
    }
}

fn meets(building: &Building) -> Option<Need> {
    building.order.map(|_| match building.purpose {
        Purpose::Guild { .. } => Need::Guild,
        Purpose::Garrison { .. } => Need::Post,
        Purpose::Temple { .. } => Need::Temple,
        _ if building.attack.is_some() => Need::Tower,
        _ if building.sells.is_some() => Need::Shop,
        _ => Need::House,
    })
}

/// The kind of which there are fewest.
fn choose<'a>(pack: &'a Pack, reign: &Reign, need: Need) -> Option<&'a Building> {
    let kinds = pack.buildings.iter().filter(|building| meets(building) == Some(need));
    kinds.min_by_key(|kind| (reign.holdings.iter().filter(|one| one.building == kind.id).count(), kind.order))
}

/// Defences stand in a ring, and the rest as near the seat as there is room.
fn site(pack: &Pack, reign: &Reign, building: &Building) -> Option<Vec2> {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let defends = |building: &Building| matches!(meets(building), Some(Need::Tower | Need::Post));
    let ring = reign.royal(pack).filter(|one| defends(one.entry(pack))).count() as f32 * GOLDEN_ANGLE;
    let spots = (0..300_u16).map(f32::from).map(|step| match defends(building) {
        true => Vec2::from_angle(ring) * 20.0 + Vec2::from_angle(step * GOLDEN_ANGLE) * step.sqrt() * 1.5,
        false => Vec2::from_angle(step * GOLDEN_ANGLE) * (11.0 + step / 10.0),
    });
    spots.into_iter().find(|&at| reign.survey(pack, building, at).is_ok())
}
