//! Relays each session between its door, which has its socket, and its host, which has its hero.
//!
//! Only the door changes a session's host, so it never has two. When anything between two nodes is lost, every
//! session that they share ends, since a frame makes no sense without those before it.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use yvaldis_protocol::{Farewell, Format, Intent};
use yvaldis_realm::{AccountId, Baggage, Input, Memo, Message, NodeId, Output, SessionId, Tidings};

use super::links::Links;

/// A session whose host is silent asks again this often who has its account.
const RETRY: Duration = Duration::from_millis(250);
/// A guest's session is known here by its door's id, above these bits, and its id there.
const DOOR_SHIFT: u32 = 40;

/// Sessions go by their ids at the door.
#[derive(Debug, Serialize, Deserialize)]
enum Note {
    Enter {
        session: SessionId,
        account: AccountId,
        is_json: bool,
        baggage: Baggage,
    },
    Intent(SessionId, Intent),
    Latency(SessionId, u32),
    Left(SessionId),
    /// With whether it can wait.
    Frame(SessionId, Vec<u8>, bool),
    Dismiss(SessionId, Farewell),
    Refer(SessionId, NodeId, Baggage),
    Memo(Memo),
    /// Something that the reader sent was lost.
    Cut,
}

enum Route {
    Here,
    At(NodeId),
    /// Until then.
    Waiting(Instant, Baggage),
}

/// A socket on this node.
struct Seat {
    account: AccountId,
    format: Format,
    route: Route,
    has_played: bool,
}

impl Seat {
    /// If that is another node.
    fn host(&self) -> Option<NodeId> {
        if let Route::At(host) = self.route { Some(host) } else { None }
    }
}

pub(super) struct Exchange {
    own: NodeId,
    pub links: Links,
    seats: BTreeMap<SessionId, Seat>,
    /// The sessions here whose sockets are on other nodes, each with its door and its id there.
    guests: BTreeMap<SessionId, (NodeId, SessionId)>,
    /// For the realm's next step.
    pub inputs: Vec<Input>,
    /// For the sockets and the store.
    pub outputs: Vec<Output>,
}

impl Exchange {
    pub fn new(own: NodeId) -> Self {
        let (seats, guests, inputs, outputs) = Default::default();
        Self { own, links: Links::new(own), seats, guests, inputs, outputs }
    }

    pub fn guests(&self) -> usize {
        self.guests.len()
    }

    /// Takes what has come from this node's own sockets and store.
    pub fn take(&mut self, input: Input) {
        let host = match input {
            Input::Connected { session, account, format } => {
                self.seats.insert(session, Seat { account, format, route: Route::Here, has_played: false });
                None
            }
            Input::Received { session, .. } | Input::Latency { session, .. } => {
                self.seats.get(&session).and_then(Seat::host)
            }
            Input::Disconnected { session } => self.seats.remove(&session).as_ref().and_then(Seat::host),
            _ => None,
        };
        match (input, host) {
            (Input::Received { session, intent }, Some(host)) => {
                self.links.send(host, &Note::Intent(session, intent))
            }
            (Input::Latency { session, round_trip_ms }, Some(host)) => {
                self.links.send(host, &Note::Latency(session, round_trip_ms))
            }
            (Input::Disconnected { session }, Some(host)) => self.links.send(host, &Note::Left(session)),
            (input, _) => self.inputs.push(input),
        }
    }

    /// Takes what the realm has said.
    pub fn pass_on(&mut self, output: Output, now: Instant) {
        match output {
            Output::Frame { session, bytes, can_wait } => match self.guests.get(&session) {
                Some(&(door, session)) => self.links.send(door, &Note::Frame(session, bytes, can_wait)),
                None => self.show(session, bytes, can_wait),
            },
            Output::Dismiss { session, why } => match self.guests.remove(&session) {
                Some((door, session)) => self.links.send(door, &Note::Dismiss(session, why)),
                None => self.outputs.push(output),
            },
            Output::Cluster(Message::Refer { session, to, baggage }) => match self.guests.remove(&session) {
                Some((door, session)) => self.links.send(door, &Note::Refer(session, to, baggage)),
                None => self.route(session, to, baggage, now),
            },
            Output::Cluster(Message::Memo(to, memo)) => {
                let note = Note::Memo(memo);
                for node in to.map_or_else(|| self.links.peers(), |node| vec![node]) {
                    self.links.send(node, &note);
                }
            }
            _ => self.outputs.push(output),
        }
    }

