//! How an adventurer carries a plan out: the way there, and what is done on arrival.

use glam::Vec2;
use yvaldis_pack::{Activity, Commodity, Pack, Purpose, Rate, Stat};
use yvaldis_sim::March;

use super::{Adventurer, Plan};
use crate::{Holding, News, Reign, Task, reign::ROUND, scene::Scene};

/// The gap within which they can deal with a building, or open a chest.
const REACH: f32 = 2.0;
/// In seconds.
const HAGGLING: f32 = 2.0;
const RUMMAGING: f32 = 1.0;

pub(super) fn is_at(scene: &Scene, here: Vec2, holding: &Holding) -> bool {
    here.distance(holding.at()) <= holding.entry(scene.pack).radius + REACH
}

/// The share of their health that a building gives them each second. A guild heals only its own class.
pub(super) fn cure(pack: &Pack, adventurer: &Adventurer, holding: &Holding) -> f32 {
    if serves(pack, adventurer, holding) { holding.figures(pack).heals } else { 0.0 }
}

fn serves(pack: &Pack, adventurer: &Adventurer, holding: &Holding) -> bool {
    let is_foreign = matches!(holding.entry(pack).purpose, Purpose::Guild { class, .. } if class != adventurer.person.class);
    holding.rank > 0 && !is_foreign
}

/// What they could buy there now, and its price.
pub(super) fn bargain(scene: &Scene, adventurer: &Adventurer, shop: &Holding) -> Option<(Commodity, u32)> {
    let commodity = shop.entry(scene.pack).sells.filter(|_| serves(scene.pack, adventurer, shop))?;
    let (rules, next) = (scene.rules().commodity(commodity)?, adventurer.person.rank(commodity) + 1);
    let price = (rules.price.at(next) * scene.rates[Rate::Prices]).round() as u32;
    (next <= rules.ranks * shop.rank && price <= adventurer.gold).then_some((commodity, price))
}

pub(super) fn set_out(scene: &mut Scene, index: usize) {
    let Adventurer { body, plan, .. } = &scene.adventurers[index];
    let (pack, unit) = (scene.pack, body.unit);
    let task = scene.bounties.iter().find(|bounty| Some(bounty.key) == plan.about).map(|bounty| bounty.task);
    let quarry = match (plan.activity, task) {
        (_, Some(Task::Attack(key))) => Some(key),
        (Activity::Hunting | Activity::Defending | Activity::Raiding, _) => plan.about,
        _ => None,
    };
    let door = plan.about.and_then(|key| scene.holding(key)).filter(|_| plan.activity != Activity::Exploring);
    // Those who keep a watch spread out round its flag.
    let spread = if matches!(task, Some(Task::Defend(_))) {
        Vec2::from_angle(body.key as f32) * 4.0
    } else {
        Vec2::ZERO
    };
    let goal = door.map_or(plan.at + spread, |holding| holding.doorstep(pack, body.key));
    let wariness = match plan.activity {
        Activity::Fleeing => 0.0,
        Activity::Healing | Activity::Shopping => 4.0,
        _ => 11.0,
    };
    let quarry = quarry.and_then(|key| scene.body_of(key)).map(|body| body.unit);
    scene.field[unit].march(March { goal, quarry, wariness });
}

/// It is done twice in each round.
pub(crate) fn go_about(scene: &mut Scene) {
    let (seconds, now) = (ROUND.seconds() / 2.0, scene.now);
    for index in 0..scene.adventurers.len() {
        let Adventurer { body, plan, .. } = &scene.adventurers[index];
        let (plan, here) = (*plan, scene.field[body.unit].at());
        let Some(about) = plan.about else { continue };
        let place = scene.holdings.iter().position(|one| one.body.key == about && is_at(scene, here, one));
        match plan.activity {
            Activity::Looting
                if here.distance(plan.at) <= REACH && linger(scene, index, seconds) >= RUMMAGING =>
            {
                open(scene, index)
            }
            Activity::Healing => place.into_iter().for_each(|place| mend(scene, index, place, seconds)),
            Activity::Shopping => place.into_iter().for_each(|place| shop(scene, index, place, seconds)),
            Activity::Delving => place.into_iter().for_each(|place| delve(scene, index, place, seconds)),
            _ => {}
        }
    }
    while let Some(guest) = scene.adventurers.iter().position(|one| one.leaves_at.is_some_and(|at| at <= now))
    {
        super::depart(scene, guest);
    }
}

fn linger(reign: &mut Reign, index: usize, seconds: f32) -> f32 {
    reign.adventurers[index].lingered += seconds;
    reign.adventurers[index].lingered
}

fn finish(scene: &mut Scene, index: usize) -> Vec2 {
    let here = scene.field[scene.adventurers[index].body.unit].at();
    scene.adventurers[index].plan = Plan::idling(here);
    here
}

/// They keep what the taxman leaves.
fn find(scene: &mut Scene, index: usize, gold: u32, at: Vec2) {
    let kept = gold - scene.tax(gold);
    scene.adventurers[index].gold = scene.adventurers[index].gold.saturating_add(kept);
    scene.tell(News::Looted { gold, at });
}

fn open(scene: &mut Scene, index: usize) {
    let about = scene.adventurers[index].plan.about;
    finish(scene, index);
    if let Some(place) = scene.chests.iter().position(|chest| Some(chest.key) == about) {
        let chest = scene.chests.remove(place);
        find(scene, index, chest.gold, chest.at);
    }
}

fn mend(scene: &mut Scene, index: usize, place: usize, seconds: f32) {
    let Reign { adventurers, holdings, field, .. } = &mut *scene.reign;
    let (me, refuge) = (&mut adventurers[index], &mut holdings[place]);
    if let Purpose::Temple { fee } = refuge.entry(scene.pack).purpose {
        let offering = ((fee as f32 * seconds).ceil() as u32).min(me.gold);
        (me.gold, refuge.till) = (me.gold - offering, refuge.till.saturating_add(offering));
    }
    let unit = me.body.unit;
    let amount = cure(scene.pack, me, refuge) * seconds * field[unit].fighter.stat(Stat::Health);
    scene.stage(|field, pack, events| field.heal(pack, unit, amount, events));
}

fn shop(scene: &mut Scene, index: usize, place: usize, seconds: f32) {
    if linger(scene, index, seconds) < HAGGLING {
        return;
    }
    let at = finish(scene, index);
    if let Some((commodity, gold)) = bargain(scene, &scene.adventurers[index], &scene.holdings[place]) {
        scene.holdings[place].till = scene.holdings[place].till.saturating_add(gold);
        super::alter(scene, index, |me| {
            me.gold -= gold;
            *me.person.ranks.entry(commodity).or_default() += 1;
        });
        scene.tell(News::Bought { commodity, gold, at });
    }
}

fn delve(scene: &mut Scene, index: usize, place: usize, seconds: f32) {
    let (key, entry) = (scene.holdings[place].body.key, scene.holdings[place].entry(scene.pack));
    if let Purpose::Ruins { search, gold, experience } = entry.purpose
        && linger(scene, index, seconds) >= search.0
    {
        let at = finish(scene, index);
        scene.adventurers[index].visited.push(key);
        find(scene, index, gold, at);
        super::teach(scene, index, experience as f32);
    }
}
