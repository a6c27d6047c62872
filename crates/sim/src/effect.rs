//! What a skill's effects do to one unit.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Aim, Effect, Id, Seconds, Skill, Stat, Status, Ticks};

use crate::{
    Cause, Event, Shove, Side, UnitId,
    damage::{self, Harm},
    fighter::{Active, Shield},
    threat,
    turn::Turn,
};

const KNOCKBACK_TICKS: Ticks = Ticks(4);
const DASH_TICKS: Ticks = Ticks(8);

/// One use of a skill, with all that it needs of its caster, who may be gone when it lands.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Blow {
    pub skill: Id<Skill>,
    pub by: UnitId,
    pub side: Side,
    pub centre: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    attack: f32,
    critical_chance: f32,
    /// The share of maximum health that each point of a crush's multiplier takes.
    crush: f32,
    aura: Option<Id<Status>>,
}

impl Blow {
    pub fn aimed(turn: &Turn, by: UnitId, skill: &Skill, target: Option<UnitId>) -> Self {
        let (caster, ladder) = (&turn[by], &turn.pack.ladder);
        let mark = target.map_or(caster.at(), |target| turn[target].at());
        let is_enraged = caster.brain().is_some_and(|brain| brain.second_phase);
        Self {
            skill: skill.id,
            by,
            side: caster.side,
            centre: if skill.aim == Aim::Ground { mark } else { caster.at() },
            direction: caster.heading_to(mark),
            attack: caster.fighter.stat(Stat::Attack),
            critical_chance: caster.fighter.stat(Stat::Critical),
            crush: ladder.crush_share * if is_enraged { ladder.bosses.second_phase.damage } else { 1.0 },
            aura: caster.fighter.aura,
        }
    }
}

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
    for &effect in effects {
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
            let amount = factor * ladder.hit(blow.attack, unit.fighter.stat(Stat::Defence));
            damage::land(turn, id, harm(amount, critical));
        }
        Effect::Crush { multiplier } => {
            damage::land(turn, id, harm(multiplier * blow.crush * max_health, false))
        }
        Effect::Knockback { .. } if unit.kind().is_boss() || unit.kind().is_practice(pack) => {}
        Effect::Knockback { distance } => {
            let away = (unit.at() - blow.centre).normalize_or(blow.direction);
            unit.footing.shove = Some(shove(away * distance, KNOCKBACK_TICKS));
        }
        Effect::Dash { distance } => unit.footing.shove = Some(shove(blow.direction * distance, DASH_TICKS)),
        Effect::Status { status, seconds } => afflict(turn, blow, id, status, seconds),
        Effect::WeaponAura { seconds } => {
            blow.aura.into_iter().for_each(|aura| afflict(turn, blow, id, aura, seconds));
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

fn afflict(turn: &mut Turn, blow: &Blow, id: UnitId, status: Id<Status>, seconds: Seconds) {
    let (pack, until) = (turn.pack, turn.now + seconds.ticks());
    let fighter = &mut turn[id].fighter;
    let damage =
        pack.statuses[status].damage_per_second * pack.ladder.hit(blow.attack, fighter.stat(Stat::Defence));
    fighter.add_status(pack, Active { status, until, damage, source: Some(blow.by) });
}

fn shove(by: Vec2, ticks: Ticks) -> Shove {
    Shove { step: by / ticks.0 as f32, ticks }
}
