//! Getting a unit to where it wants to be: straight if it can, and otherwise by a planned way.

use glam::{IVec2, Vec2};
use pathfinding::prelude::astar;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Ticks, land::Ground};

use crate::{Event, GIRTH, Gait, Kind, UnitId, cast, turn::Turn};

/// The side of the lattice that ways are planned on.
const LATTICE: f32 = 1.0;
/// A search gives up after this many points, which bounds what one order can cost.
const SEARCH_BUDGET: u32 = 2_500;
const REPLAN: Ticks = Ticks(10);
/// A little less than a walker's girth, so that one who is brushing a wall still counts as free.
const CLEARANCE: f32 = GIRTH - 0.1;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Route {
    /// Where it was asked to go, until it has planned the way.
    unplanned: Option<Vec2>,
    /// The corners still to turn, the last first.
    corners: Vec<Vec2>,
    plans_at: Ticks,
    /// Since when its searches have found no way.
    pub blocked_since: Option<Ticks>,
}

impl Route {
    pub fn corners(&self) -> impl Iterator<Item = Vec2> {
        self.corners.iter().rev().copied()
    }

    pub fn abandon(&mut self) {
        (self.unplanned, self.blocked_since) = (None, None);
        self.corners.clear();
    }
}

/// Sets off for `goal`, at `pace` times the unit's speed.
pub(crate) fn go(turn: &mut Turn, id: UnitId, goal: Vec2, pace: f32) {
    let is_straight = turn.ground.is_none_or(|ground| is_clear(ground, turn[id].at(), goal));
    let unit = &mut turn[id];
    unit.pace = pace;
    if is_straight {
        unit.route.abandon();
    } else {
        unit.route.unplanned = Some(goal);
    }
    if is_straight || !matches!(unit.footing.gait, Gait::Toward(_)) {
        unit.footing.gait = Gait::Toward(goal);
    }
}

/// Sets off for `goal` only if nothing is in the way, so that footwork is never mistaken for a chase
/// that has failed.
pub(crate) fn sidestep(turn: &mut Turn, id: UnitId, goal: Vec2, pace: f32) {
    if turn.ground.is_none_or(|ground| is_clear(ground, turn[id].at(), goal)) {
        go(turn, id, goal, pace);
    }
}

/// Sets off for the nearest point from which `target` is comfortably within `reach`.
pub(crate) fn approach(turn: &mut Turn, id: UnitId, target: UnitId, reach: f32) {
    const COMFORT: f32 = 0.3;
    // Aiming where the target stands now would never catch one that is running away.
    const LEAD_TICKS: f32 = 2.0;
    let (me, foe) = (&turn[id], &turn[target]);
    let mark = foe.at() + foe.moved * LEAD_TICKS;
    let near = mark - me.heading_to(mark) * (me.radius + foe.radius + reach - COMFORT);
    // That point may lie in a thicket or across water when the target itself does not.
    let is_open = turn.ground.is_none_or(|ground| ground.is_free(near, CLEARANCE));
    go(turn, id, if is_open && me.route.blocked_since.is_none() { near } else { foe.at() }, 1.0);
}

/// Moves a unit for one tick, and turns it the way it should look.
pub(crate) fn walk(turn: &mut Turn, id: UnitId) {
    const STUCK: f32 = 0.005;
    let (ground, now) = (turn.ground, turn.now);
    let unit = &mut turn[id];
    if matches!(unit.kind(), Kind::Building(_)) {
        return;
    }
    if let Some(ground) = ground
        && now >= unit.route.plans_at
        && let Some(goal) = unit.route.unplanned.take()
    {
        let corners = plan(ground, unit.at(), goal);
        unit.route.blocked_since = corners.is_none().then(|| unit.route.blocked_since.unwrap_or(now));
        unit.route.corners = corners.unwrap_or_else(|| vec![goal]);
        unit.route.plans_at = now + REPLAN;
        unit.footing.gait = unit.route.corners.pop().map_or(Gait::Still, Gait::Toward);
    }
    let (from, speed, was_shoved) = (unit.at(), unit.speed(), unit.footing.shove.is_some());
    unit.footing.step(speed, ground);
    if unit.at() != from {
        turn.field.keep_off_pillars(id, from);
    }
    let unit = &mut turn[id];
    unit.moved = unit.at() - from;
    let is_stuck =
        matches!(unit.footing.gait, Gait::Toward(_)) && unit.moved.length_squared() < STUCK * STUCK;
    if is_stuck || unit.footing.gait == Gait::Still {
        unit.footing.gait = unit.route.corners.pop().map_or(Gait::Still, Gait::Toward);
    }
    if unit.moved != Vec2::ZERO {
        turn.field.refile(id, from);
    }
    if !was_shoved {
        face(turn, id);
    }
}

