//! The settings of the small behaviours that creatures are made of.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Id, Seconds, Skill};

/// A creature tries its behaviours in order, and the first that has something to do acts.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Behaviour {
    GoesHome(GoesHome),
    Hunts(Hunts),
    Howls(Howls),
    BraveInNumbers(BraveInNumbers),
    Telegraphs(Telegraphs),
    FallsBack(FallsBack),
    TakesRunUp(TakesRunUp),
    Flanks(Flanks),
    Strafes(Strafes),
    /// Closes in on its target and uses its plain attack.
    Fights,
    Wanders(Wanders),
}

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
    #[schemars(range(min = 0.0, max = 40.0))]
    pub sight: f32,
}

/// Warns before it attacks, and the warning brings its kin.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Howls {
    pub skill: Id<Skill>,
    /// How far its kin hear it.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub carries: f32,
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

/// Ambles about its home.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Wanders {
    #[schemars(range(min = 0.0, max = 60.0))]
    pub radius: f32,
    /// The mean time between strolls.
    pub rest: Seconds,
}
