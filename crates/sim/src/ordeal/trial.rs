//! What each kind of ordeal puts on the field, and when it is answered or failed.

use std::f32::consts::TAU;

use glam::Vec2;
use yvaldis_pack::{Demand, Ticks, Trial};

use super::{Rite, SUMMONS, Sign};
use crate::{Unit, UnitId, presence, route, threat, turn::Turn};

const MOST_POSTS: usize = 4;
const MOST_RESCUERS: usize = 3;
const LIGHT: f32 = 1.6;
/// How far round the boss each light is from the last, in radians.
const TRAIL_ARC: f32 = 1.3;
/// The gap over which a boss catches whom it chases, and the start that it gives them.
const GRASP: f32 = 1.0;
const HEAD_START: Ticks = Ticks::from_seconds(2);

impl Sign {
    fn new(demand: Demand, at: Vec2, radius: f32) -> Self {
        Self { demand, at, unit: None, radius, hero: None, is_met: false }
    }

    fn on(turn: &Turn, demand: Demand, unit: UnitId, radius: f32) -> Self {
        Self { unit: Some(unit), ..Self::new(demand, turn[unit].at(), radius) }
    }
}

pub(super) fn set(turn: &mut Turn, rite: &mut Rite, trial: Trial) {
    let (pack, boss) = (turn.pack, rite.boss);
    let first = turn[boss].luck.between(0.0, TAU);
    let round = |turn: &Turn, count: usize, distance| {
        (0..count)
            .map(|index| spot(turn, boss, first + TAU * index as f32 / count as f32, distance))
            .collect::<Vec<_>>()
    };
    rite.signs = match trial {
        Trial::Brood { creature, more, distance } => {
            let spots = round(turn, rite.heroes.len().min(MOST_POSTS) + more as usize, distance);
            let hatch = |(at, &hero): (Vec2, &UnitId)| {
                let (level, seed) = (turn[boss].fighter.level, turn[boss].luck.seed());
                let unit = turn
                    .field
                    .add(Unit::creature(pack, &pack.creatures[creature], level, at, seed).arriving(turn.now));
                threat::provoke(turn, unit, hero);
                Sign::on(turn, Demand::Strike, unit, turn[unit].radius)
            };
            spots.into_iter().zip(rite.heroes.iter().cycle()).map(hatch).collect()
        }
        Trial::Huddle { radius, distance } => {
            vec![Sign::new(Demand::Enter, spot(turn, boss, first, distance), radius)]
        }
        Trial::Posts { radius, distance } => {
            let mut free = rite.heroes.clone();
            let assign = |at| {
                let hero = nearest(turn, &free, at);
                free.retain(|&other| Some(other) != hero);
                Sign { hero, ..Sign::new(Demand::Enter, at, radius) }
            };
            round(turn, rite.heroes.len().min(MOST_POSTS), distance).into_iter().map(assign).collect()
        }
        Trial::Scatter { radius } => {
            let apart = rite
                .heroes
                .iter()
                .filter(|_| rite.heroes.len() > 1)
                .map(|&hero| Sign::on(turn, Demand::Leave, hero, radius));
            apart.chain([Sign::on(turn, Demand::Leave, boss, radius + turn[boss].radius)]).collect()
        }
        Trial::Stillness => vec![Sign::on(turn, Demand::Freeze, boss, SUMMONS)],
        Trial::Chase { .. } => {
            rite.victim = Some(single_out(turn, rite));
            vec![Sign { hero: rite.victim, ..Sign::on(turn, Demand::Leave, boss, turn[boss].radius + GRASP) }]
        }
        Trial::Trail { distance, .. } => vec![light(turn, rite, first, distance)],
        Trial::Rescue { radius, distance } => {
            let (victim, cell) = (single_out(turn, rite), spot(turn, boss, first, distance));
            route::teleport(turn, victim, cell);
            turn[victim].fighter.bear(pack, pack.ladder.groups.seized, rite.ends_at);
            rite.victim = Some(victim);
            vec![Sign::on(turn, Demand::Enter, victim, radius)]
        }
    };
}

