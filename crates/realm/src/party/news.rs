//! What the parties hear of their players, and what they have to tell them and their zones.

use std::{collections::BTreeSet, vec::Drain};

use serde::{Deserialize, Serialize};
use yvaldis_protocol::{Notice, PartyRequest, Standing, Update};
use yvaldis_world::PartyId;

use crate::{AccountId, ZoneId};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Call {
    /// The player has been seated in a zone, with a client that has forgotten everything.
    Greet(Greeting),
    /// The player has been there all along, and may have missed some news.
    Remind(Greeting),
    Gone,
    Blocks(BTreeSet<AccountId>),
    Standing(Standing),
    Say(String),
    Arrange(PartyRequest),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Greeting {
    pub name: String,
    pub zone: ZoneId,
    pub blocked: BTreeSet<AccountId>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Word {
    Tell(Update),
    /// With the party's leader.
    Enlist(Option<(PartyId, AccountId)>),
    /// The party is in that copy of the player's island.
    Summon(ZoneId),
}

#[derive(Debug, Default)]
pub(super) struct News(Vec<(AccountId, Word)>);

impl News {
    pub fn tell(&mut self, account: AccountId, update: Update) {
        self.0.push((account, Word::Tell(update)));
    }

    pub fn notify(&mut self, account: AccountId, notice: Notice) {
        self.tell(account, Update::Told(notice));
    }

    pub fn enlist(&mut self, account: AccountId, party: Option<(PartyId, AccountId)>) {
        self.0.push((account, Word::Enlist(party)));
    }

    pub fn summon(&mut self, account: AccountId, to: ZoneId) {
        self.0.push((account, Word::Summon(to)));
    }

    /// Drops what these have yet to be told. News is taken after each call, so that is only its own.
    pub fn withhold(&mut self, is_deaf: impl Fn(AccountId) -> bool) {
        self.0.retain(|&(account, _)| !is_deaf(account));
    }

    pub fn take(&mut self) -> Drain<'_, (AccountId, Word)> {
        self.0.drain(..)
    }
}

/// A message about a player.
pub(super) fn about(key: &str, name: &str) -> Notice {
    Notice::new(key).with("name", name)
}
