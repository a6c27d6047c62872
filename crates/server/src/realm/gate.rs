//! The way into the realm for everything outside its thread.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use tokio::sync::{mpsc, oneshot};
use yvaldis_pack::{Fault, Pack};
use yvaldis_protocol::{Farewell, Format, Intent, limits::QUEUED_FRAMES};
use yvaldis_realm::{AccountId, Change, Input, Reel, SessionId};
use yvaldis_store::{Inboxes, TokenHash};

use super::{Health, pulse::Pulse, seats::Outbox};

/// Letters waiting for the next tick. When it is full, sockets stop being read until there is room.
const INBOX_LETTERS: usize = 16_384;

pub(super) enum Letter {
    Join {
        session: SessionId,
        account: AccountId,
        format: Format,
        outbox: Outbox,
    },
    /// Something that a seated session said or did.
    From(SessionId, Input),
    Leave(SessionId),
    /// Whoever came in with one of these tokens must go.
    Revoke(Vec<TokenHash>),
    /// All that waits, whether or not its account is here.
    Grants(Inboxes),
    Feature(Arc<Reel>),
    Faults(Vec<Fault>),
}

/// A pack that is to replace the one that runs.
pub(super) struct Revision {
    pub pack: Arc<Pack>,
    pub change: Change,
    pub adopted: oneshot::Sender<()>,
}

/// The realm's side of the gate.
pub(super) struct Inbox {
    pub letters: mpsc::Receiver<Letter>,
    pub revisions: mpsc::Receiver<Revision>,
    /// The one that the zones are closing for. It outlasts a restart of the realm.
    pub revision: Option<Revision>,
    pub pulse: Arc<Pulse>,
}

#[derive(Clone)]
pub struct Gate {
    letters: mpsc::Sender<Letter>,
    revisions: mpsc::Sender<Revision>,
    pulse: Arc<Pulse>,
    sessions: Arc<AtomicU64>,
}

pub(super) fn open() -> (Gate, Inbox) {
    let (sender, letters) = mpsc::channel(INBOX_LETTERS);
    let pulse = Arc::new(Pulse::new());
    let (reviser, revisions) = mpsc::channel(1);
    let gate = Gate { letters: sender, revisions: reviser, pulse: pulse.clone(), sessions: Arc::default() };
    (gate, Inbox { letters, revisions, revision: None, pulse })
}

impl Gate {
    pub async fn join(&self, account: AccountId, token: TokenHash, format: Format) -> Seat<'_> {
        let session = SessionId(self.sessions.fetch_add(1, Ordering::Relaxed));
        let (frame_sender, frames) = mpsc::channel(QUEUED_FRAMES);
        let (farewell_sender, farewell) = oneshot::channel();
        let outbox = Outbox { account, token, frames: frame_sender, farewell: farewell_sender };
        self.post(Letter::Join { session, account, format, outbox }).await;
        Seat { gate: self, session, frames, farewell }
    }

    pub async fn revoke(&self, tokens: Vec<TokenHash>) {
        self.post(Letter::Revoke(tokens)).await;
    }

    pub(super) async fn deliver(&self, inboxes: Inboxes) {
        self.post(Letter::Grants(inboxes)).await;
    }

    pub async fn feature(&self, reel: Arc<Reel>) {
        self.post(Letter::Feature(reel)).await;
    }

    /// Blocks until the realm runs on `pack`. Returns false if it closes first.
    pub fn revise(&self, pack: Arc<Pack>, change: Change) -> bool {
        let (adopted, adoption) = oneshot::channel();
        self.revisions.blocking_send(Revision { pack, change, adopted }).is_ok()
            && adoption.blocking_recv().is_ok()
    }

    /// It may block.
    pub fn show_faults(&self, faults: Vec<Fault>) {
        self.letters.blocking_send(Letter::Faults(faults)).ok();
    }

    pub fn health(&self) -> Health {
        self.pulse.health()
    }

    async fn post(&self, letter: Letter) {
        // Once the realm has closed for good, every seat hears of it from its own queue.
        self.letters.send(letter).await.ok();
    }
}

/// One socket's place in the realm.
pub struct Seat<'a> {
    gate: &'a Gate,
    session: SessionId,
    frames: mpsc::Receiver<Vec<u8>>,
    farewell: oneshot::Receiver<Farewell>,
}

impl Seat<'_> {
    /// The next frame, or after the last of them, why there are no more. Safe to cancel.
    pub async fn next_frame(&mut self) -> Result<Vec<u8>, Farewell> {
        let frame = self.frames.recv().await;
        frame.ok_or_else(|| self.farewell.try_recv().unwrap_or(Farewell::Restarting))
    }

    pub async fn say(&self, intent: Intent) {
        let session = self.session;
        self.gate.post(Letter::From(session, Input::Received { session, intent })).await;
    }

    pub async fn report_latency(&self, round_trip_ms: u32) {
        let session = self.session;
        self.gate.post(Letter::From(session, Input::Latency { session, round_trip_ms })).await;
    }

    pub async fn leave(self) {
        self.gate.post(Letter::Leave(self.session)).await;
    }
}
