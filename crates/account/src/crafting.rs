//! Making things by a profession's crafts.

use yvaldis_pack::{Craft, Pack};

use crate::{Account, Denial, Gold, Goods, Work};

const LARGEST_BATCH: u32 = 99;

/// Does a craft `times` over, or not at all.
pub fn craft(pack: &Pack, account: &mut Account, craft: &Craft, times: u32) -> Result<Work, Denial> {
    if account.rank_in(craft.course) < craft.rank {
        return Err(Denial::Untrained(craft.course));
    }
    if !(1..=LARGEST_BATCH).contains(&times) {
        return Err(Denial::BadCount);
    }
    let batch = |&parcel| {
        let goods = Goods::of(pack, parcel, 0);
        Goods { count: goods.count * times, ..goods }
    };
    let (used, made): (Vec<_>, _) = (craft.takes.iter().map(batch).collect(), vec![batch(&craft.makes)]);
    let mut bag = account.bag.clone();
    used.iter().try_for_each(|goods| bag.use_up(goods.item, goods.count.into()))?;
    account.bag = bag.with(pack, &made)?;
    Ok(Work { paid: Gold(0), used, made })
}
