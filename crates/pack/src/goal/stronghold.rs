//! The experiments that a goal can ask for in the Stronghold.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Bounds;
use crate::{Id, Kingdom, RandomEvent};

/// A script that gives only a player's commands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ruler {
    /// Builds guilds, keeps guards and towers, repairs, and puts bounties on nests, guilds and lairs.
    Prudent,
    /// Builds and repairs as the prudent one does, and offers no bounty.
    Miserly,
    Idle,
}

/// A ruler reigns once for each seed.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Reigns {
    /// Which script rules.
    pub ruler: Ruler,
    /// Without it, the first.
    pub kingdom: Option<Id<Kingdom>>,
    /// How long each reign goes on.
    #[schemars(range(min = 1, max = 600))]
    pub minutes: u32,
    /// The share of reigns in which the seat stands at the end, or every lair is razed.
    pub held: Bounds,
}

/// An event is forced on a prudent reign, which then goes on twice: with bounties, and without.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Bounties {
    /// Which one.
    pub event: Id<RandomEvent>,
    /// When it is forced.
    #[schemars(range(min = 1, max = 600))]
    pub at_minute: u32,
    /// For which losses are counted.
    #[schemars(range(min = 1, max = 600))]
    pub minutes: u32,
    /// What is lost with bounties, as a share of what is lost without.
    pub losses: Bounds,
}
