//! The experiments that a goal can ask for in the Arena.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Bounds, Ending};
use crate::{Ally, Class, Id};

/// The party that is expected at a level tries a wave once, and its player gives no orders.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Waves {
    /// Of the leader. Without it, every class.
    #[schemars(length(min = 1))]
    pub classes: Option<Vec<Id<Class>>>,
    /// Each makes a case.
    #[schemars(length(min = 1))]
    pub stands: Vec<Stand>,
    /// A try holds if it ends in any one of these ways. Its lowest health is the leader's.
    #[schemars(length(min = 1))]
    pub endings: Vec<Ending>,
}

/// A party of one level, on one wave.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Stand {
    /// Of the party.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// Which one it tries.
    #[schemars(range(min = 1))]
    pub wave: u32,
}

/// Waves are planned for a leader of level 1, and the threat in them is added up.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Budgets {
    /// Each makes a case.
    #[schemars(length(min = 1))]
    pub waves: Vec<Budget>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Budget {
    /// Which one.
    #[schemars(range(min = 1))]
    pub wave: u32,
    /// The budget that it must have.
    pub budget: u32,
    /// The least and the most that a try may spend.
    pub spends: [u32; 2],
}

/// The expected party repeats a wave, held at its level. Each bound that is stated makes a case.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Earnings {
    /// Of the leader. Without it, every class.
    #[schemars(length(min = 1))]
    pub classes: Option<Vec<Id<Class>>>,
    /// Of play, for each seed.
    #[schemars(range(min = 1, max = 600))]
    pub minutes: u32,
    /// The levels and waves to try.
    #[schemars(length(min = 1))]
    pub farms: Vec<Farm>,
    /// Live experience and gold, each as a share of the farm's `elsewhere`.
    pub live: Option<Bounds>,
    /// Experience and gold by the server's offline settlement, each as a share of the live ones.
    pub unattended: Option<Bounds>,
    /// As a share of the gold that is found live.
    pub wages: Option<Bounds>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Farm {
    #[serde(flatten)]
    pub stand: Stand,
    /// What an hour in the World gives at that level.
    pub elsewhere: Option<Hourly>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Hourly {
    /// In an hour.
    #[schemars(range(min = 1))]
    pub experience: u32,
    /// In an hour.
    #[schemars(range(min = 1))]
    pub gold: u32,
}

/// Wave after wave is begun, too far apart for any cooldown, until a visitor comes.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Visits {
    /// Each makes a case.
    #[schemars(length(min = 1))]
    pub rates: Vec<VisitRate>,
    /// How far the mean wait may stray from each, as a share of it.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub within: f32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct VisitRate {
    /// Who.
    pub visitor: Id<Ally>,
    /// Whether what they open is already open.
    #[serde(default)]
    pub unlocked: bool,
    /// They come once in this many waves, on average.
    #[schemars(range(min = 1.0))]
    pub every: f32,
}
