//! Attacks the heroes that it senses.

use yvaldis_pack::Hunts;

use super::{Outcome, brain};
use crate::{UnitId, threat, turn::Turn};

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Hunts) -> Outcome {
    if !brain(turn, id).alert
        && let Some(hero) = threat::notice_by(turn, &turn[id], settings.by, settings.sight)
    {
        threat::provoke(turn, id, hero);
    }
    Outcome::Passed
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn a_boar_goes_for_a_hero_in_its_sight_and_ignores_one_beyond() {
        for (distance, is_noticed) in [(6.0, true), (20.0, false)] {
            let mut field = Scenario::new();
            let boar = field.creature("stubble-boar", [0.0, 0.0]);
            let hero = field.hero("warrior", [distance, 0.0]);
            assert_eq!(field.wait(3.0)[boar].target == Some(hero), is_noticed);
        }
    }
}
