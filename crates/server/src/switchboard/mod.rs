//! Every player's socket. The realm's own thread reads them before a tick and writes them after it, so
//! that no message wakes anything. The realm hears that each has connected, then what it says, then
//! once that it has gone.

mod line;
mod wire;

use std::{
    collections::BTreeMap,
    io,
    sync::Arc,
    time::{Duration, Instant},
};

use mio::{Events, Interest, Poll, Token};
use yvaldis_protocol::{Farewell, Format};
use yvaldis_realm::{AccountId, Input, Muffling, SessionId};
use yvaldis_store::TokenHash;

use self::line::{Ending, Heard, Line, Parting};
use crate::{door::Upgraded, metrics::Metrics};

const EVENTS_AT_ONCE: usize = 1_024;
/// How long a pong waits, on average, for the tick that reads it.
const HALF_A_TICK: Duration = Duration::from_millis(500 / yvaldis_pack::TICKS_PER_SECOND as u64);

/// A socket that has just opened, and whose it is or why it may not play.
pub struct Call {
    pub connection: Upgraded,
    pub format: Format,
    pub pass: Result<Pass, Farewell>,
}

pub struct Pass {
    pub account: AccountId,
    pub token: TokenHash,
    pub muffling: Muffling,
}

struct Seat {
    line: Line,
    account: AccountId,
    token: TokenHash,
}

pub struct Switchboard {
    poll: Poll,
    events: Events,
    seats: BTreeMap<SessionId, Seat>,
    parting: BTreeMap<SessionId, Parting>,
    calls: u64,
    most_players: usize,
    metrics: Arc<Metrics>,
}

impl Switchboard {
    pub fn new(most_players: usize, metrics: Arc<Metrics>) -> io::Result<Self> {
        let (seats, parting) = Default::default();
        let events = Events::with_capacity(EVENTS_AT_ONCE);
        Ok(Self { poll: Poll::new()?, events, seats, parting, calls: 0, most_players, metrics })
    }

    pub fn answer(&mut self, Call { connection, format, pass }: Call, inputs: &mut Vec<Input>) {
        self.calls += 1;
        let (session, now) = (SessionId(self.calls), Instant::now());
        let mut line = Line::new(connection, format, now);
        let token = Token(session.0 as usize);
        if let Err(error) = self.poll.registry().register(&mut line.wire().stream, token, Interest::READABLE)
        {
            return tracing::error!("a socket cannot be watched: {error}");
        }
        let has_room = |pass: &Pass| {
            self.seats.len() < self.most_players
                || self.seats.values().any(|seat| seat.account == pass.account)
        };
        match pass.and_then(|pass| if has_room(&pass) { Ok(pass) } else { Err(Farewell::Full) }) {
            Ok(Pass { account, token, muffling }) => {
                self.seats.insert(session, Seat { line, account, token });
                inputs.extend([
                    Input::Connected { session, account, format },
                    Input::Muffling { account, muffling },
                ]);
            }
            Err(why) => self.see_off(session, line, why),
        }
    }

    /// Reads what has come since the last tick.
    pub fn listen(&mut self, inputs: &mut Vec<Input>) {
        self.note_ready();
        let (now, before) = (Instant::now(), inputs.len());
        self.visit(inputs, |session, line, inputs| {
            line.listen(now, |heard| {
                inputs.push(match heard {
                    Heard::Intent(intent) => Input::Received { session, intent },
                    Heard::Echo(age) => {
                        let round_trip_ms =
                            age.saturating_sub(HALF_A_TICK).as_millis().try_into().unwrap_or(u32::MAX);
                        Input::Latency { session, round_trip_ms }
                    }
                })
            })
        });
        self.metrics.messages.inc_by((inputs.len() - before) as u64);
        self.parting.retain(|_, parting| parting.linger(now));
    }

    pub fn deliver(&mut self, session: SessionId, frame: &[u8], can_wait: bool, inputs: &mut Vec<Input>) {
        let Some(seat) = self.seats.get_mut(&session) else { return };
        self.metrics.frames.inc();
        self.metrics.bytes.inc_by(frame.len() as u64);
        if let Err(ending) = seat.line.queue(frame, can_wait) {
            self.end(session, ending, inputs);
        }
    }

    /// Writes what this tick has queued.
    pub fn speak(&mut self, inputs: &mut Vec<Input>) {
        let (now, mut longest) = (Instant::now(), 0);
        self.visit(inputs, |_, line, _| line.speak(now).inspect(|()| longest = longest.max(line.backlog())));
        self.metrics.note_queue("frames", longest);
    }

    pub fn dismiss(&mut self, session: SessionId, why: Farewell, inputs: &mut Vec<Input>) {
        self.end(session, why.into(), inputs);
    }

    pub fn expel(
        &mut self,
        is_out: impl Fn(AccountId, TokenHash) -> bool,
        why: Farewell,
        inputs: &mut Vec<Input>,
    ) {
        let out = self.seats.iter().filter(|(_, seat)| is_out(seat.account, seat.token));
        for session in out.map(|(&session, _)| session).collect::<Vec<_>>() {
            self.dismiss(session, why, inputs);
        }
    }

    /// Whether everyone has gone, or had their time to read a farewell.
    pub fn is_empty(&self) -> bool {
        self.seats.is_empty() && self.parting.is_empty()
    }

    fn note_ready(&mut self) {
        while self.poll.poll(&mut self.events, Some(Duration::ZERO)).is_ok() {
            for event in &self.events {
                let session = SessionId(event.token().0 as u64);
                let seated = self.seats.get_mut(&session).map(|seat| &mut seat.line);
                if let Some(line) = seated.or_else(|| Some(&mut self.parting.get_mut(&session)?.line)) {
                    line.wire().note_ready(event.is_read_closed());
                }
            }
            if self.events.iter().count() < EVENTS_AT_ONCE {
                return;
            }
        }
    }

    /// Does something with each line, and ends those for which it fails.
    fn visit(
        &mut self,
        inputs: &mut Vec<Input>,
        mut work: impl FnMut(SessionId, &mut Line, &mut Vec<Input>) -> Result<(), Ending>,
    ) {
        let failing =
            |(&session, seat): (_, &mut Seat)| Some((session, work(session, &mut seat.line, inputs).err()?));
        for (session, ending) in self.seats.iter_mut().filter_map(failing).collect::<Vec<_>>() {
            self.end(session, ending, inputs);
        }
    }

    fn end(&mut self, session: SessionId, ending: Ending, inputs: &mut Vec<Input>) {
        let Some(seat) = self.seats.remove(&session) else { return };
        inputs.push(Input::Disconnected { session });
        if let Ending::Dismissed(why) = ending {
            self.see_off(session, seat.line, why);
        }
    }

    fn see_off(&mut self, session: SessionId, line: Line, why: Farewell) {
        self.metrics.note_farewell(why);
        self.parting.insert(session, line.part(why, Instant::now()));
    }
}
