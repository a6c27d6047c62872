//! Walks behind a leader, and shares its fights.

use yvaldis_pack::Follows;

use super::{Outcome, own_bearing};
use crate::{Kind, UnitId, route, threat, turn::Turn};

/// How far off it keeps track of its leader.
const SIGHT: f32 = 16.0;
/// This near its target, it breaks ranks.
const FRAY: f32 = 4.0;
const SLACK: f32 = 0.6;
/// A little faster than a leader's amble, so that it catches up.
const TRAILING_PACE: f32 = 0.45;

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Follows) -> Outcome {
    let Some(leader) = leader(turn, id, settings) else { return Outcome::Passed };
    if let Some(hero) = turn[id].target.or(turn[leader].target).filter(|_| turn[id].role.fights()) {
        [id, leader].into_iter().for_each(|one| threat::provoke(turn, one, hero));
    }
    let (me, ahead) = (&turn[id], &turn[leader]);
    let is_near_fray =
        |(_, foe)| me.gap_to(foe).min(if settings.in_file { FRAY } else { ahead.gap_to(foe) }) < FRAY;
    if turn.foe_of(id).is_some_and(is_near_fray) {
        return Outcome::Passed;
    }
    let bearing = if settings.in_file { ahead.heading_to(me.at()) } else { own_bearing(me) };
    let post = ahead.at() + bearing * (me.radius + ahead.radius + settings.gap);
    if me.at().distance(post) > SLACK {
        route::go(turn, id, post, if me.target.is_some() { 1.0 } else { TRAILING_PACE });
    }
    Outcome::Acted
}

fn leader(turn: &Turn, id: UnitId, settings: &Follows) -> Option<UnitId> {
    let me = &turn[id];
    let kind = settings.leader.map_or(me.kind(), Kind::Creature);
    let near = turn.field.near(me.at(), SIGHT).filter(|(_, unit)| unit.kind() == kind && unit.is_at_hand());
    let elders = near.filter(|(_, unit)| kind != me.kind() || unit.serial < me.serial);
    let chosen = match settings.in_file {
        true => elders.max_by_key(|(_, unit)| unit.serial),
        false => elders.min_by_key(|(_, unit)| unit.serial),
    };
    chosen.map(|(leader, _)| leader)
}
