//! Circles its target between plain attacks.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Strafes, Ticks};

use super::{Outcome, brain, fight_memory};
use crate::{Gait, UnitId, route, turn::Turn};

/// How far round its target one sidestep goes, in radians.
const ARC: f32 = 0.4;
/// The same, when it is getting behind its target.
const HERDING_ARC: f32 = 1.3;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    /// The next attack at the time of its last sidestep: it takes one for each.
    stepped_before: Ticks,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Strafes) -> Outcome {
    let me = &turn[id];
    let (Some((_, foe)), Some(attack)) = (turn.foe_of(id), me.fighter.attack) else { return Outcome::Passed };
    let is_in_reach = turn.pack.skills[attack.skill].reach.is_some_and(|reach| me.gap_to(foe) <= reach);
    if !is_in_reach || attack.ready_at <= turn.now {
        return Outcome::Passed;
    }
    let (centre, offset, is_still) = (foe.at(), me.at() - foe.at(), me.footing.gait == Gait::Still);
    if is_still && fight_memory(turn, id).strafes.stepped_before != attack.ready_at {
        fight_memory(turn, id).strafes.stepped_before = attack.ready_at;
        let outwards = centre - brain(turn, id).home;
        let is_astray = settings.herds_beyond.is_some_and(|limit| outwards.length() > limit);
        if is_astray && offset.angle_to(outwards).abs() > ARC {
            route::sidestep(turn, id, centre + offset.rotate_towards(outwards, HERDING_ARC), 1.0);
        } else {
            let arc = if brain(turn, id).memory.footwork.chance(0.5) { ARC } else { -ARC };
            route::sidestep(turn, id, centre + Vec2::from_angle(arc).rotate(offset), settings.pace);
        }
    }
    Outcome::Acted
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use crate::scenario::Scenario;

    #[test]
    fn a_boss_keeps_a_hero_whom_it_knocks_about_inside_its_clearing() {
        let mut field = Scenario::new();
        let hero = field.sturdy_hero("warrior", [4.0, 0.0]);
        field.boss("alpha-wolf", [0.0, 0.0]);
        let furthest = (0..300).map(|_| field.wait(1.0)[hero].at().length()).fold(0.0, f32::max);
        assert!(furthest < 20.0, "{furthest}");
    }

    #[test]
    fn a_boss_sidles_round_its_target_between_bites_and_keeps_facing_it() {
        let mut field = Scenario::new();
        let hero = field.sturdy_hero("warrior", [0.0, 0.0]);
        let boss = field.boss("alpha-wolf", [3.5, 0.0]);
        field.until(|field| {
            let to_hero = (field[hero].at() - field[boss].at()).normalize();
            let sideways = field[boss].moved.normalize_or(to_hero).dot(to_hero).abs() < 0.3;
            field[boss].moved != Vec2::ZERO && sideways && field[boss].facing.dot(to_hero) > 0.99
        });
        assert!(field.strikes_of("savage-snap") > 0);
    }
}
