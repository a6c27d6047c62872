//! One player in the theatre, from their arrival until they leave or their socket closes.

use yvaldis_account::{Account, Denial};
use yvaldis_pack::{Id, Pack, Ticks, land::Island};
use yvaldis_protocol::{Belongings, Format, Frame, Notice, Pace, Programme, ReplayRequest, Showing, Update};
use yvaldis_sim::{Event, Field, LONGEST_GRACE, Order};
use yvaldis_world::Clock;

use super::{
    House,
    projector::Projector,
    screen::{self, Screen},
};
use crate::{
    AccountId, AccountWrite, Claim, SessionId, ZoneId,
    link::{Matter, Report},
    lodge::Lodger,
    notice,
    saves::{Pending, Reveal},
    view,
};

/// Of the seeks asked for in this time, only the last is made.
const SEEKING: Ticks = Ticks(3);
/// A pace is counted in these parts of a tick.
const QUARTERS: u32 = 4;
/// How many updates are kept for a player who has yet to be welcomed.
const HELD: usize = 64;

#[derive(Debug)]
pub(crate) struct Spectator {
    id: AccountId,
    name: String,
    own: Belongings,
    /// Where the hero waits.
    home: Id<Island>,
    socket: Option<(SessionId, Format)>,
    /// Without one, the player leaves.
    projector: Option<Projector>,
    programme: Option<Programme>,
    /// Without one, a welcome is due.
    screen: Option<Screen>,
    held: Vec<Update>,
    /// Whether this socket has been told where it is bound, and then given the programme.
    is_expected: bool,
    has_programme: bool,
    pace: Pace,
    quarters: u32,
    seek: Option<Ticks>,
    latency: Order,
    events: Vec<Event>,
}

impl Spectator {
    pub fn field(&self) -> Option<&Field> {
        self.projector.as_ref().filter(|projector| !projector.is_previewing()).map(Projector::field)
    }

    fn ask(&mut self, request: ReplayRequest) -> Result<(), Notice> {
        let Some(projector) = &mut self.projector else { return Ok(()) };
        match request {
            ReplayRequest::Leave => self.projector = None,
            ReplayRequest::Open => {}
            _ if projector.is_previewing() => {}
            ReplayRequest::Pace(_) | ReplayRequest::TakeOver if projector.taken_over.is_some() => {}
            ReplayRequest::Pace(pace) => self.pace = pace,
            ReplayRequest::Seek { tick } => self.seek = Some(tick),
            ReplayRequest::TakeOver if !projector.field()[projector.hero()].is_alive() => {
                return Err(Notice::new("refusal-replay-fallen"));
            }
            ReplayRequest::TakeOver => {
                projector.take_over();
                (self.pace, self.screen) = (Pace::Normal, None);
            }
        }
        Ok(())
    }

    /// For what comes outside any welcome.
    fn send_alone(&self, update: Update, reports: &mut Vec<Report>) {
        let frame = Frame { tick: Ticks(0), updates: vec![update] };
        reports.extend(self.socket.map(|(session, format)| Report::Frame {
            session,
            bytes: format.encode(&frame),
            can_wait: false,
        }));
    }

    fn project(
        &mut self,
        pack: &Pack,
        house: &House,
        socket: (SessionId, Format),
        reports: &mut Vec<Report>,
    ) {
        let Some(projector) = &mut self.projector else { return };
        if let Some(tick) = self.seek.take_if(|_| house.now.is_beat(SEEKING, self.id.0 as u32)) {
            self.pace = if projector.taken_over.is_some() { Pace::Paused } else { self.pace };
            projector.seek(pack, tick);
            self.screen = None;
        }
        let showing = |projector: &Projector, pace| Showing {
            pace: if projector.has_ended() { Pace::Paused } else { pace },
            taken_over: projector.taken_over,
            battlefield: projector.ticket.reel.battlefield,
        };
        let Some(screen) = &mut self.screen else {
            let screen = self.screen.insert(Screen::welcome(pack, projector, self.id, socket));
            screen.show_controls(showing(projector, self.pace));
            screen.show_sky(pack, projector, &house.clock);
            screen.show(pack, projector, &self.own, &[]);
            let field = projector.field();
            let programme =
                self.programme.as_ref().filter(|_| !std::mem::replace(&mut self.has_programme, true));
            let rest = programme.map(|programme| Update::Programme(programme.clone().into())).into_iter();
            let ordeals = view::ordeals_near(pack, field, &field[projector.hero()]);
            rest.chain(ordeals).chain(self.held.drain(..)).for_each(|update| screen.tell(update));
            return screen.flush(projector, reports);
        };
        self.quarters += quarters(self.pace);
        while self.quarters >= QUARTERS && !projector.has_ended() {
            self.quarters -= QUARTERS;
            let orders = screen.release_actions(pack, projector.field());
            projector.step(pack, [self.latency].into_iter().chain(orders), &mut self.events);
            screen.show(pack, projector, &self.own, &self.events);
            screen.flush(projector, reports);
            self.events.clear();
        }
        self.quarters %= QUARTERS;
        self.pace = showing(projector, self.pace).pace;
        screen.show_controls(showing(projector, self.pace));
        screen.flush(projector, reports);
    }
}

