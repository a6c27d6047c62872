//! Buying from and selling to a merchant.

use yvaldis_pack::Pack;

use crate::{Account, Denial, Gold, Goods, Key};

/// Buys all of `goods` or none, and returns what was paid.
pub fn buy(pack: &Pack, account: &mut Account, goods: Goods) -> Result<Gold, Denial> {
    let item = goods.entry(pack).ok_or(Denial::NotForSale)?;
    if goods.count == 0 {
        return Err(Denial::BadCount);
    }
    let cost = Gold::for_each(goods.price(pack), goods.count);
    let change = account.gold.0.checked_sub(cost.0).ok_or(Denial::NotEnoughGold)?;
    if account.bag.room_for(pack, item) < goods.count {
        return Err(Denial::BagFull);
    }
    account.gold = Gold(change);
    account.bag.add(pack, goods);
    Ok(cost)
}

/// Returns what was sold, and for how much.
pub fn sell(pack: &Pack, account: &mut Account, key: Key, count: u32) -> Result<(Goods, Gold), Denial> {
    let goods = account.bag.take(pack, key, count)?;
    let paid = Gold::for_each(goods.worth(pack), count);
    account.gold.earn(paid);
    Ok((goods, paid))
}
