//! What a beast knows.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::Ticks;

use crate::{UnitId, behaviour::Memory, threat::Taunt};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Brain {
    pub home: Vec2,
    /// Whether it is in a fight.
    pub alert: bool,
    /// Once a boss has reached it, it lasts until the boss goes home.
    pub second_phase: bool,
    /// For each hero in this fight, the damage dealt to it and taken from it.
    tally: Vec<(UnitId, f32)>,
    /// The most recent last.
    pub(crate) taunts: Vec<Taunt>,
    pub(crate) thinks_at: Ticks,
    pub(crate) retargets_at: Ticks,
    pub(crate) memory: Memory,
}

impl Brain {
    pub(crate) fn new(home: Vec2, seed: u64) -> Self {
        Self {
            home,
            alert: false,
            second_phase: false,
            tally: Vec::new(),
            taunts: Vec::new(),
            thinks_at: Ticks(0),
            retargets_at: Ticks(0),
            memory: Memory::new(seed),
        }
    }

    /// On its way home, where nothing can hurt it.
    pub fn is_returning(&self) -> bool {
        self.memory.is_returning()
    }

    pub fn is_taunted(&self) -> bool {
        !self.taunts.is_empty()
    }

    pub(crate) fn is_at_ease(&self) -> bool {
        !self.alert && !self.is_returning()
    }

    pub fn tally(&self) -> &[(UnitId, f32)] {
        &self.tally
    }

    pub(crate) fn credit(&mut self, hero: UnitId, amount: f32) {
        match self.tally.iter_mut().find(|(other, _)| *other == hero) {
            Some((_, total)) => *total += amount,
            None => self.tally.push((hero, amount)),
        }
    }

    pub(crate) fn forget_fight(&mut self) {
        (self.alert, self.second_phase) = (false, false);
        self.tally.clear();
        self.taunts.clear();
        self.memory.forget_fight();
    }
}
