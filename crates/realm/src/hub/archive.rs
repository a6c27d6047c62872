//! Each player's last boss fight, kept in memory, and who is on their way to watch theirs.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use crate::{AccountId, Reel, theatre::Ticket};

/// In bytes of tape. Past it, the oldest fights are forgotten.
const ROOM: usize = 16 << 20;

#[derive(Debug, Default)]
pub(super) struct Archive {
    /// For whoever has no fight of their own.
    pub feature: Option<Arc<Reel>>,
    /// The oldest first, and at most one for each account.
    tickets: VecDeque<(AccountId, Ticket)>,
    size: usize,
    pub bookings: BTreeMap<AccountId, Ticket>,
}

impl Archive {
    pub fn keep(&mut self, account: AccountId, ticket: Ticket) {
        if let Some(older) = self.tickets.iter().position(|(owner, _)| *owner == account) {
            self.forget(older);
        }
        self.size += ticket.share();
        self.tickets.push_back((account, ticket));
        while self.size > ROOM {
            self.forget(0);
        }
    }

    fn forget(&mut self, index: usize) {
        self.size -= self.tickets.remove(index).map_or(0, |(_, ticket)| ticket.share());
    }

    pub fn last_of(&self, account: AccountId) -> Option<Ticket> {
        let own = self.tickets.iter().find(|(owner, _)| *owner == account);
        own.map(|(_, ticket)| ticket.clone()).or_else(|| self.featured())
    }

    pub fn featured(&self) -> Option<Ticket> {
        self.feature.clone().map(|reel| Ticket { reel, part: 0 })
    }
}
