//! What a skill's effects do to one unit.

use yvaldis_pack::{Aim, Effect, Skill, Stat, Ticks};

use crate::{
    Cause, Event, Kind, Shove, Side, UnitId,
    blow::Blow,
    damage::{self, Harm},
    defence,
    fighter::Shield,
    presence, status, threat,
    turn::Turn,
};

const KNOCKBACK_TICKS: Ticks = Ticks(4);
const RUSH_TICKS: Ticks = Ticks(5);
const DASH_TICKS: Ticks = Ticks(8);
const ARMS_LENGTH: f32 = 1.0;

/// Lands a blow on an enemy, unless it is avoided. Anyone else is left alone.
pub(crate) fn strike(turn: &mut Turn, blow: &Blow, victim: UnitId) {
    let skill = &turn.pack.skills[blow.skill];
    if skill.gentle {
        return touch(turn, blow, victim, skill);
    }
    if !turn[victim].is_exposed_to(blow.side) {
        return;
    }
    threat::provoke(turn, victim, blow.by);
    if !defence::avoids(turn, blow, victim) {
        exploit(turn, blow, victim);
        apply(turn, blow, victim, &skill.effects);
        defence::riposte(turn, blow, victim);
    }
}

/// A gentle skill starts no fight, and does not follow one who has slipped away during its wind-up.
fn touch(turn: &mut Turn, blow: &Blow, id: UnitId, skill: &Skill) {
    const SLACK: f32 = 2.0;
    let gap = turn.field.unit(blow.by).map_or(0.0, |caster| caster.gap_to(&turn[id]));
    if skill.reach.is_some_and(|reach| gap > reach + SLACK) {
        turn.emit(Event::Missed { unit: id, by: blow.by });
    } else if turn[id].is_at_hand() {
        apply(turn, blow, id, &skill.effects);
    }
}

fn exploit(turn: &mut Turn, blow: &Blow, victim: UnitId) {
    for weakness in
        turn[victim].kind().weaknesses(turn.pack).iter().filter(|weakness| weakness.to == blow.skill)
    {
        if weakness.during.is_none_or(|status| turn[victim].fighter.stacks(status) > 0) {
            turn.emit(Event::Exploited { unit: victim, skill: blow.skill });
            apply(turn, blow, victim, &weakness.effects);
        }
    }
}

/// Has a dying creature use a last skill on itself.
pub(crate) fn bequeath(turn: &mut Turn, id: UnitId, skill: &Skill) {
    turn.emit(Event::Struck { unit: id, skill: skill.id, target: None, flight: Ticks(0) });
    let blow = Blow::aimed(turn, id, skill, None);
    skill.on_self.iter().for_each(|&effect| apply_one(turn, &blow, id, effect));
}

pub(crate) fn apply(turn: &mut Turn, blow: &Blow, id: UnitId, effects: &[Effect]) {
    let struck = turn[id].kind();
    let times = |effect| if matches!(effect, Effect::Damage { .. }) { blow.strokes as usize } else { 1 };
    for effect in effects.iter().flat_map(|&effect| std::iter::repeat_n(effect, times(effect))) {
        // What follows a killing effect must not fall on the reserve hero who has just entered.
        if turn[id].is_alive() && turn[id].kind() == struck {
            apply_one(turn, blow, id, effect);
        }
    }
}

