//! The movement step. The client has the same one, held to this by generated test vectors.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{TICKS_PER_SECOND, Ticks, land::Ground};

/// Every unit keeps this far from obstacles, so that a beast can follow wherever a hero can go.
pub const GIRTH: f32 = 0.45;
/// A longer move is made in parts, so that it cannot pass through a fence.
const LONGEST_STRIDE: f32 = 0.4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Gait {
    #[default]
    Still,
    /// Along a unit vector.
    Heading(Vec2),
    /// Straight to a point, and no further.
    Toward(Vec2),
}

/// A push, which moves a unit in place of its own walking.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Shove {
    /// How far it moves in each tick.
    pub step: Vec2,
    pub ticks: Ticks,
}

impl Shove {
    pub(crate) fn over(by: Vec2, ticks: Ticks) -> Self {
        Self { step: by / ticks.0 as f32, ticks }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Footing {
    pub at: Vec2,
    pub gait: Gait,
    pub shove: Option<Shove>,
}

impl Footing {
    /// Moves for one tick, at `speed` units a second. Without a ground, the plane is empty.
    pub fn step(&mut self, speed: f32, ground: Option<&Ground>) {
        let stride = speed / TICKS_PER_SECOND as f32;
        let wish = match (self.shove, self.gait) {
            (Some(Shove { step, ticks }), _) => {
                self.shove = (ticks.0 > 1).then_some(Shove { step, ticks: ticks - Ticks(1) });
                step
            }
            (None, Gait::Still) => return,
            (None, Gait::Heading(direction)) => direction * stride,
            (None, Gait::Toward(goal)) => {
                if self.at.distance(goal) <= stride {
                    self.gait = Gait::Still;
                }
                (goal - self.at).clamp_length_max(stride)
            }
        };
        let Some(ground) = ground else { return self.at += wish };
        let parts = 1 + (wish.length() / LONGEST_STRIDE) as u32;
        for _ in 0..parts {
            self.at = slide(ground, self.at, wish / parts as f32);
        }
    }
}

/// Where a move ends: pushed out of obstacles, and along the shore if it would enter deep water.
fn slide(ground: &Ground, from: Vec2, wish: Vec2) -> Vec2 {
    let attempts = [wish, Vec2::new(wish.x, 0.0), Vec2::new(0.0, wish.y)];
    attempts.into_iter().find_map(|attempt| settle(ground, from + attempt)).unwrap_or(from)
}

/// `point`, clear of obstacles. `None` in deep water, or in a gap too narrow to stand in.
fn settle(ground: &Ground, mut point: Vec2) -> Option<Vec2> {
    const SQUEEZE: f32 = 0.05;
    if ground.is_plain(point, GIRTH) {
        return Some(point);
    }
    let near = ground.obstacles_near(point);
    for obstacle in near {
        point += obstacle.push(point, GIRTH).unwrap_or_default();
    }
    let wedged = near.iter().any(|obstacle| obstacle.push(point, GIRTH - SQUEEZE).is_some());
    (!wedged && ground.bears(point)).then_some(point)
}
