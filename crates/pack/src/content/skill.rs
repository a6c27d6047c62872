//! The one description of anything that a unit does: a spell, a bite, a boss's move, a potion.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Colour, Id, Seconds, Shape, Status,
    look::{Gesture, Icon, Visual},
};

/// A wind-up, an aim, a shape and effects. A creature's skill with a shape is telegraphed.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Skill {
    pub id: Id<Skill>,
    /// The wind-up, before it strikes.
    #[serde(default)]
    pub charge: Seconds,
    /// After it strikes, the time before any other skill can start.
    #[serde(default)]
    pub recovery: Seconds,
    /// From its start until it can start again.
    #[serde(default)]
    pub cooldown: Seconds,
    #[serde(default)]
    #[schemars(range(min = 0.0))]
    pub mana: f32,
    /// The widest gap to its target's body at which it can start. Without one, it needs no target.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub reach: Option<f32>,
    /// The narrowest such gap.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 40.0))]
    pub min_reach: f32,
    #[serde(default)]
    pub aim: Aim,
    /// The area that it strikes. Without one, it strikes its target alone.
    pub shape: Option<Shape>,
    /// Whether the caster may walk during the wind-up. Otherwise walking cancels it.
    #[serde(default)]
    pub mobile: bool,
    /// With a speed, in units a second, it flies to its target and lands on arrival.
    #[schemars(range(min = 1.0, max = 200.0))]
    pub missile_speed: Option<f32>,
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub miss_chance: f32,
    /// Whether only a boss's second phase unlocks it.
    #[serde(default)]
    pub second_phase: bool,
    /// What it does to each enemy that it strikes.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// What it does to the caster.
    #[serde(default)]
    pub on_self: Vec<Effect>,
    /// Without one, a telegraphed skill takes the gesture of its shape and aim.
    pub gesture: Option<Gesture>,
    pub visual: Id<Visual>,
    /// Shown on the hotbar.
    pub emblem: Option<Emblem>,
}

impl Skill {
    /// The sum of its damage multipliers, by which a boss ranks its moves.
    pub fn strength(&self) -> f32 {
        let multiplier = |effect: &Effect| match *effect {
            Effect::Damage { multiplier } | Effect::Crush { multiplier } => multiplier,
            _ => 0.0,
        };
        self.effects.iter().map(multiplier).sum()
    }
}

/// An icon on a coloured tile.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Emblem {
    pub icon: Id<Icon>,
    pub colour: Colour,
}

/// Where a skill's shape is placed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// On the target, wherever it is when the skill lands.
    #[default]
    Target,
    /// At the target's feet when the wind-up starts.
    Ground,
    /// On the caster.
    Caster,
    /// From the caster towards the target, as they stand when the wind-up starts.
    Ahead,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Effect {
    /// Takes a multiple of attack less defence.
    Damage {
        #[schemars(range(min = 0.0, max = 100.0))]
        multiplier: f32,
    },
    /// Takes a share of maximum health, whatever the defence.
    Crush {
        #[schemars(range(min = 0.0, max = 100.0))]
        multiplier: f32,
    },
    /// Pushes away from the blow. Bosses stand firm.
    Knockback {
        #[schemars(range(min = 0.0, max = 20.0))]
        distance: f32,
    },
    /// Carries the unit along the skill's direction.
    Dash {
        #[schemars(range(min = 0.0, max = 20.0))]
        distance: f32,
    },
    Status {
        status: Id<Status>,
        seconds: Seconds,
    },
    /// Paints the aura of the caster's weapon, if it has one.
    WeaponAura {
        seconds: Seconds,
    },
    /// Makes a creature attack the caster.
    Taunt {
        seconds: Seconds,
    },
    /// Absorbs damage, up to a share of maximum health.
    Shield {
        #[schemars(range(min = 0.0, max = 10.0))]
        share: f32,
        seconds: Seconds,
    },
    /// Restores a share of maximum health.
    Heal {
        #[schemars(range(min = 0.0, max = 1.0))]
        share: f32,
    },
    Mana {
        #[schemars(range(min = 0.0))]
        amount: f32,
    },
}
