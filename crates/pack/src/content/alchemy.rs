//! Essences, the ingredients that carry them, and what they brew.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Conditions, Emblem, Id, Item, Moon, Period, Tables, Weather};

/// The most that go into one brew.
pub const CAULDRON: usize = 4;

/// A quality of ingredients, from which potions are brewed.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Essence {
    pub id: Id<Essence>,
    /// Its icon.
    pub emblem: Emblem,
    /// Where it comes in a list. Of two that are equally strong in a brew, the earlier leads.
    pub order: u32,
    /// An ingredient that carries only closed essences lies dormant: it cannot be brewed.
    pub open: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Dose {
    /// Which one.
    pub essence: Id<Essence>,
    /// How much of it one ingredient brings.
    #[schemars(range(min = 1, max = 5))]
    pub intensity: u32,
}

/// When an ingredient was come by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// By night, under a full moon.
    FullMoon,
    /// In rain or a storm.
    Rain,
    SmallHours,
}

impl Mark {
    pub fn is_made_in(self, now: Conditions) -> bool {
        match self {
            Self::FullMoon => {
                now.moon == Moon::Full
                    && matches!(now.period, Period::Dusk | Period::Night | Period::SmallHours)
            }
            Self::Rain => matches!(now.weather, Weather::Rain | Weather::Storm),
            Self::SmallHours => now.period == Period::SmallHours,
        }
    }
}

/// What an ingredient with a mark carries, in place of its usual essences.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Marked {
    /// When it must have been found.
    pub mark: Mark,
    /// What it then carries.
    #[schemars(length(min = 1))]
    pub essences: Vec<Dose>,
}

/// A kind of potion. The essences in the cauldron are summed. If the second strongest is at least half
/// of the strongest and some brew names that pair, it is made; otherwise the brew of the strongest alone.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Brew {
    pub id: Id<Brew>,
    /// In either order.
    #[schemars(length(min = 1, max = 2))]
    pub essences: Vec<Id<Essence>>,
    /// The weakest first.
    #[schemars(length(min = 1))]
    pub strengths: Vec<Strength>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Strength {
    /// The least that the brew's own essences must add up to.
    #[schemars(range(min = 1, max = 40))]
    pub from: u32,
    /// The potion.
    pub makes: Id<Item>,
}

impl Tables {
    /// The brew, and the potion, that come of a cauldron with these doses in it.
    pub fn brewed<'a>(&self, doses: impl Iterator<Item = &'a Dose> + Clone) -> Option<(Id<Brew>, Id<Item>)> {
        let sum = |essence: &Essence| -> u32 {
            doses.clone().filter(|dose| dose.essence == essence.id).map(|dose| dose.intensity).sum()
        };
        let mut ranked: Vec<_> =
            self.essences.iter().filter(|one| one.open).map(|one| (one, sum(one))).collect();
        ranked.sort_by_key(|&(essence, sum)| (Reverse(sum), essence.order));
        let made_of = |leading: &[(&Essence, u32)]| {
            let is_it = |brew: &&Brew| {
                brew.essences.len() == leading.len()
                    && leading.iter().all(|(one, _)| brew.essences.contains(&one.id))
            };
            let (brew, total) = (self.brews.iter().find(is_it)?, leading.iter().map(|(_, sum)| sum).sum());
            Some((brew.id, brew.strengths.iter().rfind(|strength| strength.from <= total)?.makes))
        };
        let pair = ranked.get(..2).filter(|pair| pair[1].1 * 2 >= pair[0].1);
        pair.and_then(made_of).or_else(|| made_of(ranked.get(..1)?))
    }
}
