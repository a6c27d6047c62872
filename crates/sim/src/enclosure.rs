//! What the keeper of an enclosed field does to those on it.

use glam::Vec2;
use yvaldis_pack::Pack;

use crate::{
    Cause, Event, Field, Unit, UnitId, cast,
    damage::{self, Harm},
    turn::Turn,
    upkeep,
};

impl Field {
    /// Puts `fresh` in a unit's place. To onlookers it is the same one.
    pub fn renew(&mut self, id: UnitId, fresh: Unit, events: &mut Vec<Event>) {
        let (from, to) = (self[id].at(), fresh.at());
        events.extend(self[id].is_casting().then_some(Event::Interrupted { unit: id }));
        events.extend((from != to).then_some(Event::Teleported { unit: id }));
        self[id] = Unit { serial: self[id].serial, next_pulse: self.now() + upkeep::PULSE, ..fresh };
        self.refile(id, from);
    }

    /// Harm that comes from no skill.
    pub fn harm(&mut self, pack: &Pack, id: UnitId, amount: f32, cause: Cause, events: &mut Vec<Event>) {
        damage::land(&mut Turn::new(self, pack, events), id, Harm::plain(None, cause, amount));
    }

    pub fn heal(&mut self, pack: &Pack, id: UnitId, amount: f32, events: &mut Vec<Event>) {
        damage::heal(&mut Turn::new(self, pack, events), id, amount);
    }

    /// Takes a unit off the field, and the warning of whatever it was winding up.
    pub fn dismiss(&mut self, pack: &Pack, id: UnitId, events: &mut Vec<Event>) {
        cast::interrupt(&mut Turn::new(self, pack, events), id);
        self.remove(id);
    }

    /// Stops everyone where they stand, and every blow that has yet to land.
    pub fn call_off(&mut self, pack: &Pack, events: &mut Vec<Event>) {
        let units: Vec<UnitId> = self.units().map(|(id, _)| id).collect();
        let turn = &mut Turn::new(self, pack, events);
        for id in units {
            cast::interrupt(turn, id);
            turn[id].halt();
            (turn[id].moved, turn[id].footing.shove) = (Vec2::ZERO, None);
        }
        self.telegraphs.clear();
        self.deliveries.clear();
    }
}
