//! How an account passes to another copy of its island, or to another node.

use super::{Custody, Directory, RETRIES};
use crate::{
    AccountId, Baggage, Message, NodeId, Output, ZoneId, cluster::Heading, hub::post::Post, link::Matter,
};

impl Directory {
    pub fn door(&self, account: AccountId) -> Option<NodeId> {
        self.entries.get(&account)?.door
    }

    /// Binds a held account for a further copy, unless its party has called it here. Returns whether it did.
    pub fn divert(&mut self, account: AccountId, further: ZoneId) -> bool {
        let Some(entry) = self.entries.get_mut(&account) else { return false };
        match &mut entry.custody {
            Custody::Bound(zone, ..) if !entry.heading.is_some_and(|heading| heading.is_summoned) => {
                (*zone, entry.heading) = (further, Some(Heading { zone: further, is_summoned: false }));
                true
            }
            _ => false,
        }
    }

    pub fn summon(&mut self, account: AccountId, zone: ZoneId, post: &mut Post) {
        if let Some(entry) = self.entries.get_mut(&account)
            && let Custody::In(here) = entry.custody
            && here != zone
            && here.island() == zone.island()
        {
            entry.heading = Some(Heading { zone, is_summoned: true });
            post.send_about(here, account, Matter::Transfer);
        }
    }

    /// Has the store hand a held account to another node, so that any later socket is sent there too.
    pub fn consign(&mut self, account: AccountId, to: NodeId, post: &mut Post) {
        if let Some(entry) = self.entries.get_mut(&account)
            && let Custody::Bound(_, claim, _) = &entry.custody
        {
            post.outputs.push(Output::Cluster(Message::Consign { account, epoch: claim.epoch, to }));
            entry.custody = Custody::Claiming;
        }
    }

    /// Forgets an account that another node holds, and sends its session after it.
    pub fn refer(&mut self, account: AccountId, to: NodeId, post: &mut Post) {
        let Some(entry) = self.entries.remove(&account) else { return };
        let Some((session, _)) = entry.socket else { return };
        self.sessions.remove(&session);
        let has_loaded = entry.knows_dormant || !entry.name.is_empty();
        let baggage =
            Baggage { muffling: entry.voice.muffling, held: entry.held, heading: entry.heading, has_loaded };
        post.outputs.push(Output::Cluster(Message::Refer { session, to, baggage }));
    }

    /// For an account whose session has just been referred here, and attached.
    pub fn unpack(&mut self, account: AccountId, door: Option<NodeId>, baggage: Baggage) {
        let Some(entry) = self.entries.get_mut(&account) else { return };
        (entry.door, entry.voice.muffling, entry.retries) = (door, baggage.muffling, RETRIES);
        (entry.heading, entry.knows_dormant) = (baggage.heading.or(entry.heading), baggage.has_loaded);
        entry.held.extend(baggage.held);
    }
}
