//! Tells each event of the world to the players that it concerns.

use yvaldis_pack::Pack;
use yvaldis_protocol::{Hit, Lair, Notice, Update};
use yvaldis_sim::{self as sim, UnitId};
use yvaldis_world::{Event, World};

use super::audience::Audience;
use crate::{notice, view};

pub(crate) fn spread(pack: &Pack, world: &World, audience: &mut Audience, event: &Event) {
    let field = world.field();
    match *event {
        Event::Field(ref happening) => spread_happening(world, audience, happening),
        // That is told once it is stored.
        Event::Changed { .. } => {}
        Event::Sailed { player, to } => audience.tell(player.into(), Update::Sailing { island: to.island }),
        Event::Practised { player, ref bout } => audience.tell(player.into(), view::bout(bout, field.now())),
        Event::Experience { player, gained } => {
            if let Some(owner) = world.player(player) {
                audience.tell(player.into(), view::experience(pack, &owner.account, gained));
            }
        }
        Event::LevelledUp { unit } => {
            let level = field[unit].fighter.level;
            audience.tell_watchers(unit, Update::LevelledUp { unit: view::key(&field[unit]), level });
        }
        Event::Said { player, npc, line } => {
            let answer =
                world.player(player).and_then(|one| view::answer(pack, &one.account, &field[npc], line));
            answer.into_iter().for_each(|answer| audience.tell(player.into(), answer));
        }
        Event::Denied { player, why } => {
            audience.tell(player.into(), Update::Refused(notice::of_denial(why)))
        }
        Event::Turned => audience.tell_all(view::almanac(pack, world)),
        Event::Tamed { player, creature } => {
            audience.tell(
                player.into(),
                Update::Told(Notice::new("news-tamed").with("creature_key", creature.text_key())),
            );
        }
        Event::Hinted { player, brew } => {
            audience.tell(
                player.into(),
                Update::Told(Notice::new("news-hinted").with("brew_key", brew.text_key())),
            );
        }
        Event::Robbed { player, thief, ref haul } => {
            audience.tell(player.into(), Update::Told(notice::of_theft(thief, haul)))
        }
        Event::Recovered { player, thief } => {
            audience.tell(player.into(), Update::Told(notice::of_recovery(thief)))
        }
        Event::Flooded { player, place } => {
            audience.tell(
                player.into(),
                Update::Refused(Notice::new("refusal-flooded").with("place_key", place.text_key())),
            );
        }
        Event::BossFell { boss } | Event::BossReturned { boss } => {
            let key =
                if matches!(event, Event::BossFell { .. }) { "news-boss-fell" } else { "news-boss-returned" };
            audience.tell_all(Update::Told(Notice::new(key).with("boss_key", boss.text_key())));
            audience.tell_all(lairs(world));
        }
    }
}

pub(crate) fn lairs(world: &World) -> Update {
    let lair = |lair: &yvaldis_world::Lair| Lair {
        boss: lair.boss,
        at: lair.site.into(),
        returns_at: lair.returns_at,
    };
    Update::Lairs(world.lairs().iter().map(lair).collect())
}

fn spread_happening(world: &World, audience: &mut Audience, happening: &sim::Event) {
    let field = world.field();
    let key = |id: UnitId| view::key(&field[id]);
    let key_if_present = |id: Option<UnitId>| id.and_then(|id| field.unit(id)).map(view::key);
    let mut tell_owner =
        |unit, update| world.owner(unit).map_or((), |player| audience.tell(player.into(), update));
    let (unit, update) = match *happening {
        sim::Event::WindUp { unit, skill, target, charge } => {
            (unit, Update::WindUp { unit: key(unit), skill, target: key_if_present(target), charge })
        }
        sim::Event::Interrupted { unit } => (unit, Update::Interrupted { unit: key(unit) }),
        sim::Event::Struck { unit, skill, target, flight } => {
            (unit, Update::Struck { unit: key(unit), skill, target: key_if_present(target), flight })
        }
        sim::Event::Pulsed { unit, skill, at, direction } => {
            let Some(caster) = key_if_present(Some(unit)) else { return };
            (unit, Update::Pulsed { unit: caster, skill, at: at.into(), direction: direction.into() })
        }
        sim::Event::Reacted { unit, reaction } => (unit, Update::Reacted { unit: key(unit), reaction }),
        sim::Event::Aided { unit, by, skill } => {
            (unit, Update::Aided { unit: key(unit), by: key(by), skill })
        }
        sim::Event::Hit(sim::Hit { unit, by, cause, amount, absorbed, critical, glancing }) => {
            let (by, cause, amount, absorbed) =
                (key_if_present(by), view::cause(cause), amount as u32, absorbed as u32);
            (unit, Update::Hit(Hit { unit: key(unit), by, cause, amount, absorbed, critical, glancing }))
        }
        sim::Event::Missed { unit, by } => {
            (unit, Update::Missed { unit: key(unit), by: key_if_present(Some(by)) })
        }
        sim::Event::Parried { unit, by } => {
            (unit, Update::Parried { unit: key(unit), by: key_if_present(Some(by)) })
        }
        sim::Event::Exploited { unit, skill } => (unit, Update::Exploited { unit: key(unit), skill }),
        sim::Event::Healed { unit, amount } => {
            (unit, Update::Healed { unit: key(unit), amount: amount.ceil() as u32 })
        }
        sim::Event::WarningEnded { warning, impact } => {
            return audience.tell_each(Update::WarningEnded { warning, impact }, |viewer| {
                viewer.warnings.extract_if(.., |shown| *shown == warning).count() > 0
            });
        }
        sim::Event::Died { unit, killer, cause } => {
            let killer = killer.map(view::kind);
            return tell_owner(unit, Update::Fell { killer, cause: Some(view::cause(cause)) });
        }
        sim::Event::Refused { unit, why } => {
            return tell_owner(unit, Update::Refused(notice::of_refusal(why)));
        }
        // The audience sees these for itself, in the state of the field.
        sim::Event::Warned(_)
        | sim::Event::Drank { .. }
        | sim::Event::Swapped { .. }
        | sim::Event::Teleported { .. }
        | sim::Event::Dismissed { .. }
        | sim::Event::Left { .. } => return,
        // The world says what was really taken.
        sim::Event::Robbed { .. } | sim::Event::Pilfered { .. } => return,
    };
    audience.tell_watchers(unit, update);
}
