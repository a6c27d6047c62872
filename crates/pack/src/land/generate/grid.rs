//! A value for each of the ground's samples.

use glam::Vec2;

/// The distance between samples, near enough.
pub(super) const SPACING: f32 = 4.0;

pub(super) struct Grid<T> {
    pub size: f32,
    pub samples: usize,
    /// Row by row from the north-west corner.
    pub values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn new(size: f32, mut value: impl FnMut(Vec2) -> T) -> Self {
        let samples = (size / SPACING) as usize + 1;
        let mut grid = Self { size, samples, values: Vec::new() };
        grid.values = (0..samples * samples).map(|index| value(grid.point(index))).collect();
        grid
    }

    pub fn point(&self, index: usize) -> Vec2 {
        let cell = Vec2::new((index % self.samples) as f32, (index / self.samples) as f32);
        cell * self.step() - self.size / 2.0
    }

    pub fn nearest(&self, point: Vec2) -> &T {
        &self.values[self.line(point.y) * self.samples + self.line(point.x)]
    }

    /// Calls `brush` on the samples in a square that reaches `reach` from `centre`.
    pub fn paint(&mut self, centre: Vec2, reach: f32, mut brush: impl FnMut(Vec2, &mut T)) {
        for row in self.line(centre.y - reach)..=self.line(centre.y + reach) {
            for column in self.line(centre.x - reach)..=self.line(centre.x + reach) {
                let index = row * self.samples + column;
                brush(self.point(index), &mut self.values[index]);
            }
        }
    }

    fn step(&self) -> f32 {
        self.size / (self.samples - 1) as f32
    }

    fn line(&self, coordinate: f32) -> usize {
        (((coordinate + self.size / 2.0) / self.step() + 0.5) as usize).min(self.samples - 1)
    }
}
