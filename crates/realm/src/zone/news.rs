//! Tells each event of the world to the players that it concerns.

use yvaldis_pack::{Boss, Id, Pack};
use yvaldis_protocol::{Angling, Lair, Notice, Update};
use yvaldis_sim as sim;
use yvaldis_world::{self as world, Event, Mode, Window, World};

use super::roster::Roster;
use crate::{audience::Audience, notice, view};

pub(super) fn spread(pack: &Pack, world: &World, roster: &Roster, audience: &mut Audience, event: &Event) {
    let field = world.field();
    match *event {
        Event::Field(sim::Event::Died { unit, killer, cause }) => {
            let fell = Update::Fell { killer: killer.map(view::kind), cause: Some(view::cause(cause)) };
            world.owner(unit).map_or((), |player| audience.tell(player.into(), fell))
        }
        Event::Field(sim::Event::Refused { unit, why }) => world
            .owner(unit)
            .map_or((), |player| audience.tell(player.into(), Update::Refused(notice::of_refusal(why)))),
        Event::Field(ref happening) => audience.show(pack, field, happening),
        Event::Withdrew { player, to: Mode::Stronghold } => {
            // The reign is not this zone's to know, and is most likely on the newest map.
            let newest = world.player(player).and_then(|owner| owner.account.crown.open(pack).pop());
            if let Some(island) = newest.map(|kingdom| pack.kingdoms[kingdom].island) {
                audience.tell(player.into(), Update::Sailing { island, arena: false, stronghold: true });
            }
        }
        Event::Withdrew { player, to: Mode::Arena } => {
            if let Some(owner) = world.player(player) {
                let (_, battlefield) = pack.arena.battlefield(yvaldis_arena::selected(pack, &owner.account));
                audience.tell(
                    player.into(),
                    Update::Sailing {
                        island: pack.places[battlefield.place].island,
                        arena: true,
                        stronghold: false,
                    },
                );
            }
        }
        // The first is told once it is stored, and the theatre knows where its fight was.
        Event::Changed { .. } | Event::Withdrew { to: Mode::Theatre, .. } => {}
        Event::Sailed { player, to } => audience
            .tell(player.into(), Update::Sailing { island: to.island, arena: false, stronghold: false }),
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
        Event::Denied { player, why } => {
            audience.tell(player.into(), Update::Refused(notice::of_denial(why)))
        }
        Event::Turned => audience.tell_all(view::almanac_of(pack, world)),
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
        Event::BossFell { .. } | Event::BossReturned { .. } | Event::BossLeft { .. } => {
            proclamation(pack, world, event)
                .into_iter()
                .for_each(|notice| audience.tell_all(Update::Told(notice)));
            audience.tell_all(lairs(world));
        }
        Event::RoomCleared { .. } | Event::Contest(_) => {
            proclamation(pack, world, event)
                .into_iter()
                .for_each(|notice| audience.tell_all(Update::Told(notice)));
        }
        _ => spread_town_news(pack, world, roster, audience, event),
    }
}

/// What everyone in the zone is told.
fn proclamation(pack: &Pack, world: &World, event: &Event) -> Option<Notice> {
    let of_boss = |key, boss: Id<Boss>| Notice::new(key).with("boss_key", boss.text_key());
    let of_contest =
        |key| Some(Notice::new(key).with("place_key", pack.ladder.groups.contest.as_ref()?.place.text_key()));
    Some(match *event {
        Event::BossFell { boss } => of_boss("news-boss-fell", boss),
        Event::BossReturned { boss } => of_boss("news-boss-returned", boss),
        Event::BossLeft { boss } => of_boss("news-boss-asleep", boss),
        Event::Contest(Window::Soon(wait)) => {
            of_contest("news-contest-soon")?.with("minutes", (wait.seconds() / 60.0).ceil())
        }
        Event::Contest(Window::Open) => of_contest("news-contest-open")?,
        Event::Contest(Window::Shut) => of_contest("news-contest-over")?,
        Event::RoomCleared { room } => {
            let dungeon = pack.dungeon_on(world.island())?;
            match dungeon.rooms.get(room as usize..)? {
                [_] => Notice::new("news-dungeon-cleared").with("dungeon_key", dungeon.id.text_key()),
                rooms => Notice::new("news-room-cleared").with("place_key", rooms.first()?.place.text_key()),
            }
        }
        _ => return None,
    })
}

fn spread_town_news(pack: &Pack, world: &World, roster: &Roster, audience: &mut Audience, event: &Event) {
    let field = world.field();
    let (player, update) = match *event {
        Event::Said { player } => {
            let Some(said) = world.player(player).and_then(|one| view::said(pack, world, one)) else {
                return;
            };
            (player, said)
        }
        Event::Barked { player, npc, ref said } => {
            let world::Utterance { line, mood, recording } = said.clone();
            // A ward may have been taken off the field since.
            let Some(speaker) = field.unit(npc) else { return };
            (player, Update::Barked { unit: view::key(speaker), line, mood, recording })
        }
        Event::Alarm { npc } => {
            return audience.tell_watchers(npc, Update::Alarm { unit: view::key(&field[npc]) });
        }
        Event::Arrested { player, fine } => {
            (player, Update::Told(Notice::new("news-arrested").with("gold", fine.0)))
        }
        Event::Quelled { player, incident } => {
            (player, Update::Told(Notice::new("news-quelled").with("incident_key", incident.text_key())))
        }
        Event::Angling { player, news } => (player, Update::Angling(angling(news))),
        Event::Haggled { player } => {
            let name = |partner: world::PlayerId| roster.get(partner.into()).map_or("", |one| &one.name);
            (player, Update::Trade(view::trade(pack, world, player, name).map(Box::new)))
        }
        Event::DealClosed { player, is_done } => {
            // That it is done is told once it is stored.
            if !is_done {
                audience.tell(player.into(), Update::Told(Notice::new("news-trade-off")));
            }
            (player, Update::Trade(None))
        }
        _ => return,
    };
    audience.tell(player.into(), update);
}

fn angling(news: world::Angling) -> Angling {
    match news {
        world::Angling::Cast(float) => Angling::Cast(float.into()),
        world::Angling::Bite => Angling::Bite,
        world::Angling::Landed(fish) => Angling::Landed(fish),
        world::Angling::Lost => Angling::Lost,
        world::Angling::Reeled => Angling::Reeled,
    }
}

pub(crate) fn lairs(world: &World) -> Update {
    let lair = |lair: &world::Lair| {
        let returns_at = lair.returns_at.filter(|&at| at > world.field().now());
        Lair { boss: lair.boss, at: lair.site.into(), returns_at, asleep: returns_at != lair.returns_at }
    };
    Update::Lairs(world.lairs().iter().map(lair).collect())
}
