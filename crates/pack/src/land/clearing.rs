//! One bit for each square unit of land: whether it is plain open ground. Most steps need look no further, and
//! this stays in the processor's cache, as the heights and the obstacles do not.

use glam::{IVec2, Vec2};

/// Covers the rounding in finding a point's square.
const MARGIN: f32 = 0.01;

#[derive(Debug, Clone)]
pub(super) struct Clearing {
    across: i32,
    /// Set where something is in the way, row by row.
    marks: Vec<u64>,
}

impl Clearing {
    /// A square centred on the origin, open to within a unit of its edges.
    pub fn new(size: f32) -> Self {
        let across = (size as i32 - 2).max(0);
        Self { across, marks: vec![0; (across as usize).pow(2).div_ceil(64)] }
    }

    /// Marks every square that touches a box.
    pub fn close(&mut self, low: Vec2, high: Vec2) {
        let low = self.corner(low - MARGIN).as_ivec2().max(IVec2::ZERO);
        let high = self.corner(high + MARGIN).as_ivec2().min(IVec2::splat(self.across - 1));
        for row in low.y..=high.y {
            for index in (row * self.across + low.x)..=(row * self.across + high.x) {
                self.marks[index as usize / 64] |= 1 << (index % 64);
            }
        }
    }

    #[inline]
    pub fn is_open(&self, point: Vec2) -> bool {
        let (at, across) = (self.corner(point), self.across as f32);
        (0.0..across).contains(&at.x) && (0.0..across).contains(&at.y) && {
            let index = at.y as usize * self.across as usize + at.x as usize;
            self.marks[index / 64] & 1 << (index % 64) == 0
        }
    }

    /// From the north-west corner.
    #[inline]
    fn corner(&self, point: Vec2) -> Vec2 {
        point + self.across as f32 / 2.0
    }
}
