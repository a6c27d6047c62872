//! Parties, which span zones: who may join, leave, dismiss and lead. They are not stored.

mod band;
mod invitations;
mod news;
mod search;

use std::collections::BTreeMap;

use yvaldis_pack::Ticks;
use yvaldis_protocol::{Channel, Notice, PartyRequest, Ping, Standing, Update, limits::PARTY_MEMBERS};
use yvaldis_world::PartyId;

use self::{
    band::Band,
    invitations::Invitations,
    news::{News, about},
};
use crate::{AccountId, link::Matter};

#[derive(Debug, Clone)]
struct Person {
    account: AccountId,
    name: String,
}

impl Person {
    /// No two names differ only by their case.
    fn is_called(&self, name: &str) -> bool {
        self.name.chars().flat_map(char::to_lowercase).eq(name.trim().chars().flat_map(char::to_lowercase))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Parties {
    online: BTreeMap<AccountId, Person>,
    bands: BTreeMap<PartyId, Band>,
    memberships: BTreeMap<AccountId, PartyId>,
    founded: u64,
    invitations: Invitations,
    /// Those who look for a party, each with their aim, the longest waiting first.
    seeking: Vec<(AccountId, String)>,
    news: News,
}

impl Parties {
    pub fn take_news(&mut self) -> impl Iterator<Item = (AccountId, Matter)> {
        self.news.take()
    }

    /// A player has been seated in a zone, with a client that has forgotten everything.
    pub fn greet(&mut self, account: AccountId, name: &str, now: Ticks) {
        self.online.insert(account, Person { account, name: name.into() });
        self.invitations.show(account, now, &mut self.news);
        if self.seeking.iter().any(|&(seeker, _)| seeker == account) {
            self.show_search(account);
        }
        if let Ok((band, news)) = self.band_of(account) {
            band.greet(account, news);
        }
    }

    pub fn note_gone(&mut self, account: AccountId, now: Ticks) {
        if self.online.remove(&account).is_some() {
            self.invitations.withdraw(account, &mut self.news);
            if let Ok((band, news)) = self.band_of(account) {
                band.note_gone(account, now, news);
            }
        }
    }

    pub fn note_standing(&mut self, account: AccountId, standing: Standing) {
        if let Ok((band, news)) = self.band_of(account) {
            band.note_standing(account, standing, news);
        }
    }

    /// Ends whatever has waited too long.
    pub fn tend(&mut self, now: Ticks) {
        self.invitations.lapse(now, &mut self.news);
        self.bands.values_mut().for_each(|band| band.relieve_leader(now, &mut self.news));
        for account in self.bands.values().flat_map(|band| band.overdue(now)).collect::<Vec<_>>() {
            self.remove(account, "news-party-timed-out", "news-party-you-left");
        }
    }

    pub fn say(&mut self, account: AccountId, text: String, deaf: &[AccountId]) -> Result<(), Notice> {
        let Some(Person { name, .. }) = self.online.get(&account).cloned() else { return Ok(()) };
        let (band, news) = self.band_of(account)?;
        band.tell(Update::Chat { name, unit: None, text, channel: Channel::Party }, news);
        news.withhold(deaf);
        Ok(())
    }

    /// `deaf` have blocked the one who asks.
    pub fn arrange(
        &mut self,
        account: AccountId,
        request: PartyRequest,
        deaf: &[AccountId],
        now: Ticks,
    ) -> Result<(), Notice> {
        let Some(asker) = self.online.get(&account).cloned() else { return Ok(()) };
        match request {
            PartyRequest::Invite { name } => self.invite(asker, &name, deaf, now)?,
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
                self.news.withhold(deaf);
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

    fn invite(&mut self, host: Person, name: &str, deaf: &[AccountId], now: Ticks) -> Result<(), Notice> {
        let guest = self.online.values().find(|person| person.is_called(name));
        let guest = guest.cloned().ok_or_else(|| Notice::new("refusal-party-nobody"))?;
        if guest.account == host.account {
            return Err(Notice::new("refusal-party-yourself"));
        }
        if deaf.contains(&guest.account) {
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

    fn band_of(&mut self, account: AccountId) -> Result<(&mut Band, &mut News), Notice> {
        let band = self.memberships.get(&account).and_then(|id| self.bands.get_mut(id));
        Ok((band.ok_or_else(|| Notice::new("refusal-party-none"))?, &mut self.news))
    }
}
