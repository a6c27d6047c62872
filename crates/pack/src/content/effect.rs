//! What a skill does to those that it reaches.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Creature, Id, Item, Line, Seconds, Status};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Effect {
    /// Takes a multiple of attack less defence.
    Damage {
        /// 1 is a plain hit.
        #[schemars(range(min = 0.0, max = 100.0))]
        multiplier: f32,
    },
    /// Takes a share of maximum health, whatever the defence.
    Crush {
        /// Each point takes the ladder's `crush_share` of maximum health.
        #[schemars(range(min = 0.0, max = 100.0))]
        multiplier: f32,
    },
    /// Pushes away from the blow, or pulls towards it if negative. Bosses stand firm.
    Knockback {
        /// How far.
        #[schemars(range(min = -20.0, max = 20.0))]
        distance: f32,
    },
    /// Carries the unit along the skill's direction, or backwards if negative.
    Dash {
        /// How far.
        #[schemars(range(min = -20.0, max = 20.0))]
        distance: f32,
    },
    /// Carries the unit up to its target, or through to its far side.
    Rush {
        /// Whether it ends on the far side.
        #[serde(default)]
        through: bool,
    },
    /// Applies a status, or one more stack of it. An aura that meets another sets off their reaction.
    Status {
        /// Which one.
        status: Id<Status>,
        /// How long it lasts.
        seconds: Seconds,
    },
    /// Paints the aura of the caster's weapon, if it has one.
    WeaponAura {
        /// How long it lasts.
        seconds: Seconds,
    },
    /// Makes a creature attack the caster.
    Taunt {
        /// How long it lasts.
        seconds: Seconds,
    },
    /// Absorbs damage, up to a share of maximum health.
    Shield {
        /// Of maximum health.
        #[schemars(range(min = 0.0, max = 10.0))]
        share: f32,
        /// How long it lasts.
        seconds: Seconds,
    },
    /// Restores a share of maximum health.
    Heal {
        /// Of maximum health.
        #[schemars(range(min = 0.0, max = 1.0))]
        share: f32,
    },
    /// Restores mana.
    Mana {
        /// How much.
        #[schemars(range(min = 0.0))]
        amount: f32,
    },
    /// Applies a status that lasts until it is toggled again.
    Toggle {
        /// Which one.
        status: Id<Status>,
    },
    /// Ends a status.
    Dispel {
        /// Which one.
        status: Id<Status>,
    },
    /// Breaks a shield, however strong.
    Sunder,
    /// Takes gold, by the thief's level, or one of an item. The thief's death gives it back.
    Steal {
        /// How much, by the thief's level.
        gold: Option<Line>,
        /// Which item.
        item: Option<Id<Item>>,
    },
    /// Brings creatures of the caster's level, which join its fight and leave after a while.
    Summon {
        /// What comes.
        creature: Id<Creature>,
        /// How many.
        #[schemars(range(min = 1, max = 12))]
        count: u32,
        /// How far from where the skill is aimed they appear, spread evenly from straight ahead.
        #[serde(default)]
        #[schemars(range(min = 0.0, max = 20.0))]
        distance: f32,
        /// How long they stay, unless they are hurt and fighting.
        seconds: Seconds,
    },
    /// Makes a creature leave.
    Dismiss,
}

/// What a skill does for the caster's friends, the caster among them.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Aid {
    /// How near a friend must be.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub within: f32,
    /// Whether it goes to one alone: whoever has the least share of their health.
    #[serde(default)]
    pub neediest: bool,
    /// What it does to each.
    pub effects: Vec<Effect>,
}

/// Multiplies a skill's damage when its victim is at a disadvantage.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Bonus {
    /// The victim faces away from the caster.
    FromBehind {
        /// What the damage is multiplied by.
        #[schemars(range(min = 0.0, max = 10.0))]
        times: f32,
    },
    /// The victim has at most this share of its health.
    Wounded {
        /// A share of maximum health.
        #[schemars(range(min = 0.0, max = 1.0))]
        below: f32,
        /// What the damage is multiplied by.
        #[schemars(range(min = 0.0, max = 10.0))]
        times: f32,
    },
    /// The victim bears a status.
    Afflicted {
        /// Which one.
        status: Id<Status>,
        /// What the damage is multiplied by.
        #[schemars(range(min = 0.0, max = 10.0))]
        times: f32,
    },
}
