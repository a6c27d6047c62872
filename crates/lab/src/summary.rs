//! Many fights in a few figures.

use serde::Serialize;

use crate::Fight;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Spread {
    pub least: f32,
    pub median: f32,
    pub most: f32,
}

impl Spread {
    fn of(values: impl Iterator<Item = f32>) -> Self {
        let mut values: Vec<f32> = values.collect();
        values.sort_by(f32::total_cmp);
        let Some(last) = values.len().checked_sub(1) else { return Self::default() };
        Self {
            least: values[0],
            median: values[last / 2].midpoint(values[last.div_ceil(2)]),
            most: values[last],
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    pub fights: usize,
    pub won: usize,
    pub seconds: Spread,
    pub lowest_health: Spread,
    pub potions_drunk: Spread,
    pub telegraphs: Spread,
    pub telegraphs_taken: Spread,
}

impl Summary {
    pub fn of(fights: &[Fight]) -> Self {
        let spread = |figure: fn(&Fight) -> f32| Spread::of(fights.iter().map(figure));
        Self {
            fights: fights.len(),
            won: fights.iter().filter(|fight| fight.won).count(),
            seconds: spread(|fight| fight.seconds),
            lowest_health: spread(|fight| fight.lowest_health),
            potions_drunk: spread(|fight| fight.potions_drunk as f32),
            telegraphs: spread(|fight| fight.telegraphs as f32),
            telegraphs_taken: spread(|fight| fight.telegraphs_taken as f32),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_count_lies_between_the_middle_two() {
        assert_eq!(
            Spread::of([9.0, 1.0, 2.0, 4.0].into_iter()),
            Spread { least: 1.0, median: 3.0, most: 9.0 }
        );
        assert_eq!(Spread::of([9.0, 1.0, 2.0].into_iter()).median, 2.0);
    }
}
