//! What a sample of seeds says about a figure.

use serde::Serialize;

/// The standard deviations that hold 95% of a normal distribution.
const Z: f32 = 1.96;
/// Student's t in place of that, for 2 to 6 seeds.
const T_OF_FEW: [f32; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];

/// A figure, and its 95% interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f32,
    pub low: f32,
    pub high: f32,
}

impl Estimate {
    pub fn exactly(value: f32) -> Self {
        Self { value, low: value, high: value }
    }

    /// Wilson's interval, which stays honest when every seed agrees.
    pub fn of_share(held: usize, tried: usize) -> Self {
        let (value, tried) = (held as f32 / tried as f32, tried as f32);
        let pull = Z * Z / tried;
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((value * (1.0 - value) + pull / 4.0) / tried).sqrt() / (1.0 + pull);
        Self { value, low: (centre - reach).clamp(0.0, value), high: (centre + reach).clamp(value, 1.0) }
    }

    pub fn of_mean(values: &[f32]) -> Self {
        let count = values.len() as f64;
        let mean = values.iter().map(|&value| f64::from(value)).sum::<f64>() / count;
        let squares: f64 = values.iter().map(|&value| (f64::from(value) - mean).powi(2)).sum();
        let reach = Z * (squares / (count - 1.0).max(1.0) / count).sqrt() as f32;
        Self { value: mean as f32, low: mean as f32 - reach, high: mean as f32 + reach }
    }

    /// By Student's t, since a difference is often judged on few seeds. One seed gives no bounds at all,
    /// unless it shows no difference.
    pub fn of_differences(differences: &[f32]) -> Self {
        let Self { value, high, .. } = Self::of_mean(differences);
        let reach = match differences.len() - 1 {
            0 if value == 0.0 => 0.0,
            0 => f32::INFINITY,
            freedom => (high - value) / Z * students_t(freedom),
        };
        Self { value, low: value - reach, high: value + reach }
    }

    /// Of `after` less `before`, on the same seeds.
    pub fn of_paired_means(before: &[f32], after: &[f32]) -> Self {
        Self::of_differences(&Vec::from_iter(before.iter().zip(after).map(|(was, is)| is - was)))
    }

    /// Likewise for seeds that each give 1 or 0, by Agresti and Min's interval, which stays honest when
    /// no seed changes sides, or all do.
    pub fn of_paired_shares(before: &[f32], after: &[f32]) -> Self {
        let pairs = || before.iter().zip(after);
        let gained = pairs().filter(|(was, is)| is > was).count() as f32;
        let lost = pairs().filter(|(was, is)| is < was).count() as f32;
        let (net, tried) = (gained - lost, pairs().count() as f32);
        let (value, padded) = (net / tried, tried + 2.0);
        let (centre, reach) = (net / padded, Z * (gained + lost + 1.0 - net * net / padded).sqrt() / padded);
        Self { value, low: (centre - reach).clamp(-1.0, value), high: (centre + reach).clamp(value, 1.0) }
    }

    /// Of one mean over another on the same seeds, by the delta method. None if the second may be zero.
    pub fn of_ratio(parts: &[f32], wholes: &[f32]) -> Option<Self> {
        let whole = Some(Self::of_differences(wholes)).filter(Self::excludes_zero)?.value;
        let value = Self::of_mean(parts).value / whole;
        let strays = parts.iter().zip(wholes).map(|(part, one)| (part - value * one) / whole);
        let stray = Self::of_differences(&Vec::from_iter(strays));
        let reach = stray.high - stray.value;
        Some(Self { value, low: value - reach, high: value + reach })
    }

    pub fn excludes_zero(&self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

/// Past the table, the first terms of its series in the degrees of freedom are within 0.01.
fn students_t(freedom: usize) -> f32 {
    let series = |freedom: f32| Z + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom;
    T_OF_FEW.get(freedom - 1).copied().unwrap_or_else(|| series(freedom as f32))
}

/// What a figure counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// Of whatever the case names.
    Share,
    ShareOfSeeds,
    ShareOfHealth,
    ShareOfReach,
    ShareOfTime,
    ShareOfCost,
    DamagePerSecond,
    SecondsToSpare,
}

/// A share as a whole percentage.
pub fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Spread {
    pub least: f32,
    pub median: f32,
    pub most: f32,
}

impl Spread {
    pub fn of(values: impl IntoIterator<Item = f32>) -> Self {
        let mut values: Vec<f32> = values.into_iter().collect();
        values.sort_by(f32::total_cmp);
        let Some(last) = values.len().checked_sub(1) else { return Self::default() };
        Self {
            least: values[0],
            median: values[last / 2].midpoint(values[last.div_ceil(2)]),
            most: values[last],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(Estimate { value, low, high }: Estimate) -> [f32; 3] {
        [value, low, high].map(|figure| (figure * 1000.0).round() / 1000.0)
    }

    #[test]
    fn the_median_of_an_even_count_lies_between_the_middle_two() {
        assert_eq!(Spread::of([9.0, 1.0, 2.0, 4.0]), Spread { least: 1.0, median: 3.0, most: 9.0 });
        assert_eq!(Spread::of([9.0, 1.0, 2.0]).median, 2.0);
    }

    #[test]
    fn a_share_stays_in_doubt_even_when_every_seed_agrees() {
        assert_eq!(rounded(Estimate::of_share(200, 200)), [1.0, 0.981, 1.0]);
        assert_eq!(rounded(Estimate::of_share(50, 100)), [0.5, 0.404, 0.596]);
        assert_eq!(rounded(Estimate::of_share(0, 10)), [0.0, 0.0, 0.278]);
    }

    #[test]
    fn a_paired_difference_has_the_textbooks_interval() {
        // Student's own data, on the hours of sleep that two drugs gave ten patients.
        let first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0];
        let second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
        assert_eq!(rounded(Estimate::of_paired_means(&first, &second)), [1.58, 0.7, 2.46]);
        assert!(!Estimate::of_paired_means(&[1.0], &[9.0]).excludes_zero());
    }

    #[test]
    fn two_seeds_that_change_sides_prove_nothing_and_ten_do() {
        let lost = |seeds| Vec::from_iter((0..100).map(|seed| f32::from(seed >= seeds)));
        assert!(!Estimate::of_paired_shares(&lost(0), &lost(2)).excludes_zero());
        assert_eq!(rounded(Estimate::of_paired_shares(&lost(0), &lost(10))), [-0.1, -0.159, -0.037]);
    }

    #[test]
    fn a_ratio_loses_the_luck_that_both_sides_share() {
        let ratio = Estimate::of_ratio(&[20.0, 24.0, 22.0], &[10.0, 12.0, 11.0]);
        assert_eq!(ratio.map(rounded), Some([2.0; 3]));
        assert_eq!(Estimate::of_ratio(&[1.0, 1.0, 1.0], &[-1.0, 2.0, 0.0]), None);
    }

    #[test]
    fn a_mean_is_known_to_about_two_standard_errors() {
        assert_eq!(rounded(Estimate::of_mean(&[9.0, 11.0])), [10.0, 8.04, 11.96]);
    }
}
