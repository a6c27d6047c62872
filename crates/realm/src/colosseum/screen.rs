//! One socket's view of its Arena: what it has been told, and what it is about to be.

use yvaldis_arena::{Arena, Command, Event, News};
use yvaldis_pack::{Battlefield, Id, Pack, Ticks, land::Island};
use yvaldis_protocol::{Action, Battle, Format, Settling, Stamina, Update, Welcome};
use yvaldis_sim as sim;
use yvaldis_world::Clock;

use crate::{
    AccountId, SessionId,
    audience::{Audience, Viewer},
    link::Report,
    notice,
    saves::Tenancy,
    view,
};

#[derive(Debug)]
pub(super) struct Screen {
    account: AccountId,
    socket: (SessionId, Format),
    audience: Audience,
    /// The one that it has been welcomed to, unless it has yet to be.
    island: Option<Id<Island>>,
    /// What was told before the welcome, and comes after it.
    held: Vec<Update>,
    battle: Option<Battle>,
    stamina: Option<Stamina>,
    settling: Option<Settling>,
}

impl Screen {
    pub fn new(account: AccountId, session: SessionId, format: Format) -> Self {
        let (audience, island, held, battle, stamina, settling) = Default::default();
        Self { account, socket: (session, format), audience, island, held, battle, stamina, settling }
    }

    pub fn tell(&mut self, update: Update) {
        match self.island {
            Some(_) => self.audience.tell(self.account, update),
            None => self.held.push(update),
        }
    }

    pub fn date(&mut self, now: Ticks, tick: Ticks, serial: u32, action: Action) {
        self.audience.date(self.account, now, (tick, serial, action));
    }

    /// Turns the actions dated for the coming tick into commands.
    pub fn release_actions(&mut self, pack: &Pack, arena: &Arena, commands: &mut Vec<Command>) {
        let orders = self.audience.release_actions(pack, arena.field());
        commands.extend(orders.into_iter().map(|(_, order)| Command::Order(order)));
    }

    /// Tells all that has changed in this tick.
    pub fn show(
        &mut self,
        pack: &Pack,
        arena: &Arena,
        (tenancy, clock): (&Tenancy, &Clock),
        settling: Option<Settling>,
        events: &[Event],
    ) {
        let island = pack.places[battlefield(pack, arena).place].island;
        match self.island {
            None => self.welcome(pack, arena, tenancy, island),
            Some(shown) if shown != island => {
                self.tell(Update::Sailing { island, arena: true, stronghold: false });
                self.island = None;
                let news = events.iter().filter(|event| matches!(event, Event::News(_)));
                return news.for_each(|event| self.spread(pack, arena, clock, event));
            }
            Some(_) => {}
        }
        if self.battle.is_none() || events.iter().any(|event| !matches!(event, Event::Field(_))) {
            self.show_battle(pack, arena, clock);
        }
        for event in events {
            if let Event::Field(sim::Event::Teleported { unit }) = *event {
                self.audience.note_teleport(unit);
            }
        }
        self.audience.observe(pack, arena.field(), |_| &tenancy.name);
        events.iter().for_each(|event| self.spread(pack, arena, clock, event));
        let stamina = view::stamina(pack, arena, Ticks(0));
        if self.stamina.replace(stamina) != Some(stamina) {
            self.tell(Update::Stamina(stamina));
        }
        if std::mem::replace(&mut self.settling, settling) != settling {
            self.tell(Update::Settling(settling));
        }
    }

    pub fn flush(&mut self, arena: &Arena, reports: &mut Vec<Report>) {
        self.audience.flush(arena.field().now(), reports);
    }

    /// A battlefield keeps its own hour and weather.
    pub fn show_sky(&mut self, pack: &Pack, arena: &Arena, clock: &Clock) {
        let (Battlefield { place, period, weather, .. }, mut clock) = (battlefield(pack, arena), *clock);
        clock.skip_to(&pack.calendar, *period);
        clock.pins.weather = Some(*weather);
        self.tell(view::almanac(pack, &clock, pack.places[*place].island, arena.field().now()));
    }

    fn welcome(&mut self, pack: &Pack, arena: &Arena, tenancy: &Tenancy, island: Id<Island>) {
        let ((session, format), held) = (self.socket, std::mem::take(&mut self.held));
        *self = Self { island: Some(island), ..Self::new(self.account, session, format) };
        self.audience.admit(self.account, Viewer::new(session, format, arena.leader()));
        let (you, reach) = (view::key(&arena.field()[arena.leader()]), sim::SIGHT);
        self.tell(Update::Welcome(Welcome {
            you,
            island,
            reach,
            arena: true,
            stronghold: false,
            replay: false,
        }));
        self.tell(view::experience(pack, &arena.account, 0));
        self.tell(Update::Belongings(tenancy.confirmed.clone().into()));
        held.into_iter().for_each(|update| self.tell(update));
    }

    fn show_battle(&mut self, pack: &Pack, arena: &Arena, clock: &Clock) {
        let battle = view::battle(pack, arena);
        if self.battle.as_ref().is_none_or(|shown| shown.battlefield != battle.battlefield) {
            self.show_sky(pack, arena, clock);
        }
        if self.battle.as_ref() != Some(&battle) {
            // It may name units that have only just come.
            self.audience.viewer(self.account).into_iter().for_each(|viewer| viewer.is_displaced = true);
            self.battle = Some(battle.clone());
            self.tell(Update::Battle(battle.into()));
        }
    }

    fn spread(&mut self, pack: &Pack, arena: &Arena, clock: &Clock, event: &Event) {
        let update = match *event {
            Event::Field(sim::Event::Refused { unit, why }) if unit == arena.leader() => {
                Update::Refused(notice::of_refusal(why))
            }
            Event::Field(ref happening) => return self.audience.show(pack, arena.field(), happening),
            Event::Experience { gained } => view::experience(pack, &arena.account, gained),
            Event::LevelledUp => Update::LevelledUp {
                unit: view::key(&arena.field()[arena.leader()]),
                level: arena.account.level,
            },
            Event::Stamina { gained } => {
                self.stamina = Some(view::stamina(pack, arena, Ticks(0)));
                Update::Stamina(view::stamina(pack, arena, gained))
            }
            Event::News(news) => {
                // The client's sun would otherwise go on round.
                if let News::Started { .. } = news {
                    self.show_sky(pack, arena, clock);
                }
                Update::ArenaNews(view::news(news))
            }
            Event::Denied(why) => Update::Refused(notice::of_denial(why)),
            Event::Changed(_) | Event::Turned | Event::Left => return,
        };
        self.tell(update);
    }
}

fn battlefield<'a>(pack: &'a Pack, arena: &Arena) -> &'a Battlefield {
    &pack.arena.battlefields[arena.battlefield()]
}
