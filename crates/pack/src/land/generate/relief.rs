//! The height of the ground: the coast, hills, lakes and levelled places.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2};

use super::{
    Plot,
    grid::{Grid, SPACING},
    noise::{Noise, ease},
    roads::Roads,
};
use crate::land::{Flat, Ground, Hill, Island, Lake};

/// The lowest that the ground lies away from water, which is above the sand.
const LOWLAND: f32 = 1.2;
const SEA_DEPTH: f32 = 4.0;
const LAKE_DEPTH: f32 = 2.4;
/// The height of a frozen lake: above the water, and below the turf.
const ICE: f32 = 0.24;
/// Of the sand and the dunes behind it.
pub(super) const BEACH_WIDTH: f32 = 30.0;
/// How far the coast strays from its stated reach.
const COAST_WANDER: f32 = 20.0;
/// Left along the edge of the square, so that the sea there has reached its full depth.
const SEA_MARGIN: f32 = 40.0;
/// How far beyond its edge a levelled place blends into the ground round it.
const TERRACE: f32 = 30.0;
/// The lowest that a road lies.
const CAUSEWAY: f32 = 0.9;
/// How many dunes are crossed in a step east, and in a step south.
const DUNE_SPACING: Vec2 = Vec2::new(0.024, 0.016);
/// The share of a dune that faces the wind. The rest is its steep lee.
const WINDWARD: f32 = 0.66;

pub(super) struct Relief {
    heights: Grid<f32>,
    /// The distance from the sea, negative out on it.
    pub inland: Grid<f32>,
    shore: Noise,
    pools: Noise,
}

impl Relief {
    pub fn new(island: &Island) -> Self {
        let noise = |purpose, width| Noise::new(island.seed, purpose, width);
        let (bays, coves) = (noise("bays", 70.0), noise("coves", 22.0));
        let inland = Grid::new(island.size, |point| {
            let wander = (bays.at(point) + coves.at(point) * 0.25) * COAST_WANDER;
            let from_edge = island.size / 2.0 - SEA_MARGIN - point.abs().max_element();
            (coast_reach(&island.coast.reach, point) + wander - point.length()).min(from_edge)
        });

        let (downs, knolls, hummocks) =
            (noise("downs", 130.0), noise("knolls", 48.0), noise("hummocks", 13.0));
        let mut heights = Grid::new(island.size, |point| {
            let roll = downs.share(point) * 0.68 + knolls.share(point) * 0.32;
            LOWLAND + roll * roll * island.relief + hummocks.share(point) * 0.7
        });
        island.hills.iter().for_each(|hill| raise(&mut heights, hill.at.into(), hill));
        let meander = noise("dunes", 42.0);
        island.dunes.iter().for_each(|field| heap(&mut heights, field, &meander));
        for (height, &inland) in heights.values.iter_mut().zip(&inland.values) {
            *height = slope_to_sea(*height, inland);
        }

        let mut relief = Self { heights, inland, shore: noise("shore", 13.0), pools: noise("pools", 8.0) };
        island.lakes.iter().for_each(|lake| relief.flood(lake.at.into(), lake));
        relief
    }

    /// Levels places, then gives them their own flats, hills and lakes. Safe places are levelled last,
    /// so that no neighbour's slope reaches into a town.
    pub fn shape(&mut self, plots: &[Plot]) {
        for safe in [false, true] {
            let plots = || plots.iter().filter(|plot| plot.place.safe == safe);
            plots().for_each(|plot| self.level(plot));
            for plot in plots() {
                plot.place.flats.iter().for_each(|flat| self.spread(plot.locate(flat.at), flat));
                plot.place.hills.iter().for_each(|hill| raise(&mut self.heights, plot.locate(hill.at), hill));
                plot.place.lakes.iter().for_each(|lake| self.flood(plot.locate(lake.at), lake));
            }
        }
    }

    /// Banks up the roads wherever they would be wet. Ice needs no causeway.
    pub fn drain(&mut self, roads: &Roads) {
        let samples = self.heights.values.iter_mut().zip(&roads.gaps.values);
        for (height, &gap) in samples.filter(|(height, _)| (**height - ICE).abs() > f32::EPSILON) {
            *height = height.lerp(height.max(CAUSEWAY), ease(2.0 * SPACING, SPACING, gap));
        }
    }

