//! Walks on the starting island, which the client's movement step must repeat.

use glam::Vec2;
use serde_json::{Value, json};
use yvaldis_pack::{Pack, Ticks};
use yvaldis_sim::{Footing, GIRTH, Gait, Shove, Stream};

const TICKS: usize = 30;
const WALKS_OF_EACH_KIND: usize = 60;

/// Each walk starts beside an obstacle or a shore, and heads roughly into it.
pub fn vectors(pack: &Pack) -> Vec<Value> {
    let ground = &pack.land(pack.places[pack.ladder.start].island).ground;
    let dice = &mut Stream::new(1, "walks");
    let boxes: Vec<_> = ground.obstacles().iter().filter(|obstacle| obstacle.half != Vec2::ZERO).collect();
    let mut walks = Vec::new();
    while walks.len() < WALKS_OF_EACH_KIND * 3 {
        let barrier = match walks.len() / WALKS_OF_EACH_KIND {
            0 => dice.pick(ground.obstacles()).map(|obstacle| obstacle.centre),
            1 => dice.pick(&boxes).map(|obstacle| obstacle.centre),
            _ => Some(dice.within(ground.size / 2.0)).filter(|&point| !ground.bears(point)),
        };
        let Some((barrier, at)) = barrier.map(|barrier| (barrier, barrier + dice.within(6.0))) else {
            continue;
        };
        if !ground.is_free(at, GIRTH) {
            continue;
        }
        let goal = barrier + dice.within(1.5);
        let heading = (goal - at).normalize();
        let gait = if dice.chance(0.5) { Gait::Heading(heading) } else { Gait::Toward(goal) };
        let shove =
            dice.chance(0.25).then(|| Shove { step: heading * dice.between(0.2, 1.2), ticks: Ticks(4) });
        let (mut footing, speed) = (Footing { at, gait, shove }, dice.between(2.0, 7.0));
        let mut walk = json!(yvaldis_realm::footing(footing, speed, 0));
        let step = |_| {
            footing.step(speed, Some(ground));
            json!(footing.at)
        };
        walk["path"] = (0..TICKS).map(step).collect();
        walks.push(walk);
    }
    walks
}
