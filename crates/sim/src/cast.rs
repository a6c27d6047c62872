//! A skill's course: wind-up, strike, and the flight of its missile.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Aim, Id, Seconds, Shape, Skill, Ticks};

use crate::{
    Event, Side, UnitId,
    effect::{self, Blow},
    telegraph,
    turn::Turn,
};

/// The widest body that a hero's area can clip.
const WIDEST_BODY: f32 = 5.0;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Cast {
    pub blow: Blow,
    pub target: Option<UnitId>,
    pub strikes_at: Ticks,
    /// Its telegraph, if it has one.
    pub warning: Option<u32>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Missile {
    blow: Blow,
    target: UnitId,
    lands_at: Ticks,
}

/// Starts a wind-up at the unit's target. The caller has checked reach, cooldown and mana.
/// Returns the tick of the strike.
pub(crate) fn begin(turn: &mut Turn, id: UnitId, skill: &Skill) -> Ticks {
    let now = turn.now;
    let is_telegraphed = turn[id].side == Side::Beasts && skill.shape.is_some() && skill.aim != Aim::Target;
    let is_hurried = is_telegraphed && turn[id].brain().is_some_and(|brain| brain.second_phase);
    let phase = &turn.pack.ladder.bosses.second_phase;
    let (haste, cooling) = if is_hurried { (phase.charge, phase.cooldown) } else { (1.0, 1.0) };
    let charge = (skill.charge * haste).ticks();
    let target = skill.reach.and(turn.foe_of(id)).map(|(target, _)| target);
    let blow = Blow::aimed(turn, id, skill, target);

    let unit = &mut turn[id];
    unit.fighter.mana -= skill.mana;
    unit.fighter.set_ready_at(skill.id, now + (skill.cooldown * cooling).ticks());
    unit.facing = blow.direction;
    if is_telegraphed || !skill.mobile {
        unit.halt();
    }
    turn.emit(Event::WindUp { unit: id, skill: skill.id, target, charge });
    let warning =
        skill.shape.filter(|_| is_telegraphed).map(|shape| telegraph::warn(turn, blow, shape, charge));
    turn[id].cast = Some(Cast { blow, target, strikes_at: now + charge, warning });
    now + charge
}

/// Stops a wind-up. Its mana and cooldown are given back, so that a dodge costs only time.
pub(crate) fn interrupt(turn: &mut Turn, id: UnitId) {
    let Some(cast) = turn[id].cast.take() else { return };
    let (skill, now) = (&turn.pack.skills[cast.blow.skill], turn.now);
    turn[id].fighter.gain_mana(skill.mana);
    turn[id].fighter.set_ready_at(skill.id, now);
    turn.emit(Event::Interrupted { unit: id });
    if let Some(warning) = cast.warning {
        telegraph::cancel(turn, warning);
    }
}

/// Strikes, if the unit's wind-up is over.
pub(crate) fn advance(turn: &mut Turn, id: UnitId) {
    let now = turn.now;
    let Some(cast) = turn[id].cast.take_if(|cast| cast.strikes_at <= now) else { return };
    let skill = &turn.pack.skills[cast.blow.skill];
    turn[id].recovers_at = now + skill.recovery.ticks();
    let target = cast.target.filter(|&target| turn.field.unit(target).is_some());
    let flight = match (skill.missile_speed, target) {
        (Some(speed), Some(target)) => Seconds(turn[id].at().distance(turn[target].at()) / speed).ticks(),
        _ => Ticks(0),
    };
    turn.emit(Event::Struck { unit: id, skill: skill.id, target, flight });
    effect::apply(turn, &cast.blow, id, &skill.on_self);
    match (cast.warning, target) {
        (Some(warning), _) => turn.emit(Event::WarningEnded { warning, impact: true }),
        (None, Some(target)) if flight > Ticks(0) => {
            turn.field.missiles.push(Missile { blow: cast.blow, target, lands_at: now + flight });
        }
        (None, _) => land(turn, cast.blow, target),
    }
}

/// Uses a skill at once and on oneself, whatever else the unit is doing.
pub(crate) fn invoke(turn: &mut Turn, id: UnitId, skill: Id<Skill>) {
    let skill = &turn.pack.skills[skill];
    turn.emit(Event::Struck { unit: id, skill: skill.id, target: None, flight: Ticks(0) });
    effect::apply(turn, &Blow::aimed(turn, id, skill, None), id, &skill.on_self);
}

pub(crate) fn land_missiles(turn: &mut Turn) {
    while let Some(due) = turn.field.missiles.iter().position(|missile| missile.lands_at <= turn.now) {
        let Missile { blow, target, .. } = turn.field.missiles.remove(due);
        if turn.field.unit(target).is_some() {
            land(turn, blow, Some(target));
        }
    }
}

/// Lands a blow that gave no warning.
fn land(turn: &mut Turn, mut blow: Blow, target: Option<UnitId>) {
    let skill = &turn.pack.skills[blow.skill];
    let Some(shape) = skill.shape else {
        return target.into_iter().for_each(|target| effect::strike(turn, &blow, target));
    };
    let anchor = match skill.aim {
        Aim::Target => target,
        Aim::Caster | Aim::Ahead => Some(blow.by),
        Aim::Ground => None,
    };
    blow.centre = anchor.and_then(|id| turn.field.unit(id)).map_or(blow.centre, |unit| unit.at());
    for victim in touched(turn, &blow, shape) {
        effect::strike(turn, &blow, victim);
    }
}

/// Unlike a telegraph, which tests the centre, an unannounced area hits any body that it touches.
fn touched(turn: &Turn, blow: &Blow, shape: Shape) -> Vec<UnitId> {
    let near = turn.field.near(blow.centre, shape.extent() + WIDEST_BODY);
    near.filter(|(_, unit)| shape.distance(unit.at() - blow.centre, blow.direction) <= unit.radius)
        .map(|(id, _)| id)
        .collect()
}
