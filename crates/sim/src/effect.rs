//! What a skill's effects do to one unit.

use glam::Vec2;
use yvaldis_pack::{Effect, Stat, Ticks};

use crate::{
    Cause, Event, Shove, UnitId,
    blow::Blow,
    damage::{self, Harm},
    fighter::Shield,
    status, threat,
    turn::Turn,
};

const KNOCKBACK_TICKS: Ticks = Ticks(4);
const RUSH_TICKS: Ticks = Ticks(5);
const DASH_TICKS: Ticks = Ticks(8);
const ARMS_LENGTH: f32 = 1.0;

/// Lands a blow on an enemy, unless it misses. Anyone else is left alone.
pub(crate) fn strike(turn: &mut Turn, blow: &Blow, victim: UnitId) {
    if !turn[victim].is_exposed_to(blow.side) {
        return;
    }
    let skill = &turn.pack.skills[blow.skill];
    threat::provoke(turn, victim, blow.by);
    if skill.miss_chance > 0.0 && turn[victim].luck.chance(skill.miss_chance) {
        return turn.emit(Event::Missed { unit: victim, by: blow.by });
    }
    apply(turn, blow, victim, &skill.effects);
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
    let harm =
        |amount, critical| Harm { by: Some(blow.by), cause: Cause::Skill(blow.skill), amount, critical };
    let unit = &mut turn[id];
    let max_health = unit.fighter.stat(Stat::Health);
    match effect {
        Effect::Damage { multiplier } => {
            let ladder = &pack.ladder;
            let spread = unit.luck.between(1.0 - ladder.damage_spread, 1.0 + ladder.damage_spread);
            let critical = unit.luck.chance(blow.critical_chance);
            let factor = multiplier * spread * if critical { ladder.critical_multiplier } else { 1.0 };
            let amount = factor * blow.advantage(pack, unit) * blow.plain_hit(pack, unit);
            damage::land(turn, id, harm(amount, critical));
        }
        Effect::Crush { multiplier } => {
            damage::land(turn, id, harm(multiplier * blow.crush * max_health, false))
        }
        Effect::Knockback { .. } if unit.kind().is_boss() || unit.kind().is_practice(pack) => {}
        Effect::Knockback { distance } => {
            let offset = unit.at() - blow.centre;
            let push = offset.normalize_or(blow.direction) * distance.max(-offset.length());
            unit.footing.shove = Some(shove(push, KNOCKBACK_TICKS));
        }
        Effect::Dash { distance } => unit.footing.shove = Some(shove(blow.direction * distance, DASH_TICKS)),
        Effect::Rush { through } => rush(turn, id, through),
        Effect::Status { status, seconds } => status::afflict(turn, blow, id, status, seconds),
        Effect::WeaponAura { seconds } => {
            blow.aura.into_iter().for_each(|aura| status::afflict(turn, blow, id, aura, seconds));
        }
        Effect::Taunt { seconds } => threat::taunt(turn, id, blow.by, now + seconds.ticks()),
        Effect::Shield { share, seconds } => {
            let amount =
                unit.fighter.shield.map_or(0.0, |shield| shield.amount).max((share * max_health).round());
            unit.fighter.shield = Some(Shield { amount, until: now + seconds.ticks() });
        }
        Effect::Heal { share } => damage::heal(turn, id, (share * max_health).round()),
        Effect::Mana { amount } => unit.fighter.gain_mana(amount),
    }
}

/// Brings a unit to arm's length from its target.
fn rush(turn: &mut Turn, id: UnitId, through: bool) {
    let Some((_, foe)) = turn.foe_of(id) else { return };
    let me = &turn[id];
    let (apart, near) = (me.at().distance(foe.at()), me.radius + foe.radius + ARMS_LENGTH);
    let distance = if through { apart + near } else { apart - near };
    if distance > 0.0 {
        turn[id].footing.shove = Some(shove(me.heading_to(foe.at()) * distance, RUSH_TICKS));
    }
}

fn shove(by: Vec2, ticks: Ticks) -> Shove {
    Shove { step: by / ticks.0 as f32, ticks }
}
