//! A unit's figures. They are always derived afresh, so no change ever needs undoing.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Modifier, Stat};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats([f32; Stat::ALL.len()]);

impl Stats {
    pub fn with<'a>(self, modifiers: impl IntoIterator<Item = &'a Modifier>) -> Self {
        let (mut sums, mut factors) = (self, Self([1.0; _]));
        for modifier in modifiers {
            sums[modifier.stat] += modifier.add;
            factors[modifier.stat] *= modifier.times;
        }
        let mut stats: Self = Stat::ALL.into_iter().map(|stat| (stat, sums[stat] * factors[stat])).collect();
        stats.0 = stats.0.map(|value| value.max(0.0));
        stats[Stat::Health] = stats[Stat::Health].round().max(1.0);
        stats[Stat::Mana] = stats[Stat::Mana].round();
        stats
    }
}

/// Sums the amounts given for each stat.
impl FromIterator<(Stat, f32)> for Stats {
    fn from_iter<I: IntoIterator<Item = (Stat, f32)>>(amounts: I) -> Self {
        let mut stats = Self::default();
        amounts.into_iter().for_each(|(stat, amount)| stats[stat] += amount);
        stats
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut f32 {
        &mut self.0[stat as usize]
    }
}
