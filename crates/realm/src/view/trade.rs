//! A trade, from one side of it.

use yvaldis_pack::Pack;
use yvaldis_protocol::{Trade, TradeSide, TradeStage};
use yvaldis_world::{PlayerId, Trader, World};

use super::{belongings::stacks, key};

/// `name` gives a player's.
pub(crate) fn trade<'a>(
    pack: &Pack,
    world: &World,
    player: PlayerId,
    name: impl Fn(PlayerId) -> &'a str,
) -> Option<Trade> {
    let deal = world.deal_of(player)?;
    let mine = deal.side_of(player)?;
    let partner = &deal.traders[1 - mine];
    let side = |trader: &Trader| TradeSide {
        items: stacks(pack, trader.stake.lots.iter()),
        gold: trader.stake.gold,
        accepted: trader.has_accepted,
    };
    Some(Trade {
        partner: key(&world.field()[world.player(partner.player)?.unit]),
        name: name(partner.player).into(),
        stage: match (deal.lapses_at, mine) {
            (None, _) => TradeStage::Open,
            (Some(_), 0) => TradeStage::Asking,
            (Some(_), _) => TradeStage::Asked,
        },
        revision: deal.revision,
        mine: side(&deal.traders[mine]),
        theirs: side(partner),
    })
}
