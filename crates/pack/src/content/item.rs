//! Things that fit in a bag.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Class, Dose, Emblem, Id, Mark, Marked, Seconds, Skill, Stat, Status, Vessel, look::Outfit, scalar::one,
};

/// Gear, a potion, an ingredient or a material.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Item {
    pub id: Id<Item>,
    /// Its icon.
    pub emblem: Emblem,
    /// In gold. For gear, it is for each of the piece's levels.
    #[schemars(range(max = 1_000_000))]
    pub price: u32,
    /// The colour of a material. Gear takes that of its level.
    pub tier: Option<Tier>,
    /// Makes it something to wear.
    pub gear: Option<Gear>,
    /// Makes it something to drink.
    pub potion: Option<Potion>,
    pub vessel: Option<Vessel>,
    /// What it carries, if it is an ingredient. Ingredients take no slot of a bag.
    #[serde(default)]
    pub essences: Vec<Dose>,
    /// It takes the first of these marks that is being made when it is found.
    #[serde(default)]
    pub marks: Vec<Marked>,
}

impl Item {
    pub fn is_ingredient(&self) -> bool {
        !self.essences.is_empty()
    }

    /// Whether it is raw material, which is bound to whoever buys it.
    pub fn is_raw(&self) -> bool {
        self.gear.is_none() && self.potion.is_none()
    }

    pub fn essences_with(&self, mark: Option<Mark>) -> &[Dose] {
        self.marks.iter().find(|marked| Some(marked.mark) == mark).map_or(&self.essences, |one| &one.essences)
    }

    /// How many share one slot of a bag.
    pub fn stack(&self) -> u32 {
        if self.gear.is_some() { 1 } else { 9_999 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Grey,
    Green,
    Blue,
    Purple,
    Legendary,
}

impl Tier {
    /// The levels of the gear that has this colour.
    pub fn levels(self) -> RangeInclusive<u32> {
        match self {
            Self::Grey => 1..=14,
            Self::Green => 15..=29,
            Self::Blue => 30..=59,
            Self::Purple => 60..=79,
            Self::Legendary => 80..=100,
        }
    }

    pub fn of_level(level: u32) -> Self {
        let lower = [Self::Grey, Self::Green, Self::Blue, Self::Purple];
        lower.into_iter().find(|tier| level <= *tier.levels().end()).unwrap_or(Self::Legendary)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Weapon,
    OffHand,
    Armour,
    Ring,
    Amulet,
    Bracelet,
    Belt,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Gear {
    /// Where it is worn.
    pub slot: Slot,
    /// Of armour, as its tooltip names it.
    pub weight: Option<Weight>,
    /// Who can wear it. If empty, anyone.
    #[serde(default)]
    pub classes: Vec<Id<Class>>,
    /// Its stats.
    pub gives: Vec<GearShare>,
    /// What skills that paint the weapon's aura apply.
    pub aura: Option<Id<Status>>,
    /// A weapon's own basic attack, in place of the class's.
    pub attack: Option<Id<Skill>>,
    /// How a weapon, an off-hand or armour looks on the body.
    pub outfit: Option<Id<Outfit>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Weight {
    Heavy,
    Medium,
    Light,
}

impl Gear {
    pub fn suits(&self, class: Id<Class>) -> bool {
        self.classes.is_empty() || self.classes.contains(&class)
    }
}

/// Attack, defence and health are shares of what the ladder expects at the piece's level.
/// Other stats are plain amounts.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct GearShare {
    /// Which one.
    pub stat: Stat,
    /// How much of it.
    #[schemars(range(min = 0.0, max = 1_000.0))]
    pub share: f32,
}

/// What a piece of gear may give besides its own stats.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Affix {
    pub id: Id<Affix>,
    /// The stats that it adds.
    #[schemars(length(min = 1))]
    pub gives: Vec<GearShare>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Potion {
    /// What drinking it does.
    pub skill: Id<Skill>,
    /// Potions of one group share a cooldown.
    pub group: PotionGroup,
    /// Until another of its group can be drunk.
    pub cooldown: Seconds,
    /// Multiplies what the skill restores and shields, and how long its statuses last.
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 10.0))]
    pub strength: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum PotionGroup {
    Health,
    Mana,
    /// Auto-combat never drinks these.
    Elixir,
}

impl PotionGroup {
    pub const ALL: [Self; 3] = [Self::Health, Self::Mana, Self::Elixir];
}
