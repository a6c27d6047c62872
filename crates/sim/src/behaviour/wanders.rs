//! Ambles about its home.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Ticks, Wanders};

use super::{Outcome, brain};
use crate::{Gait, Stream, UnitId, route, turn::Turn};

const AMBLE: f32 = 0.3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    strolls_at: Option<Ticks>,
    whim: Stream,
}

impl Memory {
    pub fn new(seed: u64) -> Self {
        Self { strolls_at: None, whim: Stream::new(seed, "wander") }
    }
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Wanders) -> Outcome {
    let now = turn.now;
    if turn[id].footing.gait != Gait::Still || brain(turn, id).alert {
        return Outcome::Passed;
    }
    let brain = brain(turn, id);
    let Memory { strolls_at, whim } = &mut brain.memory.wanders;
    if now >= *strolls_at.get_or_insert_with(|| now + (settings.rest * whim.between(0.5, 1.5)).ticks()) {
        *strolls_at = None;
        let (home, goal) = (brain.home, brain.home + whim.within(settings.radius));
        // What lives in the water stays there.
        if turn.is_wading(goal) || !turn.is_wading(home) {
            route::go(turn, id, goal, AMBLE);
        }
    }
    Outcome::Acted
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn a_boar_ambles_near_home_while_watched_and_sleeps_when_no_one_is_near() {
        let mut field = Scenario::new();
        field.hero("mage", [40.0, 0.0]);
        let [watched, alone] = [0.0, -300.0].map(|x| field.creature("stubble-boar", [x, 0.0]));
        field.wait(60.0);
        assert!((0.1..=6.0).contains(&field[watched].at().length()));
        assert_eq!(field[alone].at().x, -300.0);
    }
}
