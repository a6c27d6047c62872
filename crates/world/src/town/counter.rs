//! What one townsperson will do for one player, now.

use yvaldis_account::{Account, Denial, Today};
use yvaldis_pack::{Band, Id, Item, Npc, Pack, Terms};
use yvaldis_sim::{Side, Unit};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Usual,
    Special,
    Cellar,
}

#[derive(Clone, Copy)]
pub struct Counter<'a> {
    pub pack: &'a Pack,
    pub npc: &'a Npc,
    pub account: &'a Account,
    pub hero: &'a Unit,
    pub today: Today,
}

impl Counter<'_> {
    /// Whether they will have nothing to do with the player.
    pub fn shuns(self) -> bool {
        let is_outlaw = self.hero.side == Side::Outlaws || self.account.standing.is_red(self.pack);
        is_outlaw && self.npc.has_feelings() && !self.npc.absolves
    }

    /// Whether they will sell, forge and teach.
    pub fn serves(self) -> Result<(), Denial> {
        let standing = &self.account.standing;
        let coldest =
            standing.band_with(self.pack, self.npc.id).min(standing.band_in(self.pack, self.npc.place));
        match coldest {
            _ if self.shuns() => Err(Denial::Shunned),
            Band::Hostile if !self.npc.absolves => Err(Denial::Unwelcome),
            _ => Ok(()),
        }
    }

    /// Their prices, if their shop is open to the player.
    pub fn terms(self) -> Result<Terms, Denial> {
        let period = self.today.conditions.period;
        if self.npc.stock(period).is_empty() {
            return Err(self.npc.opens_at(period).map_or(Denial::NotForSale, Denial::Shut));
        }
        self.serves().map(|()| self.account.standing.terms_with(self.pack, self.npc))
    }

    pub fn wares(self) -> impl Iterator<Item = (Id<Item>, Shelf)> {
        let Npc { specials, cellar, place, .. } = self.npc;
        let special = specials.iter().cycle().nth(self.today.day as usize % specials.len().max(1));
        let is_friend = self.account.standing.band_in(self.pack, *place) >= Band::Friendly;
        let usual = self.npc.stock(self.today.conditions.period).iter().map(|&item| (item, Shelf::Usual));
        let below = cellar.iter().filter(move |_| is_friend).map(|&item| (item, Shelf::Cellar));
        usual.chain(special.map(|&item| (item, Shelf::Special))).chain(below)
    }

    pub fn takes_gift(self) -> Result<(), Denial> {
        match self.account.standing.people.get(&self.npc.id) {
            _ if !self.npc.has_feelings() => Err(Denial::WantsNoGift),
            _ if self.shuns() => Err(Denial::Shunned),
            Some(rapport) if rapport.gifted_on >= self.today.day => Err(Denial::OnceADay),
            _ => Ok(()),
        }
    }

    /// The chance that a theft would go unseen.
    pub fn unseen(self) -> Result<f32, Denial> {
        const SUREST: f32 = 0.9;
        self.terms()?;
        let (law, standing) = (&self.pack.ladder.society.law, &self.account.standing);
        if standing.people.get(&self.npc.id).is_some_and(|rapport| rapport.robbed_on >= self.today.day) {
            return Err(Denial::OnceADay);
        }
        Ok((law.unseen + law.unseen_per_luck * standing.luck as f32).min(SUREST.max(law.unseen)))
    }

    /// In gold.
    pub fn alms(self) -> Result<u32, Denial> {
        match self.account.standing.karma {
            _ if !self.npc.absolves => Err(Denial::NotForSale),
            0.. => Err(Denial::NothingToAtone),
            _ => Ok(self.pack.ladder.society.law.alms_gold.saturating_mul(self.account.level)),
        }
    }
}
