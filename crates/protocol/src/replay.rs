//! Replays: watching a fight again, and taking it over.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{Boss, Creature, Dungeon, Id, Ticks};

use crate::Cause;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ReplayRequest {
    /// Leaves an island, out of a fight, to watch the one that `replayable` names.
    Open,
    Pace(Pace),
    /// Goes to that tick of the recording, also from a fight that was taken over. A new `welcome` follows.
    Seek {
        tick: Ticks,
    },
    /// From this moment the hero obeys the player's actions. A new `welcome` follows.
    TakeOver,
    /// Goes back to where the hero was.
    Leave,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Paused,
    Quarter,
    Half,
    Normal,
    Double,
    Quadruple,
}

/// What a replay is of.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Billing {
    pub subject: Subject,
    pub won: bool,
    pub length: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Boss(Id<Boss>),
    Dungeon(Id<Dungeon>),
    Creature(Id<Creature>),
    Wave(u32),
}

/// The whole of a replay at a glance. It comes once, after the first welcome.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Programme {
    pub billing: Billing,
    /// For a fight of the lab. It is text because it may be too large for a JSON number.
    pub seed: Option<String>,
    /// The ticks that can be sought. The last is a little after the fight's end.
    pub first: Ticks,
    pub last: Ticks,
    /// In percent, once a second from the first tick.
    pub hero_health: Vec<u8>,
    /// Of all the foes who are fighting, in percent of the most that they ever had.
    pub foe_health: Vec<u8>,
    pub highlights: Vec<Highlight>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Highlight {
    pub tick: Ticks,
    pub what: Turning,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Turning {
    /// A telegraph has hit the hero.
    Caught(Cause),
    Drank,
    Fell(Cause),
    /// A boss has gone into its second phase.
    SecondPhase,
    Ordeal {
        answered: bool,
    },
    BossFell(Id<Boss>),
}

/// How a replay is being shown. It comes after each welcome, and whenever it changes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Showing {
    /// The frames' ticks pass at this pace. At the last tick it pauses.
    pub pace: Pace,
    /// The tick from which the player has been playing, at the normal pace, in a copy that pays nothing.
    pub taken_over: Option<Ticks>,
    /// If the fight was on an empty plane, it is drawn on this battlefield of the Arena, and nothing is in the way.
    pub battlefield: Option<u32>,
}
