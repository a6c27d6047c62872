//! How someone who holds one spot fights whatever comes within reach of it.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Pack, RotationStep, Stance, Ticks};

use crate::{Event, Field, Gait, Unit, UnitId, cast, hero, rotation, route, turn::Turn};

const THINKING: Ticks = Ticks(2);
/// Nearer to its spot than this, it has arrived.
const FOOTHOLD: f32 = 0.05;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub at: Vec2,
    pub rotation: Vec<RotationStep>,
    /// The share that it takes of a boss's moves.
    pub cushion: f32,
    thinks_at: Ticks,
}

impl Post {
    pub fn new(at: Vec2, rotation: Vec<RotationStep>, cushion: f32) -> Self {
        Self { at, rotation, cushion, thinks_at: Ticks(0) }
    }
}

impl Unit {
    pub fn post_mut(&mut self) -> Option<&mut Post> {
        self.team_mut()?.post.as_mut()
    }
}

impl Field {
    /// Sends a unit to a new post at once, whatever it was casting.
    pub fn redeploy(&mut self, pack: &Pack, id: UnitId, to: Vec2, events: &mut Vec<Event>) {
        let turn = &mut Turn::new(self, pack, events);
        if turn[id].cast.is_some_and(|cast| !pack.skills[cast.blow.skill].mobile) {
            cast::interrupt(turn, id);
        }
        turn[id].post_mut().into_iter().for_each(|post| (post.at, post.thinks_at) = (to, Ticks(0)));
    }
}

pub(crate) fn act(turn: &mut Turn, id: UnitId) {
    let (pack, now) = (turn.pack, turn.now);
    let Some(post) = turn[id].post_mut().filter(|post| now >= post.thinks_at) else { return };
    post.thinks_at = now + THINKING;
    let spot = post.at;
    let me = &turn[id];
    let is_rooted = me.cast.is_some_and(|cast| !pack.skills[cast.blow.skill].mobile);
    if !is_rooted && me.at().distance_squared(spot) > FOOTHOLD * FOOTHOLD {
        route::go(turn, id, spot, 1.0);
    }
    if turn[id].is_busy(now) || turn[id].stance != Stance::Upright {
        return;
    }
    pick_target(turn, id);
    rotation::drink_if_low(turn, id);
    let chosen = turn[id]
        .team()
        .filter(|team| team.queued.is_none())
        .and_then(|team| rotation::first_due(turn, id, team.post.iter().flat_map(|post| &post.rotation)));
    let (has_foe, is_still) = (turn.foe_of(id).is_some(), turn[id].footing.gait == Gait::Still);
    let basic = turn[id].fighter.attack.map(|attack| attack.skill);
    let team = hero::team(turn, id);
    (team.attacking, team.pursuing) = (has_foe, false);
    team.queued = team.queued.or(chosen.map(|skill| (skill.id, now)));
    // A skill that needs it still would stop it short of its spot, perhaps inside a warning.
    let next = team.queued.map(|(skill, _)| skill).or(basic);
    if is_still || next.is_some_and(|skill| pack.skills[skill].mobile) {
        hero::strike(turn, id);
    }
}

/// It keeps its target while it can reach it, or can reach no one else either.
fn pick_target(turn: &mut Turn, id: UnitId) {
    let me = &turn[id];
    let Some(attack) = me.fighter.attack else { return };
    let reach = turn.pack.skills[attack.skill].reach.unwrap_or_default();
    let current = turn.foe_of(id).map(|(foe, unit)| (foe, me.gap_to(unit) <= reach));
    if current.is_none_or(|(_, is_in_reach)| !is_in_reach) {
        let nearest = hero::nearest_foe(turn, id, |foe| foe.role.fights());
        let reachable = nearest.filter(|&foe| me.gap_to(&turn[foe]) <= reach);
        turn[id].target = reachable.or(current.map(|(foe, _)| foe)).or(nearest);
    }
}
