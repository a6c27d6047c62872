//! The one description of anything that a unit does: a spell, a bite, a boss's move, a potion.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Aid, Bonus, Colour, Effect, Id, Seconds, Shape, Status,
    look::{Animation, Gesture, Icon, Visual},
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
    /// What it costs a hero.
    #[serde(default)]
    #[schemars(range(min = 0.0))]
    pub mana: f32,
    /// A status of the caster's that it needs and uses up. Its damage is dealt once for each stack.
    pub spends: Option<Id<Status>>,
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
    /// That it misses.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub miss_chance: f32,
    /// With this, it lands several times over.
    pub pulses: Option<Pulses>,
    /// Whether it passes under whoever is in the air.
    #[serde(default)]
    pub low: bool,
    /// Whether it starts no fight.
    #[serde(default)]
    pub gentle: bool,
    /// Whether a hero uses it on themself at once, whatever else they are doing.
    #[serde(default)]
    pub reflex: bool,
    /// Whether only a boss's second phase unlocks it.
    #[serde(default)]
    pub second_phase: bool,
    /// What it does to each enemy that it strikes.
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
    /// What it does to the caster.
    #[serde(default)]
    pub on_self: Vec<Effect>,
    pub on_allies: Option<Aid>,
    /// How a biped moves. Other bodies make the gesture.
    pub animation: Option<Id<Animation>>,
    /// Without one, a telegraphed skill takes the gesture of its shape and aim.
    pub gesture: Option<Gesture>,
    /// What is seen and heard.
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

    /// Whether it can be parried, if an elite uses it. Nothing low, thrown or dropped from above can.
    pub fn is_parryable(&self) -> bool {
        !self.low && self.aim != Aim::Ground && self.missile_speed.is_none()
    }

    pub fn moves_caster(&self) -> bool {
        self.on_self.iter().any(|effect| matches!(effect, Effect::Dash { .. } | Effect::Rush { .. }))
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Pulses {
    /// How many times it lands.
    #[schemars(range(min = 2, max = 30))]
    pub count: u32,
    /// From one to the next.
    pub every: Seconds,
}

/// An icon on a coloured tile.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Emblem {
    /// The picture.
    pub icon: Id<Icon>,
    /// Of the tile.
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
