//! The areas that skills cover.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An area on the ground, placed by a centre and a direction.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// Round the centre.
    Circle {
        /// From its centre to its edge.
        #[schemars(range(min = 0.1, max = 40.0))]
        radius: f32,
    },
    /// Opens from the centre along the direction.
    Cone {
        /// How far it reaches.
        #[schemars(range(min = 0.1, max = 40.0))]
        radius: f32,
        /// In degrees, to each side of the direction.
        #[schemars(range(min = 1.0, max = 90.0))]
        half_angle: f32,
    },
    /// Runs from the centre along the direction.
    Line {
        /// How far it reaches.
        #[schemars(range(min = 0.1, max = 40.0))]
        length: f32,
        /// From side to side.
        #[schemars(range(min = 0.1, max = 40.0))]
        width: f32,
    },
    /// Safe within `inner` and beyond `outer`.
    Ring {
        /// The radius of the safe middle.
        #[schemars(range(min = 0.0, max = 40.0))]
        inner: f32,
        /// The radius of its outer edge.
        #[schemars(range(min = 0.1, max = 40.0))]
        outer: f32,
    },
}

impl Shape {
    /// How far `offset`, measured from the centre, lies outside the shape: negative within it.
    pub fn distance(self, offset: Vec2, direction: Vec2) -> f32 {
        let local = Vec2::new(offset.perp_dot(direction).abs(), offset.dot(direction));
        match self {
            Self::Circle { radius } => offset.length() - radius,
            Self::Ring { inner, outer } => (inner - offset.length()).max(offset.length() - outer),
            Self::Line { length, width } => {
                let beyond = Vec2::new(local.x - width / 2.0, (local.y - length / 2.0).abs() - length / 2.0);
                beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
            }
            Self::Cone { radius, half_angle } => {
                let edge = Vec2::from(libm::sincosf(half_angle.to_radians()));
                let to_edge = local.distance(edge * local.dot(edge).clamp(0.0, radius));
                let side = if local.perp_dot(edge) > 0.0 { 1.0 } else { -1.0 };
                (local.length() - radius).max(to_edge * side)
            }
        }
    }

    /// How far from the centre the shape reaches.
    pub fn extent(self) -> f32 {
        match self {
            Self::Circle { radius } | Self::Cone { radius, .. } => radius,
            Self::Line { length, width } => Vec2::new(length, width / 2.0).length(),
            Self::Ring { outer, .. } => outer,
        }
    }

    /// The shortest way out from the worst place to be.
    pub fn worst_way_out(self) -> f32 {
        match self {
            Self::Circle { radius } => radius,
            Self::Cone { radius, half_angle } => {
                let sine = libm::sinf(half_angle.to_radians());
                radius * sine / (1.0 + sine)
            }
            Self::Line { length, width } => length.min(width) / 2.0,
            Self::Ring { inner, outer } if inner > 0.0 => (outer - inner) / 2.0,
            Self::Ring { outer, .. } => outer,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONE: Shape = Shape::Cone { radius: 6.0, half_angle: 40.0 };
    const LINE: Shape = Shape::Line { length: 12.0, width: 3.0 };
    const RING: Shape = Shape::Ring { inner: 0.8, outer: 7.0 };

    fn covers(shape: Shape, x: f32, z: f32) -> bool {
        shape.distance(Vec2::new(x, z), Vec2::X) <= 0.0
    }

    #[test]
    fn a_cone_covers_only_its_angle_ahead() {
        assert!(covers(CONE, 4.0, 3.2) && covers(CONE, 4.0, -3.2));
        assert!(!covers(CONE, 4.0, 3.5) && !covers(CONE, -1.0, 0.0) && !covers(CONE, 6.1, 0.0));
    }

    #[test]
    fn a_line_starts_at_its_centre() {
        assert!(covers(LINE, 0.1, 1.4) && covers(LINE, 11.9, -1.4));
        assert!(!covers(LINE, -0.1, 0.0) && !covers(LINE, 12.1, 0.0) && !covers(LINE, 5.0, 1.6));
    }

    #[test]
    fn a_ring_is_safe_close_in_and_far_out() {
        assert!(covers(RING, 0.0, 3.0));
        assert!(!covers(RING, 0.7, 0.0) && !covers(RING, 0.0, -7.1));
    }

    #[test]
    fn the_worst_way_out_is_the_depth_of_the_deepest_point() {
        for shape in [Shape::Circle { radius: 6.2 }, CONE, LINE, RING] {
            let points = (-260..260).flat_map(|x| (-140..140).map(move |z| Vec2::new(x as f32, z as f32)));
            let deepest = points.map(|point| -shape.distance(point / 20.0, Vec2::X)).fold(0.0, f32::max);
            assert!((deepest - shape.worst_way_out()).abs() < 0.05, "{shape:?}: {deepest}");
        }
    }
}
