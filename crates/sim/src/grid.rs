//! Which units are near a point. The grid wraps round, so it serves a field of any size.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::UnitId;

const CELL: f32 = 16.0;
const ACROSS: i32 = 64;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Grid(Vec<Vec<UnitId>>);

impl Default for Grid {
    fn default() -> Self {
        Self(vec![Vec::new(); (ACROSS * ACROSS) as usize])
    }
}

impl Grid {
    pub fn insert(&mut self, unit: UnitId, at: Vec2) {
        self.0[slot(cell(at))].push(unit);
    }

    pub fn remove(&mut self, unit: UnitId, at: Vec2) {
        self.0[slot(cell(at))].retain(|&other| other != unit);
    }

    pub fn shift(&mut self, unit: UnitId, from: Vec2, to: Vec2) {
        if cell(from) != cell(to) {
            self.remove(unit, from);
            self.insert(unit, to);
        }
    }

    /// Every unit within `radius` of `centre`, and some beyond it.
    pub fn around(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = UnitId> {
        let low = cell(centre - radius);
        let high = cell(centre + radius).min(low + (ACROSS - 1));
        let cells = (low.y..=high.y).flat_map(move |row| (low.x..=high.x).map(move |x| IVec2::new(x, row)));
        cells.flat_map(|cell| &self.0[slot(cell)]).copied()
    }
}

fn cell(point: Vec2) -> IVec2 {
    // Truncating rounds down once the point is positive, and costs far less than `floor`.
    const FAR_WEST: f32 = 1024.0;
    (point / CELL + FAR_WEST).as_ivec2()
}

fn slot(cell: IVec2) -> usize {
    (cell.y.rem_euclid(ACROSS) * ACROSS + cell.x.rem_euclid(ACROSS)) as usize
}
