//! What a beast can tell of a hero.

use glam::Vec2;
use yvaldis_pack::{Sense, Trait};

use crate::{Unit, turn::Turn};

/// The share of their health below which a hero bleeds.
const BLEEDING: f32 = 2.0 / 3.0;

pub(crate) fn detects(turn: &Turn, sense: Sense, hero: &Unit) -> bool {
    match sense {
        Sense::Sight => true,
        Sense::Light => hero.fighter.has(Trait::Lit),
        Sense::Darkness => lantern_near(turn, hero.at(), turn.pack.ladder.wilds.lantern_radius).is_none(),
        Sense::Footsteps => hero.moved != Vec2::ZERO && !hero.fighter.has(Trait::Sneaking),
        Sense::Blood => hero.fighter.health_share() < BLEEDING,
        Sense::Water => turn.is_wading(hero.at()),
    }
}

/// How far off a beast with this much sight makes a hero out.
pub(crate) fn range(turn: &Turn, sight: f32, hero: &Unit) -> f32 {
    let is_stealthy = hero.fighter.has(Trait::Sneaking) && !hero.fighter.has(Trait::Lit);
    if is_stealthy { sight * turn.pack.ladder.wilds.sneaking_sight } else { sight }
}

/// The nearest hero within `radius` of `point` whose lantern is lit.
pub(crate) fn lantern_near<'a>(turn: &'a Turn, point: Vec2, radius: f32) -> Option<&'a Unit> {
    let lit = turn
        .field
        .near(point, radius)
        .map(|(_, unit)| unit)
        .filter(|unit| unit.is_alive() && unit.fighter.has(Trait::Lit));
    lit.min_by(|a, b| a.at().distance(point).total_cmp(&b.at().distance(point)))
}
