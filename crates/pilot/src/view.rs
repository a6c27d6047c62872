//! What a player knows, put together from frames.

use std::collections::BTreeMap;

use glam::Vec2;
use yvaldis_pack::Ticks;
use yvaldis_protocol::{
    Almanac, Belongings, Frame, Lair, Motion, Readiness, UnitKey, UnitView, Update, Welcome,
};

/// Start a new one for each socket. A welcome empties it.
#[derive(Debug, Default)]
pub struct View {
    /// Of the latest frame.
    pub tick: Ticks,
    pub welcome: Option<Welcome>,
    /// Each where it is after `tick`.
    pub units: BTreeMap<UnitKey, UnitView>,
    pub readiness: Option<Readiness>,
    pub belongings: Option<Belongings>,
    pub almanac: Option<Almanac>,
    pub lairs: Vec<Lair>,
}

impl View {
    pub fn hero(&self) -> Option<&UnitView> {
        self.units.get(&self.welcome.as_ref()?.you)
    }

    pub fn apply(&mut self, frame: &Frame) {
        self.advance_to(frame.tick);
        frame.updates.iter().for_each(|update| self.note(update));
    }

    /// Lets every unit carry on as it was going, as in a tick that brings no frame.
    pub fn advance_to(&mut self, tick: Ticks) {
        let seconds = (tick - self.tick).seconds();
        self.tick = tick;
        for UnitView { motion: Motion { at, velocity, .. }, .. } in self.units.values_mut() {
            *at = (Vec2::from(*at) + Vec2::from(*velocity) * seconds).into();
        }
    }

    fn note(&mut self, update: &Update) {
        match update {
            Update::Welcome(welcome) => {
                *self = Self { tick: self.tick, welcome: Some(welcome.clone()), ..Self::default() }
            }
            Update::Appeared(view) => drop(self.units.insert(view.unit, view.clone())),
            Update::Gone { unit } => drop(self.units.remove(unit)),
            Update::Moved { unit, motion } | Update::Teleported { unit, motion } => {
                self.change(*unit, |view| view.motion = *motion);
            }
            Update::Vitals { unit, vitals } => self.change(*unit, |view| view.vitals = *vitals),
            Update::Bearing { unit, bearing } => self.change(*unit, |view| view.bearing = bearing.clone()),
            Update::Footing(footing) => {
                if let Some(welcome) = &self.welcome {
                    self.change(welcome.you, |view| view.motion.at = footing.at);
                }
            }
            Update::Readiness(readiness) => self.readiness = Some(readiness.clone()),
            Update::Belongings(belongings) => self.belongings = Some(Belongings::clone(belongings)),
            Update::Almanac(almanac) => self.almanac = Some(*almanac),
            Update::Lairs(lairs) => self.lairs.clone_from(lairs),
            Update::Sailing { .. } => self.welcome = None,
            _ => {}
        }
    }

    fn change(&mut self, unit: UnitKey, change: impl FnOnce(&mut UnitView)) {
        self.units.entry(unit).and_modify(change);
    }
}
