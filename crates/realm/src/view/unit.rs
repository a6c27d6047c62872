//! What anyone nearby sees of a unit.

use yvaldis_pack::{Stat, TICKS_PER_SECOND, Ticks};
use yvaldis_protocol::{ActiveStatus, Bearing, Cause, GearView, Motion, UnitKey, UnitKind, Vitals};
use yvaldis_sim::{self as sim, Brain, Fighter, Kind, Side, Unit};

pub(crate) fn key(unit: &Unit) -> UnitKey {
    UnitKey(unit.serial)
}

/// `name` is the player's, for a hero.
pub(crate) fn identity(fighter: &Fighter, name: &str) -> UnitKind {
    let Kind::Hero(class) = fighter.kind else { return kind(fighter.kind) };
    let gear = fighter.attire.iter().flatten().map(|&(item, tier)| GearView { item, tier }).collect();
    UnitKind::Hero { class, name: name.into(), job: fighter.job, gear }
}

/// All that a kind alone can tell.
pub(crate) fn kind(kind: Kind) -> UnitKind {
    match kind {
        Kind::Hero(class) => UnitKind::Hero { class, name: String::new(), job: None, gear: Vec::new() },
        Kind::Creature(id) => UnitKind::Creature { id },
        Kind::Boss(id) => UnitKind::Boss { id },
        Kind::Ally(id) => UnitKind::Ally { id },
        Kind::Building(id) => UnitKind::Building { id },
        Kind::Npc(id) => UnitKind::Npc { id },
        Kind::Companion(id) => UnitKind::Companion { id },
    }
}

pub(crate) fn motion(unit: &Unit) -> Motion {
    Motion {
        at: unit.at().into(),
        velocity: (unit.moved * TICKS_PER_SECOND as f32).into(),
        facing: libm::atan2f(unit.facing.x, unit.facing.y),
    }
}

pub(crate) fn vitals(fighter: &Fighter) -> Vitals {
    Vitals {
        // Whoever is alive has at least one point.
        health: (fighter.health as u32).max(fighter.is_alive().into()),
        max_health: fighter.stat(Stat::Health) as u32,
        shield: fighter.shield.map_or(0, |shield| shield.amount as u32),
    }
}

/// Writes into `bearing`, so that comparing it every tick allocates nothing.
pub(crate) fn bearing(unit: &Unit, now: Ticks, bearing: &mut Bearing) {
    let brain = unit.brain().filter(|_| unit.is_alive());
    bearing.fighting = unit.is_fighting(now);
    bearing.returning = brain.is_some_and(Brain::is_returning);
    bearing.taunted = brain.is_some_and(Brain::is_taunted);
    bearing.phase = 1 + u8::from(unit.brain().is_some_and(|brain| brain.second_phase));
    bearing.stance = unit.stance;
    (bearing.chore, bearing.title, bearing.outlaw) =
        (unit.mien.chore, unit.mien.title, unit.side == Side::Outlaws);
    bearing.turncoat = unit.side == Side::Beasts && unit.kind().class().is_some();
    bearing.rival = if let Side::Rivals(side) = unit.side { Some(side) } else { None };
    bearing.statuses.clear();
    let statuses = unit.fighter.statuses().iter();
    bearing.statuses.extend(statuses.map(|active| ActiveStatus {
        status: active.status,
        until: active.until,
        stacks: active.stacks,
    }));
}

pub(crate) fn cause(cause: sim::Cause) -> Cause {
    match cause {
        sim::Cause::Skill(skill) => Cause::Skill(skill),
        sim::Cause::Status(status) => Cause::Status(status),
        sim::Cause::Event(event) => Cause::Event(event),
    }
}
