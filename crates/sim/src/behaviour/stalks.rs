//! Stands stock-still while its target faces it, until a first blow has been struck.

use yvaldis_pack::Stalks;

use super::Outcome;
use crate::{UnitId, turn::Turn};

/// The cosine of the angle within which a hero is looking at it.
const GAZE: f32 = 0.5;

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Stalks) -> Outcome {
    let Some((_, foe)) = turn.foe_of(id) else { return Outcome::Passed };
    let me = &turn[id];
    let is_watched = foe.facing.dot(foe.heading_to(me.at())) >= GAZE && me.gap_to(foe) > settings.beyond;
    let freezes = is_watched && me.brain().is_some_and(|brain| brain.tally().is_empty());
    if freezes {
        turn[id].halt();
    }
    Outcome::of(freezes)
}
