//! What all emitters share: when and where they appear, how many times, and in what colour.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Colour, Seconds, scalar::one};

/// When and where an emitter appears. Places are `[left, up, ahead]` of its beat.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Staging {
    /// From the start of its beat.
    #[serde(default)]
    pub delay: Seconds,
    /// In seconds. In a held beat the emitter stays, and this is how long it takes to grow.
    #[serde(default = "brief")]
    #[schemars(range(min = 0.02, max = 20.0))]
    pub life: f32,
    /// In a held beat, makes it live and die over and over instead.
    #[serde(default)]
    pub pulses: bool,
    /// Where it appears.
    #[serde(default)]
    pub at: [f32; 3],
    /// How far it moves in its life.
    #[serde(default)]
    pub travel: [f32; 3],
    /// With this, it travels at an even pace for so many seconds and then stays, as an arrow does.
    #[schemars(range(min = 0.02, max = 20.0))]
    pub arrives: Option<f32>,
    /// Round the middle of its beat, in degrees a second.
    #[serde(default)]
    pub orbit: f32,
    pub copies: Option<Copies>,
}

/// Makes a row, a fan, a ring or a shower of one emitter.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "EmitterCopies")]
pub struct Copies {
    /// How many in all.
    #[schemars(range(min = 1, max = 40))]
    pub count: u32,
    /// How long each comes after the last, in seconds.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 5.0))]
    pub every: f32,
    /// How far each lies from the last.
    #[serde(default)]
    pub step: [f32; 3],
    /// They share out this many degrees round the middle of the beat, centred on the way it faces.
    #[serde(default)]
    #[schemars(range(min = -720.0, max = 720.0))]
    pub fan: f32,
    /// The radius of a level disc over which they are strewn.
    #[serde(default)]
    pub scatter: f32,
    /// Rolls each glint, slash or bowed beam at random, by up to this many degrees.
    #[serde(default)]
    pub tilt: f32,
    /// Shows only one for each stack of its status.
    #[serde(default)]
    pub per_stack: bool,
}

/// How something made of light or smoke is coloured.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Ink {
    /// Without one, it takes the tint that it is played with, such as an element's or a tier's.
    pub colour: Option<Colour>,
    /// 0 is smoke, which hides what is behind it. From 1 it shines, with a white-hot core.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 8.0))]
    pub glow: f32,
    /// From 0, unseen, to 1.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
}

fn brief() -> f32 {
    0.4
}
