//! Parties, which span zones: who may join, leave, dismiss and lead.

mod band;
mod document;
mod invitations;
mod news;
mod search;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_pack::Ticks;
use yvaldis_protocol::{Channel, Notice, PartyRequest, Ping, Update, limits::PARTY_MEMBERS};
use yvaldis_world::PartyId;

pub(crate) use self::news::{Call, Greeting, Word};
use self::{
    band::Band,
    invitations::Invitations,
    news::{News, about},
};
use crate::AccountId;

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Person {
    account: AccountId,
    name: String,
}

impl Person {
    fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }
}

/// No two names differ only by their case.
fn is_same_name(name: &str, typed: &str) -> bool {
    name.chars().flat_map(char::to_lowercase).eq(typed.trim().chars().flat_map(char::to_lowercase))
}

#[derive(Debug, Default)]
pub(crate) struct Parties {
    online: BTreeMap<AccountId, Greeting>,
    bands: BTreeMap<PartyId, Band>,
    memberships: BTreeMap<AccountId, PartyId>,
    founded: u64,
    invitations: Invitations,
    /// Those who look for a party, each with their aim, the longest waiting first.
    seeking: Vec<(AccountId, String)>,
    news: News,
}

impl Parties {
    pub fn take_news(&mut self) -> impl Iterator<Item = (AccountId, Word)> {
        self.news.take()
    }

    pub fn take(&mut self, account: AccountId, call: Call, now: Ticks) {
        let mut outcome = Ok(());
        match call {
            Call::Greet(greeting) => self.greet(account, greeting, now),
            Call::Remind(greeting) => {
                if !self.memberships.contains_key(&account) {
                    self.news.enlist(account, None);
                    self.news.tell(account, Update::Party(None));
                }
                self.greet(account, greeting, now);
            }
            Call::Gone => self.note_gone(account, now),
            Call::Blocks(blocked) => _ = self.online.entry(account).and_modify(|one| one.blocked = blocked),
            Call::Standing(standing) => {
                if let Ok((band, news)) = self.band_of(account) {
                    band.note_standing(account, standing, news);
                }
            }
            Call::Say(text) => outcome = self.say(account, text),
            Call::Arrange(request) => outcome = self.arrange(account, request, now),
        }
        if let Err(refusal) = outcome {
            self.news.tell(account, Update::Refused(refusal));
        }
    }

    /// Ends whatever has waited too long, and brings each party together.
    pub fn tend(&mut self, now: Ticks) {
        self.invitations.lapse(now, &mut self.news);
        for band in self.bands.values_mut() {
            band.relieve_leader(now, &mut self.news);
            band.gather(|account| Some(self.online.get(&account)?.zone), &mut self.news);
        }
        for account in self.bands.values().flat_map(|band| band.overdue(now)).collect::<Vec<_>>() {
            self.remove(account, "news-party-timed-out", "news-party-you-left");
        }
    }

    fn greet(&mut self, account: AccountId, greeting: Greeting, now: Ticks) {
        self.online.insert(account, greeting);
        self.invitations.show(account, now, &mut self.news);
        if self.seeking.iter().any(|&(seeker, _)| seeker == account) {
            self.show_search(account);
        }
        if let Ok((band, news)) = self.band_of(account) {
            band.greet(account, news);
        }
    }

    fn note_gone(&mut self, account: AccountId, now: Ticks) {
        if self.online.remove(&account).is_some() {
            self.invitations.withdraw(account, &mut self.news);
            if let Ok((band, news)) = self.band_of(account) {
                band.note_gone(account, now, news);
            }
        }
    }

    fn say(&mut self, account: AccountId, text: String) -> Result<(), Notice> {
        let Some(Person { name, .. }) = self.person(account) else { return Ok(()) };
        let (band, news) = self.band_of(account)?;
        band.tell(Update::Chat { name, unit: None, text, channel: Channel::Party }, news);
        self.withhold_from_the_deaf(account);
        Ok(())
    }

    fn arrange(&mut self, account: AccountId, request: PartyRequest, now: Ticks) -> Result<(), Notice> {
        let Some(asker) = self.person(account) else { return Ok(()) };
        match request {
            PartyRequest::Invite { name } => self.invite(asker, &name, now)?,
            PartyRequest::Accept { from } => self.accept(asker, &from)?,
            PartyRequest::Decline { from } => {
                let host = self.invitations.answer(account, &from, &mut self.news)?;
                self.news.notify(host.account, about("news-party-declined", &asker.name));
            }
            PartyRequest::Seek { aim } => self.seek(account, aim)?,
            PartyRequest::Browse => self.show_search(account),
            PartyRequest::Ping { at, unit } => {
                let ping = Update::Ping(Ping { name: asker.name, at, unit });
                let company = self.band_of(account).map_or(vec![account], |(band, _)| band.beside(account));
                company.into_iter().for_each(|member| self.news.tell(member, ping.clone()));
                self.withhold_from_the_deaf(account);
            }
            PartyRequest::Leave => {
                self.band_of(account)?;
                self.remove(account, "news-party-left", "news-party-you-left");
            }
            PartyRequest::Dismiss { name } => {
                let member = self.follower(account, &name)?;
                self.remove(member, "news-party-dismissed", "news-party-you-were-dismissed");
            }
            PartyRequest::Promote { name } => {
                let member = self.follower(account, &name)?;
                self.online.get(&member).ok_or_else(|| Notice::new("refusal-party-offline"))?;
                let (band, news) = self.band_of(account)?;
                band.promote(member, news);
            }
        }
        Ok(())
    }