    /// Takes a batch from another node.
    pub fn receive(&mut self, bytes: &[u8], now: Instant) {
        let Some(batch) = self.links.receive(bytes, now) else { return };
        if batch.follows_a_loss {
            self.links.send(batch.from, &Note::Cut);
            self.cut(batch.from);
        }
        batch.notes.into_iter().for_each(|note| self.read(batch.from, note, now));
    }

    /// Gives up on the nodes that have fallen silent, and tries again for those who wait.
    pub fn tend(&mut self, now: Instant) {
        self.links.note_silence(now).into_iter().for_each(|node| self.cut(node));
        let due = self.seats.iter_mut().filter_map(|(&session, seat)| match &mut seat.route {
            Route::Waiting(until, baggage) if *until <= now => Some((session, std::mem::take(baggage))),
            _ => None,
        });
        for (session, baggage) in due.collect::<Vec<_>>() {
            self.route(session, self.own, baggage, now);
        }
    }

    fn read(&mut self, from: NodeId, note: Note, now: Instant) {
        let guest = |session: SessionId| SessionId(from.0.cast_unsigned() << DOOR_SHIFT | session.0);
        let is_hosted = |session| self.seats.get(&session).and_then(Seat::host) == Some(from);
        let input = match note {
            Note::Enter { session, account, is_json, baggage } => {
                self.guests.insert(guest(session), (from, session));
                let (session, format) = (guest(session), if is_json { Format::Json } else { Format::Binary });
                Input::Cluster(Tidings::Referred { session, account, format, door: Some(from), baggage })
            }
            Note::Intent(session, intent) => Input::Received { session: guest(session), intent },
            Note::Latency(session, round_trip_ms) => {
                Input::Latency { session: guest(session), round_trip_ms }
            }
            Note::Left(session) => {
                self.guests.remove(&guest(session));
                Input::Disconnected { session: guest(session) }
            }
            Note::Memo(memo) => Input::Cluster(Tidings::Memo(from, memo)),
            Note::Frame(session, bytes, can_wait) if is_hosted(session) => {
                return self.show(session, bytes, can_wait);
            }
            Note::Dismiss(session, why) if is_hosted(session) => return self.dismiss(session, why),
            Note::Refer(session, to, baggage) if is_hosted(session) => {
                return self.route(session, to, baggage, now);
            }
            Note::Frame(..) | Note::Dismiss(..) | Note::Refer(..) => return,
            Note::Cut => return self.cut(from),
        };
        self.inputs.push(input);
    }

    fn route(&mut self, session: SessionId, to: NodeId, baggage: Baggage, now: Instant) {
        let Some(seat) = self.seats.get_mut(&session) else { return };
        let Seat { account, format, .. } = *seat;
        seat.route = if to == self.own {
            self.inputs.push(Input::Cluster(Tidings::Referred {
                session,
                account,
                format,
                door: None,
                baggage,
            }));
            Route::Here
        } else if self.links.is_heard(to) {
            self.links.send(to, &Note::Enter { session, account, is_json: format == Format::Json, baggage });
            Route::At(to)
        } else if seat.has_played {
            // So that its player sees that they are being reconnected, and not a world that stands still.
            return self.dismiss(session, Farewell::Restarting);
        } else {
            Route::Waiting(now + RETRY, baggage)
        };
    }

    fn show(&mut self, session: SessionId, bytes: Vec<u8>, can_wait: bool) {
        self.seats.entry(session).and_modify(|seat| seat.has_played = true);
        self.outputs.push(Output::Frame { session, bytes, can_wait });
    }

