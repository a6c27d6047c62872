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
/// How near it lets a boss come before it turns away.
const WARINESS: f32 = 40.0;

/// Where a throng is, and how large.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Grounds {
    pub island: String,
    /// Any safe place on it.
    pub town: String,
    pub creatures: u32,
    /// Without one, they are the whole island.
    pub radius: Option<u16>,
}

#[derive(Debug)]
pub(crate) struct Runner {
    grounds: Arc<Grounds>,
    random: Pcg32,
    pub is_running: bool,
    serial: u32,
}

impl Runner {
    pub fn new(grounds: Arc<Grounds>, seed: u64) -> Self {
        Self { grounds, random: Pcg32::seed_from_u64(seed), is_running: false, serial: 0 }
    }

    /// What to do next. Meant to be asked on arrival, and about once in two seconds.
    pub fn decide(&mut self, view: &View) -> Vec<Intent> {
        let Some((hero, welcome)) = view.hero().zip(view.welcome.as_ref()) else { return Vec::new() };
        let Grounds { island, town, creatures, radius } = &*self.grounds;
        let command = |text: String| Intent::Chat { text, channel: None };
        let was_running = std::mem::take(&mut self.is_running);
        if hero.vitals.health == 0 {
            return vec![Intent::Ask(Request::Revive)];
        }
        if welcome.island.as_str() != island {
            return vec![command(format!("/goto {town}"))];
        }
        self.is_running = true;
        if !was_running {
            let radius = radius.map(|radius| radius.to_string()).unwrap_or_default();
            return vec![
                command(format!("/level {LEVEL}")),
                command(format!("/throng {creatures} {radius}")),
            ];
        }
        self.serial += 1;
        vec![Intent::Act { serial: self.serial, tick: view.tick, action: self.run(view, place(hero)) }]
    }

    fn run(&mut self, view: &View, here: Vec2) -> Action {
        let throng = view
            .units
            .values()
            .filter(|unit| matches!(unit.kind, UnitKind::Creature { .. }) && unit.level == 1);
        let prey = throng
            .clone()
            .find(|unit| unit.vitals.health > 0 && here.distance(place(unit)) <= STRIKES_WITHIN);
        if let Some(prey) = prey.filter(|_| self.random.next_u32().is_multiple_of(TURNS_BETWEEN_STRIKES)) {
            return Action::Attack { unit: Some(prey.unit) };
        }
        let middle = throng.clone().map(place).sum::<Vec2>() / throng.count() as f32;
        let has_strayed = self.grounds.radius.is_some_and(|radius| here.distance(middle) > radius.into());
        let mut bosses =
            view.units.values().filter(|unit| matches!(unit.kind, UnitKind::Boss { .. })).map(place);
        let pull = match bosses.find(|boss| boss.distance(here) < WARINESS) {
            _ if has_strayed => middle - here,
            Some(boss) => here - boss,
            None => Vec2::ZERO,
        };
        let whim = Vec2::from_angle(self.random.next_u32() as f32 / u32::MAX as f32 * TAU);
        Action::Steer { direction: (2.0 * pull.normalize_or_zero() + whim).into() }
    }
}

fn place(unit: &UnitView) -> Vec2 {
    unit.motion.at.into()
}
