//! Runs from heroes, in dashes that swerve to one side and then the other.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Flees, Ticks};

use super::{Outcome, brain, dash, kin};
use crate::{UnitId, threat, turn::Turn};

/// For this long after a dash, it runs on from a hero so many times further off.
const FRIGHT: Ticks = Ticks::from_seconds(1);
const WARINESS: f32 = 1.8;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    dashes_at: Ticks,
    veers_left: bool,
}

impl Memory {
    pub fn is_startled(&self, now: Ticks) -> bool {
        self.dashes_at > Ticks(0) && now < self.dashes_at + FRIGHT
    }
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Flees) -> Outcome {
    let now = turn.now;
    let memory = &brain(turn, id).memory.flees;
    if now < memory.dashes_at {
        return Outcome::Acted;
    }
    let is_startled = memory.is_startled(now);
    let me = &turn[id];
    let danger = match settings.below {
        Some(share) => me.target.filter(|_| me.fighter.health_share() <= share),
        // One that can fight is shy only until it is in a fight.
        None if me.target.is_some() => me.target.filter(|_| !me.role.fights()),
        None => threat::notice(turn, me, settings.sight * if is_startled { WARINESS } else { 1.0 }),
    };
    let Some(hero) = danger.and_then(|hero| turn.field.unit(hero)) else { return Outcome::Passed };
    let away = -me.heading_to(hero.at());
    let calm = kin(turn, id, settings.herd).filter(|&(other, unit)| other != id && unit.target.is_none());
    let runners: Vec<UnitId> = calm.map(|(other, _)| other).chain([id]).collect();
    let veers_left = !brain(turn, id).memory.flees.veers_left;
    let swerve = if veers_left { settings.swerve } else { -settings.swerve };
    let dashes_at = now + settings.dash.ticks() + settings.rest.ticks();
    for runner in runners {
        brain(turn, runner).memory.flees = Memory { dashes_at, veers_left };
        dash(turn, runner, Vec2::from_angle(swerve.to_radians()).rotate(away), settings.dash);
    }
    Outcome::Acted
}
