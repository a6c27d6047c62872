//! What holds for all creatures, and for the verbs that answer them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Creature, Id, Seconds, Skill, Status};

/// What every hero can do besides their class's skills.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    Lantern,
    Bait,
    Jump,
    Parry,
    HeavyBlow,
    Shove,
    Sneak,
    WeakPoint,
    Cut,
    Gather,
    Tame,
}

/// The skill of each verb.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Verbs {
    /// Lights the lantern, or puts it out.
    pub lantern: Id<Skill>,
    /// Lays bait.
    pub bait: Id<Skill>,
    /// Jumps.
    pub jump: Id<Skill>,
    /// Its `effects` land on whoever is parried.
    pub parry: Id<Skill>,
    /// Strikes a heavy blow.
    pub heavy_blow: Id<Skill>,
    /// Pushes a creature away.
    pub shove: Id<Skill>,
    /// Starts or stops sneaking.
    pub sneak: Id<Skill>,
    /// Strikes an open weak point.
    pub weak_point: Id<Skill>,
    /// Cuts something away.
    pub cut: Id<Skill>,
    /// Gathers.
    pub gather: Id<Skill>,
    /// Tames.
    pub tame: Id<Skill>,
}

impl Verbs {
    /// Those that are cast like any skill. The others are asked for, on a creature that allows them.
    pub fn castable(&self) -> [Id<Skill>; 8] {
        let Self { lantern, bait, jump, parry, heavy_blow, shove, sneak, weak_point, .. } = *self;
        [lantern, bait, jump, parry, heavy_blow, shove, sneak, weak_point]
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct WildRules {
    /// The radius of a lantern's light.
    #[schemars(range(min = 1.0, max = 30.0))]
    pub lantern_radius: f32,
    /// The share of its sight at which a creature notices a hero who sneaks with no light.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub sneaking_sight: f32,
    /// A parry covers this many degrees to each side of where its maker faces.
    #[schemars(range(min = 0.0, max = 180.0))]
    pub parry_arc: f32,
    /// The chance that an elite parries a basic attack from within that arc.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub elite_parry: f32,
    /// The chance that a blinded hero misses.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub blind_miss: f32,
    /// How many of a horde may strike one hero at once.
    #[schemars(range(min = 1, max = 30))]
    pub horde_strikers: u32,
    /// Borne by a creature that is about outside its hours.
    pub off_hours: Id<Status>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct CompanionRules {
    /// A creature can be tamed while it is at this lure.
    pub lure: Id<Creature>,
    /// It can also be tamed with at most this share of its health.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub worn_down: f32,
    /// A companion deals this share of what its owner has dealt.
    #[schemars(range(min = 0.0, max = 0.15))]
    pub share: f32,
    /// The skill that it is seen to use. Its effects are not applied.
    pub attack: Id<Skill>,
    /// The time between its blows.
    pub every: Seconds,
}
