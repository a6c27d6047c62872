//! Does nothing else until it has come round to face its target.

use yvaldis_pack::{TICKS_PER_SECOND, TurnsSlowly};

use super::Outcome;
use crate::{UnitId, turn::Turn};

/// The cosine of the angle within which it faces its target well enough.
const FACING: f32 = 0.9;

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &TurnsSlowly) -> Outcome {
    turn[id].turning = Some(settings.degrees.to_radians() / TICKS_PER_SECOND as f32);
    let Some((_, foe)) = turn.foe_of(id) else { return Outcome::Passed };
    let is_turning = turn[id].facing.dot(turn[id].heading_to(foe.at())) < FACING;
    if is_turning {
        turn[id].halt();
    }
    Outcome::of(is_turning)
}
