//! The keys, in the pack's text, of the reasons for refusing a player, and of their losses to thieves.

use serde::Serialize;
use yvaldis_account::{Denial, Haul};
use yvaldis_protocol::Notice;
use yvaldis_sim::{Kind, Refusal};
use yvaldis_stronghold as stronghold;

pub(crate) fn of_refusal(why: Refusal) -> Notice {
    Notice::new(match why {
        Refusal::NothingToSpend(status) => {
            return Notice::new("refusal-nothing-to-spend").with("status_key", status.text_key());
        }
        Refusal::Dead => "refusal-dead",
        Refusal::NoTarget => "refusal-no-target",
        Refusal::TooFar => "refusal-too-far",
        Refusal::Moving => "refusal-moving",
        Refusal::NotLearnt => "refusal-not-learnt",
        Refusal::NotReady => "refusal-not-ready",
        Refusal::NoMana => "refusal-no-mana",
        Refusal::NoPotion => "refusal-no-potion",
        Refusal::NotNeeded => "refusal-not-needed",
        Refusal::NoReserve => "refusal-no-reserve",
        Refusal::ReserveDown => "refusal-reserve-down",
    })
}

pub(crate) fn of_denial(why: Denial) -> Notice {
    Notice::new(match why {
        Denial::LevelTooLow { needed } => return Notice::new("refusal-level-too-low").with("level", needed),
        Denial::Lacking(item) => return Notice::new("refusal-lacking").with("item_key", item.text_key()),
        Denial::Inert(item) => return Notice::new("refusal-inert").with("item_key", item.text_key()),
        Denial::Bound(item) => return Notice::new("refusal-bound").with("item_key", item.text_key()),
        Denial::Untrained(course) => {
            return Notice::new("refusal-untrained").with("course_key", course.text_key());
        }
        Denial::MasteryTooLow { needed } => {
            return Notice::new("refusal-mastery-too-low").with("rank", needed);
        }
        Denial::AffinityTooLow { needed } => {
            return Notice::new("refusal-affinity-too-low").with("affinity", needed);
        }
        Denial::Shut(period) => return Notice::new("refusal-shut").with("period", name_of(period)),
        Denial::Unopened(feature) => {
            return Notice::new("refusal-unopened").with("feature", name_of(feature));
        }
        Denial::NotLearnt => "refusal-not-learnt",
        Denial::Moving => "refusal-moving",
        Denial::Shunned => "refusal-shunned",
        Denial::Unwelcome => "refusal-unwelcome",
        Denial::NoSuchChoice => "refusal-no-such-choice",
        Denial::NotWitty => "refusal-not-witty",
        Denial::OnceADay => "refusal-once-a-day",
        Denial::WantsNoGift => "refusal-wants-no-gift",
        Denial::UnderProtection => "refusal-under-protection",
        Denial::NothingToAtone => "refusal-nothing-to-atone",
        Denial::MainQuest => "refusal-main-quest",
        Denial::NotEarned => "refusal-not-earned",
        Denial::NothingToTeach => "refusal-nothing-to-teach",
        Denial::NoWater => "refusal-no-water",
        Denial::NothingBites => "refusal-nothing-bites",
        Denial::NoShore => "refusal-no-shore",
        Denial::NoBoat => "refusal-no-boat",
        Denial::NoPartner => "refusal-no-partner",
        Denial::Busy => "refusal-busy",
        Denial::TradeChanged => "refusal-trade-changed",
        Denial::PartnerHasNoRoom => "refusal-partner-has-no-room",
        Denial::WaveLive => "refusal-wave-live",
        Denial::NoWaveLive => "refusal-no-wave-live",
        Denial::NoSuchWave => "refusal-no-such-wave",
        Denial::NeedsPremium => "refusal-needs-premium",
        Denial::NotEnoughLux => "refusal-not-enough-lux",
        Denial::NoContract => "refusal-no-contract",
        Denial::PartyFull => "refusal-party-at-strength",
        Denial::OffBoard => "refusal-off-board",
        Denial::NoCard => "refusal-no-card",
        Denial::NoStar => "refusal-no-star",
        Denial::VaultFull => "refusal-vault-full",
        Denial::NothingBetter => "refusal-nothing-better",
        Denial::TooMuch => "refusal-too-much",
        Denial::OnlyInWorld => "refusal-only-in-world",
        Denial::OnlyInArena => "refusal-only-in-arena",
        Denial::OnlyInStronghold => "refusal-only-in-stronghold",
        Denial::NotInADungeon => "refusal-not-in-a-dungeon",
        Denial::BossFight => "refusal-boss-fight",
        Denial::Settling => "refusal-settling",
        Denial::Gone => "refusal-gone",
        Denial::BagFull => "refusal-bag-full",
        Denial::NotEnoughGold => "refusal-not-enough-gold",
        Denial::BadCount => "refusal-bad-count",
        Denial::NotGear => "refusal-not-gear",
        Denial::WrongClass => "refusal-wrong-class",
        Denial::NoPoints => "refusal-no-points",
        Denial::UselessAttribute => "refusal-useless-attribute",
        Denial::AlreadyOnField => "refusal-already-on-field",
        Denial::NotForSale => "refusal-not-for-sale",
        Denial::TooFar => "refusal-too-far",
        Denial::InFight => "refusal-in-fight",
        Denial::OnlyInTown => "refusal-only-in-town",
        Denial::NoCrossing => "refusal-no-crossing",
        Denial::Dead => "refusal-dead",
        Denial::NotDead => "refusal-not-dead",
        Denial::TooWeak => "refusal-too-weak",
        Denial::CannotHandle => "refusal-cannot-handle",
        Denial::TooWild => "refusal-too-wild",
        Denial::AlreadyTamed => "refusal-already-tamed",
        Denial::NotTamed => "refusal-not-tamed",
    })
}

