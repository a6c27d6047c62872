//! One socket's view of its Stronghold: what it has been told, and what it is about to be.

use yvaldis_pack::{Id, Pack, Period, Ticks, Weather, land::Island};
use yvaldis_protocol::{self as protocol, Adventurer, Dossier, Fog, Format, Holding, Update, Welcome};
use yvaldis_sim as sim;
use yvaldis_stronghold::{Event, Key, News, Reign};
use yvaldis_world::Clock;

use crate::{
    AccountId, SessionId,
    audience::{Audience, Viewer},
    link::Report,
    view,
};

/// In the server's ticks: how often the kingdom is looked over for changes that are no news.
const GLANCE: Ticks = Ticks(5);
/// And how often the list of adventurers is, which is the longest message.
const ROLL_CALL: Ticks = Ticks(10);

#[derive(Debug)]
pub(super) struct Screen {
    account: AccountId,
    socket: (SessionId, Format),
    audience: Audience,
    pub inspected: Option<Key>,
    /// Whether its ruler has just done something, and must see the result at once.
    pub is_eager: bool,
    /// Whether it is bound for a new reign, and must be welcomed again.
    is_sailing: bool,
    pace: Option<u32>,
    reign: Option<protocol::Reign>,
    holdings: Option<Vec<Holding>>,
    adventurers: Option<Vec<Adventurer>>,
    dossier: Option<Option<Dossier>>,
    fog: Option<Fog>,
}

impl Screen {
    pub fn welcome(pack: &Pack, reign: &Reign, account: AccountId, socket: (SessionId, Format)) -> Self {
        let (audience, inspected, pace, shown, holdings, adventurers, dossier, fog) = Default::default();
        let mut screen = Self {
            account,
            socket,
            audience,
            inspected,
            is_eager: true,
            is_sailing: false,
            pace,
            reign: shown,
            holdings,
            adventurers,
            dossier,
            fog,
        };
        let (seat, kingdom) = (reign.holdings[0].body.unit, &pack.kingdoms[reign.kingdom]);
        screen.audience.admit(account, Viewer::new(socket.0, socket.1, seat));
        let you = view::key(&reign.field[seat]);
        screen.tell(Update::Welcome(Welcome {
            you,
            island: kingdom.island,
            reach: 0.0,
            arena: false,
            stronghold: true,
            replay: false,
        }));
        screen.tell(Update::Chronicle(reign.chronicle.iter().cloned().map(view::reign::annal).collect()));
        screen
    }

    pub fn tell(&mut self, update: Update) {
        self.audience.tell(self.account, update);
    }

    pub fn sail_to(&mut self, island: Id<Island>) {
        self.tell(Update::Sailing { island, arena: false, stronghold: true });
        self.is_sailing = true;
    }

    /// If it is sailing, sends its last frame and gives its socket up.
    pub fn cast_off(&mut self, reign: &Reign, reports: &mut Vec<Report>) -> Option<(SessionId, Format)> {
        self.is_sailing.then(|| self.flush(reign, reports)).map(|()| self.socket)
    }

    /// Has the almanac sent again.
    pub fn forget_sky(&mut self) {
        self.pace = None;
    }

    /// Tells all that has changed in this tick of the server's, which is `now`.
    pub fn show(
        &mut self,
        pack: &Pack,
        reign: &Reign,
        (now, clock, pace): (Ticks, &Clock, u32),
        events: &[Event],
    ) {
        if self.pace.replace(pace) != Some(pace) || now.is_beat(Ticks::from_seconds(5), 0) && pace > 0 {
            self.show_sky(pack, reign, clock, pace);
        }
        let is_momentous = |event: &Event| {
            matches!(
                event,
                Event::Ended(_)
                    | Event::News(
                        News::Began(_)
                            | News::Ended(_)
                            | News::Touched { .. }
                            | News::Built { .. }
                            | News::Razed { .. }
                            | News::Found { .. }
                    )
            )
        };
        let is_urgent = std::mem::take(&mut self.is_eager) || events.iter().any(is_momentous);
        for event in events {
            if let Event::Field(sim::Event::Teleported { unit }) = *event {
                self.audience.note_teleport(unit);
            }
        }
        let field = &reign.field;
        self.audience.oversee(field, |unit| reign.shows(unit), |id| reign.name_of(field[id].serial));
        if is_urgent || now.is_beat(GLANCE, 0) {
            self.show_kingdom(pack, reign, pace, is_urgent || now.is_beat(ROLL_CALL, 0));
        }
        for event in events {
            match event {
                Event::Field(happening) => self.audience.show(pack, field, happening),
                Event::News(news) => self.tell(Update::ReignNews(view::adventurer::news(news.clone()))),
                Event::Tithe(_) | Event::Ended(_) => {}
            }
        }
    }

    pub fn flush(&mut self, reign: &Reign, reports: &mut Vec<Report>) {
        self.audience.flush(reign.now, reports);
    }

    /// It is always a clear day, so that any other sky is an event's. The client's sun would go on round
    /// if it were not told so now and then.
    fn show_sky(&mut self, pack: &Pack, reign: &Reign, clock: &Clock, pace: u32) {
        let (island, mut clock) = (pack.kingdoms[reign.kingdom].island, *clock);
        clock.skip_to(&pack.calendar, Period::Day);
        clock.pins.weather = Some(Weather::Clear);
        let mut almanac = view::almanac(pack, &clock, island, reign.now);
        if let Update::Almanac(almanac) = &mut almanac {
            almanac.speed *= pace;
        }
        self.tell(almanac);
    }

    fn show_kingdom(&mut self, pack: &Pack, reign: &Reign, pace: u32, is_roll_call: bool) {
        let dossier = self.inspected.and_then(|key| view::adventurer::dossier(pack, reign, key));
        let roll = is_roll_call.then(|| view::adventurer::adventurers(pack, reign));
        let updates = [
            changed(&mut self.reign, view::reign::reign(pack, reign, pace))
                .map(|reign| Update::Reign(reign.into())),
            changed(&mut self.holdings, view::reign::holdings(pack, reign)).map(Update::Holdings),
            changed(&mut self.fog, view::reign::fog(&reign.fog)).map(Update::Fog),
            roll.and_then(|roll| changed(&mut self.adventurers, roll)).map(Update::Adventurers),
            changed(&mut self.dossier, dossier).map(|dossier| Update::Dossier(dossier.map(Box::new))),
        ];
        updates.into_iter().flatten().for_each(|update| self.tell(update));
    }
}

fn changed<T: Clone + PartialEq>(shown: &mut Option<T>, now: T) -> Option<T> {
    (shown.as_ref() != Some(&now)).then(|| shown.insert(now).clone())
}
