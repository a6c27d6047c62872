//! The way into the realm for everything outside its thread.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};
use yvaldis_pack::{Fault, Pack};
use yvaldis_protocol::Farewell;
use yvaldis_realm::{AccountId, Change, Input};
use yvaldis_store::{Inboxes, TokenHash};

use super::{Pulse, Transcript};
use crate::{Bus, cluster::Cry, switchboard::Call};

/// Letters waiting for the next tick. When it is full, their senders wait.
const INBOX_LETTERS: usize = 4_096;

pub enum Letter {
    Call(Box<Call>),
    /// Whoever came in with one of these tokens must go.
    Revoke(Vec<TokenHash>),
    Expel(AccountId, Farewell),
    /// All that waits, whether or not its account is here.
    Grants(Inboxes),
    Input(Input),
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
    pub transcript: Arc<Transcript>,
    pub bus: Option<Bus>,
}

#[derive(Clone)]
pub struct Gate {
    letters: mpsc::Sender<Letter>,
    revisions: mpsc::Sender<Revision>,
    bus: Option<Bus>,
    pub pulse: Arc<Pulse>,
    pub transcript: Arc<Transcript>,
}

pub(super) fn open(bus: Option<Bus>) -> (Gate, Inbox) {
    let (sender, letters) = mpsc::channel(INBOX_LETTERS);
    let (pulse, transcript) = (Arc::new(Pulse::new()), Arc::<Transcript>::default());
    let (reviser, revisions) = mpsc::channel(1);
    let gate = Gate {
        letters: sender,
        revisions: reviser,
        bus: bus.clone(),
        pulse: pulse.clone(),
        transcript: transcript.clone(),
    };
    (gate, Inbox { letters, revisions, revision: None, pulse, transcript, bus })
}

impl Gate {
    /// Once the realm has closed for good, a letter is dropped, with any socket in it.
    pub async fn post(&self, letter: Letter) {
        self.letters.send(letter).await.ok();
    }

    /// For this realm, and for those of the other nodes.
    pub async fn spread(&self, cry: Cry) {
        self.bus.iter().for_each(|bus| bus.cry(&cry));
        self.hear(cry).await;
    }

    pub async fn hear(&self, cry: Cry) {
        match cry {
            Cry::Revoked(tokens) => self.post(Letter::Revoke(tokens)).await,
            Cry::Muffling(account, muffling) => {
                self.post(Letter::Input(Input::Muffling { account, muffling })).await
            }
            Cry::Said(account, text) => self.transcript.note(account, text),
        }
    }

    /// Blocks until the realm runs on `pack`. Returns false if it closes first.
    pub fn revise(&self, pack: Arc<Pack>, change: Change) -> bool {
        let (adopted, adoption) = oneshot::channel();
        self.revisions.blocking_send(Revision { pack, change, adopted }).is_ok()
            && adoption.blocking_recv().is_ok()
    }

    /// It may block.
    pub fn show_faults(&self, faults: Vec<Fault>) {
        self.letters.blocking_send(Letter::Input(Input::Faults(faults))).ok();
    }
}
