//! What a player has earned in the Arena. It comes with their belongings, once it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{Ally, Creature, Family, Feature, Halt, Id, Item, Skill};

use crate::{ItemView, MemberKey, StatValue};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Campaign {
    /// Whether a wave has ever been started.
    pub has_played: bool,
    /// The highest wave.
    pub cleared: u32,
    /// Waves cleared in a row.
    pub streak: u32,
    pub features: Vec<Feature>,
    pub contracts: Vec<ContractView>,
    /// How many the leader's level allows.
    pub contract_slots: u32,
    /// Each mercenary, as they would be if hired now.
    pub hirelings: Vec<Hireling>,
    /// The leader's, in the order in which they are tried.
    pub autocast: Vec<Id<Skill>>,
    pub autocast_slots: u32,
    /// The ammunition that is shot first.
    pub load: Option<Id<Item>>,
    /// Each monster of a family that has been killed anywhere.
    pub studies: Vec<StudyView>,
    pub charges: Vec<ChargeView>,
    pub prey: Option<Id<Creature>>,
    pub prey_cards: u32,
    pub wares: Vec<Ware>,
    /// Whether the shop has been restocked since it was last seen.
    pub restocked: bool,
    pub vault: Vec<ItemView>,
    #[ts(type = "number")]
    pub vault_gold: u64,
    pub premium: bool,
    /// The Unix time at which what was bought or granted runs out.
    #[ts(type = "number | null")]
    pub premium_until: Option<u64>,
    /// Negative after a refund of what had been spent.
    pub lux: i32,
    pub colours: Vec<u32>,
    #[ts(type = "Record<string, string>")]
    pub remembered: BTreeMap<String, String>,
    /// Until it is seen.
    pub summary: Option<AbsenceSummary>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ContractView {
    pub member: MemberKey,
    pub ally: Id<Ally>,
    /// A veteran's own.
    pub name: Option<String>,
    pub level: u32,
    pub loyalty: u32,
    pub at_risk: bool,
    /// Whether they are in the party, and not on the bench.
    pub fielded: bool,
    /// For the selected wave.
    pub wage: u32,
    pub stats: Vec<StatValue>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Hireling {
    pub ally: Id<Ally>,
    pub price: u32,
    /// For the selected wave.
    pub wage: u32,
    pub stats: Vec<StatValue>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct StudyView {
    pub creature: Id<Creature>,
    pub kills: u32,
    pub tracked: bool,
    /// Stars that have been unlocked, the active ones among them.
    pub unlocked: u32,
    pub stars: u32,
    /// The kills that count towards the next unlocked star, and how many it needs.
    pub progress: Option<[u32; 2]>,
    /// From the first star on.
    pub figures: Option<StudyFigures>,
}

/// At the selected wave.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct StudyFigures {
    pub health: u32,
    pub threat: u32,
    pub family: Id<Family>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct ChargeView {
    pub family: Id<Family>,
    pub kills: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Ware {
    pub item: ItemView,
    /// For one.
    pub price: u32,
    /// Whether it never runs out. Otherwise there are as many as the item's count.
    pub staple: bool,
}

/// What the party did while its player was away.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct AbsenceSummary {
    pub wave: u32,
    /// Of fighting, which is also the stamina that was spent.
    pub seconds: u32,
    pub cleared: u32,
    pub lost: u32,
    pub kills: u32,
    pub experience: u32,
    pub levels: u32,
    /// Less wages.
    pub gold: i32,
    pub stars: u32,
    pub found: Vec<ItemCount>,
    pub used: Vec<ItemCount>,
    pub halt: Option<Halt>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct ItemCount {
    pub item: Id<Item>,
    pub count: u32,
}
