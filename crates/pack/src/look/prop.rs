//! Things that stand on the land.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Model, Piece};
use crate::{Colour, Id, Period, Point};

/// A building, a tree or a barrel. It stands on y = 0 and faces +z.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Prop {
    pub id: Id<Prop>,
    /// When it is drawn. Without any, always. Its footprint blocks at all hours.
    #[serde(default)]
    pub periods: Vec<Period>,
    /// Drawn in its place at other hours.
    pub otherwise: Option<Id<Prop>>,
    /// What blocks walking.
    #[serde(default)]
    pub footprint: Vec<Footprint>,
    /// A floor that bears walkers over deep water.
    pub deck: Option<Deck>,
    /// Its colour on the map. Without one it is left off.
    pub map_colour: Option<Colour>,
    /// Parts that are generated from a few figures.
    #[serde(default)]
    pub models: Vec<Model>,
    /// Parts that are listed shape by shape.
    #[serde(default)]
    pub pieces: Vec<Piece>,
    /// Light that it throws, besides that of its lanterns and windows.
    #[serde(default)]
    pub lamps: Vec<PropLamp>,
    /// Where it darkens the ground beneath it.
    #[serde(default)]
    pub shades: Vec<PropShade>,
    /// Where smoke rises, besides a house's own chimney.
    #[serde(default)]
    pub smoke: Vec<[f32; 3]>,
    #[serde(default)]
    pub spinners: Vec<Spinner>,
}

/// A box with rounded corners, in the prop's own frame. With no `half` it is a circle.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Footprint {
    /// Its middle.
    #[serde(default)]
    pub at: Point,
    /// Half of the box along x and z, before rounding.
    #[serde(default)]
    pub half: Point,
    /// How far it reaches beyond the box on every side.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 30.0))]
    pub radius: f32,
}

/// The floor of a bridge, a pier or a platform, which runs along the prop's z axis.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Deck {
    /// Its outline.
    pub area: Footprint,
    /// Above the prop's foot, at its -z end and at its +z end.
    #[schemars(inner(range(min = -10.0, max = 40.0)))]
    pub heights: [f32; 2],
    /// How far its middle hangs below the line between its ends. A negative sag is an arch.
    #[serde(default)]
    #[schemars(range(min = -10.0, max = 10.0))]
    pub sag: f32,
}

/// A pool of light.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct PropLamp {
    /// Where it hangs.
    pub at: [f32; 3],
    /// Without one, it is the colour of a candle's flame.
    pub colour: Option<Colour>,
    /// How far its light reaches.
    #[schemars(range(min = 0.5, max = 30.0))]
    pub radius: f32,
    /// About 2 for a street lantern.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub strength: f32,
    /// The radius of the glow in the air round it.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 10.0))]
    pub halo: f32,
}

/// A soft dark patch on the ground.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct PropShade {
    /// Its middle.
    #[serde(default)]
    pub at: Point,
    /// From its middle to its edge.
    #[schemars(range(min = 0.1, max = 30.0))]
    pub radius: f32,
    /// The share of the light that it takes at its middle.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub strength: f32,
}

/// Pieces that turn for ever, such as a mill's sails. Each spinner costs a draw call.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Spinner {
    /// The hub, from which its pieces are measured.
    pub at: [f32; 3],
    /// The direction of its axle.
    pub axis: [f32; 3],
    /// Degrees a second.
    #[schemars(range(min = -1000.0, max = 1000.0))]
    pub speed: f32,
    /// What turns.
    pub pieces: Vec<Piece>,
}
