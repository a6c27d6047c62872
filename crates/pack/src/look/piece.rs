//! Solid shapes as data: the one language for parts of bodies, props and plants.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use ts_rs::TS;

/// One shape, or a group of them. It is scaled, turned, moved, repeated and mirrored, in that order.
#[skip_serializing_none]
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Piece {
    #[serde(flatten)]
    pub solid: Solid,
    /// Where its origin lies.
    pub at: Option<[f32; 3]>,
    /// Degrees about x, y and z. Roll (z) applies first, then pitch (x), then yaw (y).
    pub turn: Option<[f32; 3]>,
    /// Resizes it.
    pub scale: Option<Extent>,
    pub repeat: Option<Repeat>,
    /// Draws it a second time, mirrored across x.
    pub mirror: Option<bool>,
    /// Leaves it out of coarse drawings.
    pub fine: Option<bool>,
    #[serde(flatten)]
    pub finish: Finish,
}

#[skip_serializing_none]
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(optional_fields)]
pub enum Solid {
    /// Painted from bottom to top.
    Ball {
        /// One for a sphere, or one for each axis.
        radius: Extent,
        /// 0, 1 (the usual) and 2 give 20, 80 and 180 triangles.
        #[schemars(range(max = 2))]
        detail: Option<u8>,
    },
    /// Centred on its origin, and painted from bottom to top.
    Box {
        /// Along x, y and z.
        size: [f32; 3],
    },
    /// A skin over sections along a spine, painted from the first to the last.
    Loft {
        /// Along the spine, in order.
        #[schemars(length(min = 2, max = 32))]
        sections: Vec<Section>,
        /// Holds every section square to this direction, instead of to the spine.
        axis: Option<[f32; 3]>,
    },
    /// A loft that stands on the y axis.
    Lathe {
        /// From the bottom up.
        #[schemars(length(min = 2, max = 32))]
        levels: Vec<Level>,
    },
    /// A stick from its origin.
    Rod {
        /// Its far end.
        to: [f32; 3],
        /// Half its thickness.
        radius: f32,
    },
    /// A cone with a waist, from its origin: fur, ears, tusks, leaves.
    Spike {
        /// Its tip.
        to: [f32; 3],
        /// At its root.
        radius: f32,
        /// Pushes the waist aside, which curves the spike.
        bend: Option<[f32; 3]>,
        /// The radius at the waist, as a share of `radius`; usually 0.75.
        fat: Option<f32>,
        /// Depth as a share of width.
        flat: Option<f32>,
    },
    /// An outline in x and y that swells to a peak on each side, painted from the peak outwards.
    Plate {
        /// Its corners, in order.
        #[schemars(length(min = 3, max = 32))]
        outline: Vec<[f32; 2]>,
        /// How far each peak stands out.
        swell: f32,
        /// Repaints the side that faces -z.
        back: Option<Tint>,
    },
    /// Pieces that move together, and take the group's finish where they give none.
    Group {
        /// Its members.
        pieces: Vec<Piece>,
    },
}

/// How faces are coloured and lit. The fields from `sides` on shape lofts, lathes, rods and spikes.
#[skip_serializing_none]
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct Finish {
    /// One colour or a ramp, each a palette's name or `#rrggbb`.
    pub colour: Option<Paint>,
    /// Repaints faces that look up.
    pub top: Option<Tint>,
    /// How far up they must look, from -1 to 1; usually 0.7.
    pub top_from: Option<f32>,
    /// Repaints faces that look down.
    pub belly: Option<Tint>,
    /// How far down they must look, from 1 to -1; usually -0.35.
    pub belly_from: Option<f32>,
    /// Light of its own: 1 is fully lit, and more blooms.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub glow: Option<f32>,
    /// 0 is faceted and 1 is smooth.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub soft: Option<f32>,
    /// How much brightness varies from face to face.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub mottle: Option<f32>,
    /// Moves each corner of a ball or a loft in or out, by up to this share.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub rough: Option<f32>,
    /// How many faces go round it.
    #[schemars(range(min = 3, max = 32))]
    pub sides: Option<u8>,
    /// Curves each span in this many steps.
    #[schemars(range(min = 1, max = 6))]
    pub smooth: Option<u8>,
    /// Pulls every other side in by this share: pleats, fur, pine tiers.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub star: Option<f32>,
    /// Drops the remaining sides back along the spine, by this share of the width.
    pub droop: Option<f32>,
    /// Paints in hard bands instead of a ramp.
    pub bands: Option<bool>,
    /// Repaints every other side.
    pub stripe: Option<Tint>,
    /// Leaves both ends uncovered.
    pub open: Option<bool>,
    /// Repaints the ends.
    pub cap: Option<Tint>,
}

/// Copies in a row (`step`), a ring about the parent's origin (`turn`), or a spiral of both.
#[skip_serializing_none]
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields, rename = "PieceRepeat")]
pub struct Repeat {
    /// How many in all.
    #[schemars(range(min = 1, max = 200))]
    pub count: u8,
    /// How far each copy lies from the last.
    pub step: Option<[f32; 3]>,
    /// How many degrees each copy is turned from the last.
    pub turn: Option<[f32; 3]>,
    /// The size of each copy, as a share of the last.
    pub grow: Option<f32>,
    /// Moves each copy at random, by up to this much along each axis.
    pub scatter: Option<[f32; 3]>,
    /// Turns each copy at random, by up to this many degrees about each axis.
    pub tilt: Option<[f32; 3]>,
    /// Resizes each copy at random, by up to this share.
    pub vary: Option<f32>,
}

/// `[x, y, z, radius]`, or `[x, y, z, width, depth]` for an ellipse.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "LoftSection", type = "[number, number, number, number, number?]")]
pub struct Section(#[schemars(length(min = 4, max = 5))] pub Vec<f32>);

/// `[y, radius]`, `[y, width, depth]`, or `[y, width, depth, z]` to shift it off the axis.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "LatheLevel", type = "[number, number, number?, number?]")]
pub struct Level(#[schemars(length(min = 2, max = 4))] pub Vec<f32>);

/// One number for all three axes, or one for each.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged)]
pub enum Extent {
    Even(f32),
    Each([f32; 3]),
}

/// One colour, or a ramp of evenly spaced ones.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged)]
pub enum Paint {
    Plain(Tint),
    Ramp(#[schemars(length(min = 1))] Vec<Tint>),
}

/// `#rrggbb` or a name from the palette, with an optional brightness after it: `cloth*0.7`.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[serde(transparent)]
pub struct Tint(pub String);
