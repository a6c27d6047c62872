//! Finding a party: those with the same aim are put together as soon as they fit.

use std::collections::BTreeMap;

use yvaldis_protocol::{Notice, Search, Seekers, Update};

use super::{Parties, Person};
use crate::AccountId;

impl Parties {
    /// `aim` has been checked against the pack.
    pub(super) fn seek(&mut self, account: AccountId, aim: Option<String>) -> Result<(), Notice> {
        if aim.is_some() {
            self.check_room(account, Notice::new("refusal-party-not-leader"))?;
        }
        self.seeking.retain(|&(seeker, _)| seeker != account);
        self.seeking.extend(aim.map(|aim| (account, aim)));
        let mut concerned: Vec<AccountId> = self.seeking.iter().map(|&(seeker, _)| seeker).collect();
        concerned.extend((!concerned.contains(&account)).then_some(account));
        while let Some((host, guest)) = self.next_match() {
            self.unite(host, guest);
        }
        concerned.into_iter().for_each(|seeker| self.show_search(seeker));
        Ok(())
    }

    pub(super) fn show_search(&mut self, account: AccountId) {
        self.drop_stale_seekers();
        let mut counts = BTreeMap::<&str, u32>::new();
        self.seeking
            .iter()
            .for_each(|(seeker, aim)| *counts.entry(aim).or_default() += self.size(*seeker) as u32);
        let search = Search {
            own: self.seeking.iter().find(|&&(seeker, _)| seeker == account).map(|(_, aim)| aim.clone()),
            seekers: counts.into_iter().map(|(aim, players)| Seekers { aim: aim.into(), players }).collect(),
        };
        self.news.tell(account, Update::Search(search));
    }

    /// Someone who is alone, and the party or the person who has waited longest for the same thing.
    fn next_match(&mut self) -> Option<(Person, Person)> {
        self.drop_stale_seekers();
        self.seeking.iter().find_map(|(host, wanted)| {
            let fits = |(guest, aim): &&(AccountId, String)| {
                let is_shunned = self.has_blocked(*host, *guest) || self.has_blocked(*guest, *host);
                guest != host && aim == wanted && self.size(*guest) == 1 && !is_shunned
            };
            self.seeking.iter().find(fits).and_then(|&(guest, _)| self.person(*host).zip(self.person(guest)))
        })
    }

    /// Those who have gone, joined another's party or filled their own.
    fn drop_stale_seekers(&mut self) {
        let can_seek = |seeker: &AccountId| {
            let band = self.memberships.get(seeker).and_then(|id| self.bands.get(id));
            self.online.contains_key(seeker)
                && band.is_none_or(|band| band.is_led_by(*seeker) && !band.is_full())
        };
        self.seeking.retain(|(seeker, _)| can_seek(seeker));
    }

    fn size(&self, account: AccountId) -> usize {
        self.memberships.get(&account).and_then(|id| self.bands.get(id)).map_or(1, |band| band.size())
    }
}
