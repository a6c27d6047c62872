//! Items as a player holds them, and what they are worth.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Affix, Gear, Id, Item, Mark, Pack, Parcel, Stat, Terms, Tier};

use crate::Denial;

/// Names a stack or a pile within its account, so that a late request cannot hit its neighbour.
pub type Key = u32;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Gold(pub u64);

impl Gold {
    /// The product of two 32-bit numbers always fits.
    pub fn for_each(price: u32, count: u32) -> Self {
        Self(u64::from(price) * u64::from(count))
    }

    pub fn spend(&mut self, amount: Self) -> Result<(), Denial> {
        self.0 = self.0.checked_sub(amount.0).ok_or(Denial::NotEnoughGold)?;
        Ok(())
    }

    pub fn earn(&mut self, amount: Self) {
        self.0 = self.0.saturating_add(amount.0);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goods {
    pub item: Id<Item>,
    pub count: u32,
    /// Of gear; otherwise 0.
    pub level: u32,
    /// The percentage of the usual stats that this piece gives.
    pub roll: u32,
    /// Of gear.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub affix: Option<Id<Affix>>,
    /// Of an ingredient.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
    /// To its account, so that it cannot be traded.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bound: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub key: Key,
    pub goods: Goods,
}

impl Goods {
    pub const AVERAGE_ROLL: u32 = 100;

    /// With an average roll. `level` counts only for gear.
    pub fn new(item: &Item, count: u32, level: u32) -> Self {
        let level = if item.gear.is_some() { level } else { 0 };
        Self { item: item.id, count, level, roll: Self::AVERAGE_ROLL, affix: None, mark: None, bound: false }
    }

    pub fn of(pack: &Pack, parcel: Parcel, level: u32) -> Self {
        Self::new(&pack.items[parcel.item], parcel.count, level)
    }

    /// Whether the two may share a stack.
    pub(crate) fn is_like(self, other: Self) -> bool {
        (self.item, self.mark, self.bound) == (other.item, other.mark, other.bound)
    }

    /// The lowest and the highest roll of a piece of gear.
    pub fn rolls(pack: &Pack) -> [u32; 2] {
        let spread = pack.ladder.heroes.gear_roll;
        [Self::AVERAGE_ROLL - spread, Self::AVERAGE_ROLL + spread]
    }

    /// `None` when the pack no longer has the item, which then lies dormant until it returns.
    pub fn entry(self, pack: &Pack) -> Option<&Item> {
        pack.items.get(self.item)
    }

    pub fn gear(self, pack: &Pack) -> Option<&Gear> {
        self.entry(pack)?.gear.as_ref()
    }

    pub(crate) fn is_trinket(self, pack: &Pack) -> bool {
        self.entry(pack).is_some_and(|item| item.gear.is_none())
    }

    pub fn tier(self, pack: &Pack) -> Tier {
        self.entry(pack).and_then(|item| item.tier).unwrap_or(Tier::of_level(self.level))
    }

    /// What wearing it adds.
    pub fn stats(self, pack: &Pack) -> impl Iterator<Item = (Stat, f32)> {
        let ladder = &pack.ladder;
        let affix =
            self.affix.and_then(|affix| pack.affixes.get(affix)).into_iter().flat_map(|affix| &affix.gives);
        self.gear(pack).into_iter().flat_map(|gear| &gear.gives).chain(affix).map(move |gives| {
            let whole = match gives.stat {
                Stat::Attack => ladder.heroes.attack_per_item_level * self.level as f32,
                Stat::Defence => ladder.expected_defence(self.level),
                Stat::Health => ladder.health.at(self.level),
                _ => 1.0,
            };
            (gives.stat, whole * gives.share * self.roll as f32 / Self::AVERAGE_ROLL as f32)
        })
    }

    /// What a merchant asks for one.
    pub fn price(self, pack: &Pack) -> u32 {
        self.entry(pack).map_or(0, |item| item.price.saturating_mul(self.level.max(1)))
    }

    /// What a neutral merchant pays for one.
    pub fn worth(self, pack: &Pack) -> u32 {
        Terms::at(&pack.ladder, 0.0).bid(self.price(pack))
    }
}
