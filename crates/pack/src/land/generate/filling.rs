//! Grows each biome's trees and rocks, always leaving a way past them.

use glam::{FloatExt, Vec2};
use rand_pcg::{Pcg32, rand_core::Rng};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{
    Plot,
    biomes::BiomeMap,
    grid::SPACING,
    noise::Noise,
    roads::Roads,
    scenery::{Scenery, extent},
    sites::ARENA,
};
use crate::land::{Growth, Island, Obstacle, Placement};

/// The gap left round everything grown. A walker fits through it, so nothing is ever fenced in.
const PASSAGE: f32 = 2.0;
/// The gap left beside a road, which keeps crowns from hiding whoever walks there.
const ROADSIDE: f32 = 2.2;
/// The lowest ground on which anything takes root.
const DRY: f32 = 0.6;

pub(super) fn grow(scenery: &mut Scenery, island: &Island, biomes: &BiomeMap, plots: &[Plot], roads: &Roads) {
    let thickets = Noise::new(island.seed, "thickets", 18.0);
    for index in 0..biomes.indices.values.len() {
        // Each square has its own dice, so an edit to one place moves no tree elsewhere.
        let mut dice = Pcg32::new(xxh3_64_with_seed(&(index as u64).to_le_bytes(), island.seed.into()), 0);
        let mut roll = || (dice.next_u32() >> 8) as f32 / (1 << 24) as f32;
        let at = biomes.indices.point(index) + (Vec2::new(roll(), roll()) - 0.5) * SPACING * 0.8;
        let at = (at * 2.0).round() / 2.0;
        if scenery.ground.height(at) < DRY {
            continue;
        }
        let luck = roll() / (0.4 + 1.2 * thickets.share(at));
        let Some(growth) = pick(&scenery.tables.biomes[biomes.at(at)].growth, luck) else { continue };
        let any_way = (roll() * 8.0).floor() * 45.0;
        let placement = Placement {
            prop: growth.prop,
            at: at.into(),
            facing: growth.facing.unwrap_or(any_way),
            scale: (growth.scale[0].lerp(growth.scale[1], roll()) * 10.0).round() / 10.0,
        };
        if scenery.obstacles(placement).all(|obstacle| has_room(&obstacle, scenery, plots, roads)) {
            scenery.stand(placement);
        }
    }
}

/// What grows on one square, for a `luck` from 0 to 1.
fn pick(growths: &[Growth], mut luck: f32) -> Option<&Growth> {
    growths.iter().find(|growth| {
        luck -= growth.density * SPACING * SPACING / 100.0;
        luck < 0.0
    })
}

fn has_room(obstacle: &Obstacle, scenery: &Scenery, plots: &[Plot], roads: &Roads) -> bool {
    let (centre, reach) = (obstacle.centre, extent(obstacle) + PASSAGE);
    let lines = [-reach, 0.0, reach];
    let mut surroundings = lines.iter().flat_map(|&z| lines.map(|x| centre + Vec2::new(x, z)));
    let is_open = |point: Vec2| {
        let mut neighbours = scenery.ground.obstacles_near(point).iter();
        scenery.ground.height(point) > 0.0 && neighbours.all(|other| other.push(centre, reach).is_none())
    };
    surroundings.all(is_open)
        && !roads.touch(centre, extent(obstacle) + ROADSIDE)
        && !plots.iter().any(|plot| reserves(plot, centre, reach))
}

/// Whether a place keeps the ground within `reach` of `point` for itself.
fn reserves(plot: &Plot, point: Vec2, reach: f32) -> bool {
    let place = plot.place;
    let is_within = |at, radius: f32| point.distance(plot.locate(at)) < radius + reach;
    (plot.is_clearing() && is_within([0.0; 2], ARENA))
        || (place.safe && is_within(place.arrival, 0.0))
        || place.yards.iter().any(|yard| is_within(yard.at, yard.radius))
        || place.fields.iter().any(|field| is_within(field.at, Vec2::from(field.half).length()))
}
