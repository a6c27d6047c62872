//! One party: who is in it, who leads, and what its members are told as that changes.

use yvaldis_pack::Ticks;
use yvaldis_protocol::{self as protocol, Notice, Standing, Update, limits::PARTY_MEMBERS};
use yvaldis_world::PartyId;

use super::{
    Person,
    document::Roster,
    news::{News, about},
};
use crate::{AccountId, ZoneId};

/// How long a member who has dropped keeps their place.
const PLACE_KEPT: Ticks = Ticks::from_seconds(180);
/// How long a leader who has dropped keeps the lead: enough to reload a page.
const LEAD_KEPT: Ticks = Ticks::from_seconds(30);

#[derive(Debug)]
struct Member {
    person: Person,
    /// As last reported.
    standing: Option<Standing>,
    gone_since: Option<Ticks>,
}

#[derive(Debug)]
pub(super) struct Band {
    id: PartyId,
    leader: AccountId,
    /// In the order in which they joined.
    members: Vec<Member>,
}

impl Band {
    pub fn found(id: PartyId, leader: Person, news: &mut News) -> Self {
        news.enlist(leader.account, Some((id, leader.account)));
        Self { id, leader: leader.account, members: vec![Member::new(leader)] }
    }

    pub fn from_roster(Roster { id, leader, members }: Roster, now: Ticks) -> Self {
        let absent = |person| Member { gone_since: Some(now), ..Member::new(person) };
        Self { id, leader, members: members.into_iter().map(absent).collect() }
    }

    pub fn roster(&self) -> Roster {
        let members = self.members.iter().map(|member| member.person.clone()).collect();
        Roster { id: self.id, leader: self.leader, members }
    }

    pub fn is_led_by(&self, account: AccountId) -> bool {
        self.leader == account
    }

    pub fn size(&self) -> usize {
        self.members.len()
    }

    /// Those who were last seen on the same island as `account`, who is one of them.
    pub fn beside(&self, account: AccountId) -> Vec<AccountId> {
        let island = |member: &Member| member.standing.map(|standing| standing.island);
        let here = self.members.iter().find(|member| member.person.account == account).and_then(island);
        self.present().filter(|member| island(member) == here).map(|member| member.person.account).collect()
    }

    pub fn is_full(&self) -> bool {
        self.members.len() >= PARTY_MEMBERS
    }

    /// The one member who is left, when all the others have gone.
    pub fn last_member(&self) -> Option<AccountId> {
        if let [only] = &self.members[..] { Some(only.person.account) } else { None }
    }

    pub fn find(&self, name: &str) -> Option<AccountId> {
        self.members
            .iter()
            .map(|member| &member.person)
            .find(|one| one.is_called(name))
            .map(|one| one.account)
    }

    pub fn add(&mut self, person: Person, news: &mut News) {
        self.tell(Update::Told(about("news-party-joined", &person.name)), news);
        let account = person.account;
        self.members.push(Member::new(person));
        news.notify(account, Notice::new("news-party-you-joined"));
        self.show_roll(news);
        self.brief(account, news);
    }

    /// Tells the member `own_key`, and the others `key`.
    pub fn remove(&mut self, account: AccountId, key: &str, own_key: &str, news: &mut News) {
        let Some(index) = self.members.iter().position(|member| member.person.account == account) else {
            return;
        };
        let gone = self.members.remove(index);
        news.enlist(account, None);
        news.tell(account, Update::Party(None));
        news.notify(account, Notice::new(own_key));
        self.tell(Update::Told(about(key, &gone.person.name)), news);
        let heir = self.present().next().or(self.members.first()).map(|heir| heir.person.account);
        match heir {
            _ if self.last_member().is_some() => {}
            Some(heir) if self.leader == account => self.promote(heir, news),
            _ => self.show_roll(news),
        }
    }

