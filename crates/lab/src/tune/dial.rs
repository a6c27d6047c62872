//! A number that the tuner may turn, and the round values at which it can stop.

use yvaldis_pack::{Boss, Id};

#[derive(Debug, Clone)]
pub struct Dial {
    pub start: f64,
    pub range: [f64; 2],
    pub is_whole: bool,
    /// The boss whose number it is. The search takes it to leave the other bosses' fights alone.
    pub boss: Option<Id<Boss>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    /// Such as 0.95, 1.35 and 260: a few percent apart.
    Round,
    /// Five times as close.
    Fine,
}

impl Dial {
    /// Where a search begins: the nearest to the start that is in range.
    pub fn first(&self) -> f64 {
        self.start.clamp(self.range[0], self.range[1])
    }

    /// Its stops in order, with `now` among them if that is in range.
    pub(super) fn notches(&self, grain: Grain, now: f64) -> Vec<f64> {
        let [low, high] = self.range;
        // Below this the stops are evenly spaced, or there would be no end of them near zero.
        let smallest = if low * high > 0.0 { low.abs().min(high.abs()) } else { (high - low) / 10.0 };
        let mut sizes = vec![0.0];
        while let Some(&size) = sizes.last().filter(|&&size| size < low.abs().max(high.abs())) {
            let step = spacing(size.max(smallest)) / if grain == Grain::Fine { 5.0 } else { 1.0 };
            let step = if self.is_whole { step.max(1.0) } else { step };
            sizes.push(tidy(size + step));
        }
        let mut notches: Vec<f64> = sizes.iter().skip(1).map(|size| -size).chain(sizes.clone()).collect();
        notches.extend([low, high, now, self.start]);
        notches.retain(|value| (low..=high).contains(value) && (!self.is_whole || value.fract() == 0.0));
        notches.sort_by(f64::total_cmp);
        notches.dedup();
        notches
    }

    /// How far a value is from the start, from 0 to 1. Halving counts about as much as doubling.
    pub(super) fn distance(&self, value: f64) -> f32 {
        let floor = ((self.range[1] - self.range[0]) / 100.0).max(f64::MIN_POSITIVE);
        ((value - self.start).abs() / (value.abs() + self.start.abs() + floor)) as f32
    }
}

/// Between the round values of about this size.
fn spacing(size: f64) -> f64 {
    let size = size.max(1e-6);
    let decade = 10_f64.powi((size.log10() + 1e-9).floor() as i32);
    let part = match tidy(size / decade) {
        ..2.0 => 0.05,
        ..5.0 => 0.1,
        _ => 0.5,
    };
    decade * part
}

/// Without the dust that binary fractions gather, so that it prints as a person would write it.
pub fn tidy(value: f64) -> f64 {
    format!("{value:.9e}").parse().unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notches(start: f64, range: [f64; 2], is_whole: bool) -> Vec<f64> {
        Dial { start, range, is_whole, boss: None }.notches(Grain::Round, start)
    }

    #[test]
    fn stops_are_round_and_include_the_start() {
        assert_eq!(notches(1.07, [0.9, 1.2], false), [0.9, 0.95, 1.0, 1.05, 1.07, 1.1, 1.15, 1.2]);
        assert_eq!(notches(200.0, [185.0, 230.0], true), [185.0, 190.0, 195.0, 200.0, 210.0, 220.0, 230.0]);
    }

    #[test]
    fn a_whole_number_stays_whole_and_a_range_may_cross_zero() {
        assert_eq!(notches(0.0, [-2.5, 2.0], true), [-2.0, -1.0, 0.0, 1.0, 2.0]);
        assert!((20..200).contains(&notches(0.0, [0.0, 1.0], false).len()));
    }
}
