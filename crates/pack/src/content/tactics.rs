//! The settings of the behaviours by which a beast picks a fight, carries it on and gives it up.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Id, Seconds, Skill, Stance, Times};

/// Goes home and heals when it has lost its target, cannot get at it, or is drawn too far.
/// Nothing can hurt it on the way.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct GoesHome {
    /// How far from home it follows a target.
    #[schemars(range(min = 1.0, max = 200.0))]
    pub leash: f32,
}

/// Attacks heroes on sight. Without this, a creature only answers blows.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Hunts {
    /// How near a hero comes before it attacks.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub sight: f32,
    #[serde(default)]
    pub by: Sense,
    /// Whether it gives up on a hero whom it no longer senses.
    #[serde(default)]
    pub spares: bool,
}

/// What gives a hero away.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Sense {
    #[default]
    Sight,
    /// A lit lantern.
    Light,
    /// Being outside every lantern's light.
    Darkness,
    /// Walking, but for sneaking.
    Footsteps,
    /// Having lost a third of their health.
    Blood,
    /// Wading.
    Water,
}

/// Warns before it attacks, and the warning brings its kin.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Howls {
    /// The warning.
    pub skill: Id<Skill>,
    /// How far its kin hear it.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub carries: f32,
    /// Whether every creature that fights answers, and not only its kin.
    #[serde(default)]
    pub all_kinds: bool,
}

/// Bites only in company, and otherwise runs from heroes in short dashes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct BraveInNumbers {
    /// How many of its kind, itself included, make company.
    #[schemars(range(min = 2, max = 30))]
    pub company: u32,
    /// How near its company must be, and how near a hero comes before it runs.
    #[schemars(range(min = 1.0, max = 30.0))]
    pub radius: f32,
    /// How long it runs.
    pub dash: Seconds,
    /// How long it cowers between dashes.
    pub cower: Seconds,
}

/// Uses its moves: those of the highest phase first, then the strongest.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Telegraphs {
    /// From one impact to the next warning.
    pub pause: Seconds,
}

/// After fighting far from its home for a while, runs back there, without healing or giving up the fight.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct FallsBack {
    /// How far from its home counts as far.
    #[schemars(range(min = 4.0, max = 200.0))]
    pub beyond: f32,
}

/// Backs away when a move is ready but its target is too close for it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TakesRunUp {
    /// How long it tries before it fights where it stands.
    pub patience: Seconds,
}

/// Spreads round its target with its kin before closing in.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Flanks {
    /// How far from the target it circles.
    #[schemars(range(min = 1.0, max = 20.0))]
    pub distance: f32,
}

/// Circles its target between plain attacks.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Strafes {
    /// As a share of its speed.
    #[schemars(range(min = 0.05, max = 1.0))]
    pub pace: f32,
    /// With its target this far from its home, it runs round to the far side, so that its blows
    /// drive the fight back.
    #[schemars(range(min = 0.0, max = 200.0))]
    pub herds_beyond: Option<f32>,
}

/// Keeps out of reach until a fight brings it out.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Lurks {
    /// Buried, aloft or dormant.
    pub stance: Stance,
    /// How it comes out.
    #[serde(default)]
    pub emerges: Emergence,
    /// With this, it hides again after so long, and comes out again.
    pub stays: Option<Seconds>,
    /// How long it then keeps hidden.
    #[serde(default)]
    pub hides: Seconds,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Emergence {
    #[default]
    AtOnce,
    /// With its first blow.
    Striking,
    /// At its target's back.
    Behind,
    /// In a ring round its target, with its kin.
    InRing,
}

/// Uses a skill when something prompts it, as often as the skill's cooldown allows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Reacts {
    /// What prompts it.
    pub to: Prompt,
    /// What it uses.
    pub skill: Id<Skill>,
    /// The widest gap to what prompts it.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 60.0))]
    pub within: f32,
    /// When it does so.
    #[serde(default)]
    pub when: Times,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    /// Any hero who is on the ground.
    Hero,
    /// A hero's lit lantern.
    Light,
    /// Its target running from it.
    Flight,
    /// Its own walking, in a fight.
    Steps,
    /// Having lost half its health.
    Wounds,
    /// Another of its kind that is hurt.
    HurtKin,
}

/// Attacks whoever hurts another creature near it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Avenges {
    /// How near the one who is hurt must be.
    #[schemars(range(min = 1.0, max = 40.0))]
    pub within: f32,
}

/// Runs round its target between plain attacks.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Circles {
    /// Of its circle.
    #[schemars(range(min = 1.0, max = 20.0))]
    pub radius: f32,
    /// With this, it does nothing else while the circle closes on its target over so long.
    pub tightens: Option<Seconds>,
}

/// Falls back after each plain attack, until the next is ready.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct HitsAndRuns {
    /// How far it falls back.
    #[schemars(range(min = 1.0, max = 20.0))]
    pub distance: f32,
}

/// Backs away from a target that comes too close, and then must rest.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct KeepsAway {
    /// The gap that it wants.
    #[schemars(range(min = 1.0, max = 20.0))]
    pub distance: f32,
    /// From one retreat to the next.
    pub rest: Seconds,
}

/// Comes at its target in bounds.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Hops {
    /// Of a bound.
    #[schemars(range(min = 1.0, max = 12.0))]
    pub length: f32,
    /// From one bound to the next.
    pub every: Seconds,
}

/// Hauls a hero whom it holds towards the nearest water, or else towards its home.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Drags {
    /// As a share of its speed.
    #[schemars(range(min = 0.05, max = 2.0))]
    pub pace: f32,
}

/// Stands stock-still while its target faces it from further than this.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Stalks {
    /// Any nearer, it comes on regardless.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub beyond: f32,
}

/// Does nothing else until it has come round to face its target.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TurnsSlowly {
    /// In a second.
    #[schemars(range(min = 10.0, max = 720.0))]
    pub degrees: f32,
}

/// When hurt, goes to a fresh corpse and uses a skill over it, once for each.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Devours {
    /// From how far it sees a corpse.
    #[schemars(range(min = 1.0, max = 40.0))]
    pub sight: f32,
    /// What it uses there.
    pub skill: Id<Skill>,
}
