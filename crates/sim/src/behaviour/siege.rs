//! A beast that has been sent against a party. It keeps its ways of fighting, and none of its ways out.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Behaviour, Sense, Stance, Ticks};

use super::{Outcome, brain, fights};
use crate::{Side, Unit, UnitId, turn::Turn};

/// The gap over which it strikes once it has closed in, so that any sword can answer.
const ARMS_LENGTH: f32 = 1.5;
/// An attack that reaches further than this is a shot.
const BOWSHOT: f32 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Siege {
    holds_fire_until: Ticks,
    skirmishes: Ticks,
    /// Set when it first has its target in range.
    closes_in_at: Option<Ticks>,
}

impl Siege {
    /// For one that a besieger has called up.
    pub fn joined(self) -> Self {
        Self { closes_in_at: None, ..self }
    }
}

impl Unit {
    /// Sets a beast on the nearest heroes, wherever they are. It shoots from afar for `skirmishes` at most.
    pub fn besieging(self, holds_fire_until: Ticks, skirmishes: Ticks) -> Self {
        self.in_siege(Siege { holds_fire_until, skirmishes, closes_in_at: None })
    }

    pub(crate) fn in_siege(mut self, siege: Siege) -> Self {
        if self.stance != Stance::Arriving {
            self.stance = Stance::Upright;
        }
        if let Some(brain) = self.brain_mut() {
            (brain.alert, brain.resting, brain.needs) = (true, Stance::Upright, Sense::Sight);
            brain.siege = Some(siege);
        }
        self
    }
}

pub(super) fn act(turn: &mut Turn, id: UnitId, behaviours: &[Behaviour], siege: Siege) {
    let holds_fire = turn.now < siege.holds_fire_until;
    let is_kept = |behaviour: &&Behaviour| match behaviour {
        Behaviour::Hops(_) | Behaviour::TurnsSlowly(_) => true,
        Behaviour::Reacts(_) | Behaviour::TakesRunUp(_) | Behaviour::Telegraphs(_) => !holds_fire,
        _ => false,
    };
    if !behaviours.iter().filter(is_kept).any(|behaviour| super::act(turn, id, behaviour) == Outcome::Acted) {
        fight(turn, id, siege);
    }
}

fn fight(turn: &mut Turn, id: UnitId, mut siege: Siege) {
    let (now, me) = (turn.now, &turn[id]);
    let (Some((_, foe)), Some(attack)) = (turn.foe_of(id), me.fighter.attack) else { return };
    let reach = turn.pack.skills[attack.skill].reach.unwrap_or_default();
    if reach <= BOWSHOT {
        fights::within(turn, id, ARMS_LENGTH);
        return;
    }
    if me.gap_to(foe) <= reach {
        siege.closes_in_at.get_or_insert(now + siege.skirmishes);
    }
    let is_comrade = |unit: &Unit| unit.side == Side::Beasts && unit.is_alive() && unit.role.fights();
    let keeps_off = siege.closes_in_at.is_none_or(|at| now < at)
        && turn.field.units().any(|(other, unit)| other != id && is_comrade(unit));
    brain(turn, id).siege = Some(siege);
    turn[id].fighter.set_ready_at(attack.skill, attack.ready_at.max(siege.holds_fire_until));
    fights::within(turn, id, if keeps_off { reach } else { ARMS_LENGTH });
}
