//! The few things that every visual is composed of.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Piece,
    staging::{Ink, Staging},
};
use crate::Colour;

/// Particles, each of which lasts about `life` and is left behind when its beat moves on.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Sparks {
    #[serde(flatten)]
    pub staging: Staging,
    #[serde(flatten)]
    pub ink: Ink,
    /// The picture of each.
    pub sprite: Glyph,
    /// The colour that they turn as they age.
    pub cools_to: Option<Colour>,
    /// How many come at once.
    #[serde(default)]
    #[schemars(range(max = 200))]
    pub count: u32,
    /// How many come each second: for `life`, or for as long as a held beat.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 400.0))]
    pub rate: f32,
    /// At birth and at death.
    pub size: [f32; 2],
    /// The way that they fly out.
    #[serde(default)]
    pub from: Spray,
    /// Of the ball, ring or disc in which they are born.
    #[serde(default)]
    pub radius: f32,
    /// Away from the middle, or towards it if negative.
    #[serde(default)]
    pub speed: f32,
    /// A speed that all share.
    #[serde(default)]
    pub push: [f32; 3],
    /// A speed around the middle.
    #[serde(default)]
    pub swirl: f32,
    /// How hard they are pulled down, or up if negative.
    #[serde(default)]
    pub gravity: f32,
    /// How quickly they slow. They come to rest about `speed / drag` away.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 30.0))]
    pub drag: f32,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Spray {
    /// In every direction.
    #[default]
    Ball,
    /// Level with the ground, from a rim.
    Ring,
    /// Level with the ground, from anywhere within the rim.
    Disc,
}

/// A small picture that always faces the camera.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Glyph {
    Halo,
    Dot,
    /// As a spark, it stretches along its flight.
    Streak,
    Star,
    Blast,
    Hoop,
    Puff,
    Flame,
    Flake,
    Cross,
    Drop,
    Chevron,
    Fangs,
    Claws,
    Cut,
    Alarm,
    Bolt,
    Skull,
    Crescent,
    Bubble,
    Gem,
    Sun,
    Leaf,
    Wing,
    Reticle,
    Shield,
    Spiral,
    Rock,
    Note,
}

/// One sprite that stays with its beat: a halo, a flash, a sign over a head.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Glint {
    #[serde(flatten)]
    pub staging: Staging,
    #[serde(flatten)]
    pub ink: Ink,
    /// Its picture.
    pub sprite: Glyph,
    /// At birth and at death.
    pub size: [f32; 2],
    /// In degrees, anticlockwise.
    #[serde(default)]
    pub roll: f32,
    /// In degrees a second.
    #[serde(default)]
    pub spin: f32,
}

/// The crescent that a blade leaves in the air.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Slash {
    #[serde(flatten)]
    pub staging: Staging,
    #[serde(flatten)]
    pub ink: Ink,
    /// Of its arc.
    pub radius: f32,
    /// Of the crescent at its widest.
    pub width: f32,
    /// In degrees, from right to left across the front, or the other way if negative.
    #[schemars(range(min = -720.0, max = 720.0))]
    pub sweep: f32,
    /// In degrees: 0 is level, and -90 chops downwards.
    #[serde(default)]
    pub roll: f32,
}

/// A line of light that ends at `at`.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Beam {
    #[serde(flatten)]
    pub staging: Staging,
    #[serde(flatten)]
    pub ink: Ink,
    /// How it is drawn.
    #[serde(default)]
    pub style: BeamStyle,
    /// Without one, it comes from the hand that struck the blow, or else from where its beat began.
    pub from: Option<[f32; 3]>,
    /// At birth and at death.
    pub width: [f32; 2],
    /// How far its middle lies off the straight line: a bolt's zigzag, or the bow of the others.
    #[serde(default)]
    pub bend: f32,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum BeamStyle {
    /// All there at once.
    #[default]
    Ray,
    /// A head that races to the end, and a tail that catches up with it.
    Tracer,
    /// Lightning.
    Bolt,
}

/// A pillar or a dome of light.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Veil {
    #[serde(flatten)]
    pub staging: Staging,
    #[serde(flatten)]
    pub ink: Ink,
    /// At birth and at death.
    pub radius: [f32; 2],
    /// From the ground to its top.
    pub height: f32,
}

/// A pattern that lies on the ground.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct GroundMark {
    #[serde(flatten)]
    pub staging: Staging,
    #[serde(flatten)]
    pub ink: Ink,
    /// What is drawn.
    pub pattern: MarkPattern,
    /// At birth and at death.
    pub radius: [f32; 2],
    /// In degrees a second.
    #[serde(default)]
    pub spin: f32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum MarkPattern {
    /// A soft patch of light or shade.
    Pool,
    /// A bright rim that trails inwards.
    Wave,
    Runes,
    Cracks,
    Frost,
    /// A ring with four pointers.
    Sight,
    /// Arms that wind inwards.
    Vortex,
    /// Rings that spread over water.
    Ripples,
    /// A rayed disc within a ring.
    Sunburst,
    /// A puddle with a ragged edge.
    Splash,
}

/// Solid chips that are thrown up and fall.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Debris {
    #[serde(flatten)]
    pub staging: Staging,
    /// Without one, they take the tint that they are played with.
    pub colour: Option<Colour>,
    /// How many chips.
    #[schemars(range(min = 1, max = 60))]
    pub count: u32,
    /// Of each.
    pub size: f32,
    /// At which they are thrown.
    pub speed: f32,
}

/// Solid crystals that burst from the ground, nearest first, and sink again.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Spikes {
    #[serde(flatten)]
    pub staging: Staging,
    /// Without one, they take the tint that they are played with.
    pub colour: Option<Colour>,
    /// How many crystals.
    #[schemars(range(min = 1, max = 100))]
    pub count: u32,
    /// They stand between these two distances.
    pub radius: [f32; 2],
    /// How tall they grow.
    pub height: f32,
}

/// A solid model that points the way its beat faces or flies: a fireball, a sack of loot.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Token {
    #[serde(flatten)]
    pub staging: Staging,
    /// Its shapes.
    pub pieces: Vec<Piece>,
    /// About the upright, in degrees a second.
    #[serde(default)]
    pub spin: f32,
    /// About the way it points, in degrees a second.
    #[serde(default)]
    pub twist: f32,
    /// End over end, in degrees a second.
    #[serde(default)]
    pub tumble: f32,
    /// How far it points downwards at birth and at death, in degrees.
    #[serde(default)]
    pub dive: [f32; 2],
    /// At birth and at death.
    #[serde(default = "life_size")]
    pub size: [f32; 2],
}

fn life_size() -> [f32; 2] {
    [1.0; 2]
}
