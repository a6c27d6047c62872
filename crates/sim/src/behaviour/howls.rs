//! Warns before it attacks, and the warning brings its kin.

use serde::{Deserialize, Serialize};
use yvaldis_pack::Howls;

use super::{Outcome, fight_memory};
use crate::{Unit, UnitId, cast, threat, turn::Turn};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    has_heard: bool,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Howls) -> Outcome {
    let Some(target) = turn[id].target else { return Outcome::Passed };
    if fight_memory(turn, id).howls.has_heard {
        return Outcome::Passed;
    }
    let ends_at = cast::begin(turn, id, &turn.pack.skills[settings.skill]);
    let me = &turn[id];
    let answers = |unit: &Unit| match settings.all_kinds {
        true => unit.kind().creature(turn.pack).is_some() && unit.role.fights(),
        false => unit.kind() == me.kind(),
    };
    let near =
        turn.field.near(me.at(), settings.carries).filter(|(_, unit)| unit.is_alive() && answers(unit));
    let pack: Vec<UnitId> = near.map(|(other, _)| other).collect();
    for other in pack {
        threat::provoke(turn, other, target);
        if turn[other].target.is_some()
            && !std::mem::replace(&mut fight_memory(turn, other).howls.has_heard, true)
        {
            // The pack listens to the end, so that the howl is a warning and not a formality.
            turn[other].halt();
            turn[other].recovers_at = ends_at;
        }
    }
    Outcome::Acted
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn one_wolf_howls_before_any_bites_and_brings_those_in_earshot() {
        let mut field = Scenario::new();
        let hero = field.hero("warrior", [0.0, 0.0]);
        let [first, near, far] = [2.0, 13.5, 40.0].map(|x| field.creature("valley-wolf", [x, 0.0]));
        field.until(|field| field.strikes_of("howl") > 0);
        assert_eq!(field.damage_taken(hero), 0.0);
        assert_eq!([first, near, far].map(|wolf| field[wolf].target.is_some()), [true, true, false]);

        field.wait(8.0);
        assert!(field.damage_taken(hero) > 0.0);
        assert_eq!(field.strikes_of("howl"), 1);
    }
}
