//! Body plans: the skeletons that bodies are built on, and their measures.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use ts_rs::TS;

use crate::{look::Extent, scalar::one};

/// A skeleton, with the trunk and limbs on it. Thicknesses are radii.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Plan {
    Biped(Biped),
    Quad(Quad),
    Post(Post),
    Bird(Bird),
    Floater(Floater),
    Crawler(Crawler),
    Serpent(Serpent),
}

/// Walks on two legs. Painted with `main`, `sleeve`, `legs`, `boot` and `skin`.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Biped {
    /// From the ground to the hips.
    pub leg_length: Measure,
    /// From the hips to the collar.
    pub torso_length: Measure,
    /// From the shoulder to the hand.
    pub arm_length: Measure,
    /// The radius of the waist.
    pub waist: Measure,
    /// The radius of the chest.
    pub chest: Measure,
    /// The radius of an arm.
    pub arm: Measure,
    /// The radius of a leg.
    pub leg: Measure,
    /// The radius of the head.
    pub head: Measure,
    /// How many degrees the back is bent.
    #[serde(default)]
    #[schemars(range(min = -20.0, max = 45.0))]
    pub stoop: f32,
    #[serde(default)]
    pub matter: Matter,
}

/// What a biped's trunk and limbs are made of.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Matter {
    /// Rounded, with a ball for a head.
    #[default]
    Flesh,
    /// Thin shafts with knobbed joints; ribs and skull are parts.
    Bone,
    /// Rough lumps; the head is a part.
    Rock,
    /// Gnarled, with its arms held up like boughs; the head is a part.
    Wood,
}

/// Walks on four legs; its head is a part. Painted with `main`, `dark`, `light` and `sock`.
#[skip_serializing_none]
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Quad {
    /// From the ground to the spine.
    pub leg_length: Measure,
    /// From the hips to the shoulders.
    pub torso_length: Measure,
    /// The radius of the chest.
    pub chest: Measure,
    /// The radius of the waist.
    pub waist: Measure,
    /// The radius of the hips.
    pub hips: Measure,
    /// The radius of a leg.
    pub leg: Measure,
    /// The radius of the head.
    pub head: Measure,
    /// How far the head is carried above and ahead of the shoulders.
    pub neck: [f32; 2],
    /// Whether it bounds on both hind legs at once, at any pace.
    #[serde(default)]
    pub hops: bool,
    /// Its wings, if it has any.
    pub wings: Option<Wings>,
}

/// Stands on a springy pole. All that is seen of it is parts.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Post {
    /// From the ground to the collar.
    pub height: Measure,
    /// The radius of the chest.
    pub chest: Measure,
    /// The radius of the head.
    pub head: Measure,
}

/// Flies; its head, wings and tail are parts. Painted with `main`, `dark`, `light` and `sock`.
#[skip_serializing_none]
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Bird {
    /// From the ground to the middle of the trunk, standing.
    pub leg_length: Measure,
    /// From the tail to the shoulders.
    pub torso_length: Measure,
    /// The radius of the chest.
    pub chest: Measure,
    /// Without it, no legs are drawn.
    pub leg: Option<Measure>,
    /// The radius of the head.
    pub head: Measure,
    /// How far the head is carried above and ahead of the shoulders.
    pub neck: [f32; 2],
    /// How many degrees the trunk is raised from level while it stays in one place.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 80.0))]
    pub upright: f32,
    /// How far above standing it flies.
    pub hover: Measure,
    /// Whether it lands and folds its wings when it has nothing to do.
    #[serde(default)]
    pub perches: bool,
    /// Its wings.
    pub wings: Wings,
}

/// A pair of wings. All that is seen of them is parts.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Wings {
    /// From the shoulder to the tip.
    pub length: Measure,
    /// Beats a second.
    #[schemars(range(min = 0.2, max = 12.0))]
    pub beat: f32,
    /// The share of its travel that it spends gliding.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub glide: f32,
    /// Whether they beat in one piece, as an insect's do.
    #[serde(default)]
    pub stiff: bool,
}

/// Bobs, pulses and trails; its head and trunk are parts. Painted with `main` and `trail`.
#[skip_serializing_none]
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Floater {
    /// From the ground to the foot of the trunk.
    pub hover: Measure,
    /// From there to the centre of the head.
    pub torso_length: Measure,
    /// The radius of the trunk.
    pub chest: Measure,
    /// The radius of the head.
    pub head: Measure,
    /// Pulses a second.
    #[schemars(range(min = 0.1, max = 6.0))]
    pub pulse: f32,
    /// The share of its width that each pulse squeezes out of the trunk.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 0.5))]
    pub squeeze: f32,
    /// Without it, it has no arms.
    pub arm_length: Option<Measure>,
    pub strands: Option<Strands>,
}

/// A ring of tentacles, rags or flames that trails from a floater.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Strands {
    /// How many.
    #[schemars(range(min = 1, max = 8))]
    pub count: u8,
    /// Of each.
    pub length: Measure,
    /// The radius of each.
    pub girth: Measure,
    /// The radius of the ring.
    pub ring: Measure,
    /// Whether they rise like flames instead of hanging.
    #[serde(default)]
    pub rise: bool,
    /// Light of their own: 1 is fully lit, and more blooms.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 4.0))]
    pub glow: f32,
}

/// Scuttles on jointed legs. Painted with `main`, `dark` and `light`.
#[skip_serializing_none]
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Crawler {
    /// From the ground to the middle of the thorax.
    pub ride_height: Measure,
    /// The radius of the thorax.
    pub thorax: Extent,
    /// The radius of the abdomen, if it has one.
    pub abdomen: Option<Extent>,
    /// The radius of the head.
    pub head: Measure,
    /// How many pairs of legs.
    #[schemars(range(min = 0, max = 4))]
    pub leg_pairs: u8,
    /// Of each leg.
    pub leg_length: Measure,
    /// The radius of a leg.
    pub leg: Measure,
    /// Without it, it has no claws.
    pub claw_length: Option<Measure>,
    /// The length of a tail that arches over its back.
    pub tail_length: Option<Measure>,
    /// Whether it travels side first.
    #[serde(default)]
    pub sidles: bool,
    /// Whether its legs are boneless arms that curl. Its head then sits on top of it.
    #[serde(default)]
    pub supple: bool,
}

/// A chain of segments that slithers, swims or sways. Painted with `main`, `dark` and `light`.
#[skip_serializing_none]
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Serpent {
    /// From the head to the tail.
    pub length: Measure,
    /// Behind the head, at the middle and at the tail.
    pub girth: [Measure; 3],
    /// The radius of the head.
    pub head: Measure,
    /// How many make up the chain.
    #[schemars(range(min = 3, max = 16))]
    pub segments: u8,
    /// The share of its length that stands upright.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub rears: f32,
    /// Whether its tail is fixed in the ground.
    #[serde(default)]
    pub rooted: bool,
    /// How far above the ground it floats. Below 0, it is partly sunk.
    #[serde(default)]
    #[schemars(range(min = -2.0, max = 10.0))]
    pub hover: f32,
    /// How far it winds from side to side, where 1 is as a snake does.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 2.0))]
    pub winding: f32,
    /// How many degrees its tail curls up or, if it is rooted, its tip curls forward.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 360.0))]
    pub curl: f32,
    /// Without it, it has no arms. They are painted with `skin`.
    pub arm_length: Option<Measure>,
}

/// A length of the body.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(transparent)]
pub struct Measure(#[schemars(range(min = 0.01, max = 10.0))] pub f32);
