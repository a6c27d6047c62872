//! The parties where they are kept, and the node on which each of their players is.

use std::collections::BTreeMap;

use yvaldis_pack::Ticks;

use crate::{
    AccountId, NodeId,
    party::{Call, Parties, Word},
};

/// A player who is on no node's roll for this long has gone, and the word of it was lost.
const UNHEARD: Ticks = Ticks::from_seconds(8);

/// `None` is this node.
pub(super) type Host = Option<NodeId>;

#[derive(Debug)]
struct Sighting {
    host: Host,
    at: Ticks,
    /// Whether they may have missed some news.
    is_in_doubt: bool,
}

#[derive(Debug)]
pub(super) enum Stewardship {
    Here(Box<Register>),
    At(NodeId),
}

#[derive(Debug, Default)]
pub(super) struct Register {
    pub parties: Parties,
    sightings: BTreeMap<AccountId, Sighting>,
}

impl Register {
    pub fn of(parties: Parties) -> Box<Self> {
        Box::new(Self { parties, sightings: BTreeMap::new() })
    }

    pub fn take(&mut self, host: Host, account: AccountId, call: Call, now: Ticks) {
        match call {
            Call::Greet(_) | Call::Remind(_) => {
                self.sightings.insert(account, Sighting { host, at: now, is_in_doubt: false });
            }
            // They have been greeted elsewhere since.
            Call::Gone if self.sightings.get(&account).is_some_and(|last| last.host != host) => return,
            Call::Gone => _ = self.sightings.remove(&account),
            _ => {}
        }
        self.parties.take(account, call, now);
    }

    /// Notes who is on a node, and returns those of whom it must be reminded.
    pub fn check_roll(&mut self, host: Host, mut roll: Vec<AccountId>, now: Ticks) -> Vec<AccountId> {
        roll.retain(|account| match self.sightings.get_mut(account).filter(|last| last.host == host) {
            Some(last) => {
                last.at = now;
                last.is_in_doubt
            }
            None => true,
        });
        roll
    }

    pub fn doubt(&mut self, node: NodeId) {
        self.sightings.values_mut().for_each(|last| last.is_in_doubt |= last.host == Some(node));
    }

    pub fn drop_unheard(&mut self, now: Ticks) {
        for (account, _) in self.sightings.extract_if(.., |_, last| now - last.at > UNHEARD) {
            self.parties.take(account, Call::Gone, now);
        }
    }

    /// Each with where it is to go.
    pub fn take_news(&mut self) -> Vec<(Host, AccountId, Word)> {
        let host = |account| self.sightings.get(&account).and_then(|last| last.host);
        self.parties.take_news().map(|(account, word)| (host(account), account, word)).collect()
    }
}
