//! A range of values with round ticks.

use yvaldis_lab::Scale;

use crate::lab::words;

#[derive(Clone, Copy)]
pub struct Axis {
    pub low: f32,
    pub high: f32,
    pub step: f32,
    scale: Scale,
}

impl Axis {
    /// From a tick to a tick, with at most about that many gaps.
    pub fn covering(values: impl IntoIterator<Item = f32>, scale: Scale, ticks: u32) -> Self {
        let tight = Self::between(values, scale, ticks);
        let [low, high] = [tight.low / tight.step + SLACK, tight.high / tight.step - SLACK];
        Self { low: low.floor() * tight.step, high: high.ceil() * tight.step, ..tight }
    }

    /// From the least value to the greatest.
    pub fn between(values: impl IntoIterator<Item = f32>, scale: Scale, ticks: u32) -> Self {
        let values = values.into_iter().filter(|value| value.is_finite());
        let ends = values.map(|value| [value; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        let [mut low, mut high] = ends.unwrap_or([0.0, 1.0]);
        if high - low <= high.abs() * SLACK {
            (low, high) =
                if high == 0.0 { (0.0, 1.0) } else { (low - low.abs() / 10.0, high + high.abs() / 10.0) };
        }
        Self { low, high, step: round_step((high - low) / ticks as f32), scale }
    }

    /// Where a value lies, from 0 to 1.
    pub fn place(&self, value: f32) -> f32 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    pub fn ticks(&self) -> impl Iterator<Item = (f32, String)> {
        let [first, last] = [(self.low / self.step - SLACK).ceil(), (self.high / self.step + SLACK).floor()];
        (first as i32..=last as i32)
            .map(|tick| tick as f32 * self.step)
            .map(|at| (at, words::amount(self.scale, at)))
    }
}

/// For the error in binary fractions.
const SLACK: f32 = 1e-3;

/// The next of 1, 2, 5, 10, 20 and so on.
pub fn round_step(rough: f32) -> f32 {
    let decade = 10_f32.powi(rough.log10().floor() as i32);
    [1.0, 2.0, 5.0]
        .map(|part| part * decade)
        .into_iter()
        .find(|&step| step >= rough * (1.0 - SLACK))
        .unwrap_or(10.0 * decade)
}