    pub fn promote(&mut self, account: AccountId, news: &mut News) {
        self.leader = account;
        self.present().for_each(|member| news.enlist(member.person.account, Some((self.id, account))));
        self.tell(Update::Told(about("news-party-leader", self.leader_name())), news);
        self.show_roll(news);
    }

    /// Tells a member who has just been seated in a zone, and that zone, all there is to know.
    pub fn greet(&mut self, account: AccountId, news: &mut News) {
        match self.member(account).and_then(|member| member.gone_since.take()) {
            Some(_) => self.show_roll(news),
            None => news.tell(account, self.roll()),
        }
        self.brief(account, news);
    }

    pub fn note_gone(&mut self, account: AccountId, now: Ticks, news: &mut News) {
        if let Some(member) = self.member(account) {
            member.gone_since = Some(now);
            self.show_roll(news);
        }
    }

    pub fn note_standing(&mut self, account: AccountId, standing: Standing, news: &mut News) {
        let Some(member) = self.member(account) else { return };
        member.standing = Some(standing);
        let name = member.person.name.clone();
        self.tell(Update::Standing { name, standing }, news);
    }

    /// Passes on the lead of a leader who has been gone too long, to whoever has been longest in the party.
    pub fn relieve_leader(&mut self, now: Ticks, news: &mut News) {
        let heir = self.present().next().map(|heir| heir.person.account);
        if let Some(heir) = heir
            && self.gone_for(LEAD_KEPT, now).any(|account| account == self.leader)
        {
            self.promote(heir, news);
        }
    }

    /// Calls those in different copies of one island to the leader's, or else to the oldest member's.
    pub fn gather(&self, zone_of: impl Fn(AccountId) -> Option<ZoneId>, news: &mut News) {
        let accounts =
            [self.leader].into_iter().chain(self.members.iter().map(|member| member.person.account));
        let places: Vec<_> = accounts.filter_map(|account| Some((account, zone_of(account)?))).collect();
        for &(account, zone) in places.iter().filter(|(_, zone)| zone.island().is_some()) {
            let first = places.iter().map(|&(_, other)| other).find(|other| other.island() == zone.island());
            first.filter(|&first| first != zone).into_iter().for_each(|first| news.summon(account, first));
        }
    }

    pub fn overdue(&self, now: Ticks) -> impl Iterator<Item = AccountId> {
        self.gone_for(PLACE_KEPT, now)
    }

    pub fn tell(&self, update: Update, news: &mut News) {
        self.present().for_each(|member| news.tell(member.person.account, update.clone()));
    }

    fn brief(&self, account: AccountId, news: &mut News) {
        news.enlist(account, Some((self.id, self.leader)));
        for Member { person, standing, .. } in &self.members {
            if let Some(standing) = *standing {
                news.tell(account, Update::Standing { name: person.name.clone(), standing });
            }
        }
    }

    fn show_roll(&self, news: &mut News) {
        self.tell(self.roll(), news);
    }

    fn roll(&self) -> Update {
        let members = self.members.iter().map(|member| protocol::Member {
            name: member.person.name.clone(),
            online: member.gone_since.is_none(),
        });
        Update::Party(Some(protocol::Party { leader: self.leader_name().into(), members: members.collect() }))
    }

    fn leader_name(&self) -> &str {
        let leader = self.members.iter().find(|member| member.person.account == self.leader);
        leader.map_or("", |leader| &leader.person.name)
    }

    fn member(&mut self, account: AccountId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.person.account == account)
    }

    fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.gone_since.is_none())
    }

    fn gone_for(&self, span: Ticks, now: Ticks) -> impl Iterator<Item = AccountId> {
        let is_long_gone = move |member: &&Member| member.gone_since.is_some_and(|since| now - since >= span);
        self.members.iter().filter(is_long_gone).map(|member| member.person.account)
    }
}

impl Member {
    fn new(person: Person) -> Self {
        Self { person, standing: None, gone_since: None }
    }
}
