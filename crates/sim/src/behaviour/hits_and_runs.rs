//! Falls back after each plain attack, until the next is nearly ready.

use yvaldis_pack::{HitsAndRuns, Ticks};

use super::Outcome;
use crate::{UnitId, route, turn::Turn};

/// How long before its attack is ready it runs in again.
const RUN_IN: Ticks = Ticks(12);

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &HitsAndRuns) -> Outcome {
    let Some((_, foe)) = turn.foe_of(id) else { return Outcome::Passed };
    let me = &turn[id];
    if me.fighter.attack.is_none_or(|attack| attack.ready_at <= turn.now + RUN_IN) {
        return Outcome::Passed;
    }
    if me.at().distance(foe.at()) < settings.distance - 1.0 {
        route::sidestep(turn, id, foe.at() + foe.heading_to(me.at()) * settings.distance, 1.0);
    }
    Outcome::Acted
}
