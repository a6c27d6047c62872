//! What each dealing in an Arena shows its player, and leaves in the ledger.

use serde_json::json;
use yvaldis_account::{Haul, Summary};
use yvaldis_arena::Dealing;

use crate::saves::Deal;

pub(super) fn of(dealing: &Dealing) -> Deal {
    match dealing {
        Dealing::Upkeep => Deal::default(),
        Dealing::PickedUp(haul) => Deal::loot(haul),
        Dealing::BossReward { boss, haul } => {
            Deal::recorded("arena_boss_reward", json!({ "boss": boss, "haul": haul }))
        }
        Dealing::Bought { haul, paid } => {
            Deal::recorded("arena_purchase", json!({ "goods": haul.goods, "gold": paid }))
                .gaining(haul.clone())
        }
        Dealing::Sold { haul, paid } => {
            Deal::recorded("arena_sale", json!({ "goods": haul.goods, "gold": paid }))
                .gaining(Haul { gold: *paid, ..Haul::default() })
        }
        Dealing::Hired { ally, paid } => Deal::recorded("hire", json!({ "ally": ally, "gold": paid })),
        Dealing::Deposited(haul) => Deal::recorded("deposit", json!({ "haul": haul })),
        Dealing::Withdrew(haul) => Deal::recorded("withdrawal", json!({ "haul": haul })),
        Dealing::Subscribed { days, lux } => Deal::recorded("premium", json!({ "days": days, "lux": lux })),
    }
}

pub(super) fn of_absence(summary: &Summary) -> Deal {
    Deal::recorded("offline_payout", json!(summary))
}
