//! Ways of moving that several behaviours share.

use std::f32::consts::TAU;

use glam::Vec2;
use yvaldis_pack::Seconds;

use crate::{GIRTH, Gait, Unit, UnitId, turn::Turn};

/// Runs blindly along a unit vector.
pub(super) fn dash(turn: &mut Turn, id: UnitId, heading: Vec2, lasts: Seconds) {
    let me = &mut turn[id];
    me.halt();
    me.pace = 1.0;
    me.footing.gait = Gait::Toward(me.at() + heading * me.speed() * lasts.0);
}

/// A direction of this unit's own, such that any number of neighbours spread evenly round a point.
pub(super) fn own_bearing(unit: &Unit) -> Vec2 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    const BEARINGS: u32 = 144;
    Vec2::from_angle((unit.serial % BEARINGS) as f32 * GOLDEN_ANGLE)
}

/// The nearest water that can be waded, if there is any close by.
pub(super) fn water_near(turn: &Turn, from: Vec2) -> Option<Vec2> {
    const FURTHEST: u32 = 24;
    const SPOKES: u32 = 16;
    let ground = turn.ground?;
    let spoke = |index: u32| Vec2::from_angle(TAU * index as f32 / SPOKES as f32);
    let mut spots =
        (0..=FURTHEST).flat_map(|far| (0..SPOKES).map(move |index| from + spoke(index) * far as f32));
    spots.find(|&spot| ground.is_shallows(spot) && ground.is_free(spot, GIRTH))
}
