//! Who is connected, and who has custody of each account.
//!
//! There is one way into a zone: claim the account from the store, read where its hero is, and hand
//! it to the zone there. A crossing takes that same way once the old zone has stored the account and
//! released it. So the store always says which island a hero is on, whenever the server may stop.

mod passage;

use std::collections::{BTreeMap, BTreeSet};

use yvaldis_account::{Account, names::Name};
use yvaldis_protocol::{Format, Update};

use super::{post::Post, voice::Voice};
use crate::{
    AccountId, Attendee, Claim, Muffling, NodeId, Output, SessionId, ZoneId, cluster::Heading, link::Matter,
    party::Greeting, view::dormancy,
};

/// How many lines are kept for a player who is between zones. Beyond that, the oldest go.
const HELD_LINES: usize = 64;
/// How often a load that fails in mid-crossing is tried again before the player is told.
const RETRIES: u32 = 8;

#[derive(Debug, Default)]
enum Custody {
    /// The store has been asked for it, or to hand it to another node.
    #[default]
    Claiming,
    /// The store has failed, and will be asked again.
    Stranded,
    /// The hub holds it, until the zone that it is bound for can take it.
    Bound(ZoneId, Claim, Box<Account>),
    In(ZoneId),
    /// The zone is storing it, and will release it.
    Leaving(ZoneId),
}

#[derive(Debug, Default)]
struct Entry {
    custody: Custody,
    socket: Option<(SessionId, Format)>,
    /// The other node that has that socket, if any.
    door: Option<NodeId>,
    heading: Option<Heading>,
    /// Empty until the account has first been read.
    name: String,
    voice: Voice,
    held: Vec<Update>,
    retries: u32,
    /// What its player has been told lies dormant.
    dormant: BTreeSet<Name>,
    /// Whether another node has told them so already.
    knows_dormant: bool,
}

#[derive(Debug, Default)]
pub(super) struct Directory {
    sessions: BTreeMap<SessionId, AccountId>,
    entries: BTreeMap<AccountId, Entry>,
}

impl Directory {
    pub fn account(&self, session: SessionId) -> Option<AccountId> {
        self.sessions.get(&session).copied()
    }

    pub fn session(&self, account: AccountId) -> Option<SessionId> {
        self.entries.get(&account)?.socket.map(|(session, _)| session)
    }

    pub fn connected(&self) -> impl ExactSizeIterator<Item = AccountId> {
        self.sessions.values().copied()
    }

    pub fn voice(&mut self, account: AccountId) -> Option<&mut Voice> {
        self.entries.get_mut(&account).map(|entry| &mut entry.voice)
    }

    pub fn muffle(&mut self, account: AccountId, muffling: Muffling) {
        self.entries.entry(account).and_modify(|entry| entry.voice.muffling = muffling);
    }

    /// Those who have blocked an account.
    pub fn deaf_to(&self, account: AccountId) -> Vec<AccountId> {
        let deaf = self.entries.iter().filter(|(_, entry)| entry.voice.muffling.blocked.contains(&account));
        deaf.map(|(&account, _)| account).collect()
    }

    pub fn roll(&self) -> Vec<Attendee> {
        let present = self.entries.values().filter(|entry| entry.socket.is_some() && !entry.name.is_empty());
        let attendee = |entry: &Entry| Attendee {
            name: entry.name.clone(),
            zone: if let Custody::In(zone) = entry.custody { Some(zone.to_string()) } else { None },
        };
        present.map(attendee).collect()
    }

    /// The accounts that a zone owns.
    pub fn owned_by(&self, zone: ZoneId) -> impl Iterator<Item = AccountId> {
        self.select(move |custody| matches!(custody, Custody::In(at) | Custody::Leaving(at) if *at == zone))
    }

    pub fn bound_for(&self, zone: ZoneId) -> impl Iterator<Item = AccountId> {
        self.select(move |custody| matches!(custody, Custody::Bound(to, ..) if *to == zone))
    }

    /// The zones that someone is bound for.
    pub fn destinations(&self) -> BTreeSet<ZoneId> {
        let zone =
            |entry: &Entry| if let Custody::Bound(zone, ..) = entry.custody { Some(zone) } else { None };
        self.entries.values().filter_map(zone).collect()
    }

    /// Gives an account a socket, which it must be without. It is claimed if no one has it.
    pub fn attach(&mut self, account: AccountId, session: SessionId, format: Format, post: &mut Post) {
        self.sessions.insert(session, account);
        let entry = self.entries.entry(account).or_insert_with(|| {
            post.outputs.push(Output::Claim(account));
            Entry::default()
        });
        (entry.socket, entry.door) = (Some((session, format)), None);
    }

    /// Takes an account's socket away, and returns it.
    pub fn detach(&mut self, account: AccountId, post: &mut Post) -> Option<SessionId> {
        let (session, _) = self.entries.get_mut(&account)?.socket.take()?;
        self.sessions.remove(&session);
        self.forward(account, Matter::Unseat, post);
        Some(session)
    }

    /// Drops an account that has no socket, and that neither a zone nor the store will speak of again.
    pub fn forget(&mut self, account: AccountId) {
        self.entries.remove(&account);
    }

    /// Returns the zone that it is bound for: this one, or the copy of it to which it was heading.
    pub fn hold(&mut self, account: AccountId, zone: ZoneId, claim: Claim, loaded: Account) -> ZoneId {
        let Some(entry) = self.entries.get_mut(&account) else { return zone };
        entry.heading.take_if(|heading| heading.zone.island() != zone.island());
        // Once chosen, a copy is only ever given up for a later one, whatever another node believes.
        let first_choice = zone.island().map(|_| Heading { zone, is_summoned: false });
        entry.heading = entry.heading.or(first_choice);
        let zone = entry.heading.map_or(zone, |heading| heading.zone);
        entry.name.clone_from(&claim.name);
        entry.custody = Custody::Bound(zone, claim, Box::new(loaded));
        zone
    }

