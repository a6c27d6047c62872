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
/// If so many clicks running take it no further than this, it is caught on something.
const VAIN_CLICKS: u32 = 5;
const HEADWAY: f32 = 3.0;
/// It then goes a square at a time, and comes this near to each, for so many clicks.
const CAREFUL_NEARING: f32 = 1.2;
const CAREFUL_CLICKS: u32 = 20;

#[derive(Debug, Default)]
pub struct Legs {
    goal: Vec2,
    /// The last square first. It ends with the one that was clicked.
    way: Vec<Vec2>,
    clicked_at: Ticks,
    /// Where it last made headway, and its clicks since.
    headway: (Vec2, u32),
    careful_for: u32,
}

impl Legs {
    /// Where to click next, or `None` if there is no way.
    pub fn towards(&mut self, scene: &Scene, goal: Vec2) -> Option<Vec2> {
        let (at, is_caught) = (scene.here.at, self.is_caught(scene));
        self.careful_for = if is_caught { CAREFUL_CLICKS } else { self.careful_for.saturating_sub(1) };
        let is_on_course = !is_caught && self.way.last().is_some_and(|next| next.distance(at) < ASTRAY);
        if !is_on_course || goal.distance(self.goal) > DRIFT * goal.distance(at) {
            (self.goal, self.way) = (goal, scene.chart().way(at, goal, scene.level())?);
        }
        let (stride, nearing) = if self.careful_for > 0 { (1, CAREFUL_NEARING) } else { (STRIDE, NEARING) };
        while self.way.len() > 1 && self.way.last()?.distance(at) < nearing {
            self.way.truncate(self.way.len().saturating_sub(stride).max(1));
        }
        Some(if self.way.len() > 1 { *self.way.last()? } else { goal })
    }

    fn is_caught(&mut self, scene: &Scene) -> bool {
        let (at, age, (from, clicks)) = (scene.here.at, scene.memory.age, self.headway);
        let has_paused = age - std::mem::replace(&mut self.clicked_at, age) > pace::PRESSING;
        let is_vain = !has_paused && from.distance(at) < HEADWAY;
        self.headway = if is_vain && clicks < VAIN_CLICKS { (from, clicks + 1) } else { (at, 0) };
        is_vain && clicks >= VAIN_CLICKS
    }
}
