//! Spreads round its target with its kin before closing in.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Flanks, Ticks};

use super::{Outcome, fight_memory, kin};
use crate::{UnitId, route, turn::Turn};

const PACK_RADIUS: f32 = 20.0;
/// The first pair go this far round to either side, in radians, and each further pair `FAN` more.
const SIDE: f32 = 1.5;
const FAN: f32 = 0.9;
/// How far round the circle it aims at a time, and how near its post is near enough.
const ARC: f32 = 0.6;
const LONGEST: Ticks = Ticks::from_seconds(4);

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Memory {
    #[default]
    Undecided,
    /// `post` is the direction from the target in which it means to stand.
    Circling {
        post: Vec2,
        until: Ticks,
    },
    Closing,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Flanks) -> Outcome {
    let Some((_, foe)) = turn.foe_of(id) else { return Outcome::Passed };
    let (centre, bearing, now) = (foe.at(), foe.heading_to(turn[id].at()), turn.now);
    if let Memory::Undecided = fight_memory(turn, id).flanks {
        let post = choose_post(turn, id, centre);
        fight_memory(turn, id).flanks =
            post.map_or(Memory::Closing, |post| Memory::Circling { post, until: now + LONGEST });
    }
    let Memory::Circling { post, until } = fight_memory(turn, id).flanks else { return Outcome::Passed };
    if now >= until || bearing.angle_to(post).abs() < ARC / 3.0 {
        fight_memory(turn, id).flanks = Memory::Closing;
        return Outcome::Passed;
    }
    route::go(turn, id, centre + bearing.rotate_towards(post, ARC) * settings.distance, 1.0);
    Outcome::Acted
}

/// Each of the pack works out the same plan, and takes its own part. One alone needs none.
fn choose_post(turn: &Turn, id: UnitId, centre: Vec2) -> Option<Vec2> {
    let pack = || kin(turn, id, PACK_RADIUS).filter(|(_, unit)| unit.target.is_some());
    let front = pack().map(|(_, unit)| unit.at() - centre).sum::<Vec2>().normalize_or(Vec2::X);
    let rank = pack().filter(|(_, unit)| unit.serial < turn[id].serial).count();
    let side = if rank.is_multiple_of(2) { 1.0 } else { -1.0 };
    (pack().count() > 1).then(|| Vec2::from_angle(side * (SIDE + FAN * (rank / 2) as f32)).rotate(front))
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn wolves_that_come_from_one_side_bite_from_both_flanks() {
        let mut field = Scenario::new();
        let hero = field.hero("squire", [0.0, 0.0]);
        let wolves = [8.0, 9.0].map(|x| field.creature("valley-wolf", [x, 0.0]));
        field.until(|field| wolves.iter().all(|&wolf| field.hits_on(hero).any(|hit| hit.by == Some(wolf))));
        let [left, right] = wolves.map(|wolf| field[wolf].at().normalize());
        assert!(left.y.abs() > 0.8 && left.dot(right) < -0.7, "{left} and {right}");
    }
}