    /// Has a held account's player told what has fallen dormant and what has come back, once and not at each crossing.
    pub fn note_dormant(
        &mut self,
        account: AccountId,
        dormant: BTreeSet<Name>,
        is_back: impl Fn(&Name) -> bool,
    ) {
        let Some(entry) = self.entries.get_mut(&account) else { return };
        if std::mem::take(&mut entry.knows_dormant) {
            entry.dormant.clone_from(&dormant);
        }
        let back = entry.dormant.iter().filter(|name| is_back(name));
        entry.held.extend(dormancy::news_of("news-dormant-back", back));
        entry.held.extend(dormancy::news_of("news-dormant", dormant.difference(&entry.dormant)));
        entry.dormant = dormant;
    }

    /// Takes every socket out of its zone, and keeps it waiting as in a crossing.
    pub fn unseat_all(&mut self, post: &mut Post) {
        for (&account, entry) in &mut self.entries {
            if let Custody::In(zone) = entry.custody {
                post.send_about(zone, account, Matter::Unseat);
                (entry.custody, entry.retries) = (Custody::Leaving(zone), RETRIES);
            }
        }
    }

    /// The claims of the accounts that are held.
    pub fn claims(&self) -> Vec<(AccountId, Claim)> {
        let claim = |(&account, entry): (&AccountId, &Entry)| match &entry.custody {
            Custody::Bound(_, claim, _) => Some((account, claim.clone())),
            _ => None,
        };
        self.entries.iter().filter_map(claim).collect()
    }

    /// Hands a held account to its zone, unless its player has stopped waiting.
    pub fn hand_over(&mut self, account: AccountId, post: &mut Post) {
        let Some(mut entry) = self.entries.remove(&account) else { return };
        if let Custody::Bound(zone, claim, loaded) = entry.custody {
            if entry.socket.is_none() {
                return;
            }
            post.send_about(zone, account, Matter::Admit(claim, loaded));
            (entry.custody, entry.retries, entry.heading) = (Custody::In(zone), 0, None);
        }
        self.entries.insert(account, entry);
    }

    /// For a player who has both a zone and a socket.
    pub fn greeting(&self, account: AccountId) -> Option<Greeting> {
        let entry = self.entries.get(&account)?;
        let (&Custody::In(zone), Some(_)) = (&entry.custody, entry.socket) else { return None };
        Some(Greeting { name: entry.name.clone(), zone, blocked: entry.voice.muffling.blocked.clone() })
    }

    /// Seats an account's socket in its zone, if it has both.
    pub fn seat(&mut self, account: AccountId, post: &mut Post) {
        if let Some(entry) = self.entries.get_mut(&account)
            && let (&Custody::In(zone), Some((session, format))) = (&entry.custody, entry.socket)
        {
            post.send_about(zone, account, Matter::Seat(session, format));
            entry.held.drain(..).for_each(|line| post.send_about(zone, account, Matter::Tell(line)));
        }
    }

    pub fn note_leaving(&mut self, account: AccountId, zone: ZoneId) {
        self.entries
            .entry(account)
            .and_modify(|entry| (entry.custody, entry.retries) = (Custody::Leaving(zone), RETRIES));
    }

    /// Notes that an account or its zone could not be loaded. Returns whether to try again.
    pub fn strand(&mut self, account: AccountId) -> bool {
        let Some(entry) = self.entries.get_mut(&account).filter(|entry| entry.retries > 0) else {
            return false;
        };
        (entry.custody, entry.retries) = (Custody::Stranded, entry.retries - 1);
        true
    }

    pub fn reclaim_stranded(&mut self, post: &mut Post) {
        for account in self.select(|custody| matches!(custody, Custody::Stranded)).collect::<Vec<_>>() {
            self.reclaim(account, post);
        }
    }

    /// Claims an account again if its player is waiting, and forgets it if not.
    pub fn reclaim(&mut self, account: AccountId, post: &mut Post) {
        match self.entries.get_mut(&account) {
            Some(entry) if entry.socket.is_some() => {
                entry.custody = Custody::Claiming;
                post.outputs.push(Output::Claim(account));
            }
            _ => self.forget(account),
        }
    }

    /// Passes something to the zone where a hero is. Between zones, only lines of text are kept:
    /// whatever else a player must know is told afresh when they are seated.
    pub fn forward(&mut self, account: AccountId, matter: Matter, post: &mut Post) {
        let Some(entry) = self.entries.get_mut(&account) else { return };
        match (&entry.custody, matter) {
            (&Custody::In(zone), matter) => post.send_about(zone, account, matter),
            (
                _,
                Matter::Tell(
                    line @ (Update::Chat { .. }
                    | Update::Announcement { .. }
                    | Update::Told(_)
                    | Update::Refused(_)),
                ),
            ) => {
                if entry.held.len() == HELD_LINES {
                    entry.held.remove(0);
                }
                entry.held.push(line);
            }
            _ => {}
        }
    }

    fn select(&self, is_wanted: impl Fn(&Custody) -> bool) -> impl Iterator<Item = AccountId> {
        self.entries.iter().filter(move |(_, entry)| is_wanted(&entry.custody)).map(|(&account, _)| account)
    }
}
