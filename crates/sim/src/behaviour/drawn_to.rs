//! Goes to a lure, and stays round it with its kin.

use yvaldis_pack::{DrawnTo, Stance};

use super::{Outcome, brain, own_bearing};
use crate::{Kind, UnitId, route, turn::Turn};

const NEAR_ENOUGH: f32 = 0.7;
const PACE: f32 = 0.7;

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &DrawnTo) -> Outcome {
    if brain(turn, id).alert {
        return Outcome::Passed;
    }
    let me = &turn[id];
    let near = turn.field.near(me.at(), settings.sight).map(|(_, unit)| unit);
    let lures = near.filter(|unit| unit.kind() == Kind::Creature(settings.lure) && unit.is_at_hand());
    let Some(lure) = lures.min_by(|a, b| me.gap_to(a).total_cmp(&me.gap_to(b))) else {
        return Outcome::Passed;
    };
    let post = lure.at() + own_bearing(me) * (lure.radius + me.radius + settings.keeps);
    if me.at().distance(post) > NEAR_ENOUGH {
        route::go(turn, id, post, PACE);
    } else {
        let facing = me.heading_to(lure.at());
        let me = &mut turn[id];
        me.halt();
        (me.facing, me.stance) = (facing, Stance::Upright);
    }
    Outcome::Acted
}
