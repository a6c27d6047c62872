//! A spell of hitting a practice target, and the damage a second that it comes to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_pack::Ticks;
use yvaldis_sim::{Cause, Hit};

/// It starts with its first hit. The town's dummy and the lab both measure with this.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    started: Ticks,
    last_hit: Ticks,
    damage: BTreeMap<Cause, f32>,
}

impl Bout {
    pub const LENGTH: Ticks = Ticks::from_seconds(60);
    /// A bout ends early after this long without a hit.
    const LULL: Ticks = Ticks::from_seconds(5);

    pub fn new(now: Ticks) -> Self {
        Self { started: now, last_hit: now, damage: BTreeMap::new() }
    }

    pub fn count(&mut self, now: Ticks, hit: &Hit) {
        if !self.is_over(now) {
            self.last_hit = now;
            *self.damage.entry(hit.cause).or_default() += hit.amount + hit.absorbed;
        }
    }

    pub fn is_over(&self, now: Ticks) -> bool {
        now - self.started >= Self::LENGTH || now - self.last_hit >= Self::LULL
    }

    /// How long it has run. The lull that ends it early does not count.
    pub fn length(&self, now: Ticks) -> Ticks {
        const SHORTEST: Ticks = Ticks::from_seconds(1);
        let end = if now - self.last_hit >= Self::LULL { self.last_hit + SHORTEST } else { now };
        (end - self.started).clamp(SHORTEST, Self::LENGTH)
    }

    pub fn damage(&self) -> &BTreeMap<Cause, f32> {
        &self.damage
    }

    pub fn damage_per_second(&self, now: Ticks) -> f32 {
        self.damage.values().sum::<f32>() / self.length(now).seconds()
    }
}