/// Brings the signs up to date. `None` while it is neither answered nor failed.
pub(super) fn judge(turn: &mut Turn, rite: &mut Rite, trial: Trial) -> Option<bool> {
    let (now, boss) = (turn.now, rite.boss);
    for sign in &mut rite.signs {
        let followed = sign.unit.and_then(|unit| turn.field.unit(unit)).filter(|unit| unit.is_alive());
        sign.at = followed.map_or(sign.at, Unit::at);
        let others = rite.heroes.iter().filter(|&&hero| Some(hero) != sign.unit);
        let inside = || others.clone().filter(|&&hero| turn[hero].at().distance(sign.at) <= sign.radius);
        sign.is_met = match trial {
            Trial::Brood { .. } => followed.is_none(),
            Trial::Huddle { .. } => inside().count() == rite.heroes.len(),
            Trial::Posts { .. } | Trial::Trail { .. } => inside().next().is_some(),
            Trial::Scatter { .. } => followed.is_none() || inside().next().is_none(),
            Trial::Stillness => {
                inside().all(|&hero| turn[hero].moved == Vec2::ZERO && !turn[hero].is_casting())
            }
            Trial::Chase { .. } => inside().all(|&hero| Some(hero) != rite.victim),
            Trial::Rescue { .. } => {
                followed.is_none() || inside().count() >= others.clone().count().clamp(1, MOST_RESCUERS)
            }
        };
    }
    let (is_met, is_over) = (rite.signs.iter().all(|sign| sign.is_met), now >= rite.ends_at);
    match trial {
        Trial::Brood { .. } | Trial::Rescue { .. } => is_met.then_some(true),
        // The posts of those who have fallen or gone need no one.
        Trial::Posts { .. } => (rite.signs.iter().filter(|sign| sign.is_met).count()
            >= rite.signs.len().min(rite.heroes.len()))
        .then_some(true),
        Trial::Huddle { .. } | Trial::Scatter { .. } => (is_met && is_over).then_some(true),
        Trial::Stillness if !is_met && now - rite.started > rite.ends_at - now => Some(false),
        Trial::Stillness => is_over.then_some(true),
        Trial::Chase { .. } if now - rite.started < HEAD_START => None,
        Trial::Chase { pace } => {
            let Some(victim) = rite.victim.filter(|victim| rite.heroes.contains(victim)) else {
                return Some(is_met);
            };
            route::go(turn, boss, turn[victim].at(), pace);
            turn[boss].target = Some(victim);
            (!is_met || is_over).then_some(is_met)
        }
        Trial::Trail { lights, distance } => {
            if is_met {
                rite.steps += 1;
                let bearing = (rite.signs[0].at - turn[boss].at()).to_angle() + TRAIL_ARC;
                rite.signs[0] = light(turn, rite, bearing, distance);
            }
            (rite.steps >= lights).then_some(true)
        }
    }
}

pub(super) fn clear_away(turn: &mut Turn, rite: &Rite) {
    let pack = turn.pack;
    let brood = rite.signs.iter().filter(|sign| sign.demand == Demand::Strike).filter_map(|sign| sign.unit);
    for unit in brood {
        if turn.field.unit(unit).is_some_and(Unit::is_alive) {
            presence::leave(turn, unit);
        }
    }
    if let Some(victim) = rite.victim.filter(|victim| rite.heroes.contains(victim)) {
        turn[victim].fighter.spend(pack, pack.ladder.groups.seized);
    }
}

fn light(turn: &Turn, rite: &Rite, bearing: f32, distance: f32) -> Sign {
    let at = spot(turn, rite.boss, bearing, distance);
    Sign { hero: nearest(turn, &rite.heroes, at), ..Sign::new(Demand::Enter, at, LIGHT) }
}

fn nearest(turn: &Turn, heroes: &[UnitId], at: Vec2) -> Option<UnitId> {
    heroes.iter().copied().min_by(|&a, &b| turn[a].at().distance(at).total_cmp(&turn[b].at().distance(at)))
}

/// Anyone but whom the boss is fighting, if there is anyone else.
fn single_out(turn: &mut Turn, rite: &Rite) -> UnitId {
    let others: Vec<UnitId> =
        rite.heroes.iter().copied().filter(|&hero| turn[rite.boss].target != Some(hero)).collect();
    turn[rite.boss].luck.pick(&others).copied().unwrap_or(rite.heroes[0])
}

/// As near to that bearing and distance from the boss as can be walked to in a straight line.
fn spot(turn: &Turn, boss: UnitId, bearing: f32, distance: f32) -> Vec2 {
    const SWERVES: [f32; 7] = [0.0, 0.3, -0.3, 0.7, -0.7, 1.5, 3.1];
    let from = turn[boss].at();
    let mut spots = SWERVES.into_iter().flat_map(|swerve| {
        [1.0, 0.7].map(|share| from + Vec2::from_angle(bearing + swerve) * distance * share)
    });
    spots.find(|&at| turn.ground.is_none_or(|ground| route::is_clear(ground, from, at))).unwrap_or(from)
}
