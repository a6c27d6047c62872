//! What the parties have to tell their players and their players' zones.

use std::vec::Drain;

use yvaldis_protocol::{Notice, Update};
use yvaldis_world::PartyId;

use crate::{AccountId, link::Matter};

#[derive(Debug, Default)]
pub(super) struct News(Vec<(AccountId, Matter)>);

impl News {
    pub fn tell(&mut self, account: AccountId, update: Update) {
        self.0.push((account, Matter::Tell(update)));
    }

    pub fn notify(&mut self, account: AccountId, notice: Notice) {
        self.tell(account, Update::Told(notice));
    }

    pub fn enlist(&mut self, account: AccountId, party: Option<(PartyId, AccountId)>) {
        self.0.push((account, Matter::Enlist(party)));
    }

    /// Drops what these have yet to be told. News is taken after each input, so that is only its own.
    pub fn withhold(&mut self, deaf: &[AccountId]) {
        self.0.retain(|(account, _)| !deaf.contains(account));
    }

    pub fn take(&mut self) -> Drain<'_, (AccountId, Matter)> {
        self.0.drain(..)
    }
}

/// A message about a player.
pub(super) fn about(key: &str, name: &str) -> Notice {
    Notice::new(key).with("name", name)
}
