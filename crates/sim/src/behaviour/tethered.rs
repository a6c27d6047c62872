//! Leaves when what it hangs from is gone.

use yvaldis_pack::{Stance, Tethered};

use super::{Outcome, brain};
use crate::{Kind, UnitId, presence, turn::Turn};

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Tethered) -> Outcome {
    let home = brain(turn, id).home;
    let anchor = Kind::Creature(settings.to);
    let holds = turn
        .field
        .near(home, settings.within)
        .any(|(_, unit)| unit.kind() == anchor && unit.stance != Stance::Leaving);
    if !holds {
        presence::leave(turn, id);
    }
    Outcome::of(!holds)
}
