//! Everything that the rules need during one step.

use std::ops::{Deref, DerefMut};

use glam::Vec2;
use yvaldis_pack::{Kingdom, Pack, StrongholdRules};
use yvaldis_sim::{self as sim, Field, UnitId};

use crate::{Event, Key, News, Reign};

pub(crate) struct Scene<'a> {
    pub reign: &'a mut Reign,
    pub pack: &'a Pack,
    pub events: &'a mut Vec<Event>,
}

impl<'a> Scene<'a> {
    pub fn rules(&self) -> &'a StrongholdRules {
        &self.pack.stronghold
    }

    pub fn map(&self) -> &'a Kingdom {
        &self.pack.kingdoms[self.kingdom]
    }

    pub fn tell(&mut self, news: News) {
        self.events.push(Event::News(news));
    }

    pub fn next_key(&mut self) -> Key {
        self.keys += 1;
        self.keys
    }

    /// Acts on the field, outside its step.
    pub fn stage(&mut self, act: impl FnOnce(&mut Field, &Pack, &mut Vec<sim::Event>)) {
        act(&mut self.reign.field, self.pack, &mut self.reign.happenings);
    }

    pub fn teleport(&mut self, unit: UnitId, to: Vec2) {
        self.stage(|field, pack, events| field.teleport(pack, unit, to, events));
    }

    /// Takes a unit off the field at once, and returns where it stood.
    pub fn dismiss(&mut self, unit: UnitId) -> Vec2 {
        let at = self.field[unit].at();
        self.stage(|field, pack, events| field.dismiss(pack, unit, events));
        at
    }
}

impl Deref for Scene<'_> {
    type Target = Reign;

    fn deref(&self) -> &Reign {
        self.reign
    }
}

impl DerefMut for Scene<'_> {
    fn deref_mut(&mut self) -> &mut Reign {
        self.reign
    }
}
