//! Which biome each part of an island has.

use glam::Vec2;

use super::{
    Plot,
    grid::Grid,
    noise::Noise,
    relief::{BEACH_WIDTH, Relief},
};
use crate::{
    Id,
    land::{Biome, Island},
};

/// How far the edge of a region strays, as a share of its radius.
const FRAY: f32 = 0.22;

pub(super) struct BiomeMap {
    pub ids: Vec<Id<Biome>>,
    pub indices: Grid<u16>,
    fray: Noise,
}

impl BiomeMap {
    pub fn new(island: &Island, relief: &Relief, plots: &[Plot]) -> Self {
        let (patches, fray) = (Noise::new(island.seed, "wilds", 85.0), Noise::new(island.seed, "fray", 20.0));
        let wilds = island.wilds.len();
        let indices = Grid::new(island.size, |point| {
            let share = patches.share(point) + fray.at(point) * 0.08;
            ((share * wilds as f32) as usize).min(wilds - 1) as u16
        });
        let mut map = Self { ids: island.wilds.clone(), indices, fray };

        for region in &island.regions {
            map.claim(region.biome, region.at.into(), region.radius, FRAY);
        }
        let coast = map.index_of(island.coast.biome);
        for (index, &inland) in map.indices.values.iter_mut().zip(&relief.inland.values) {
            if inland < BEACH_WIDTH {
                *index = coast;
            }
        }
        for plot in plots {
            if let Some(biome) = plot.place.biome {
                map.claim(biome, plot.centre, plot.place.radius, 0.0);
            }
        }
        map
    }

    pub fn at(&self, point: Vec2) -> Id<Biome> {
        self.ids[usize::from(*self.indices.nearest(point))]
    }

    fn claim(&mut self, biome: Id<Biome>, centre: Vec2, radius: f32, fray: f32) {
        let claimed = self.index_of(biome);
        self.indices.paint(centre, radius * (1.0 + fray), |point, index| {
            if point.distance(centre) < radius * (1.0 + self.fray.at(point) * fray) {
                *index = claimed;
            }
        });
    }

    fn index_of(&mut self, biome: Id<Biome>) -> u16 {
        if !self.ids.contains(&biome) {
            self.ids.push(biome);
        }
        self.ids.iter().take_while(|&&id| id != biome).count() as u16
    }
}
