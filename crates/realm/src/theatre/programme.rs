//! What is noted of a fight as it is run through, for the timeline of its replay.

use std::ops::RangeInclusive;

use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::{Highlight, Programme, Subject, Turning};
use yvaldis_sim::{Cause, Event, Field, Kind, Side, Unit, UnitId};

use super::Ticket;
use crate::view;

const SAMPLING: Ticks = Ticks::from_seconds(1);

#[derive(Debug, Default)]
pub(super) struct Notes {
    hero_shares: Vec<f32>,
    foe_health: Vec<f32>,
    highlights: Vec<Highlight>,
    is_second_phase: bool,
}

impl Notes {
    pub fn look(&mut self, field: &Field, ticket: &Ticket, elapsed: Ticks) {
        if !elapsed.is_beat(SAMPLING, 0) {
            return;
        }
        let hero = &field[ticket.part().unit];
        let is_foe = |&(id, unit): &(UnitId, &Unit)| match ticket.reel.subject {
            // Beside a boss, the others' health would only blur its line.
            Subject::Boss(boss) => unit.kind() == Kind::Boss(boss),
            _ => unit.side == Side::Beasts && (unit.is_fighting(field.now()) || hero.target == Some(id)),
        };
        self.foe_health.push(field.units().filter(is_foe).map(|(_, unit)| unit.fighter.health).sum());
        self.hero_shares.push(hero.fighter.health_share());
    }

    pub fn hear(&mut self, pack: &Pack, field: &Field, hero: UnitId, event: &Event) {
        let what = match *event {
            Event::Hit(hit) if hit.unit == hero => match hit.cause {
                Cause::Skill(skill) if pack.skills[skill].shape.is_some() => {
                    Turning::Caught(view::cause(hit.cause))
                }
                _ => return,
            },
            Event::Hit(hit) => {
                let Some(brain) =
                    field.unit(hit.unit).filter(|unit| unit.kind().is_boss()).and_then(|boss| boss.brain())
                else {
                    return;
                };
                if std::mem::replace(&mut self.is_second_phase, brain.second_phase) || !brain.second_phase {
                    return;
                }
                Turning::SecondPhase
            }
            Event::Drank { unit, .. } if unit == hero => Turning::Drank,
            Event::Died { unit, cause, .. } if unit == hero => Turning::Fell(view::cause(cause)),
            Event::Died { unit, .. } => match field.unit(unit).map(|unit| unit.kind()) {
                Some(Kind::Boss(boss)) => Turning::BossFell(boss),
                _ => return,
            },
            Event::OrdealEnded { answered: Some(answered), .. } => Turning::Ordeal { answered },
            _ => return,
        };
        self.highlights.push(Highlight { tick: field.now(), what });
    }

    pub fn into_programme(mut self, ticket: &Ticket, ticks: RangeInclusive<Ticks>) -> Programme {
        let percent = |share: f32| (share * 100.0).ceil() as u8;
        let most = self.foe_health.iter().copied().fold(1.0, f32::max);
        // Until the first foe joins in, it is as whole as when it does.
        let unharmed = self.foe_health.iter().take_while(|health| **health == 0.0).count();
        let opening = self.foe_health.get(unharmed).copied().unwrap_or(most);
        self.foe_health[..unharmed].fill(opening);
        Programme {
            billing: ticket.billing(),
            seed: ticket.reel.seed.map(|seed| seed.to_string()),
            first: *ticks.start(),
            last: *ticks.end(),
            hero_health: self.hero_shares.into_iter().map(percent).collect(),
            foe_health: self.foe_health.iter().map(|health| percent(health / most)).collect(),
            highlights: self.highlights,
        }
    }
}
