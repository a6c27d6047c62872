//! Shows what happens on a field to those who see it.

use yvaldis_pack::Pack;
use yvaldis_protocol::{Hit, Update};
use yvaldis_sim::{Event, Field, UnitId};

use super::Audience;
use crate::view;

impl Audience {
    pub fn show(&mut self, pack: &Pack, field: &Field, happening: &Event) {
        if let Event::WarningEnded { warning, impact } = *happening {
            self.tell_each(Update::WarningEnded { warning, impact }, |viewer| {
                viewer.warnings.extract_if(.., |shown| *shown == warning).count() > 0
            });
        } else if let Some((unit, update)) = sighting(pack, field, happening) {
            self.tell_watchers(unit, update);
        }
    }
}

/// The unit whose watchers are told, and what. Nothing is told of a unit that is gone.
fn sighting(pack: &Pack, field: &Field, happening: &Event) -> Option<(UnitId, Update)> {
    let key = |id: UnitId| field.unit(id).map(view::key);
    Some(match *happening {
        Event::WindUp { unit, skill, target, charge } => {
            (unit, Update::WindUp { unit: key(unit)?, skill, target: target.and_then(key), charge })
        }
        Event::Interrupted { unit } => (unit, Update::Interrupted { unit: key(unit)? }),
        Event::Struck { unit, skill, target, flight } => {
            (unit, Update::Struck { unit: key(unit)?, skill, target: target.and_then(key), flight })
        }
        Event::Pulsed { unit, skill, at, direction } => {
            (unit, Update::Pulsed { unit: key(unit)?, skill, at: at.into(), direction: direction.into() })
        }
        Event::Reacted { unit, reaction } => (unit, Update::Reacted { unit: key(unit)?, reaction }),
        Event::Aided { unit, by, skill } => (unit, Update::Aided { unit: key(unit)?, by: key(by)?, skill }),
        Event::Hit(yvaldis_sim::Hit { unit, by, cause, amount, absorbed, critical, glancing }) => {
            let (by, cause, amount, absorbed) =
                (by.and_then(key), view::cause(cause), amount as u32, absorbed as u32);
            (unit, Update::Hit(Hit { unit: key(unit)?, by, cause, amount, absorbed, critical, glancing }))
        }
        Event::Missed { unit, by } => (unit, Update::Missed { unit: key(unit)?, by: key(by) }),
        Event::Parried { unit, by } => (unit, Update::Parried { unit: key(unit)?, by: key(by) }),
        Event::Exploited { unit, skill } => (unit, Update::Exploited { unit: key(unit)?, skill }),
        Event::Healed { unit, amount } => {
            (unit, Update::Healed { unit: key(unit)?, amount: amount.ceil() as u32 })
        }
        Event::Ordeal { boss } => {
            let rite = field.rites().iter().find(|rite| rite.boss == boss)?;
            (boss, Update::Ordeal(view::ordeal(pack, field, rite)?))
        }
        Event::OrdealEnded { boss, answered } => (boss, Update::OrdealEnded { boss: key(boss)?, answered }),
        // The audience sees these for itself, in the state of the field.
        Event::Warned(_)
        | Event::WarningEnded { .. }
        | Event::Drank { .. }
        | Event::Swapped { .. }
        | Event::Teleported { .. }
        | Event::Dismissed { .. }
        | Event::Left { .. } => return None,
        // Each mode says what these mean to a player.
        Event::Ordered { .. }
        | Event::Died { .. }
        | Event::Refused { .. }
        | Event::Robbed { .. }
        | Event::Pilfered { .. } => {
            return None;
        }
    })
}
