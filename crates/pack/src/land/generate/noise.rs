//! Smooth chance, and the easing that blends it.

use fastnoise_lite::FastNoiseLite;
use glam::Vec2;
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub(super) struct Noise(FastNoiseLite);

impl Noise {
    /// Each `purpose` gets its own pattern, whose patches are about `width` across.
    pub fn new(seed: u16, purpose: &str, width: f32) -> Self {
        let mut noise = FastNoiseLite::with_seed(xxh3_64_with_seed(purpose.as_bytes(), seed.into()) as i32);
        noise.set_frequency(Some(0.5 / width));
        Self(noise)
    }

    /// From -1 to 1.
    pub fn at(&self, point: Vec2) -> f32 {
        self.0.get_noise_2d(point.x, point.y)
    }

    /// From 0 to 1.
    pub fn share(&self, point: Vec2) -> f32 {
        self.at(point) * 0.5 + 0.5
    }
}

/// Eases from 0 where `value` is `from` to 1 where it is `to`.
pub(super) fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
