//! A unit's motion. It is most of what is sent, so the binary format has it in small whole numbers.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;
use yvaldis_pack::Point;

/// How many steps make a unit, a unit a second, and a radian. A number then takes at most three bytes,
/// usually two, and one. The client's `codec.ts` has the same.
const PLACE: f32 = 128.0;
const VELOCITY: f32 = 1_024.0;
const FACING: f32 = 20.0;

/// Where a unit is after the frame's tick. It keeps this velocity until its next motion.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(remote = "Self")]
pub struct Motion {
    pub at: Point,
    /// In units a second.
    pub velocity: Point,
    /// In radians: it looks along `[sin, cos]`.
    pub facing: f32,
}

#[derive(Serialize, Deserialize)]
struct PackedMotion {
    at: [i32; 2],
    velocity: [i32; 2],
    facing: i32,
}

impl Serialize for Motion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return Self::serialize(self, serializer);
        }
        let steps = |value: f32, scale: f32| (value * scale).round() as i32;
        let (at, velocity) = (self.at.map(|x| steps(x, PLACE)), self.velocity.map(|x| steps(x, VELOCITY)));
        PackedMotion { at, velocity, facing: steps(self.facing, FACING) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Motion {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return Self::deserialize(deserializer);
        }
        let PackedMotion { at, velocity, facing } = PackedMotion::deserialize(deserializer)?;
        let (at, velocity) = (at.map(|x| x as f32 / PLACE), velocity.map(|x| x as f32 / VELOCITY));
        Ok(Self { at, velocity, facing: facing as f32 / FACING })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Format;

    #[test]
    fn a_run_at_the_edge_of_an_island_takes_eleven_bytes_and_json_loses_nothing() {
        let motion = Motion { at: [-500.251, 499.999], velocity: [7.3, -0.1], facing: -3.11 };
        let bytes = Format::Binary.encode(&motion);
        let read: Motion = postcard::from_bytes(&bytes).unwrap();
        assert_eq!((bytes.len(), read.at, read.facing), (11, [-500.25, 500.0], -3.1));
        assert!((read.velocity[0] - 7.3).abs() < 0.001);
        assert_eq!(serde_json::from_slice::<Motion>(&Format::Json.encode(&motion)).unwrap(), motion);
    }
}
