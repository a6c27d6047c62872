//! A beast that is driven about from outside the field, as those of a sandbox's throng are.

use glam::Vec2;
use yvaldis_pack::{Stat, land::Ground};

use crate::{Gait, Unit, route};

impl Unit {
    /// Sets it running straight at `speed`, if the way is clear that far. Returns whether it was.
    pub fn stampede(&mut self, ground: &Ground, way: Vec2, speed: f32) -> bool {
        let is_clear = route::is_clear(ground, self.at(), self.at() + way);
        if is_clear {
            self.route.abandon();
            self.footing.gait = Gait::Heading(way.normalize_or(self.facing));
            self.pace = speed / self.fighter.stat(Stat::Speed);
            // So that it has not far to go home after a fight.
            let home = self.at();
            self.brain_mut().into_iter().for_each(|brain| brain.home = home);
        }
        is_clear
    }

    /// Changes its health by a little, and never kills it: down if it is whole, and otherwise back to full.
    pub fn jostle(&mut self) {
        match self.fighter.health_share() >= 1.0 {
            true => self.fighter.health = (self.fighter.health - 1.0).max(self.fighter.health / 2.0),
            false => self.fighter.fill(),
        }
    }
}
