//! One socket's view of a replay, from a welcome until the next.

use yvaldis_account::Goods;
use yvaldis_pack::{Id, Item, Pack, Ticks, land::Island};
use yvaldis_protocol::{Action, Belongings, Format, Showing, Update, Welcome};
use yvaldis_sim::{Event, Field, Order};
use yvaldis_world::Clock;

use super::{Part, projector::Projector};
use crate::{
    AccountId, SessionId,
    audience::{Audience, Viewer},
    link::Report,
    notice, view,
};

#[derive(Debug)]
pub(super) struct Screen {
    account: AccountId,
    audience: Audience,
    // As they were last shown.
    showing: Option<Showing>,
    kit: Option<Kit>,
}

/// What the hotbar is drawn from: whether the reserve hero has come on, and the potions at hand.
type Kit = (bool, Vec<(Id<Item>, u32)>);

impl Screen {
    pub fn welcome(
        pack: &Pack,
        projector: &Projector,
        account: AccountId,
        socket: (SessionId, Format),
    ) -> Self {
        let mut screen = Self { account, audience: Audience::default(), showing: None, kit: None };
        let hero = &projector.field()[projector.hero()];
        screen.audience.admit(account, Viewer::new(socket.0, socket.1, projector.hero()));
        screen.tell(Update::Welcome(Welcome {
            you: view::key(hero),
            island: island(pack, projector),
            reach: 0.0,
            arena: false,
            stronghold: false,
            replay: true,
        }));
        screen.tell(Update::Experience { level: hero.fighter.level, experience: 0, needed: 0, gained: 0 });
        screen
    }

    pub fn tell(&mut self, update: Update) {
        self.audience.tell(self.account, update);
    }

    pub fn date(&mut self, now: Ticks, tick: Ticks, serial: u32, action: Action) {
        self.audience.date(self.account, now, (tick, serial, action));
    }

    /// The orders of the actions that are dated for the coming tick.
    pub fn release_actions(&mut self, pack: &Pack, field: &Field) -> Vec<Order> {
        self.audience.release_actions(pack, field).into_iter().map(|(_, order)| order).collect()
    }

    pub fn show_controls(&mut self, showing: Showing) {
        if self.showing.replace(showing) != Some(showing) {
            self.tell(Update::Showing(showing));
        }
    }

    /// The sky is that of the fight.
    pub fn show_sky(&mut self, pack: &Pack, projector: &Projector, clock: &Clock) {
        let (field, mut clock) = (projector.field(), *clock);
        clock.hold_at(&pack.calendar, field.conditions);
        self.tell(view::almanac(pack, &clock, island(pack, projector), field.now()));
    }

    /// Tells all that has changed in a tick of the fight. `own` are the viewer's belongings.
    pub fn show(&mut self, pack: &Pack, projector: &Projector, own: &Belongings, events: &[Event]) {
        let (field, hero) = (projector.field(), projector.hero());
        self.show_kit(pack, projector, own);
        for event in events {
            if let Event::Teleported { unit } = *event {
                self.audience.note_teleport(unit);
            }
        }
        let parts = &projector.ticket.reel.parts;
        let name = |unit| parts.iter().find(|part| part.unit == unit).map_or("", |part| &part.name);
        self.audience.observe(pack, field, name);
        for event in events {
            match *event {
                Event::Refused { unit, why } if unit == hero && projector.taken_over.is_some() => {
                    self.tell(Update::Refused(notice::of_refusal(why)))
                }
                _ => self.audience.show(pack, field, event),
            }
        }
    }

    fn show_kit(&mut self, pack: &Pack, projector: &Projector, own: &Belongings) {
        let (Part { field, reserve, .. }, hero) =
            (projector.ticket.part(), &projector.field()[projector.hero()]);
        let supplies = hero.team().map(|team| team.supplies.clone()).unwrap_or_default();
        let kit = (hero.kind().class() != Some(field.class), supplies);
        if self.kit.as_ref() == Some(&kit) {
            return;
        }
        let (field, reserve) = match reserve {
            Some(reserve) if kit.0 => (reserve.clone(), Some(field.clone())),
            _ => (field.clone(), reserve.clone()),
        };
        let potions = kit.1.iter().filter(|(_, count)| *count > 0);
        let bag = view::items(pack, potions.map(|&(item, count)| Goods::new(&pack.items[item], count, 0)));
        self.tell(Update::Belongings(Belongings { bag, field, reserve, ..own.clone() }.into()));
        self.kit = Some(kit);
    }

    pub fn flush(&mut self, projector: &Projector, reports: &mut Vec<Report>) {
        self.audience.flush(projector.field().now(), reports);
    }
}

pub(super) fn island(pack: &Pack, projector: &Projector) -> Id<Island> {
    let battlefield = &pack.arena.battlefields[projector.ticket.reel.battlefield.unwrap_or(0) as usize];
    projector.field().island().unwrap_or(pack.places[battlefield.place].island)
}
