//! Follows a long way by clicking a little ahead, since the server plans only short ones.

use glam::Vec2;

use super::scene::Scene;

/// How far along its way it clicks, and how near it comes before it clicks again, in squares.
const STRIDE: usize = 7;
const NEARING: f32 = 4.5;
/// The way is worked out afresh when its end moves by this share of what is left, or the hero strays this far.
const DRIFT: f32 = 0.2;
const ASTRAY: f32 = 16.0;

#[derive(Debug, Default)]
pub struct Legs {
    goal: Vec2,
    /// The last square first. It ends with the one that was clicked.
    way: Vec<Vec2>,
}

impl Legs {
    /// Where to click next, or `None` if there is no way.
    pub fn towards(&mut self, scene: &Scene, goal: Vec2) -> Option<Vec2> {
        let at = scene.here.at;
        let is_on_course = self.way.last().is_some_and(|next| next.distance(at) < ASTRAY);
        if !is_on_course || goal.distance(self.goal) > DRIFT * goal.distance(at) {
            (self.goal, self.way) = (goal, scene.chart().way(at, goal, scene.level())?);
        }
        while self.way.len() > 1 && self.way.last()?.distance(at) < NEARING {
            self.way.truncate(self.way.len().saturating_sub(STRIDE).max(1));
        }
        Some(if self.way.len() > 1 { *self.way.last()? } else { goal })
    }
}
