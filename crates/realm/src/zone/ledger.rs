//! What each dealing on an island shows its player, and leaves in the ledger.

use serde_json::json;
use yvaldis_account::{Goods, Haul};
use yvaldis_world::Dealing;

use crate::{
    AccountId,
    saves::{Deal, Saves},
};

pub(super) fn note(saves: &mut Saves, account: AccountId, dealing: &Dealing) {
    let of = |goods: &[Goods]| Haul { goods: goods.into(), ..Haul::default() };
    let deal = match dealing {
        Dealing::Upkeep => Deal::default(),
        Dealing::PickedUp(haul) => Deal::loot(haul),
        Dealing::BossReward { boss, haul } => {
            Deal::recorded("boss_reward", json!({ "boss": boss, "haul": haul }))
        }
        Dealing::Bought { goods, paid } => {
            Deal::recorded("purchase", json!({ "goods": goods, "gold": paid })).gaining(of(&[*goods]))
        }
        Dealing::Forged(work) => Deal::recorded("forging", json!(work)).gaining(of(&work.made)),
        Dealing::Brewed(batch) => Deal::recorded("brewing", json!(batch)).gaining(of(&[batch.made])),
        Dealing::Crafted(work) => Deal::recorded("crafting", json!(work)).gaining(of(&work.made)),
        Dealing::Rewarded { source, haul, taken } => {
            Deal::recorded("reward", json!({ "source": source, "haul": haul, "taken": taken }))
                .gaining(taken.clone())
        }
        Dealing::Gave(haul) => Deal::recorded("gift", json!({ "haul": haul })),
        Dealing::Stole(haul) => Deal::recorded("theft", json!({ "haul": haul })).gaining(haul.clone()),
        Dealing::Robbed(haul) => Deal::recorded("robbery", json!({ "haul": haul })),
        Dealing::Paid { toward, paid } => Deal::recorded(toward, json!({ "gold": paid })),
        Dealing::Traded { partner, gave, got } => {
            saves.note_trade(account, (*partner).into());
            Deal::recorded("trade", json!({ "partner": partner, "gave": gave, "got": got }))
                .gaining(got.clone())
        }
        Dealing::Sold { goods, paid } => Deal::recorded("sale", json!({ "goods": goods, "gold": paid }))
            .gaining(Haul { gold: *paid, ..Haul::default() }),
    };
    saves.note_dealing(account, deal);
}
