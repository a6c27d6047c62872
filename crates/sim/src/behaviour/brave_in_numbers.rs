//! Bites only in company, and otherwise runs from heroes in short dashes.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{BraveInNumbers, Ticks};

use super::{Outcome, brain, dash, fight_memory, kin};
use crate::{UnitId, threat, turn::Turn};

/// How far to either side of straight away it may bolt, in radians.
const SWERVE: f32 = 0.7;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    dashes_at: Ticks,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &BraveInNumbers) -> Outcome {
    let target = turn[id].target;
    if kin(turn, id, settings.radius).count() >= settings.company as usize {
        if let Some(target) = target {
            let calm = |turn: &Turn| {
                let mut company = kin(turn, id, settings.radius);
                company
                    .find(|(_, unit)| unit.brain().is_some_and(|brain| brain.is_at_ease()))
                    .map(|(id, _)| id)
            };
            calm(turn).into_iter().for_each(|other| threat::provoke(turn, other, target));
        }
        return Outcome::Passed;
    }
    let Some(hero) = target.or_else(|| threat::notice(turn, &turn[id], settings.radius)) else {
        return Outcome::Passed;
    };
    let now = turn.now;
    if now >= fight_memory(turn, id).brave_in_numbers.dashes_at {
        fight_memory(turn, id).brave_in_numbers.dashes_at =
            now + settings.dash.ticks() + settings.cower.ticks();
        let swerve = Vec2::from_angle(brain(turn, id).memory.footwork.between(-SWERVE, SWERVE));
        let away = -turn[id].heading_to(turn[hero].at());
        dash(turn, id, swerve.rotate(away), settings.dash);
    }
    Outcome::Acted
}

#[cfg(test)]
mod tests {
    use crate::{Order, scenario::Scenario};

    #[test]
    fn a_rat_alone_runs_and_never_bites() {
        let mut field = Scenario::new();
        let hero = field.hero("warrior", [0.0, 0.0]);
        let rat = field.creature("barn-rat", [2.0, 0.0]);
        assert!(field.wait(2.0)[rat].at().length() > 5.0);
        assert_eq!(field.wait(10.0).damage_taken(hero), 0.0);
    }

    #[test]
    fn rats_in_company_all_bite() {
        let mut field = Scenario::new();
        let hero = field.hero("warrior", [0.0, 0.0]);
        let rats = [3.0, 8.0].map(|x| field.creature("barn-rat", [x, 0.0]));
        field.wait(5.0);
        assert!(rats.iter().all(|&rat| field.hits_on(hero).any(|hit| hit.by == Some(rat))));
    }

    #[test]
    fn a_warrior_can_run_down_the_last_rat() {
        let mut field = Scenario::new();
        let hero = field.hero("warrior", [0.0, 0.0]);
        let rat = field.creature("barn-rat", [5.0, 0.0]);
        assert!(!field.order(hero, Order::Attack(Some(rat))).wait(10.0)[rat].is_alive());
    }
}
