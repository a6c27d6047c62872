//! Backs away when a move is ready but its target is too close for it.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{TakesRunUp, Ticks};

use super::{Outcome, fight_memory, telegraphs};
use crate::{UnitId, route, turn::Turn};

/// A hero who keeps up is fought for this long before it tries again.
const RETRY: Ticks = Ticks::from_seconds(5);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    gives_up_at: Option<Ticks>,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &TakesRunUp) -> Outcome {
    let now = turn.now;
    let Some((_, foe)) = turn.foe_of(id) else { return Outcome::Passed };
    let (gap, away) = (turn[id].gap_to(foe), -turn[id].heading_to(foe.at()));
    let Some(needed) =
        telegraphs::ready_moves(turn, id).map(|one| one.min_reach).find(|&needed| needed > gap)
    else {
        return Outcome::Passed;
    };
    let gives_up_at = &mut fight_memory(turn, id).takes_run_up.gives_up_at;
    gives_up_at.take_if(|at| now >= *at + RETRY);
    if now >= *gives_up_at.get_or_insert(now + settings.patience.ticks()) {
        return Outcome::Passed;
    }
    route::go(turn, id, turn[id].at() + away * (needed - gap + 1.0), 1.0);
    Outcome::Acted
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn a_boar_at_arms_length_backs_off_before_it_charges() {
        let mut field = Scenario::new();
        let hero = field.hero("warrior", [0.0, 0.0]);
        let boar = field.creature("stubble-boar", [1.5, 0.0]);
        field.until_warned();
        assert!(field[boar].gap_to(&field[hero]) >= 2.5);
    }
}
