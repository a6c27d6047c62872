//! What a beast knows.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Behaviour, Sense, Stance, Ticks};

use crate::{
    UnitId,
    behaviour::{Memory, Siege},
    ordeal,
    threat::Taunt,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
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
    /// How it waits when it is at ease.
    pub(crate) resting: Stance,
    /// It spares any hero whom this does not give away.
    pub(crate) needs: Sense,
    /// From this tick on it means to leave.
    pub(crate) leaves_at: Ticks,
    pub(crate) siege: Option<Siege>,
    pub(crate) ordeals: ordeal::Memory,
    pub(crate) thinks_at: Ticks,
    pub(crate) retargets_at: Ticks,
    pub(crate) memory: Memory,
}

impl Brain {
    pub(crate) fn new(behaviours: &[Behaviour], home: Vec2, seed: u64) -> Self {
        let (mut resting, mut needs) = (Stance::Upright, Sense::Sight);
        for behaviour in behaviours {
            match behaviour {
                Behaviour::Lurks(lurks) => resting = lurks.stance,
                Behaviour::Hunts(hunts) if hunts.spares => needs = hunts.by,
                _ => {}
            }
        }
        Self {
            home,
            alert: false,
            second_phase: false,
            tally: Vec::new(),
            taunts: Vec::new(),
            resting,
            needs,
            leaves_at: Ticks::NEVER,
            siege: None,
            ordeals: ordeal::Memory::default(),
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

    /// Whether it has something to finish, even with no one near.
    pub(crate) fn is_occupied(&self) -> bool {
        !self.is_at_ease() || self.leaves_at != Ticks::NEVER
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
        self.ordeals = ordeal::Memory::default();
        self.tally.clear();
        self.taunts.clear();
        self.memory.forget_fight();
    }
}
