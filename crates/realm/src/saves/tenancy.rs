//! A zone's hold on one account: what it last wrote, and what the player has been shown.

use yvaldis_account::Account;
use yvaldis_pack::Pack;
use yvaldis_protocol::{Belongings, Notice, Update};

use super::{Pending, Reveal};
use crate::{AccountId, AccountWrite, Claim, Epoch, GrantId, Scores, view};

/// Scores that stand still are written this seldom, only so that a new day or season has them.
const WRITES_BETWEEN_SCORES: u32 = 40;

#[derive(Debug)]
pub(crate) struct Tenancy {
    pub name: String,
    /// The belongings that the store has confirmed, which are all that the player is shown.
    pub confirmed: Belongings,
    pub epoch: Epoch,
    written: String,
    /// The scores last written, and how many more writes may leave them out.
    scored: (Scores, u32),
}

impl Tenancy {
    pub fn new(Claim { epoch, name, document, .. }: Claim, confirmed: Belongings) -> Self {
        Self { name, confirmed, epoch, written: document, scored: Default::default() }
    }

    /// An account's write, and what to show its player afterwards. `None` if nothing has changed.
    pub fn prepare(
        &mut self,
        pack: &Pack,
        (id, account): (AccountId, &Account),
        Pending { has_dealt, has_traded, gains, found, wave, streak }: Pending,
        reign: Option<String>,
        show: impl FnOnce() -> Belongings,
    ) -> Option<(AccountWrite, Option<Reveal>)> {
        let document = account.to_document();
        if !has_dealt && reign.is_none() && document == self.written {
            return None;
        }
        self.written.clone_from(&document);
        let gold = account.gold.0.saturating_add(account.campaign.vault_gold.0);
        let scores =
            Scores { level: account.level, wave, streak, skill: account.best_proficiency(pack), gold };
        let write = AccountWrite {
            account: id,
            epoch: self.epoch,
            document,
            reign,
            // A grant is a dealing, so a routine write has none to drop.
            read_through: GrantId(if has_dealt { account.patronage.read_through } else { 0 }),
            scores: self.is_news(scores).then_some(scores),
            found,
        };
        Some((write, has_dealt.then(|| Reveal { account: id, belongings: show(), gains, has_traded })))
    }

    fn is_news(&mut self, scores: Scores) -> bool {
        let spared = self.scored.1.checked_sub(1).filter(|_| self.scored.0 == scores);
        self.scored = (scores, spared.unwrap_or(WRITES_BETWEEN_SCORES));
        spared.is_none()
    }

    /// Tells the player what the store has just confirmed.
    pub fn reveal(&mut self, pack: &Pack, reveal: Reveal, mut tell: impl FnMut(Update)) {
        if self.confirmed != reveal.belongings {
            self.confirmed = reveal.belongings.clone();
            tell(Update::Belongings(reveal.belongings.into()));
        }
        if reveal.has_traded {
            tell(Update::Told(Notice::new("news-traded")));
        }
        reveal.gains.iter().for_each(|haul| tell(Update::Gained(view::haul(pack, haul))));
    }
}
