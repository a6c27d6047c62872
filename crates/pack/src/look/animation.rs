//! How a biped moves while it uses a skill: key poses, and the times between them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use ts_rs::TS;

use crate::{Id, Seconds};

/// Runs of keyframes. Each keyframe keeps whatever it does not name from the one before, in any run.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Animation {
    pub id: Id<Animation>,
    /// The wind-up. Its times are stretched to fill the skill's `charge`.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub prepare: Vec<Keyframe>,
    /// From the moment that the skill strikes.
    #[schemars(length(min = 1, max = 16))]
    pub strike: Vec<Keyframe>,
    /// Repeated after the strike, for the rest of the skill's `recovery`.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub pulse: Vec<Keyframe>,
    /// How long the body takes to get from the last pose back to its stance.
    pub recover: Seconds,
    /// Whether the body shakes, more and more, towards the end of the wind-up.
    #[serde(default)]
    pub trembles: bool,
    /// Whether the feet keep to the strike's poses while the skill carries the body, instead of running.
    #[serde(default)]
    pub airborne: bool,
}

#[skip_serializing_none]
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Keyframe {
    /// How long the body takes to reach this pose.
    pub seconds: Seconds,
    /// How long it then stays there.
    pub hold: Option<Seconds>,
    /// Usually `steady`.
    pub ease: Option<Ease>,
    #[serde(flatten)]
    pub posture: Posture,
}

/// How a movement's speed changes on the way.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ease {
    Steady,
    /// Starts and ends slowly.
    Smooth,
    Slowing,
    Hastening,
    /// Arrives early, goes a tenth too far, and settles.
    Snap,
}

/// A pose of a biped, whose left is +x. Turns are degrees: x bows forward, y turns left, z tips right.
#[skip_serializing_none]
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Posture {
    /// Turns the whole body about its middle, by the shorter way: a full circle takes three keyframes.
    pub turn: Option<[f32; 3]>,
    /// Moves the whole body, in leg lengths.
    pub lift: Option<[f32; 3]>,
    /// Moves the hips over planted feet, in leg lengths.
    pub shift: Option<[f32; 3]>,
    /// Added to the scale of the whole body.
    pub squash: Option<[f32; 3]>,
    /// Turns all but the legs, at the hips.
    pub trunk: Option<[f32; 3]>,
    /// Turns the chest, arms and head, at the waist.
    pub chest: Option<[f32; 3]>,
    /// Turns the head.
    pub head: Option<[f32; 3]>,
    /// Added to the scale of the eyes: `[0, -0.9, 0]` shuts them.
    pub eyes: Option<[f32; 3]>,
    /// Turns the cape.
    pub cape: Option<[f32; 3]>,
    /// Where the hand is from its shoulder, in arm lengths, as the chest faces.
    pub left_hand: Option<[f32; 3]>,
    /// As `left_hand`.
    pub right_hand: Option<[f32; 3]>,
    /// Turns the hand and what it holds, from how the chest faces.
    pub left_wrist: Option<[f32; 3]>,
    /// As `left_wrist`.
    pub right_wrist: Option<[f32; 3]>,
    /// Where the foot is from where it stands, in leg lengths.
    pub left_foot: Option<[f32; 3]>,
    /// As `left_foot`.
    pub right_foot: Option<[f32; 3]>,
    /// Turns the foot.
    pub left_ankle: Option<[f32; 3]>,
    /// As `left_ankle`.
    pub right_ankle: Option<[f32; 3]>,
    /// How far a bowstring is drawn.
    #[schemars(range(min = 0.0, max = 1.5))]
    pub draw: Option<f32>,
}