pub(crate) fn of_reign(why: stronghold::Refusal) -> Notice {
    use stronghold::Refusal::*;
    let new = Notice::new;
    match why {
        BlocksTheWay(neighbour) => new("refusal-blocks-the-way").with("building_key", neighbour.text_key()),
        TreasuryShort(gold) => new("refusal-treasury-short").with("gold", gold),
        TooManyBuildings(most) => new("refusal-too-many-buildings").with("most", most),
        BountyTooSmall(gold) => new("refusal-bounty-too-small").with("gold", gold),
        TooManyBounties(most) => new("refusal-too-many-bounties").with("most", most),
        NoVeteran(level) => new("refusal-no-veteran").with("level", level),
        ReignOver => new("refusal-reign-over"),
        Gone => new("refusal-gone"),
        OffMap => new("refusal-off-map"),
        Unexplored => new("refusal-unexplored"),
        GroundTaken => new("refusal-ground-taken"),
        NearLair => new("refusal-near-lair"),
        CannotBuild => new("refusal-cannot-build"),
        NotYours => new("refusal-not-yours"),
        WorksUnderWay => new("refusal-works-under-way"),
        TopRank => new("refusal-top-rank"),
        NeedsSeat => new("refusal-needs-seat"),
        Undamaged => new("refusal-undamaged"),
        KeepTheSeat => new("refusal-keep-the-seat"),
        NoEnemy => new("refusal-no-enemy"),
        NoSubject => new("refusal-no-subject"),
    }
}

/// As the protocol writes it.
fn name_of(value: impl Serialize) -> String {
    serde_json::to_value(value).unwrap_or_default().as_str().unwrap_or_default().into()
}

pub(crate) fn of_theft(thief: Kind, haul: &Haul) -> Notice {
    let notice = match haul.goods.first() {
        Some(goods) => Notice::new("news-item-stolen").with("item_key", goods.item.text_key()),
        None => Notice::new("news-gold-stolen").with("gold", haul.gold.0),
    };
    naming(notice, thief)
}

pub(crate) fn of_recovery(thief: Kind) -> Notice {
    naming(Notice::new("news-recovered"), thief)
}

fn naming(notice: Notice, thief: Kind) -> Notice {
    let key = match thief {
        Kind::Creature(id) | Kind::Companion(id) => id.text_key(),
        Kind::Boss(id) => id.text_key(),
        Kind::Hero(id) => id.text_key(),
        Kind::Npc(id) => id.text_key(),
        Kind::Ally(id) => id.text_key(),
        Kind::Building(id) => id.text_key(),
    };
    notice.with("thief_key", key)
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    fn code_in(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn every_notice_that_this_crate_sends_is_in_the_packs_text() {
        let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let is_key = |text: &&str| ["refusal", "news"].contains(&text.split_once('-').unwrap_or_default().0);
        let keys: Vec<&str> = code.split('"').filter(is_key).collect();
        assert!(keys.len() > 25);
        for key in keys {
            assert!(yvaldis_pack::testing::pack().text.wordings(key).is_some(), "{key}");
        }
    }
}