fn quarters(pace: Pace) -> u32 {
    match pace {
        Pace::Paused => 0,
        Pace::Quarter => 1,
        Pace::Half => 2,
        Pace::Normal => 4,
        Pace::Double => 8,
        Pace::Quadruple => 16,
    }
}

fn sailing(island: Id<Island>) -> Update {
    Update::Sailing { island, arena: false, stronghold: false }
}

impl Lodger for Spectator {
    type Staff = ();

    fn admit(pack: &Pack, house: &mut House, id: AccountId, claim: Claim, account: Account) -> Self {
        Self {
            id,
            name: claim.name,
            own: view::belongings_away(pack, &account, &house.clock),
            home: ZoneId::home(pack, &account),
            socket: None,
            projector: None,
            programme: None,
            screen: None,
            held: Vec::new(),
            is_expected: false,
            has_programme: false,
            // The player starts it, once their screen has drawn it.
            pace: Pace::Paused,
            quarters: 0,
            seek: None,
            latency: Order::Latency(LONGEST_GRACE),
            events: Vec::new(),
        }
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn tell(&mut self, update: Update) {
        match &mut self.screen {
            Some(screen) => screen.tell(update),
            None if self.held.len() < HELD => self.held.push(update),
            None => {}
        }
    }

    fn show_sky(&mut self, pack: &Pack, clock: &Clock) {
        if let Some((screen, projector)) = self.screen.as_mut().zip(self.projector.as_ref()) {
            screen.show_sky(pack, projector, clock);
        }
    }

    /// A replay belongs to one pack, so its viewer goes home.
    fn retune(&mut self, _: &Pack, _: &Pack) {
        (self.projector, self.screen) = (None, None);
    }

    fn take(&mut self, pack: &Pack, _: &mut House, matter: Matter) -> Result<(), Notice> {
        match matter {
            Matter::Ticket(ticket) if ticket.reel.pack == pack.hash => {
                self.projector = Projector::load(ticket)
            }
            Matter::Seat(session, format) => {
                (self.socket, self.screen) = (Some((session, format)), None);
                (self.is_expected, self.has_programme) = (false, false);
            }
            Matter::Unseat => (self.socket, self.screen) = (None, None),
            Matter::Latency { round_trip_ms } => self.latency = Order::latency(round_trip_ms),
            // An answer is true only in the tick of its asking.
            Matter::Sync { stamp } => {
                self.screen.iter_mut().for_each(|screen| screen.tell(Update::Synced { stamp }))
            }
            Matter::Tell(update) => self.tell(update),
            Matter::Act { serial, tick, action } => {
                let playing = self.projector.as_ref().filter(|projector| projector.taken_over.is_some());
                if let Some((screen, projector)) = self.screen.as_mut().zip(playing) {
                    screen.date(projector.field().now(), tick, serial, action);
                }
            }
            Matter::Replay(request) => self.ask(request)?,
            Matter::Ask(_) | Matter::Command(_) => return Err(notice::of_denial(Denial::OnlyInWorld)),
            _ => {}
        }
        Ok(())
    }

    fn step(&mut self, pack: &Pack, house: &mut House, is_closing: bool, reports: &mut Vec<Report>) -> bool {
        let Some((socket, projector)) = self.socket.zip(self.projector.as_mut()).filter(|_| !is_closing)
        else {
            self.send_alone(sailing(self.home), reports);
            reports.extend([Report::Sailing(self.id), Report::Released(self.id)]);
            return false;
        };
        let island = screen::island(pack, projector);
        self.programme = projector.preview(pack).or(self.programme.take());
        if !std::mem::replace(&mut self.is_expected, true) {
            self.send_alone(sailing(island), reports);
        }
        if self.programme.is_some() {
            self.project(pack, house, socket, reports);
        }
        true
    }

    fn prepare(&mut self, _: &Pack, _: &Clock, _: Pending) -> Option<(AccountWrite, Option<Reveal>)> {
        None
    }

    fn reveal(&mut self, _: &Pack, _: Reveal) {}
}
