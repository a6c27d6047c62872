//! Goes for the brightest light, and attacks it if a hero carries it.

use glam::Vec2;
use yvaldis_pack::{Role, SeeksLight, Trait};

use super::{Outcome, brain};
use crate::{Unit, UnitId, route, threat, turn::Turn};

/// How far from a light it flutters, and how far round it at a time, in radians.
const ORBIT: f32 = 1.6;
const ARC: f32 = 1.2;

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &SeeksLight) -> Outcome {
    let me = &turn[id];
    if me.fighter.health_share() < 1.0 {
        return Outcome::Passed;
    }
    let lights =
        turn.field.near(me.at(), settings.sight).filter_map(|(id, unit)| Some((id, brightness(turn, unit)?)));
    let brightest = lights.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(light, _)| light);
    if let Some(hero) = brightest.filter(|&light| turn[light].team().is_some()) {
        threat::provoke(turn, id, hero);
        return Outcome::Passed;
    }
    turn[id].target = None;
    brain(turn, id).forget_fight();
    let Some(light) = brightest else { return Outcome::Passed };
    let bearing = Vec2::from_angle(ARC).rotate(turn[light].heading_to(turn[id].at()));
    route::go(turn, id, turn[light].at() + bearing * ORBIT, 1.0);
    Outcome::Acted
}

/// The radius of the light that a hero carries or a thing gives. One in a town draws nothing in.
fn brightness(turn: &Turn, unit: &Unit) -> Option<f32> {
    if !unit.is_alive() || turn.field.is_safe(unit.at()) {
        return None;
    }
    let thing = unit.kind().creature(turn.pack).filter(|creature| creature.role == Role::Fixture);
    let own = thing.and_then(|thing| thing.light.as_ref()).map(|light| light.radius);
    own.or(unit.fighter.has(Trait::Lit).then_some(turn.pack.ladder.wilds.lantern_radius))
}
