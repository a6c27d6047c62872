//! How someone who has been sent somewhere goes there, and fights what they meet on the way.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Stat, Ticks};

use crate::{Gait, Kind, Unit, UnitId, behaviour, cast, hero, rotation, route, threat, turn::Turn};

const THINKING_IN_A_FIGHT: Ticks = Ticks(4);
const THINKING_AT_EASE: Ticks = Ticks(16);
/// How often one who has a foe looks for a better one.
const RETARGET: Ticks = Ticks(24);
/// Nearer to its goal than this, it has arrived.
const FOOTHOLD: f32 = 0.5;
/// A foe is kept this much further off than it is taken up.
const DOGGEDNESS: f32 = 5.0;
/// A building seems this many times further off, so that whoever fights back is dealt with first.
const MASONRY: f32 = 4.0;
/// The gap over which it sets about its quarry.
const ONSET: f32 = 14.0;
const WIDEST_BODY: f32 = 7.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct March {
    pub goal: Vec2,
    /// What it attacks when no one else is in its way.
    pub quarry: Option<UnitId>,
    /// The gap within which it turns on any foe. At 0 it fights no one but its quarry.
    pub wariness: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Marching {
    orders: March,
    thinks_at: Ticks,
    retargets_at: Ticks,
}

impl Unit {
    /// From now on it goes by these orders, and not by a player or by its own ways.
    pub fn march(&mut self, orders: March) {
        if self.marching.is_none_or(|marching| marching.orders != orders) {
            self.marching = Some(Marching { orders, ..Marching::default() });
        }
    }
}

pub(crate) fn act(turn: &mut Turn, id: UnitId) {
    let now = turn.now;
    let Some(mut marching) = turn[id].marching.filter(|marching| now >= marching.thinks_at) else { return };
    let orders = marching.orders;
    if orders.wariness == 0.0 && orders.quarry.is_none() {
        cast::interrupt(turn, id);
    }
    if turn[id].is_busy(now) || turn[id].is_passing() {
        return;
    }
    if now >= marching.retargets_at || turn.foe_of(id).is_none() {
        marching.retargets_at = now + RETARGET;
        turn[id].target = threat::taunter(turn, id).or_else(|| pick_target(turn, id, orders));
    }
    let has_foe = turn[id].target.is_some();
    marching.thinks_at = now + if has_foe { THINKING_IN_A_FIGHT } else { THINKING_AT_EASE };
    turn[id].marching = Some(marching);
    match turn[id].brain_mut() {
        Some(brain) if !has_foe => brain.forget_fight(),
        Some(brain) => {
            brain.alert = true;
            behaviour::assail(turn, id);
        }
        None => fight(turn, id, has_foe),
    }
    let me = &turn[id];
    let is_on_its_way = me.footing.gait == Gait::Toward(orders.goal);
    if !has_foe && !is_on_its_way && me.at().distance_squared(orders.goal) > FOOTHOLD * FOOTHOLD {
        route::go(turn, id, orders.goal, 1.0);
    }
}

fn pick_target(turn: &Turn, id: UnitId, orders: March) -> Option<UnitId> {
    let me = &turn[id];
    let is_in_view = |quarry: &Unit| quarry.is_exposed_to(me.side) && me.gap_to(quarry) <= ONSET;
    let quarry = orders.quarry.filter(|&quarry| turn.field.unit(quarry).is_some_and(is_in_view));
    if orders.wariness == 0.0 {
        return quarry;
    }
    let slack = if me.target.is_some() && me.fighter.stat(Stat::Speed) > 0.0 { DOGGEDNESS } else { 0.0 };
    let near = turn.field.near(me.at(), me.radius + orders.wariness + slack + WIDEST_BODY);
    let foes = near.filter(|(_, foe)| foe.is_exposed_to(me.side)).filter_map(|(other, foe)| {
        let gap = me.gap_to(foe);
        let is_masonry = matches!(foe.kind(), Kind::Building(_));
        // Heroes do not set about a lair that they only happen to pass.
        let is_noticed = gap <= orders.wariness + if me.target == Some(other) { slack } else { 0.0 }
            && !(is_masonry && me.side.is_heroes());
        let felt =
            (gap + 1.0) * if is_masonry { MASONRY } else { 1.0 } / foe.fighter.stat(Stat::Threat).max(1.0);
        is_noticed.then_some((other, felt, is_masonry))
    });
    match foes.min_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((foe, _, false)) => Some(foe),
        masonry => quarry.or(masonry.map(|(foe, ..)| foe)),
    }
}

/// For anyone but a beast.
fn fight(turn: &mut Turn, id: UnitId, has_foe: bool) {
    let (pack, now) = (turn.pack, turn.now);
    rotation::drink_if_low(turn, id);
    let chosen = rotation::first_due(turn, id, turn[id].fighter.rotation(pack));
    let can_walk = turn[id].fighter.stat(Stat::Speed) > 0.0;
    let team = hero::team(turn, id);
    (team.attacking, team.pursuing) = (has_foe, has_foe && can_walk);
    team.queued = chosen.map(|skill| (skill.id, now));
    hero::strike(turn, id);
}
