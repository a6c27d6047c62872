//! The realm's record of its sockets. The realm hears that each has connected, then what it says,
//! then once that it has gone.

use std::collections::BTreeMap;

use tokio::sync::{
    mpsc::{self, error::TrySendError},
    oneshot,
};
use yvaldis_protocol::Farewell;
use yvaldis_realm::{AccountId, Input, SessionId};
use yvaldis_store::TokenHash;

use super::gate::Letter;

/// Dropping it closes the socket, after the frames that are queued.
pub(super) struct Outbox {
    pub account: AccountId,
    pub token: TokenHash,
    pub frames: mpsc::Sender<Vec<u8>>,
    pub farewell: oneshot::Sender<Farewell>,
}

#[derive(Default)]
pub(super) struct Seats(BTreeMap<SessionId, Outbox>);

impl Seats {
    pub fn read(&mut self, letter: Letter, inputs: &mut Vec<Input>) {
        match letter {
            Letter::Join { session, account, format, outbox } => {
                self.0.insert(session, outbox);
                inputs.push(Input::Connected { session, account, format });
            }
            Letter::From(session, input) => inputs.extend(self.0.contains_key(&session).then_some(input)),
            Letter::Leave(session) => {
                inputs.extend(self.0.remove(&session).map(|_| Input::Disconnected { session }))
            }
            Letter::Grants(mut inboxes) => {
                let waiting = self.0.values().filter_map(|outbox| inboxes.remove_entry(&outbox.account));
                inputs.extend(waiting.map(|(account, grants)| Input::Inbox { account, grants }));
            }
            Letter::Feature(reel) => inputs.push(Input::Feature(reel)),
            Letter::Faults(faults) => inputs.push(Input::Faults(faults)),
            Letter::Revoke(tokens) => {
                let revoked = self.0.iter().filter(|(_, outbox)| tokens.contains(&outbox.token));
                for session in revoked.map(|(&session, _)| session).collect::<Vec<_>>() {
                    self.dismiss(session, Farewell::SignedOut, inputs);
                }
            }
        }
    }

    /// A frame that does not fit ends the session, because those after it would make no sense.
    pub fn deliver(&mut self, session: SessionId, frame: Vec<u8>, inputs: &mut Vec<Input>) {
        let Some(outbox) = self.0.get(&session) else { return };
        if let Err(TrySendError::Full(_)) = outbox.frames.try_send(frame) {
            self.dismiss(session, Farewell::TooSlow, inputs);
        }
    }

    pub fn dismiss(&mut self, session: SessionId, why: Farewell, inputs: &mut Vec<Input>) {
        if let Some(outbox) = self.0.remove(&session) {
            outbox.farewell.send(why).ok();
            inputs.push(Input::Disconnected { session });
        }
    }
}
