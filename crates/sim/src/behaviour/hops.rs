//! Comes at its target in bounds.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Hops, Ticks};

use super::{Outcome, fight_memory};
use crate::{Shove, UnitId, turn::Turn};

const IN_THE_AIR: Ticks = Ticks(8);
/// The gap at which it means to land.
const LANDING: f32 = 0.8;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    hops_at: Ticks,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Hops) -> Outcome {
    let Some((_, foe)) = turn.foe_of(id) else { return Outcome::Passed };
    let (now, gap, heading) = (turn.now, turn[id].gap_to(foe), turn[id].heading_to(foe.at()));
    if gap <= LANDING * 2.0 {
        return Outcome::Passed;
    }
    turn[id].halt();
    if now >= fight_memory(turn, id).hops.hops_at {
        fight_memory(turn, id).hops.hops_at = now + settings.every.ticks();
        turn[id].recovers_at = now + IN_THE_AIR;
        turn[id].footing.shove = Some(Shove::over(heading * settings.length.min(gap - LANDING), IN_THE_AIR));
    }
    Outcome::Acted
}
