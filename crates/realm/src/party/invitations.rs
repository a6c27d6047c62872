//! Invitations that await an answer. A player considers one at a time.

use std::collections::BTreeMap;

use yvaldis_pack::Ticks;
use yvaldis_protocol::{self as protocol, Notice, Update};

use super::{
    Person,
    news::{News, about},
};
use crate::AccountId;

const PATIENCE: Ticks = Ticks::from_seconds(45);

#[derive(Debug)]
struct Invitation {
    host: Person,
    guest: Person,
    lapses_at: Ticks,
}

/// By guest.
#[derive(Debug, Default)]
pub(super) struct Invitations(BTreeMap<AccountId, Invitation>);

impl Invitations {
    pub fn send(&mut self, host: Person, guest: Person, now: Ticks, news: &mut News) -> Result<(), Notice> {
        if let Some(waiting) = self.0.get(&guest.account) {
            let is_repeated = waiting.host.account == host.account;
            let key = if is_repeated { "refusal-party-already-invited" } else { "refusal-party-considering" };
            return Err(about(key, &guest.name));
        }
        news.notify(host.account, about("news-party-invited", &guest.name));
        let account = guest.account;
        self.0.insert(account, Invitation { host, guest, lapses_at: now + PATIENCE });
        self.show(account, now, news);
        Ok(())
    }

    pub fn show(&self, guest: AccountId, now: Ticks, news: &mut News) {
        if let Some(Invitation { host, lapses_at, .. }) = self.0.get(&guest) {
            let shown = protocol::Invitation { from: host.name.clone(), lapses_in: *lapses_at - now };
            news.tell(guest, Update::Invitation(Some(shown)));
        }
    }

    /// Takes a guest's invitation to be answered, and returns its host.
    pub fn answer(&mut self, guest: AccountId, from: &str, news: &mut News) -> Result<Person, Notice> {
        let mut answered = self.0.extract_if(guest..=guest, |_, invitation| invitation.host.is_called(from));
        let (_, invitation) = answered.next().ok_or_else(|| Notice::new("refusal-party-no-invitation"))?;
        news.tell(guest, Update::Invitation(None));
        Ok(invitation.host)
    }

    pub fn lapse(&mut self, now: Ticks, news: &mut News) {
        self.end(|invitation| invitation.lapses_at <= now, news);
    }

    /// Ends those to and from a player who has gone.
    pub fn withdraw(&mut self, account: AccountId, news: &mut News) {
        self.end(|Invitation { host, guest, .. }| host.account == account || guest.account == account, news);
    }

    fn end(&mut self, is_over: impl Fn(&Invitation) -> bool, news: &mut News) {
        for (_, Invitation { host, guest, .. }) in self.0.extract_if(.., |_, invitation| is_over(invitation))
        {
            news.tell(guest.account, Update::Invitation(None));
            news.notify(host.account, about("news-party-unanswered", &guest.name));
        }
    }
}
