//! Hauls a hero whom it holds towards the nearest water, or else towards its home.

use yvaldis_pack::{Drags, Trait};

use super::{Outcome, brain, water_near};
use crate::{Gait, UnitId, route, turn::Turn};

/// With less than this to go, it fights where it stands.
const THERE: f32 = 1.0;

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Drags) -> Outcome {
    let hold = turn.foe_of(id).and_then(|(_, foe)| foe.fighter.status_with(turn.pack, Trait::Held));
    if hold.is_none_or(|hold| hold.source != Some(id)) {
        return Outcome::Passed;
    }
    let home = brain(turn, id).home;
    let goal = water_near(turn, home).unwrap_or(home);
    if turn[id].at().distance(goal) <= THERE {
        return Outcome::Passed;
    }
    if turn[id].footing.gait == Gait::Still {
        route::go(turn, id, goal, settings.pace);
    }
    Outcome::Acted
}