    pub fn ground(&self) -> Ground {
        // Even centimetres look the same, and compress better.
        let centimetres = self.heights.values.iter().map(|height| ((height * 50.0).round() * 2.0) as i16);
        Ground::new(self.heights.size, self.heights.samples, centimetres.collect())
    }

    fn level(&mut self, plot: &Plot) {
        let Some(elevation) = plot.place.elevation else { return };
        let edge = plot.place.radius;
        self.heights.paint(plot.centre, edge + TERRACE, |point, height| {
            let distance = point.distance(plot.centre);
            // Shores beyond the edge keep their shape.
            let dry = if distance > edge { ease(0.0, LOWLAND, *height) } else { 1.0 };
            *height = height.lerp(elevation, ease(edge + TERRACE, edge, distance) * dry);
        });
    }

    fn spread(&mut self, centre: Vec2, flat: &Flat) {
        const WANDER: f32 = 4.0;
        /// How far beyond its edge a flat blends into the land or the sea bed.
        const MARGIN: f32 = 16.0;
        let [hollow, hummock] = flat.heights;
        self.heights.paint(centre, flat.radius + WANDER + MARGIN, |point, height| {
            let beyond = point.distance(centre) - flat.radius - self.shore.share(point) * WANDER;
            let floor = hollow.lerp(hummock, ease(-0.6, 0.6, self.pools.at(point)));
            *height = height.lerp(floor, ease(MARGIN, 0.0, beyond));
        });
    }

    fn flood(&mut self, centre: Vec2, lake: &Lake) {
        const BANK: f32 = 4.0;
        let wander = (lake.radius * 0.2).min(4.0);
        let valley = 10.0 + lake.radius * 0.7;
        self.heights.paint(centre, lake.radius + wander + valley, |point, height| {
            let ashore = point.distance(centre) - lake.radius + self.shore.at(point) * wander;
            let basin = if ashore < 0.0 {
                (ashore * 0.3).max(-LAKE_DEPTH)
            } else {
                (ashore / BANK * LOWLAND).min(LOWLAND).lerp(*height, ease(0.0, valley, ashore))
            };
            *height = height.min(if lake.frozen { basin.max(ICE) } else { basin });
        });
    }
}

fn coast_reach(reaches: &[f32], point: Vec2) -> f32 {
    let turn = libm::atan2f(point.x, -point.y) / TAU + 1.0;
    let step = turn * reaches.len() as f32;
    let reach = |step: usize| reaches[step % reaches.len()];
    reach(step as usize).lerp(reach(step as usize + 1), ease(0.0, 1.0, step.fract()))
}

fn slope_to_sea(height: f32, inland: f32) -> f32 {
    if inland < 0.0 {
        return (inland * 0.11).max(-SEA_DEPTH);
    }
    // A short step out of the surf, and then a long, low strand.
    let beach = (inland * 0.11).min(0.2 + inland * 0.018).min(LOWLAND);
    beach.lerp(height, ease(BEACH_WIDTH * 0.45, BEACH_WIDTH * 3.0, inland))
}

/// How high a hill is, at a distance from its middle.
fn profile(hill: &Hill, distance: f32) -> f32 {
    hill.height * ease(hill.radius, hill.top.min(hill.radius - SPACING), distance)
}

fn raise(heights: &mut Grid<f32>, middle: Vec2, hill: &Hill) {
    heights.paint(middle, hill.radius, |point, height| *height += profile(hill, point.distance(middle)));
}

fn heap(heights: &mut Grid<f32>, field: &Hill, meander: &Noise) {
    let middle = Vec2::from(field.at);
    heights.paint(middle, field.radius, |point, height| {
        let across = (point.dot(DUNE_SPACING) + meander.at(point) * 0.4).rem_euclid(1.0);
        let ridge = (across / WINDWARD).min((1.0 - across) / (1.0 - WINDWARD));
        *height += ridge * ridge.sqrt() * profile(field, point.distance(middle));
    });
}
