//! A boss's group mechanic: a demand that everyone in its fight must answer in time.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Creature, Id, Seconds, Skill, TextKey};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Ordeal {
    /// Tells the players what to do.
    pub call: TextKey,
    /// From the start of the fight or the end of the last ordeal. The second phase shortens it, as it does a cooldown.
    pub after: Seconds,
    /// The time that there is to answer.
    pub lasts: Seconds,
    /// What the players must do.
    pub trial: Trial,
    /// The boss winds this up meanwhile. If the ordeal is failed, it lands on everyone in the fight, wherever they are.
    pub doom: Id<Skill>,
    /// If it is answered, the boss uses this on itself instead, which opens its weak point.
    pub falter: Id<Skill>,
}

/// Distances are from the boss, as the ordeal starts.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Trial {
    /// Kill them all. There is one for each hero, and `more`.
    Brood {
        /// What comes.
        creature: Id<Creature>,
        /// How many besides one for each hero.
        #[serde(default)]
        #[schemars(range(min = 0, max = 8))]
        more: u32,
        /// Where they appear.
        #[schemars(range(min = 2.0, max = 20.0))]
        distance: f32,
    },
    /// Everyone must be in one circle at the end.
    Huddle {
        /// Of the circle.
        #[schemars(range(min = 1.0, max = 10.0))]
        radius: f32,
        /// To the circle.
        #[schemars(range(min = 2.0, max = 20.0))]
        distance: f32,
    },
    /// There is a circle for each hero, four at most, and all must be stood in at once.
    Posts {
        /// Of each circle.
        #[schemars(range(min = 1.0, max = 10.0))]
        radius: f32,
        /// To each circle.
        #[schemars(range(min = 2.0, max = 20.0))]
        distance: f32,
    },
    /// At the end, no hero may be this near another, or the boss's body.
    Scatter {
        /// The gap that each must keep.
        #[schemars(range(min = 2.0, max = 15.0))]
        radius: f32,
    },
    /// For its second half, no one may walk or strike.
    Stillness,
    /// The boss stalks one hero, at this share of its speed, and must not catch them.
    Chase {
        /// A share of the boss's speed.
        #[schemars(range(min = 0.1, max = 1.0))]
        pace: f32,
    },
    /// Lights appear one by one, and anyone must step on each.
    Trail {
        /// How many.
        #[schemars(range(min = 1, max = 12))]
        lights: u32,
        /// Where they appear.
        #[schemars(range(min = 2.0, max = 20.0))]
        distance: f32,
    },
    /// One hero is carried off and held, until all the others are this near them.
    Rescue {
        /// How near the others must come.
        #[schemars(range(min = 1.0, max = 10.0))]
        radius: f32,
        /// How far the hero is carried.
        #[schemars(range(min = 2.0, max = 20.0))]
        distance: f32,
    },
}

/// What a sign asks of a hero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Demand {
    /// Be inside it.
    Enter,
    /// Be outside it.
    Leave,
    /// Kill its unit.
    Strike,
    /// Neither walk nor strike.
    Freeze,
}
