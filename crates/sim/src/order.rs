//! What a hero can be told to do. Players, bots and the lab differ only in who writes these.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Id, Item, Skill, Status, TICKS_PER_SECOND, Ticks};

use crate::UnitId;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// Only the direction counts, and zero stops.
    Steer(Vec2),
    WalkTo(Vec2),
    Target(Option<UnitId>),
    /// Closes in and repeats the basic attack: on that unit, or else the target, or else the nearest.
    Attack(Option<UnitId>),
    Cast(Id<Skill>),
    /// Walks up to a creature and uses a gentle skill on it. Whoever orders this has checked that it allows it.
    Handle(Id<Skill>, UnitId),
    Drink(Id<Item>),
    Auto(bool),
    Swap,
    /// How long this player's orders take to answer what they see.
    Latency(Ticks),
}

impl Order {
    /// A player's orders answer what they see after the round trip, and then wait for the next tick.
    pub fn latency(round_trip_ms: u32) -> Self {
        Self::Latency(round_trip(round_trip_ms) + Ticks(1))
    }
}

/// To the nearest tick.
pub fn round_trip(milliseconds: u32) -> Ticks {
    Ticks((milliseconds as f32 * TICKS_PER_SECOND as f32 / 1000.0).round() as u32)
}

/// Why an order was not carried out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Dead,
    NoTarget,
    TooFar,
    Moving,
    NotLearnt,
    NotReady,
    NoMana,
    /// The skill spends a status that the hero does not have.
    NothingToSpend(Id<Status>),
    NoPotion,
    NotNeeded,
    NoReserve,
    ReserveDown,
}
