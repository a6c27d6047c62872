//! Runs round its target: between plain attacks, or in a coil that tightens.

use glam::{FloatExt, Vec2};
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Circles, Ticks};

use super::{Outcome, fight_memory};
use crate::{UnitId, route, turn::Turn};

/// How far round its target it aims at a time, in radians.
const ARC: f32 = 0.7;
/// The gap at which a coil is closed.
const TIGHT: f32 = 0.5;
/// From one coil's closing to the start of the next.
const UNCOILED: Ticks = Ticks::from_seconds(8);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    coiling_since: Option<Ticks>,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Circles) -> Outcome {
    let Some((_, foe)) = turn.foe_of(id) else { return Outcome::Passed };
    let (now, me) = (turn.now, &turn[id]);
    let (centre, bearing, bodies) = (foe.at(), foe.heading_to(me.at()), me.radius + foe.radius);
    let radius = match settings.tightens.map(|seconds| seconds.ticks()) {
        None if me.fighter.attack.is_some_and(|attack| attack.ready_at <= now) => return Outcome::Passed,
        None => settings.radius,
        Some(length) => {
            let since = &mut fight_memory(turn, id).circles.coiling_since;
            since.take_if(|since| now - *since >= length + UNCOILED);
            let spent = now - *since.get_or_insert(now);
            if spent >= length {
                return Outcome::Passed;
            }
            settings.radius.lerp(bodies + TIGHT, spent.seconds() / length.seconds())
        }
    };
    route::sidestep(turn, id, centre + Vec2::from_angle(ARC).rotate(bearing) * radius, 1.0);
    Outcome::Acted
}