    fn invite(&mut self, host: Person, name: &str, now: Ticks) -> Result<(), Notice> {
        let guest = self.online.iter().find(|(_, one)| is_same_name(&one.name, name));
        let guest = guest
            .and_then(|(&account, _)| self.person(account))
            .ok_or_else(|| Notice::new("refusal-party-nobody"))?;
        if guest.account == host.account {
            return Err(Notice::new("refusal-party-yourself"));
        }
        if self.has_blocked(guest.account, host.account) {
            return Err(Notice::new("refusal-blocked"));
        }
        if self.memberships.contains_key(&guest.account) {
            return Err(about("refusal-party-taken", &guest.name));
        }
        self.check_room(host.account, Notice::new("refusal-party-not-leader"))?;
        self.invitations.send(host, guest, now, &mut self.news)
    }

    /// Things may have changed since the invitation was sent, so all is checked again.
    fn accept(&mut self, guest: Person, from: &str) -> Result<(), Notice> {
        let host = self.invitations.answer(guest.account, from, &mut self.news)?;
        if self.memberships.contains_key(&guest.account) {
            return Err(Notice::new("refusal-party-already-in-one"));
        }
        self.check_room(host.account, about("refusal-party-host-not-leader", &host.name))?;
        self.unite(host, guest);
        Ok(())
    }

    fn unite(&mut self, host: Person, guest: Person) {
        let id = *self.memberships.entry(host.account).or_insert_with(|| {
            self.founded += 1;
            PartyId(self.founded)
        });
        self.memberships.insert(guest.account, id);
        let band = self.bands.entry(id).or_insert_with(|| Band::found(id, host, &mut self.news));
        band.add(guest, &mut self.news);
    }

    /// A host may take someone in if they have no party, or lead one that has room.
    fn check_room(&mut self, host: AccountId, not_leader: Notice) -> Result<(), Notice> {
        match self.band_of(host) {
            Ok((band, _)) if !band.is_led_by(host) => Err(not_leader),
            Ok((band, _)) if band.is_full() => {
                Err(Notice::new("refusal-party-full").with("limit", PARTY_MEMBERS))
            }
            _ => Ok(()),
        }
    }

    /// The member of that name, in the party that `leader` leads.
    fn follower(&mut self, leader: AccountId, name: &str) -> Result<AccountId, Notice> {
        let (band, _) = self.band_of(leader)?;
        match band.find(name) {
            _ if !band.is_led_by(leader) => Err(Notice::new("refusal-party-not-leader")),
            Some(member) if member == leader => Err(Notice::new("refusal-party-yourself")),
            member => member.ok_or_else(|| Notice::new("refusal-party-not-a-member")),
        }
    }

    /// A party that is left with one member ends.
    fn remove(&mut self, account: AccountId, key: &str, own_key: &str) {
        let Some(id) = self.memberships.remove(&account) else { return };
        let Some(band) = self.bands.get_mut(&id) else { return };
        band.remove(account, key, own_key, &mut self.news);
        if let Some(last) = band.last_member() {
            band.remove(last, key, "news-party-ended", &mut self.news);
            self.memberships.remove(&last);
            self.bands.remove(&id);
        }
    }

    /// One who is online.
    fn person(&self, account: AccountId) -> Option<Person> {
        Some(Person { account, name: self.online.get(&account)?.name.clone() })
    }

    fn has_blocked(&self, account: AccountId, other: AccountId) -> bool {
        self.online.get(&account).is_some_and(|one| one.blocked.contains(&other))
    }

    fn withhold_from_the_deaf(&mut self, speaker: AccountId) {
        let mut news = std::mem::take(&mut self.news);
        news.withhold(|account| self.has_blocked(account, speaker));
        self.news = news;
    }

    fn band_of(&mut self, account: AccountId) -> Result<(&mut Band, &mut News), Notice> {
        let band = self.memberships.get(&account).and_then(|id| self.bands.get_mut(id));
        Ok((band.ok_or_else(|| Notice::new("refusal-party-none"))?, &mut self.news))
    }
}
