//! The generated parts of props: whatever has too many shingles, stones or leaves to list.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Colour, Point, land::Plant, scalar::one};

/// One generated part of a prop, and where in the prop it lies.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Model {
    #[serde(flatten)]
    pub generator: Generator,
    /// Where its origin lies.
    #[serde(default)]
    pub at: [f32; 3],
    /// Degrees about x, y and z.
    #[serde(default)]
    pub turn: [f32; 3],
    /// Resizes it.
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 10.0))]
    pub scale: f32,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Generator {
    House(House),
    /// Two sagging slopes that rise from y = 0 to a ridge along z.
    Roof {
        /// Across the eaves, and along the ridge.
        #[schemars(inner(range(min = 0.5, max = 30.0)))]
        size: Point,
        /// Its covering and its rise.
        roof: Roof,
        /// Of its beams.
        timber: Colour,
    },
    /// A pointed roof over a round or many-sided tower.
    Spire {
        /// At its eaves.
        #[schemars(range(min = 0.3, max = 10.0))]
        radius: f32,
        /// Its covering and its rise.
        roof: Roof,
    },
    /// A block of coursed stones, standing on y = 0.
    Masonry {
        /// Its width, height and depth.
        #[schemars(inner(range(min = 0.1, max = 30.0)))]
        size: [f32; 3],
        /// Of its stones.
        colour: Colour,
    },
    /// A round tower of coursed stones, standing on y = 0.
    Turret {
        /// At its foot, and at its top.
        #[schemars(inner(range(min = 0.2, max = 10.0)))]
        radius: [f32; 2],
        /// From its foot to its top.
        #[schemars(range(min = 0.2, max = 30.0))]
        height: f32,
        /// Of its stones.
        colour: Colour,
    },
    /// A lit window, centred on its origin and facing +z.
    Window {
        /// Of its frame.
        timber: Colour,
        /// Of its shutters, if it has any.
        shutters: Option<Colour>,
    },
    /// An iron lantern round its flame, with a pool of light and a halo.
    Lantern {
        /// How far its light reaches.
        #[schemars(range(min = 0.5, max = 30.0))]
        reach: f32,
    },
    /// Striped cloth with a scalloped hem, sloping down from its origin towards +z.
    Awning {
        /// Its width, how far it drops, and how far it reaches.
        #[schemars(inner(range(min = 0.0, max = 12.0)))]
        size: [f32; 3],
        /// The colours of its stripes, in turn.
        #[schemars(length(min = 1))]
        stripes: Vec<Colour>,
    },
    /// A sagging line along x, hung with pennants and paper lanterns.
    Bunting {
        /// From end to end.
        #[schemars(range(min = 1.0, max = 40.0))]
        length: f32,
        /// Their colours, in turn.
        #[schemars(length(min = 1))]
        pennants: Vec<Colour>,
    },
    Hull(Hull),
    /// Canvas that hangs from a yard at its origin, and bellies towards +z.
    Sail {
        /// Its width, its drop, and how far it bellies.
        #[schemars(inner(range(min = 0.0, max = 20.0)))]
        size: [f32; 3],
        /// The colours of its stripes, in turn.
        #[schemars(length(min = 1))]
        stripes: Vec<Colour>,
        /// How much of it is torn away.
        #[serde(default)]
        #[schemars(range(min = 0.0, max = 1.0))]
        torn: f32,
    },
    /// Cobbles, for level ground. They make the whole prop part of the ground, so give them their own.
    Paving(Paving),
    /// Makes the whole prop sway in the wind.
    Plant(Plant),
}

/// A planked ship that floats at y = 0, with its bow towards +z.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Hull {
    /// Its width, the height of its rail amidships, and its length.
    #[schemars(inner(range(min = 0.3, max = 40.0)))]
    pub size: [f32; 3],
    /// The colour of each run of planks, from the keel up.
    #[schemars(length(min = 2, max = 12))]
    pub strakes: Vec<Colour>,
    /// Of its rail.
    pub rail: Colour,
    /// Of its deck.
    pub deck: Colour,
    /// For a wreck: the stretch that is stove in to the ribs, from 0 at the stern to 1 at the bow.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub breach: Option<[f32; 2]>,
}

/// Walls, windows and a roof, with the door at +z. Each storey overhangs the one below.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct House {
    /// The width and depth of the ground floor.
    #[schemars(inner(range(min = 3.0, max = 20.0)))]
    pub size: Point,
    /// How each storey is built, from the ground up.
    #[schemars(length(min = 1, max = 4))]
    pub storeys: Vec<Walling>,
    /// Its covering and its rise.
    pub roof: Roof,
    /// Whether the street sees a slope of the roof, instead of a gable.
    #[serde(default)]
    pub eaves_to_front: bool,
    /// Windows in each slope of the roof.
    #[serde(default)]
    #[schemars(range(max = 4))]
    pub dormers: u8,
    /// Where the chimney stands, from the middle of the house.
    pub chimney: Option<Point>,
    /// How its door stands.
    pub door: Door,
    /// Which bay of the front holds the door, from the left. A bay is about 1.7 wide.
    #[serde(default)]
    pub door_bay: u8,
    /// Of plaster and planks.
    pub wall: Colour,
    /// Of posts and beams.
    pub timber: Colour,
    /// Of stone walls and the chimney.
    pub stone: Colour,
    /// Of the shutters and the door.
    pub trim: Colour,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Walling {
    Stone,
    /// Upright boards, with no windows.
    Planks,
    /// Whole trunks, crossed at the corners.
    Logs,
    /// Plaster between posts, with slanting braces.
    Braced,
    /// Plaster between posts, with crossed braces.
    Crossed,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Door {
    Shut,
    /// Ajar, with firelight spilling out.
    Open,
    /// Wide enough for a cart.
    Double,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Roof {
    /// What it is made of.
    pub covering: Covering,
    /// Of the covering.
    pub colour: Colour,
    /// From the eaves to the top.
    #[schemars(range(min = 0.1, max = 15.0))]
    pub rise: f32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Covering {
    Shingles,
    /// Tiles with rounded tips.
    Scales,
    Thatch,
    /// A thick quilt of sods.
    Turf,
    /// Turf under deep snow, with icicles at the eaves.
    Snow,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Paving {
    /// Each stone takes one of these.
    #[schemars(length(min = 1))]
    pub colours: Vec<Colour>,
    /// The radius of the round in the middle, whose stones lie in rings.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 30.0))]
    pub round: f32,
    /// The colour of a rayed sun, set into the round.
    pub inlay: Option<Colour>,
    /// Cobbled ways.
    #[serde(default)]
    pub streets: Vec<PavedStreet>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct PavedStreet {
    /// From side to side.
    #[schemars(range(min = 0.5, max = 12.0))]
    pub width: f32,
    /// The points that it passes.
    #[schemars(length(min = 2, max = 32), inner(inner(range(min = -100.0, max = 100.0))))]
    pub through: Vec<Point>,
}
