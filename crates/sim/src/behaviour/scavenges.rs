//! Makes off with something small from loot that lies on the ground.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Scavenges, Stance, Ticks};

use super::{Outcome, brain};
use crate::{Event, UnitId, route, turn::Turn};

const REACH: f32 = 1.0;
/// How long it is on the ground, where it can be caught.
const RUMMAGING: Ticks = Ticks::from_seconds(3);
const BETWEEN_RAIDS: Ticks = Ticks::from_seconds(30);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    raids_at: Ticks,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Scavenges) -> Outcome {
    let (now, from) = (turn.now, turn[id].at());
    let prize = turn.field.trinkets.iter().copied().find(|at| at.distance(from) <= settings.sight);
    let Some(at) = prize.filter(|_| now >= brain(turn, id).memory.scavenges.raids_at) else {
        return Outcome::Passed;
    };
    if at.distance(from) > REACH {
        route::go(turn, id, at, 1.0);
    } else {
        brain(turn, id).memory.scavenges.raids_at = now + BETWEEN_RAIDS;
        let me = &mut turn[id];
        me.halt();
        (me.stance, me.recovers_at) = (Stance::Upright, now + RUMMAGING);
        turn.emit(Event::Pilfered { unit: id, at });
    }
    Outcome::Acted
}