fn apply_one(turn: &mut Turn, blow: &Blow, id: UnitId, effect: Effect) {
    let (pack, now) = (turn.pack, turn.now);
    let unit = &mut turn[id];
    let takes = unit.fighter.takes * blow.force;
    let harm = |amount: f32| Harm::plain(Some(blow.by), Cause::Skill(blow.skill), amount * takes);
    let max_health = unit.fighter.stat(Stat::Health);
    match effect {
        Effect::Damage { multiplier } => {
            let ladder = &pack.ladder;
            let spread = unit.luck.between(1.0 - ladder.damage_spread, 1.0 + ladder.damage_spread);
            let critical = unit.luck.chance(blow.critical_chance);
            let factor = multiplier * spread * if critical { ladder.critical_multiplier } else { 1.0 };
            let through = defence::penetration(pack, blow, unit);
            let amount = factor * through * blow.advantage(pack, unit) * blow.plain_hit(pack, unit);
            damage::land(turn, id, Harm { critical, glancing: through < 1.0, ..harm(amount) });
        }
        // A share of a castle is far more than a share of a hero, so a wall takes it as a plain blow.
        Effect::Crush { multiplier } if matches!(unit.kind(), Kind::Building(_)) => {
            let amount = multiplier * blow.plain_hit(pack, unit);
            damage::land(turn, id, harm(amount));
        }
        Effect::Crush { multiplier } => damage::land(turn, id, harm(multiplier * blow.crush * max_health)),
        Effect::Knockback { .. } if unit.kind().is_boss() || unit.kind().is_practice(pack) => {}
        Effect::Knockback { .. } if matches!(unit.kind(), Kind::Building(_)) => {}
        // Nor does what grows from the ground give way.
        Effect::Knockback { .. } if unit.kind().beast(pack).is_some_and(|beast| beast.speed == 0.0) => {}
        Effect::Knockback { distance } => {
            let offset = unit.at() - blow.centre;
            let push = offset.normalize_or(blow.direction) * distance.max(-offset.length());
            unit.footing.shove = Some(Shove::over(push, KNOCKBACK_TICKS));
        }
        Effect::Dash { distance } => {
            unit.footing.shove = Some(Shove::over(blow.direction * distance, DASH_TICKS))
        }
        Effect::Rush { through } => rush(turn, blow, id, through),
        Effect::Status { status, seconds } => status::afflict(turn, blow, id, status, seconds * blow.potency),
        Effect::WeaponAura { seconds } => {
            blow.aura.into_iter().for_each(|aura| status::afflict(turn, blow, id, aura, seconds));
        }
        Effect::Taunt { seconds } => threat::taunt(turn, id, blow.by, now + seconds.ticks()),
        Effect::Shield { share, seconds } => {
            let raised = (share * blow.potency * max_health).round();
            let amount = unit.fighter.shield.map_or(0.0, |shield| shield.amount).max(raised);
            unit.fighter.shield = Some(Shield { amount, until: now + seconds.ticks() });
        }
        Effect::Heal { share } => damage::heal(turn, id, (share * blow.potency * max_health).round()),
        Effect::Mana { amount } => unit.fighter.gain_mana(amount * blow.potency),
        Effect::Toggle { status } => unit.fighter.toggle(pack, status, unit.fighter.stacks(status) == 0),
        Effect::Dispel { status } => unit.fighter.toggle(pack, status, false),
        Effect::Sunder => unit.fighter.shield = None,
        Effect::Steal { gold, item } => turn.emit(Event::Robbed { unit: id, by: blow.by, gold, item }),
        Effect::Summon { creature, count, distance, seconds } => {
            presence::summon(turn, blow, creature, (count, distance), seconds);
        }
        Effect::Dismiss if unit.kind().creature(pack).is_none() => {}
        Effect::Dismiss => {
            presence::leave(turn, id);
            turn.emit(Event::Dismissed { unit: id, by: blow.by, skill: blow.skill });
        }
    }
}

/// Brings a unit to arm's length from its target. A beast keeps to the line that it has warned of.
fn rush(turn: &mut Turn, blow: &Blow, id: UnitId, through: bool) {
    let Some((_, foe)) = turn.foe_of(id) else { return };
    let me = &turn[id];
    let is_warned = blow.side == Side::Beasts && turn.pack.skills[blow.skill].aim == Aim::Ahead;
    let heading = if is_warned { blow.direction } else { me.heading_to(foe.at()) };
    let (apart, near) = (heading.dot(foe.at() - me.at()), me.radius + foe.radius + ARMS_LENGTH);
    let distance = if through { apart + near } else { apart - near };
    if distance > 0.0 {
        turn[id].footing.shove = Some(Shove::over(heading * distance, RUSH_TICKS));
    }
}
