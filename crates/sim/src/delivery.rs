//! How a blow that gave no warning arrives: at once, after a missile's flight, or in pulses.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Aim, Shape, Ticks};

use crate::{Event, Unit, UnitId, blow::Blow, effect, turn::Turn};

/// The widest body that a hero's area can clip.
const WIDEST_BODY: f32 = 5.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Delivery {
    pub blow: Blow,
    target: Option<UnitId>,
    lands_at: Ticks,
}

pub(crate) fn send(turn: &mut Turn, blow: Blow, target: Option<UnitId>, flight: Ticks) {
    let pulses = turn.pack.skills[blow.skill].pulses;
    if pulses.is_none() && flight == Ticks(0) {
        return land(turn, blow, target);
    }
    let (count, every) = pulses.map_or((1, 0), |pulses| (pulses.count, pulses.every.ticks().0));
    let first = turn.now + flight;
    let delivery = |pulse| Delivery { blow, target, lands_at: first + Ticks(every * pulse) };
    turn.field.deliveries.extend((0..count).map(delivery));
}

pub(crate) fn land_due(turn: &mut Turn) {
    while let Some(due) = turn.field.deliveries.iter().position(|one| one.lands_at <= turn.now) {
        let Delivery { blow, target, .. } = turn.field.deliveries.remove(due);
        let skill = &turn.pack.skills[blow.skill];
        let target = target.filter(|&target| turn.field.unit(target).is_some());
        let is_alive = |id| turn.field.unit(id).is_some_and(Unit::is_alive);
        let has_footing = match skill.aim {
            Aim::Target if skill.pulses.is_some() => target.is_some_and(is_alive) && is_alive(blow.by),
            Aim::Target => target.is_some(),
            Aim::Caster | Aim::Ahead => is_alive(blow.by),
            Aim::Ground => true,
        };
        if has_footing {
            land(turn, blow, target);
        }
    }
}

pub(crate) fn land(turn: &mut Turn, mut blow: Blow, target: Option<UnitId>) {
    let skill = &turn.pack.skills[blow.skill];
    let anchor = match skill.aim {
        Aim::Target => target,
        Aim::Caster | Aim::Ahead => Some(blow.by),
        Aim::Ground => None,
    };
    let centre = anchor.and_then(|id| turn.field.unit(id)).map_or(blow.centre, Unit::at);
    if skill.pulses.is_some() {
        turn.emit(Event::Pulsed { unit: blow.by, skill: skill.id, at: centre, direction: blow.direction });
    }
    let Some(shape) = skill.shape else {
        return target.into_iter().for_each(|target| effect::strike(turn, &blow, target));
    };
    blow.centre = centre;
    for victim in touched(turn, &blow, shape) {
        effect::strike(turn, &blow, victim);
    }
}

/// Unlike a telegraph, which tests the centre, an unannounced area hits any body that it touches.
fn touched(turn: &Turn, blow: &Blow, shape: Shape) -> Vec<UnitId> {
    let near = turn.field.near(blow.centre, shape.extent() + WIDEST_BODY);
    let foes = near.filter(|(_, unit)| unit.is_exposed_to(blow.side));
    foes.filter(|(_, unit)| shape.distance(unit.at() - blow.centre, blow.direction) <= unit.radius)
        .map(|(id, _)| id)
        .collect()
}
