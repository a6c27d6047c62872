//! Drifts ahead of a hero towards water, and turns on one who follows it there. Left alone, it goes out.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Lures, Ticks};

use super::{Outcome, brain, water_near};
use crate::{UnitId, presence, route, threat, turn::Turn};

/// A hero this near is following it.
const FOLLOWED: f32 = 6.0;
/// How far it drifts on at a time.
const STAGE: f32 = 3.0;
/// This near the water it stops, and waits for a hero to come as near to it.
const THERE: f32 = 3.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    goes_out_at: Option<Ticks>,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Lures) -> Outcome {
    let (now, home) = (turn.now, brain(turn, id).home);
    if brain(turn, id).alert {
        brain(turn, id).memory.lures.goes_out_at = None;
        return Outcome::Passed;
    }
    let (at, waits_until) = (turn[id].at(), now + settings.patience.ticks());
    if let Some(hero) = threat::notice(turn, &turn[id], FOLLOWED) {
        brain(turn, id).memory.lures.goes_out_at = Some(waits_until);
        let mire = water_near(turn, home).unwrap_or(home);
        if at.distance(mire) > THERE / 2.0 {
            route::go(turn, id, at.move_towards(mire, STAGE), 1.0);
        } else if turn[hero].at().distance(at) <= THERE {
            threat::provoke(turn, id, hero);
        }
    } else if threat::notice(turn, &turn[id], settings.sight).is_some() {
        brain(turn, id).memory.lures.goes_out_at.get_or_insert(waits_until);
    }
    let Some(goes_out_at) = brain(turn, id).memory.lures.goes_out_at else { return Outcome::Passed };
    if now >= goes_out_at {
        presence::leave(turn, id);
    }
    Outcome::Acted
}