    fn dismiss(&mut self, session: SessionId, why: Farewell) {
        self.take(Input::Disconnected { session });
        self.outputs.push(Output::Dismiss { session, why });
    }

    /// Ends every session that is shared with a node, at both ends.
    fn cut(&mut self, node: NodeId) {
        let hosted = self.seats.iter().filter(|(_, seat)| seat.host() == Some(node));
        for session in hosted.map(|(&session, _)| session).collect::<Vec<_>>() {
            self.dismiss(session, Farewell::Restarting);
        }
        for (session, (_, there)) in self.guests.extract_if(.., |_, (door, _)| *door == node) {
            self.links.send(node, &Note::Dismiss(there, Farewell::Restarting));
            self.inputs.push(Input::Disconnected { session });
        }
        self.inputs.push(Input::Cluster(Tidings::Parted(node)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SESSION: SessionId = SessionId(7);
    const DOOR: NodeId = NodeId(1);
    const HOST: NodeId = NodeId(2);

    fn carry(from: &mut Exchange, to: &mut Exchange) {
        let now = Instant::now();
        from.links.flush(now).for_each(|(_, bytes)| to.receive(&bytes, now));
    }

    fn lose(from: &mut Exchange) {
        from.links.flush(Instant::now()).for_each(drop);
    }

    fn refer(door: &mut Exchange, now: Instant) {
        door.take(Input::Connected { session: SESSION, account: AccountId(1), format: Format::Json });
        door.pass_on(
            Output::Cluster(Message::Refer { session: SESSION, to: HOST, baggage: Baggage::default() }),
            now,
        );
    }

    /// A door and a host, and the session's id at the host.
    fn relayed() -> (Exchange, Exchange, SessionId) {
        let (mut door, mut host) = (Exchange::new(DOOR), Exchange::new(HOST));
        host.links.note_peers(&[DOOR]);
        carry(&mut host, &mut door);
        refer(&mut door, Instant::now());
        carry(&mut door, &mut host);
        let Some(Input::Cluster(Tidings::Referred { session, format: Format::Json, .. })) = host.inputs.pop()
        else {
            panic!("the host has no guest")
        };
        (door, host, session)
    }

    #[test]
    fn no_frame_is_shown_after_one_that_was_lost() {
        let (mut door, mut host, session) = relayed();
        for (byte, is_lost) in [(1, false), (2, true), (3, false)] {
            host.pass_on(Output::Frame { session, bytes: vec![byte], can_wait: false }, Instant::now());
            if is_lost {
                lose(&mut host)
            } else {
                carry(&mut host, &mut door)
            };
        }
        let [
            Output::Frame { session: SESSION, bytes, .. },
            Output::Dismiss { why: Farewell::Restarting, .. },
        ] = &door.outputs[..]
        else {
            panic!("{:?}", door.outputs)
        };
        assert_eq!(bytes, &[1]);
        carry(&mut door, &mut host);
        assert_eq!(host.guests(), 0);
    }

    #[test]
    fn a_lost_intent_ends_the_session_at_both_ends() {
        let (mut door, mut host, _) = relayed();
        for is_lost in [true, false] {
            door.take(Input::Received { session: SESSION, intent: Intent::Sync { stamp: 0 } });
            if is_lost {
                lose(&mut door)
            } else {
                carry(&mut door, &mut host)
            };
        }
        assert!(matches!(host.inputs[0], Input::Disconnected { .. }));
        carry(&mut host, &mut door);
        assert!(matches!(
            door.outputs[..],
            [Output::Dismiss { session: SESSION, why: Farewell::Restarting }]
        ));
    }

    #[test]
    fn a_newcomer_whose_host_is_silent_waits_and_then_asks_again() {
        let (mut door, now) = (Exchange::new(DOOR), Instant::now());
        refer(&mut door, now);
        door.inputs.clear();
        door.tend(now);
        assert!(door.inputs.is_empty() && door.outputs.is_empty());
        door.tend(now + RETRY);
        assert!(matches!(door.inputs[..], [Input::Cluster(Tidings::Referred { door: None, .. })]));
    }
}
