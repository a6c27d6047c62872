//! A player who roams, fights what looks safe, picks up the loot and gets up again after a fall.

use std::f32::consts::TAU;

use glam::Vec2;
use rand_pcg::{
    Pcg32,
    rand_core::{Rng, SeedableRng},
};
use yvaldis_protocol::{Action, Intent, PileKey, Request, UnitView};

use crate::{Content, View};

/// How far ahead it sets each waypoint.
const STRIDE: f32 = 15.0;
/// The most that it turns between two decisions, in radians.
const MEANDER: f32 = 0.3;
/// Less headway than this between two decisions means that something is in the way.
const STUCK_WITHIN: f32 = 0.5;
const LEVELS_DARED: u32 = 1;
/// Decisions that it spends on one pile, which may be out of reach or too much for the bag.
const PATIENCE_FOR_LOOT: u32 = 15;

#[derive(Debug)]
pub struct Wanderer {
    random: Pcg32,
    heading: f32,
    was_at: Vec2,
    serial: u32,
    /// It has given up on every pile before this one.
    pile: PileKey,
    tries_at_pile: u32,
}

impl Wanderer {
    pub fn new(seed: u64) -> Self {
        let random = Pcg32::seed_from_u64(seed);
        let mut wanderer =
            Self { random, heading: 0.0, was_at: Vec2::ZERO, serial: 0, pile: 0, tries_at_pile: 0 };
        wanderer.turn(TAU);
        wanderer
    }

    /// What to do next. Meant to be asked about once a second.
    pub fn decide(&mut self, content: &Content, view: &View) -> Option<Intent> {
        let hero = view.hero()?;
        if hero.vitals.health == 0 {
            return Some(Intent::Ask(Request::Revive));
        }
        let readiness = view.readiness.as_ref()?;
        if !readiness.auto {
            return Some(self.act(view, Action::Auto { on: true }));
        }
        if hero.bearing.fighting && readiness.attacking {
            return None;
        }
        self.loot(view, hero).or_else(|| {
            let action = hunt(content, view, hero).unwrap_or_else(|| self.roam(hero));
            Some(self.act(view, action))
        })
    }

    fn loot(&mut self, view: &View, hero: &UnitView) -> Option<Intent> {
        let piles = view.belongings.as_ref()?.piles.iter();
        let pile = piles.filter(|pile| pile.pile >= self.pile).min_by_key(|pile| pile.pile)?;
        self.tries_at_pile = if pile.pile == self.pile { self.tries_at_pile + 1 } else { 0 };
        self.pile = pile.pile;
        if self.tries_at_pile > PATIENCE_FOR_LOOT {
            (self.pile, self.tries_at_pile) = (pile.pile + 1, 0);
        }
        Some(if place(hero).distance(pile.at.into()) < view.welcome.as_ref()?.reach {
            Intent::Ask(Request::Loot { pile: None })
        } else {
            self.act(view, Action::WalkTo { at: pile.at })
        })
    }

    fn roam(&mut self, hero: &UnitView) -> Action {
        let stuck = place(hero).distance(self.was_at) < STUCK_WITHIN;
        self.turn(if stuck { TAU } else { MEANDER });
        self.was_at = place(hero);
        Action::WalkTo { at: (place(hero) + Vec2::from_angle(self.heading) * STRIDE).into() }
    }

    fn turn(&mut self, at_most: f32) {
        self.heading += at_most * (self.random.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0);
    }

    fn act(&mut self, view: &View, action: Action) -> Intent {
        self.serial += 1;
        Intent::Act { serial: self.serial, tick: view.tick, action }
    }
}

fn hunt(content: &Content, view: &View, hero: &UnitView) -> Option<Action> {
    let distance = |unit: &UnitView| place(unit).distance_squared(place(hero));
    let prey = view.units.values().filter(|unit| {
        let fair_game =
            unit.vitals.health > 0 && !unit.bearing.returning && unit.level <= hero.level + LEVELS_DARED;
        fair_game && content.is_prey(&unit.kind)
    });
    Some(Action::Attack { unit: Some(prey.min_by(|a, b| distance(a).total_cmp(&distance(b)))?.unit) })
}

fn place(unit: &UnitView) -> Vec2 {
    unit.motion.at.into()
}
