//! Follows a long way by clicking a little ahead, since the server plans only short ones.

use glam::Vec2;
use yvaldis_pack::Ticks;

use super::{pace, scene::Scene};

/// How far along its way it clicks, and how near it comes before it clicks again, in squares.
const STRIDE: usize = 7;
const NEARING: f32 = 4.5;
/// The way is worked out afresh when its end moves by this share of what is left, or the hero strays this far.
const DRIFT: f32 = 0.2;
const ASTRAY: f32 = 16.0;
/// Having come less far than this since its last click, it is caught on something, and for so many
/// clicks goes a square or two at a time.
const CAUGHT: f32 = 0.3;
const CAREFUL_CLICKS: u32 = 8;

#[derive(Debug, Default)]
pub struct Legs {
    goal: Vec2,
    /// The last square first. It ends with the one that was clicked.
    way: Vec<Vec2>,
    /// Where and when it last clicked.
    clicked: (Vec2, Ticks),
    careful_for: u32,
}

impl Legs {
    /// Where to click next, or `None` if there is no way.
    pub fn towards(&mut self, scene: &Scene, goal: Vec2) -> Option<Vec2> {
        let (at, age) = (scene.here.at, scene.memory.age);
        let (from, since) = std::mem::replace(&mut self.clicked, (at, age));
        let is_caught = age - since <= pace::PRESSING && from.distance(at) < CAUGHT;
        self.careful_for = if is_caught { CAREFUL_CLICKS } else { self.careful_for.saturating_sub(1) };
        let is_on_course = !is_caught && self.way.last().is_some_and(|next| next.distance(at) < ASTRAY);
        if !is_on_course || goal.distance(self.goal) > DRIFT * goal.distance(at) {
            (self.goal, self.way) = (goal, scene.chart().way(at, goal, scene.level())?);
        }
        let (stride, nearing) = if self.careful_for > 0 { (1, 1.2) } else { (STRIDE, NEARING) };
        while self.way.len() > 1 && self.way.last()?.distance(at) < nearing {
            self.way.truncate(self.way.len().saturating_sub(stride).max(1));
        }
        Some(if self.way.len() > 1 { *self.way.last()? } else { goal })
    }
}
