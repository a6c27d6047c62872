//! The time and the weather on the player's island.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{Conditions, Ticks};

/// Sent on arrival, and whenever any of the conditions turns.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Almanac {
    /// The world's first day is 1.
    pub day: u32,
    /// The share of that day that has gone at the frame's tick. A day starts with the small hours.
    pub time: f32,
    /// How long a whole day lasts.
    pub day_length: Ticks,
    pub now: Conditions,
    /// What each of them turns into next, at its own time.
    pub next: Conditions,
    pub turns_at: Turns,
    /// How many times faster than usual the ticks come. It is 1 outside a sandbox.
    pub speed: u32,
}

/// The tick at which each condition turns. There is none for one that a sandbox holds still.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Turns {
    pub period: Option<Ticks>,
    pub weather: Option<Ticks>,
    pub moon: Option<Ticks>,
    pub tide: Option<Ticks>,
    pub season: Option<Ticks>,
}
