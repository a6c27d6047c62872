//! Growing things, whose leaves and blades are too many to list as pieces.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Colour;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Plant {
    /// Its stem, if it is a tree.
    pub trunk: Option<Trunk>,
    /// Its leaves and flowers.
    pub crowns: Vec<Crown>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Trunk {
    /// From the ground to its top.
    #[schemars(range(min = 0.1, max = 40.0))]
    pub height: f32,
    /// At its foot.
    #[schemars(range(min = 0.01, max = 5.0))]
    pub radius: f32,
    /// From the roots up.
    #[schemars(length(min = 1))]
    pub colours: Vec<Colour>,
    /// Of the marks across the bark, if it has any.
    pub scars: Option<Colour>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Crown {
    /// From the bottom up.
    #[schemars(length(min = 1))]
    pub colours: Vec<Colour>,
    #[serde(flatten)]
    pub leaves: Leaves,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Leaves {
    /// Round masses wrapped in leaves. A trunk sends a bough to each.
    Clumps {
        /// Each is x, y, z and a radius.
        #[schemars(length(min = 1, max = 16), inner(inner(range(min = -40.0, max = 40.0))))]
        clumps: Vec<[f32; 4]>,
        /// Half the length of a leaf.
        #[schemars(range(min = 0.1, max = 2.0))]
        leaf: f32,
        /// Of the flowers or fruit among the leaves.
        blossom: Option<Colour>,
    },
    /// A conifer's drooping skirts.
    Tiers {
        /// How many skirts.
        #[schemars(range(min = 2, max = 12))]
        count: u8,
        /// The height of the lowest skirt, and of the tip.
        span: [f32; 2],
        /// Of the lowest skirt.
        #[schemars(range(min = 0.1, max = 20.0))]
        radius: f32,
        /// Whether snow lies on each skirt.
        #[serde(default)]
        laden: bool,
    },
    /// A tuft of grass, reeds or corn.
    Blades {
        /// How many blades.
        #[schemars(range(min = 1, max = 40))]
        count: u8,
        /// The shortest and the tallest.
        height: [f32; 2],
        /// Of a blade.
        width: f32,
        /// How far the roots lie from the middle.
        spread: f32,
        /// How far the tips lean outwards.
        lean: f32,
        /// Of the ear or spike that each carries.
        ear: Option<Colour>,
    },
    /// Arching fronds or broad leaves round one root.
    Fronds {
        /// How many fronds.
        #[schemars(range(min = 1, max = 40))]
        count: u8,
        /// Of a frond.
        length: f32,
        /// Of a frond.
        width: f32,
        /// How steeply they leave the root, in degrees.
        #[schemars(range(min = 0.0, max = 90.0))]
        rise: f32,
        /// The height of the root.
        #[serde(default)]
        from: f32,
    },
    /// Flower heads, whose petals run through the colours from the heart outwards.
    Blooms {
        /// How many heads.
        #[schemars(range(min = 1, max = 20))]
        count: u8,
        /// The shortest and the tallest.
        height: [f32; 2],
        /// The radius of a head.
        size: f32,
        /// How far the heads lie from the middle.
        spread: f32,
        /// How many each has.
        #[schemars(range(min = 3, max = 16))]
        petals: u8,
        /// Of the middle of a head.
        heart: Colour,
        /// Of the stalks.
        stalk: Colour,
    },
}
