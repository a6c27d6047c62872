//! The search itself: it turns one dial at a time, the most promising first, until nothing falls short.
//! Fights give a rough slope with flat stretches and cliffs, so it takes steps and needs no gradient.

use super::dial::{Dial, Grain};

/// What moving a dial as far as it can go costs. It is less than any case that falls short, so it only
/// chooses among values that are otherwise as good.
const COST_OF_DISTANCE: f32 = 0.01;
/// The share of the shortfall that a turn must take away, or else it is chasing luck.
const LEAST_GAIN: f32 = 0.02;
/// How many notches away a dial is tried. Each is used once all before it have found nothing.
const REACHES: [(Grain, isize); 7] = [
    (Grain::Round, 4),
    (Grain::Round, 1),
    (Grain::Round, 12),
    (Grain::Round, 36),
    (Grain::Round, 500),
    (Grain::Fine, 2),
    (Grain::Fine, 1),
];
const MOST_PASSES: usize = 40;

pub(super) trait Slope {
    /// How far these values leave the goals from holding. Past `enough`, it need not be exact.
    fn shortfall(&mut self, values: &[f64], enough: f32) -> f32;
    /// The dials that could help from here, in groups. A later group is tried only if the earlier do not help.
    fn suspects(&mut self, values: &[f64]) -> Vec<Vec<usize>>;
}

pub(super) struct Descent<'a, S> {
    dials: &'a [Dial],
    values: &'a mut [f64],
    slope: &'a mut S,
    shortfall: f32,
}

impl<'a, S: Slope> Descent<'a, S> {
    /// Returns whether it left nothing short.
    pub fn run(dials: &'a [Dial], values: &'a mut [f64], slope: &'a mut S) -> bool {
        let shortfall = slope.shortfall(values, f32::INFINITY);
        let mut descent = Self { dials, values, slope, shortfall };
        for _ in 0..MOST_PASSES {
            if descent.shortfall == 0.0 {
                descent.retreat();
                return true;
            }
            let groups = descent.slope.suspects(descent.values);
            if !REACHES.iter().any(|&reach| groups.iter().any(|group| descent.pass(group, reach))) {
                break;
            }
        }
        descent.shortfall == 0.0
    }

    /// Tries each dial both ways, and follows those that help. Returns whether any did.
    fn pass(&mut self, group: &[usize], (grain, reach): (Grain, isize)) -> bool {
        let before = self.shortfall;
        let mut leads = Vec::new();
        for &dial in group {
            let helps = |step| {
                let left = self.shortfall_at(dial, self.notch(dial, grain, step)?, before);
                (left < before).then_some((left, dial, step))
            };
            leads.extend([reach, -reach].into_iter().find_map(helps));
        }
        leads.sort_by(|a, b| a.0.total_cmp(&b.0));
        let Some(&(best, ..)) = leads.first() else { return false };
        // Far weaker leads are mostly luck. If they are not, a later pass finds them again.
        for (_, dial, step) in leads.into_iter().filter(|lead| before - lead.0 >= (before - best) / 4.0) {
            if self.slope.suspects(self.values).concat().contains(&dial) {
                self.follow(dial, grain, step);
            }
        }
        self.shortfall == 0.0 || self.shortfall < before * (1.0 - LEAST_GAIN)
    }

    /// Lengthens its stride while that helps, and then closes in on the best notch.
    fn follow(&mut self, dial: usize, grain: Grain, mut step: isize) {
        if !self.stride(dial, grain, step) {
            return;
        }
        while self.shortfall > 0.0 && self.stride(dial, grain, step * 2) {
            step *= 2;
        }
        self.close_in(dial, grain, step.abs());
    }

    fn close_in(&mut self, dial: usize, grain: Grain, mut step: isize) {
        while step > 0 {
            let homewards = if self.values[dial] > self.dials[dial].start { -step } else { step };
            if !(self.stride(dial, grain, homewards) || self.stride(dial, grain, -homewards)) {
                step /= 2;
            }
        }
    }

    /// Takes back whatever a later turn has made needless.
    fn retreat(&mut self) {
        for (index, dial) in self.dials.iter().enumerate() {
            let homewards = if self.values[index] > dial.start { -1 } else { 1 };
            if !self.turn(index, dial.first()) && self.stride(index, Grain::Round, homewards) {
                self.close_in(index, Grain::Round, 4);
            }
        }
    }

    fn stride(&mut self, dial: usize, grain: Grain, step: isize) -> bool {
        self.notch(dial, grain, step).is_some_and(|value| self.turn(dial, value))
    }

    /// Sets a dial, if that is better.
    fn turn(&mut self, dial: usize, value: f64) -> bool {
        let [now, then] = [self.values[dial], value].map(|value| self.dials[dial].distance(value));
        let enough = self.shortfall + (now - then) * COST_OF_DISTANCE;
        if enough <= 0.0 {
            return false;
        }
        let left = self.shortfall_at(dial, value, enough);
        if left < enough {
            (self.values[dial], self.shortfall) = (value, left);
        }
        left < enough
    }

    /// The value that many notches away, or the last one on that side. None if it is there already.
    fn notch(&self, dial: usize, grain: Grain, step: isize) -> Option<f64> {
        let now = self.values[dial];
        let notches = self.dials[dial].notches(grain, now);
        let place = notches.partition_point(|&notch| notch < now).saturating_add_signed(step);
        notches.get(place).or(notches.last()).copied().filter(|&value| value != now)
    }

    fn shortfall_at(&mut self, dial: usize, value: f64, enough: f32) -> f32 {
        let mut values = self.values.to_vec();
        values[dial] = value;
        self.slope.shortfall(&values, enough)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Short by however much the function is above zero.
    struct Formula(fn(&[f64]) -> f64);

    impl Slope for Formula {
        fn shortfall(&mut self, values: &[f64], _: f32) -> f32 {
            Some(self.0(values) as f32).filter(|&miss| miss > 0.0).map_or(0.0, |miss| miss + 0.02)
        }

        fn suspects(&mut self, values: &[f64]) -> Vec<Vec<usize>> {
            vec![(0..values.len()).collect()]
        }
    }

    fn descend<const N: usize>(mut values: [f64; N], formula: fn(&[f64]) -> f64) -> Option<[f64; N]> {
        let dial = |start| Dial { start, range: [start / 10.0, start * 10.0], is_whole: false, boss: None };
        Descent::run(&values.map(dial), &mut values, &mut Formula(formula)).then_some(values)
    }

    #[test]
    fn it_stops_at_the_nearest_round_value_and_leaves_other_dials_alone() {
        assert_eq!(descend([1.23, 900.0], |x| x[1] / 333.0 - 1.0), Some([1.23, 330.0]));
    }

    #[test]
    fn it_crosses_a_flat_stretch_and_finds_a_window_narrower_than_a_notch() {
        assert_eq!(descend([1.0], |x| if x[0] < 6.2 { 1.0 } else { 0.0 }), Some([6.5]));
        assert_eq!(descend([1.0], |x| (x[0] - 7.2).abs() - 0.05), Some([7.2]));
    }

    #[test]
    fn it_shares_the_work_when_one_dial_cannot_do_it_all_and_gives_up_when_none_can() {
        let [a, b] = descend([1.0, 1.0], |x| 1.0 - (x[0] + x[1]) / 15.0).unwrap();
        assert_eq!(a + b, 15.0);
        assert_eq!(descend([1.0, 1.0], |x| 1.0 - (x[0] + x[1]) / 25.0), None);
    }
}
