//! Named random streams. Each purpose has its own, so that a new roll disturbs no other.

use std::f32::consts::TAU;

use glam::Vec2;
use rand_pcg::{Pcg32, rand_core::Rng};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stream(Pcg32);

impl Stream {
    pub fn new(seed: u64, purpose: &str) -> Self {
        let key = xxh3_64_with_seed(purpose.as_bytes(), seed);
        Self(Pcg32::new(key, key.rotate_left(32)))
    }

    /// A seed for something that will have streams of its own.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From `low` up to, but never reaching, `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        const MANTISSA_BITS: u32 = 24;
        let fraction = (self.0.next_u32() >> (32 - MANTISSA_BITS)) as f32 / (1 << MANTISSA_BITS) as f32;
        low + (high - low) * fraction
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    /// From `low` to `high`, both included.
    pub fn whole(&mut self, low: u32, high: u32) -> u32 {
        let span = u64::from(high - low) + 1;
        low + ((u64::from(self.0.next_u32()) * span) >> 32) as u32
    }

    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        let last = options.len().checked_sub(1)?;
        options.get(self.whole(0, last as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.whole(0, last as u32) as usize);
        }
    }

    /// A unit vector.
    pub fn bearing(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }

    /// A point spread evenly over a disc round the origin.
    pub fn within(&mut self, radius: f32) -> Vec2 {
        self.bearing() * radius * self.between(0.0, 1.0).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(seed: u64, purpose: &str) -> Vec<u32> {
        let mut stream = Stream::new(seed, purpose);
        (0..600).map(|_| stream.whole(1, 6)).collect()
    }

    #[test]
    fn a_stream_depends_on_its_seed_and_its_purpose_alone() {
        assert_eq!(rolls(1, "loot"), rolls(1, "loot"));
        assert_ne!(rolls(1, "loot"), rolls(2, "loot"));
        assert_ne!(rolls(1, "loot"), rolls(1, "luck"));
    }

    #[test]
    fn a_die_shows_every_face_about_equally() {
        let rolls = rolls(1, "die");
        for face in 1..=6 {
            assert!((70..130).contains(&rolls.iter().filter(|&&roll| roll == face).count()));
        }
    }
}
