//! Only a few of a horde strike one hero at once. The rest prowl round them, and wait for a place.

use glam::Vec2;
use yvaldis_pack::{Role, Ticks};

use crate::{Gait, Unit, UnitId, hero, route, turn::Turn};

/// A place is kept this long after it was last asked for, which outlasts any one move.
const LEASE: Ticks = Ticks::from_seconds(3);
/// From further off than this, no one needs a place yet.
const FRAY: f32 = 9.0;
/// The nearest of the rings in which they wait, how many there are, and the step between them.
const RING: f32 = 4.5;
const RINGS: u32 = 3;
const RING_STEP: f32 = 1.2;
/// How many of a horde's moves one hero is warned of at once.
const WARNINGS: usize = 2;
const PROWL: f32 = 0.5;
const PROWLING_PACE: f32 = 0.4;

/// Whether a beast may strike its target. If it is of a horde, this takes or keeps a place.
pub(super) fn has_place(turn: &mut Turn, id: UnitId) -> bool {
    let (now, me) = (turn.now, &turn[id]);
    let Some((hero, foe)) = turn.foe_of(id).filter(|_| me.role == Role::Horde) else { return true };
    if me.gap_to(foe) > FRAY {
        return true;
    }
    let mut places = std::mem::take(&mut hero::team(turn, hero).assailants);
    let is_at_it = |unit: &Unit| unit.is_alive() && unit.target == Some(hero);
    places
        .retain(|&(other, until)| other != id && until > now && turn.field.unit(other).is_some_and(is_at_it));
    let has_place = places.len() < turn.pack.ladder.wilds.horde_strikers as usize;
    places.extend(has_place.then_some((id, now + LEASE)));
    hero::team(turn, hero).assailants = places;
    has_place
}

/// Whether a beast may start a move, without burying its target under its kin's warnings.
pub(super) fn may_warn(turn: &Turn, id: UnitId) -> bool {
    let me = &turn[id];
    let casters = turn.field.warnings().filter_map(|warning| turn.field.unit(warning.caster()));
    me.role != Role::Horde
        || casters.filter(|other| other.kind() == me.kind() && other.target == me.target).count() < WARNINGS
}

pub(super) fn wait(turn: &mut Turn, id: UnitId) {
    let me = &turn[id];
    let Some((_, foe)) = turn.foe_of(id) else { return };
    let radius = RING + RING_STEP * (me.serial % RINGS) as f32;
    if me.footing.gait == Gait::Still || me.pace > PROWLING_PACE {
        let round = Vec2::from_angle(if me.serial.is_multiple_of(2) { PROWL } else { -PROWL });
        let post = foe.at() + round.rotate(foe.heading_to(me.at())) * radius;
        turn[id].halt();
        route::sidestep(turn, id, post, PROWLING_PACE);
    }
}
