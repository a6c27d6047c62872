//! Walks a wide circuit round its home.

use glam::Vec2;
use yvaldis_pack::Roams;

use super::{Outcome, brain};
use crate::{Gait, UnitId, route, turn::Turn};

/// How far along the circuit one leg goes, in radians.
const LEG: f32 = 0.6;
const PACE: f32 = 0.5;

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Roams) -> Outcome {
    if brain(turn, id).alert {
        return Outcome::Passed;
    }
    if turn[id].footing.gait == Gait::Still {
        let home = brain(turn, id).home;
        // An uneven leg, so that one whose way is barred tries another.
        let leg = Vec2::from_angle(LEG * brain(turn, id).memory.footwork.between(0.7, 2.0));
        route::go(turn, id, home - leg.rotate(turn[id].heading_to(home)) * settings.radius, PACE);
    }
    Outcome::Acted
}
