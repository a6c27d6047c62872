//! A skill's course: its wind-up and its strike.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Aim, Id, Seconds, Skill, Stance, Stat, Ticks};

use crate::{Event, Side, UnitId, aid, blow::Blow, delivery, effect, telegraph, turn::Turn};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cast {
    pub blow: Blow,
    pub target: Option<UnitId>,
    pub strikes_at: Ticks,
    /// Its telegraph, if it has one.
    pub warning: Option<u32>,
}

/// Starts a wind-up at the unit's target. The caller has checked reach, cooldown and mana.
/// Returns the tick of the strike.
pub(crate) fn begin(turn: &mut Turn, id: UnitId, skill: &Skill) -> Ticks {
    let target = skill.reach.and(turn.mark_of(id, skill)).map(|(target, _)| target);
    begin_at(turn, id, skill, target)
}

pub(crate) fn begin_at(turn: &mut Turn, id: UnitId, skill: &Skill, target: Option<UnitId>) -> Ticks {
    let now = turn.now;
    let is_telegraphed = turn[id].side == Side::Beasts && skill.shape.is_some() && skill.aim != Aim::Target;
    let is_hurried = is_telegraphed && turn[id].brain().is_some_and(|brain| brain.second_phase);
    let phase = &turn.pack.ladder.bosses.second_phase;
    let (hurry, cooling) = if is_hurried { (phase.charge, phase.cooldown) } else { (1.0, 1.0) };
    let charge = (skill.charge * hurry).ticks();
    let blow = Blow::aimed(turn, id, skill, target);

    let unit = &mut turn[id];
    unit.fighter.mana -= skill.mana;
    let cooling = cooling / (1.0 + unit.fighter.stat(Stat::Haste));
    unit.fighter.set_ready_at(skill.id, now + (skill.cooldown * cooling).ticks());
    unit.facing = blow.direction;
    if is_telegraphed || !skill.mobile {
        unit.halt();
    }
    // A warning is notice enough, so its caster may stay hidden until it strikes.
    if !is_telegraphed && !skill.gentle {
        unit.stance = Stance::Upright;
    }
    // A creature that has let a hero get this close holds still to be handled.
    if let Some(handled) = target.filter(|_| skill.gentle && blow.side.is_heroes())
        && !turn[handled].brain().is_some_and(|brain| brain.memory.is_startled(now))
    {
        turn[handled].halt();
        turn[handled].recovers_at = now + charge + Ticks(1);
    }
    turn.emit(Event::WindUp { unit: id, skill: skill.id, target, charge });
    let warning =
        skill.shape.filter(|_| is_telegraphed).map(|shape| telegraph::warn(turn, blow, shape, charge));
    turn[id].cast = Some(Cast { blow, target, strikes_at: now + charge, warning });
    now + charge
}

/// Stops a wind-up. A hero's mana and cooldown are given back, so that a dodge costs only time.
pub(crate) fn interrupt(turn: &mut Turn, id: UnitId) {
    let Some(cast) = turn[id].cast.take() else { return };
    let (skill, now) = (&turn.pack.skills[cast.blow.skill], turn.now);
    if turn[id].side.is_heroes() {
        turn[id].fighter.gain_mana(skill.mana);
        turn[id].fighter.set_ready_at(skill.id, now);
    }
    turn.emit(Event::Interrupted { unit: id });
    if let Some(warning) = cast.warning {
        telegraph::cancel(turn, warning);
    }
}

/// Strikes, if the unit's wind-up is over.
pub(crate) fn advance(turn: &mut Turn, id: UnitId) {
    let now = turn.now;
    let Some(mut cast) = turn[id].cast.take_if(|cast| cast.strikes_at <= now) else { return };
    let skill = &turn.pack.skills[cast.blow.skill];
    turn[id].recovers_at = now + skill.recovery.ticks();
    if !skill.gentle {
        turn[id].stance = Stance::Upright;
    }
    if let Some(status) = skill.spends {
        let pack = turn.pack;
        cast.blow.strokes = turn[id].fighter.spend(pack, status).max(1);
    }
    let target = cast.target.filter(|&target| turn.field.unit(target).is_some());
    // A warning fixes a direction. Without one, a caster who has walked on still aims true.
    if let Some(target) = target.filter(|_| cast.warning.is_none()) {
        cast.blow.direction = turn[id].heading_to(turn[target].at());
    }
    let flight = match (skill.missile_speed, target) {
        (Some(speed), Some(target)) => Seconds(turn[id].at().distance(turn[target].at()) / speed).ticks(),
        _ => Ticks(0),
    };
    turn.emit(Event::Struck { unit: id, skill: skill.id, target, flight });
    effect::apply(turn, &cast.blow, id, &skill.on_self);
    skill.on_allies.iter().for_each(|aid| aid::give(turn, &cast.blow, aid));
    match cast.warning {
        Some(warning) => turn.emit(Event::WarningEnded { warning, impact: true }),
        None => delivery::send(turn, cast.blow, target, flight),
    }
}

/// Uses a skill at once, on oneself and one's friends, whatever else the unit is doing.
pub(crate) fn invoke(turn: &mut Turn, id: UnitId, skill: Id<Skill>, potency: f32) {
    let skill = &turn.pack.skills[skill];
    turn.emit(Event::Struck { unit: id, skill: skill.id, target: None, flight: Ticks(0) });
    let mut blow = Blow::aimed(turn, id, skill, None);
    blow.potency = potency;
    effect::apply(turn, &blow, id, &skill.on_self);
    skill.on_allies.iter().for_each(|aid| aid::give(turn, &blow, aid));
}
