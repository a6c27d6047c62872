//! Attacks whoever hurts another creature near it.

use yvaldis_pack::Avenges;

use super::{Outcome, brain};
use crate::{UnitId, threat, turn::Turn};

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Avenges) -> Outcome {
    if !brain(turn, id).alert {
        let near = turn.field.near(turn[id].at(), settings.within).map(|(_, unit)| unit);
        let hurt = near.filter(|unit| unit.fighter.health_share() < 1.0);
        let mut culprits = hurt.filter_map(|unit| unit.brain()?.tally().first()).map(|&(hero, _)| hero);
        let culprit = culprits
            .find(|&hero| turn.field.unit(hero).is_some_and(|hero| hero.is_exposed_to(turn[id].side)));
        drop(culprits);
        culprit.into_iter().for_each(|hero| threat::provoke(turn, id, hero));
    }
    Outcome::Passed
}