/// A unit looks at its foe while it strikes, stands or sidles, and otherwise where it is going.
fn face(turn: &mut Turn, id: UnitId) {
    let unit = &turn[id];
    let is_committed = match &unit.cast {
        Some(cast) => cast.warning.is_some() || turn.pack.skills[cast.blow.skill].gentle,
        None => turn.now < unit.recovers_at && unit.moved == Vec2::ZERO,
    };
    if is_committed || !unit.is_alive() {
        return;
    }
    let is_wary = (unit.moved == Vec2::ZERO || unit.pace < 1.0) && unit.is_fighting(turn.now);
    let wished = match turn.foe_of(id) {
        Some((_, foe)) if unit.is_casting() || is_wary => unit.heading_to(foe.at()),
        _ => unit.moved.normalize_or(unit.facing),
    };
    turn[id].facing = unit.turning.map_or(wished, |most| unit.facing.rotate_towards(wished, most));
}

pub(crate) fn teleport(turn: &mut Turn, id: UnitId, to: Vec2) {
    cast::interrupt(turn, id);
    let unit = &mut turn[id];
    let from = std::mem::replace(&mut unit.footing.at, to);
    unit.halt();
    (unit.footing.shove, unit.moved, unit.target) = (None, Vec2::ZERO, None);
    turn.field.refile(id, from);
    turn.emit(Event::Teleported { unit: id });
}

pub(crate) fn is_clear(ground: &Ground, from: Vec2, to: Vec2) -> bool {
    const PROBE: f32 = 0.5;
    let probes = 1 + (from.distance(to) / PROBE) as u32;
    (1..=probes).all(|probe| ground.is_free(from.lerp(to, probe as f32 / probes as f32), CLEARANCE))
}

/// The corners of a way to `goal`, the last first. A goal inside something is reached at its edge.
fn plan(ground: &Ground, from: Vec2, goal: Vec2) -> Option<Vec<Vec2>> {
    const CENTIMETRES: f32 = 100.0;
    const NEIGHBOURS: [(i32, i32); 8] =
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
    let probes = (0..=16).map(|step| goal.move_towards(from, step as f32 * LATTICE / 2.0));
    let goal = probes.into_iter().find(|&point| ground.is_free(point, CLEARANCE))?;
    // The lattice is anchored on the walker, so that the search always starts on a free point.
    let point = |node: &IVec2| from + node.as_vec2() * LATTICE;
    let mut budget = SEARCH_BUDGET;
    let steps = |node: &IVec2| {
        budget = budget.saturating_sub(1);
        let (node, exhausted) = (*node, budget == 0);
        let open = move |next: &IVec2| !exhausted && is_clear(ground, point(&node), point(next));
        let cost = move |next: IVec2| (next, ((next - node).as_vec2().length() * CENTIMETRES) as u32);
        NEIGHBOURS.into_iter().map(move |step| node + IVec2::from(step)).filter(open).map(cost)
    };
    let estimate = |node: &IVec2| (point(node).distance(goal) / LATTICE * CENTIMETRES) as u32;
    let arrived =
        |node: &IVec2| point(node).distance(goal) <= LATTICE * 1.5 && is_clear(ground, point(node), goal);
    let (nodes, _) = astar(&IVec2::ZERO, steps, estimate, arrived)?;

    let mut corners = vec![goal];
    let mut last_seen = goal;
    for next in nodes.iter().rev().map(point) {
        if corners.last().is_some_and(|&corner| !is_clear(ground, next, corner)) {
            corners.push(last_seen);
        }
        last_seen = next;
    }
    Some(corners)
}
