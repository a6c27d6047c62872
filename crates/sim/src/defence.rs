//! What stands between a blow and its victim: a jump, a parry, armour. And what answers it.

use glam::Vec2;
use yvaldis_pack::{Pack, Role, Skill, Trait};

use crate::{Event, Unit, UnitId, blow::Blow, delivery, turn::Turn};

/// A blow over a wider gap than this comes from afar.
const ARMS_LENGTH: f32 = 3.5;

/// Returns whether the blow came to nothing.
pub(crate) fn avoids(turn: &mut Turn, blow: &Blow, victim: UnitId) -> bool {
    let (pack, skill) = (turn.pack, &turn.pack.skills[blow.skill]);
    let miss_chance = skill.miss_chance.max(if blow.is_blind { pack.ladder.wilds.blind_miss } else { 0.0 });
    let is_jumped = skill.low && turn[victim].fighter.has(Trait::Airborne);
    if is_jumped || (miss_chance > 0.0 && turn[victim].luck.chance(miss_chance)) {
        turn.emit(Event::Missed { unit: victim, by: blow.by });
        return true;
    }
    if !parries(turn, blow, skill, victim) {
        return false;
    }
    turn.emit(Event::Parried { unit: victim, by: blow.by });
    if turn[victim].team().is_some() {
        answer(turn, victim, &pack.skills[pack.ladder.verbs.parry], blow.by);
    }
    true
}

/// A hero parries an elite by choice. An elite parries a basic attack by chance, when it is free to.
fn parries(turn: &mut Turn, blow: &Blow, skill: &Skill, victim: UnitId) -> bool {
    let (rules, me) = (&turn.pack.ladder.wilds, &turn[victim]);
    let is_guarding = me.fighter.has(Trait::Parrying);
    if !is_guarding && me.role != Role::Elite {
        return false;
    }
    let Some(attacker) = turn.field.unit(blow.by) else { return false };
    if !is_within(me, me.heading_to(attacker.at()), rules.parry_arc) {
        return false;
    }
    if is_guarding {
        return attacker.role == Role::Elite && skill.is_parryable();
    }
    let is_basic = attacker.fighter.attack.is_some_and(|attack| attack.skill == skill.id);
    is_basic && !me.is_busy(turn.now) && turn[victim].luck.chance(rules.elite_parry)
}

/// The share of a blow that gets through a creature's armour.
pub(crate) fn penetration(pack: &Pack, blow: &Blow, victim: &Unit) -> f32 {
    let armour = victim.kind().creature(pack).and_then(|creature| creature.armour);
    let whole = armour.filter(|armour| armour.unless.is_none_or(|status| victim.fighter.stacks(status) == 0));
    let met = whole.filter(|armour| armour.arc.is_none_or(|arc| is_within(victim, -blow.direction, arc)));
    met.map_or(1.0, |armour| armour.takes)
}

/// Lets a creature that has been hurt strike back, if it is of a kind that does.
pub(crate) fn riposte(turn: &mut Turn, blow: &Blow, victim: UnitId) {
    let (pack, me) = (turn.pack, &turn[victim]);
    let Some(riposte) = me.kind().creature(pack).and_then(|creature| creature.riposte) else { return };
    let is_able = riposte.unless.is_none_or(|status| me.fighter.stacks(status) == 0);
    let is_in_range =
        turn.field.unit(blow.by).is_some_and(|by| (me.gap_to(by) > ARMS_LENGTH) == riposte.afar);
    if is_able && is_in_range && pack.skills[blow.skill].strength() > 0.0 {
        answer(turn, victim, &pack.skills[riposte.skill], blow.by);
    }
}

fn answer(turn: &mut Turn, id: UnitId, skill: &Skill, attacker: UnitId) {
    delivery::land(turn, Blow::aimed(turn, id, skill, Some(attacker)), Some(attacker));
}

/// Whether the unit vector `bearing` lies within `arc` degrees of where `unit` faces.
fn is_within(unit: &Unit, bearing: Vec2, arc: f32) -> bool {
    unit.facing.dot(bearing) >= libm::cosf(arc.to_radians())
}
