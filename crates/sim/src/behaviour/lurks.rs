//! Keeps out of reach until a fight brings it out.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Emergence, Lurks, Stance, Ticks};

use super::{Outcome, brain, fight_memory, kin, own_bearing};
use crate::{UnitId, route, threat, turn::Turn};

/// How long it takes to gather itself once it is out, which is a hero's warning.
const EMERGING: Ticks = Ticks(16);
/// Hidden, it moves this much faster, and for at most so long before it comes out.
const HURRY: f32 = 3.0;
const LONGEST_APPROACH: Ticks = Ticks::from_seconds(3);
const NEAR_ENOUGH: f32 = 0.8;
/// How far from its target it waits or comes out.
const RING: f32 = 5.5;
const AT_THE_BACK: f32 = 2.2;
/// How far its kin feel it stir.
const NEST: f32 = 9.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    out_since: Option<Ticks>,
    /// When it last stirred, or next will.
    stirs_at: Option<Ticks>,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Lurks) -> Outcome {
    if !brain(turn, id).alert {
        turn[id].stance = settings.stance;
        return Outcome::of(settings.stance != Stance::Aloft);
    }
    if turn[id].stance == Stance::Upright {
        stay_out(turn, id, settings)
    } else {
        come_out(turn, id, settings)
    }
}

fn stay_out(turn: &mut Turn, id: UnitId, settings: &Lurks) -> Outcome {
    let now = turn.now;
    let since = *fight_memory(turn, id).lurks.out_since.get_or_insert(now);
    if settings.stays.is_none_or(|stays| now < since + stays.ticks()) {
        return Outcome::Passed;
    }
    fight_memory(turn, id).lurks = Memory { out_since: None, stirs_at: Some(now + settings.hides.ticks()) };
    turn[id].stance = settings.stance;
    if let Some((_, foe)) = turn.foe_of(id) {
        route::sidestep(turn, id, foe.at() + foe.heading_to(turn[id].at()).perp() * RING, 1.0);
    }
    Outcome::Acted
}

fn come_out(turn: &mut Turn, id: UnitId, settings: &Lurks) -> Outcome {
    let now = turn.now;
    let Some((hero, foe)) = turn.foe_of(id) else { return Outcome::Passed };
    let (centre, facing) = (foe.at(), foe.facing);
    if fight_memory(turn, id).lurks.stirs_at.is_none() {
        let nest: Vec<UnitId> = kin(turn, id, NEST).map(|(other, _)| other).collect();
        nest.into_iter().for_each(|other| threat::provoke(turn, other, hero));
    }
    let stirs_at = *fight_memory(turn, id).lurks.stirs_at.get_or_insert(now);
    let post = match settings.emerges {
        _ if now < stirs_at => return Outcome::Acted,
        Emergence::Striking => return Outcome::Passed,
        Emergence::AtOnce => turn[id].at(),
        Emergence::Behind => centre - facing * AT_THE_BACK + own_bearing(&turn[id]) * AT_THE_BACK / 2.0,
        Emergence::InRing => centre + own_bearing(&turn[id]) * RING,
    };
    if turn[id].at().distance(post) > NEAR_ENOUGH && now - stirs_at < LONGEST_APPROACH {
        route::go(turn, id, post, HURRY);
    } else {
        let me = &mut turn[id];
        me.halt();
        (me.stance, me.recovers_at, me.facing) = (Stance::Upright, now + EMERGING, me.heading_to(centre));
    }
    Outcome::Acted
}
