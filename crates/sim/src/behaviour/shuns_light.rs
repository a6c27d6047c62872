//! Keeps out of every lantern's light.

use super::Outcome;
use crate::{UnitId, route, senses, turn::Turn};

/// It waits this far outside the light, so that it does not dart in and out.
const MARGIN: f32 = 1.5;

pub(super) fn act(turn: &mut Turn, id: UnitId) -> Outcome {
    let (radius, at) = (turn.pack.ladder.wilds.lantern_radius, turn[id].at());
    let Some(bearer) = senses::lantern_near(turn, at, radius + MARGIN) else { return Outcome::Passed };
    if bearer.at().distance(at) < radius {
        route::go(turn, id, bearer.at() + bearer.heading_to(at) * (radius + MARGIN / 2.0), 1.0);
    } else {
        turn[id].halt();
    }
    Outcome::Acted
}
