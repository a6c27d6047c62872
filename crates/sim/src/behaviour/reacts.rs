//! Uses a skill when something prompts it.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Id, Prompt, Reacts, Skill, Ticks, Trait};

use super::{Outcome, brain, kin};
use crate::{PERSON_RADIUS, Unit, UnitId, cast, turn::Turn};

const WOUNDED: f32 = 0.5;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    /// The skills that are cooling, and until when.
    cooling: Vec<(Id<Skill>, Ticks)>,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &Reacts) -> Outcome {
    let (now, skill) = (turn.now, &turn.pack.skills[settings.skill]);
    let cooling = &mut brain(turn, id).memory.reacts.cooling;
    cooling.retain(|&(_, until)| until > now);
    if cooling.iter().any(|&(other, _)| other == skill.id) || !settings.when.include(turn.field.conditions) {
        return Outcome::Passed;
    }
    let Some(cause) = prompter(turn, id, settings) else { return Outcome::Passed };
    brain(turn, id).memory.reacts.cooling.push((skill.id, now + skill.cooldown.ticks()));
    cast::begin_at(turn, id, skill, skill.reach.map(|_| cause));
    Outcome::Acted
}

/// The unit that prompts it, which may be itself.
fn prompter(turn: &Turn, id: UnitId, settings: &Reacts) -> Option<UnitId> {
    let me = &turn[id];
    let hero_who = |is_it: fn(&Unit) -> bool| {
        let mut near = turn.field.near(me.at(), me.radius + settings.within + PERSON_RADIUS);
        near.find(|(_, unit)| unit.is_exposed_to(me.side) && is_it(unit)).map(|(hero, _)| hero)
    };
    let is_running =
        |foe: &Unit| me.gap_to(foe) <= settings.within && foe.moved.dot(foe.at() - me.at()) > 0.0;
    match settings.to {
        Prompt::Hero => hero_who(|hero| !hero.fighter.has(Trait::Airborne)),
        Prompt::Light => hero_who(|hero| hero.fighter.has(Trait::Lit)),
        Prompt::Flight => turn.foe_of(id).filter(|(_, foe)| is_running(foe)).map(|(foe, _)| foe),
        Prompt::Steps => (me.target.is_some() && me.moved != Vec2::ZERO).then_some(id),
        Prompt::Wounds => (me.fighter.health_share() <= WOUNDED).then_some(id),
        Prompt::HurtKin => kin(turn, id, settings.within)
            .find(|&(other, unit)| other != id && unit.fighter.health_share() < 1.0)
            .map(|(other, _)| other),
    }
}
