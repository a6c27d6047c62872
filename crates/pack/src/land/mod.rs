//! Islands: their descriptions, and the land generated from them.

mod biome;
mod clearing;
mod generate;
mod ground;
mod island;
mod place;
mod plant;

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Serialize;
use ts_rs::TS;

pub use biome::{Biome, Cover, Growth, Soil};
pub use generate::sites;
pub use ground::{Ground, Obstacle};
pub use island::{Coast, GroundColours, Hill, Island, Lake, Region, Road, Terrain};
pub use place::{CropField, Flat, Place, Placement, Province, Row, Yard};
pub use plant::{Crown, Leaves, Plant, Trunk};

use crate::{Boss, Id, Point, look::Prop};

/// What the generator makes of an island and its places.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Land {
    pub island: Id<Island>,
    pub ground: Ground,
    /// Where each place lies, clearings too.
    pub centres: BTreeMap<Id<Place>, Point>,
    /// Every road, path and trail, each as a curve of short straight steps.
    pub roads: Vec<Road>,
    pub biomes: Vec<Id<Biome>>,
    /// For each of the ground's heights, an index into `biomes`.
    pub biome_map: Vec<u16>,
    /// Everything that stands on the land, but for the cover, which the client grows.
    pub scenery: BTreeMap<Id<Prop>, Vec<Standing>>,
}

/// One prop on the land: x, z, facing in degrees, and scale.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct Standing(pub f32, pub f32, pub f32, pub f32);

impl Land {
    pub fn centre(&self, place: Id<Place>) -> Vec2 {
        self.centres[&place].into()
    }

    pub fn site(&self, boss: &Boss) -> Vec2 {
        self.centre(boss.clearing) + Vec2::from(boss.at)
    }
}
