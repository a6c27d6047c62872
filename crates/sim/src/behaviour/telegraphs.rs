//! Uses its moves: those of the highest phase first, then the strongest.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Skill, Telegraphs, Ticks};

use super::{Outcome, crowd, fight_memory};
use crate::{UnitId, cast, turn::Turn};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    resumes_at: Ticks,
}

impl Memory {
    pub fn is_pausing(&self, now: Ticks) -> bool {
        now < self.resumes_at
    }
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Telegraphs) -> Outcome {
    let Some((_, foe)) = turn.foe_of(id) else { return Outcome::Passed };
    let gap = turn[id].gap_to(foe);
    let in_reach = ready_moves(turn, id).filter(|one| one.reach.is_none_or(|reach| gap <= reach));
    let in_reach = in_reach.filter(|one| one.min_reach == 0.0 || gap >= one.min_reach);
    let best = in_reach
        .max_by(|a, b| a.second_phase.cmp(&b.second_phase).then(a.strength().total_cmp(&b.strength())));
    let Some(best) = best.filter(|_| crowd::may_warn(turn, id) && crowd::has_place(turn, id)) else {
        return Outcome::Passed;
    };
    let impact = cast::begin(turn, id, best);
    fight_memory(turn, id).telegraphs.resumes_at = impact + settings.pause.ticks();
    Outcome::Acted
}

/// The moves that only reach could hold back.
pub(super) fn ready_moves<'a, 'pack>(
    turn: &'a Turn<'pack>,
    id: UnitId,
) -> impl Iterator<Item = &'pack Skill> + 'a {
    let brain = turn[id].brain().filter(|brain| !brain.memory.fight.telegraphs.is_pausing(turn.now));
    brain.into_iter().flat_map(move |brain| {
        let ready = turn[id].fighter.skills.iter().filter(|known| known.ready_at <= turn.now);
        ready
            .map(|known| &turn.pack.skills[known.skill])
            .filter(|one| brain.second_phase || !one.second_phase)
    })
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn a_boar_misses_whoever_leaves_its_line() {
        let mut field = Scenario::new();
        let hero = field.hero("warrior", [0.0, 0.0]);
        let boar = field.creature("stubble-boar", [6.5, 0.0]);
        field.until_warned();
        field.walk(hero, [0.0, 3.0]).until_impact().wait(0.5);
        assert_eq!(field.damage_taken(hero), 0.0);
        assert!(field[boar].at().x < -2.0, "it has run on past");
    }

    #[test]
    fn a_boar_hits_whoever_stays_in_its_line() {
        let mut field = Scenario::new();
        let hero = field.hero("warrior", [0.0, 0.0]);
        field.creature("stubble-boar", [6.5, 0.0]);
        field.until_warned();
        assert!(field.until_impact().damage_taken(hero) > 0.0);
    }
}
