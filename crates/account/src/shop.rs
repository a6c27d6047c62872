//! Buying from and selling to a merchant.

use yvaldis_pack::{Pack, Terms};

use crate::{Account, Denial, Gold, Goods, Key};

/// Buys all of `goods` or none. Returns them as they went in the bag, and what was paid.
pub fn buy(pack: &Pack, account: &mut Account, goods: Goods, terms: Terms) -> Result<(Goods, Gold), Denial> {
    let goods = Goods { bound: goods.entry(pack).ok_or(Denial::NotForSale)?.is_raw(), ..goods };
    if goods.count == 0 {
        return Err(Denial::BadCount);
    }
    let cost = Gold::for_each(terms.asking(goods.price(pack)), goods.count);
    let change = account.gold.0.checked_sub(cost.0).ok_or(Denial::NotEnoughGold)?;
    (account.bag, account.gold) = (account.bag.with(pack, &[goods])?, Gold(change));
    Ok((goods, cost))
}

/// Returns what was sold, and for how much.
pub fn sell(
    pack: &Pack,
    account: &mut Account,
    key: Key,
    count: u32,
    terms: Terms,
) -> Result<(Goods, Gold), Denial> {
    let goods = account.bag.take(pack, key, count)?;
    let paid = Gold::for_each(terms.bid(goods.price(pack)), count);
    account.gold.earn(paid);
    Ok((goods, paid))
}
