//! What two players put up, and the swap, which happens whole or not at all.

use serde::{Deserialize, Serialize};
use yvaldis_pack::Pack;

use crate::{Account, Bag, Denial, Gold, Goods, Haul, Key, Stack};

/// It stays in its owner's bag until the swap.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stake {
    pub gold: u32,
    /// Each with as many as are offered.
    pub lots: Vec<Stack>,
}

impl Stake {
    /// `lots` are keys and counts.
    pub fn new(
        pack: &Pack,
        account: &Account,
        gold: u32,
        lots: impl Iterator<Item = (Key, u32)>,
    ) -> Result<Self, Denial> {
        let lot = |(key, count)| match account.bag.get(pack, key)? {
            goods if goods.bound => Err(Denial::Bound(goods.item)),
            goods => Ok(Stack { key, goods: Goods { count, ..goods } }),
        };
        let stake = Self { gold, lots: lots.map(lot).collect::<Result<_, _>>()? };
        stake.leaves(pack, account).map(|_| stake)
    }

    /// As much of it as its owner still has.
    pub fn trimmed(&self, pack: &Pack, account: &Account) -> Self {
        let left = |lot: &Stack| {
            let count = account.bag.get(pack, lot.key).ok()?.count.min(lot.goods.count);
            Some(Stack { goods: Goods { count, ..lot.goods }, ..*lot })
        };
        let gold = account.gold.0.min(self.gold.into()) as u32;
        Self { gold, lots: self.lots.iter().filter_map(left).collect() }
    }

    pub fn haul(&self) -> Haul {
        Haul { gold: Gold(self.gold.into()), goods: self.lots.iter().map(|lot| lot.goods).collect() }
    }

    /// The bag and the gold that its owner would have without it.
    fn leaves(&self, pack: &Pack, account: &Account) -> Result<(Bag, Gold), Denial> {
        let mut bag = account.bag.clone();
        self.lots.iter().try_for_each(|lot| bag.take(pack, lot.key, lot.goods.count).map(drop))?;
        Ok((bag, Gold(account.gold.0.checked_sub(self.gold.into()).ok_or(Denial::NotEnoughGold)?)))
    }
}

/// On a denial, the index says whose fault it is.
pub fn swap(pack: &Pack, accounts: [&mut Account; 2], stakes: [&Stake; 2]) -> Result<(), (usize, Denial)> {
    let outcome = |side: usize| {
        let ((bag, mut gold), coming) = (stakes[side].leaves(pack, accounts[side])?, stakes[1 - side].haul());
        gold.earn(coming.gold);
        Ok((bag.with(pack, &coming.goods)?, gold))
    };
    let outcomes = [outcome(0).map_err(|why| (0, why))?, outcome(1).map_err(|why| (1, why))?];
    for (account, outcome) in accounts.into_iter().zip(outcomes) {
        (account.bag, account.gold) = outcome;
    }
    Ok(())
}
