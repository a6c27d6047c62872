//! When hurt, goes to a fresh corpse and uses a skill over it, once for each.

use serde::{Deserialize, Serialize};
use yvaldis_pack::Devours;

use super::{Outcome, fight_memory};
use crate::{Side, UnitId, cast, route, turn::Turn};

const REACH: f32 = 1.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    eaten: Vec<UnitId>,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Devours) -> Outcome {
    let me = &turn[id];
    let Some(brain) = me.brain().filter(|_| me.fighter.health_share() < 1.0) else { return Outcome::Passed };
    let corpses = turn
        .field
        .near(me.at(), settings.sight)
        .filter(|(_, unit)| unit.side == Side::Beasts && !unit.is_alive());
    let fresh = corpses.filter(|(corpse, _)| !brain.memory.fight.devours.eaten.contains(corpse));
    let Some((corpse, body)) = fresh.min_by_key(|(_, unit)| unit.serial) else { return Outcome::Passed };
    if me.gap_to(body) > REACH {
        route::approach(turn, id, corpse, REACH);
    } else {
        fight_memory(turn, id).devours.eaten.push(corpse);
        cast::begin_at(turn, id, &turn.pack.skills[settings.skill], Some(corpse));
    }
    Outcome::Acted
}
