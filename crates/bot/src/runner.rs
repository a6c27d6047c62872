//! A player in a measured load: it joins a sandbox's throng, never stops running, and now and then strikes.

use std::{f32::consts::TAU, sync::Arc};

use glam::Vec2;
use rand_pcg::{
    Pcg32,
    rand_core::{Rng, SeedableRng},
};
use yvaldis_protocol::{Action, Intent, Request, UnitKind, UnitView};

use crate::View;

/// Enough to fell one of the throng with a blow.
const LEVEL: u32 = 20;
const TURNS_BETWEEN_STRIKES: u32 = 15;
const STRIKES_WITHIN: f32 = 12.0;

/// Where a throng is, and how large.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Grounds {
    pub island: String,
    pub place: String,
    pub creatures: u32,
    /// From that place. Without one, they are the whole island.
    pub radius: Option<u16>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Stage {
    Away,
    Travelling,
    Running { centre: Vec2 },
}

#[derive(Debug)]
pub(crate) struct Runner {
    grounds: Arc<Grounds>,
    random: Pcg32,
    stage: Stage,
    serial: u32,
}

impl Runner {
    pub fn new(grounds: Arc<Grounds>, seed: u64) -> Self {
        Self { grounds, random: Pcg32::seed_from_u64(seed), stage: Stage::Away, serial: 0 }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Running { .. })
    }

    /// What to do next. Meant to be asked about once in two seconds.
    pub fn decide(&mut self, view: &View) -> Vec<Intent> {
        let Some((hero, welcome)) = view.hero().zip(view.welcome.as_ref()) else { return Vec::new() };
        let Grounds { island, place, creatures, radius } = &*self.grounds;
        let command = |text: String| Intent::Chat { text, channel: None };
        let here = Vec2::from(hero.motion.at);
        match self.stage {
            _ if hero.vitals.health == 0 => {
                self.stage = Stage::Away;
                vec![Intent::Ask(Request::Revive)]
            }
            Stage::Travelling if welcome.island.as_str() == island => {
                self.stage = Stage::Running { centre: here };
                let radius = radius.map(|radius| radius.to_string()).unwrap_or_default();
                vec![command(format!("/throng {creatures} {radius}")), self.run(view, hero, here)]
            }
            Stage::Away | Stage::Travelling => {
                self.stage = Stage::Travelling;
                vec![command(format!("/level {LEVEL}")), command(format!("/goto {place}"))]
            }
            Stage::Running { centre } => vec![self.run(view, hero, centre)],
        }
    }

    fn run(&mut self, view: &View, hero: &UnitView, centre: Vec2) -> Intent {
        let here = Vec2::from(hero.motion.at);
        let is_prey = |unit: &&UnitView| {
            let is_near = here.distance(unit.motion.at.into()) <= STRIKES_WITHIN;
            is_near
                && unit.level == 1
                && unit.vitals.health > 0
                && matches!(unit.kind, UnitKind::Creature { .. })
        };
        let is_keen = self.random.next_u32().is_multiple_of(TURNS_BETWEEN_STRIKES);
        let action = match view.units.values().filter(|_| is_keen).find(is_prey) {
            Some(prey) => Action::Attack { unit: Some(prey.unit) },
            None => {
                let has_strayed =
                    self.grounds.radius.is_some_and(|radius| here.distance(centre) > radius.into());
                let homeward = if has_strayed { 2.0 * (centre - here).normalize() } else { Vec2::ZERO };
                let whim = Vec2::from_angle(self.random.next_u32() as f32 / u32::MAX as f32 * TAU);
                Action::Steer { direction: (homeward + whim).into() }
            }
        };
        self.serial += 1;
        Intent::Act { serial: self.serial, tick: view.tick, action }
    }
}
