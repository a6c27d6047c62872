//! Carries a change in the pack's numbers over to the beasts that are already on a field.

use glam::Vec2;
use yvaldis_pack::{Pack, Stat};

use crate::{Field, Kind, Unit, UnitId};

impl Field {
    /// The packs must differ only in numbers. Each figure changes in proportion, so that whatever a mode has
    /// made of it still holds, and a wounded beast keeps its share of health.
    pub fn retune(&mut self, old: &Pack, new: &Pack) {
        for id in self.units().map(|(id, _)| id).collect::<Vec<UnitId>>() {
            let unit = &mut self[id];
            let mut base = unit.fighter.base();
            if let Some((was, is)) = specimen(old, unit).zip(specimen(new, unit)) {
                for stat in Stat::ALL {
                    base[stat] = follow(base[stat], was.fighter.base()[stat], is.fighter.base()[stat]);
                }
                unit.radius = follow(unit.radius, was.radius, is.radius);
                if unit.fighter.level == was.fighter.level {
                    unit.fighter.level = is.fighter.level;
                }
            }
            // Even with the same base, its statuses may be worth more or less.
            unit.fighter.rebase(new, base);
        }
    }
}

/// A beast of the same kind, as this pack would make it.
fn specimen(pack: &Pack, unit: &Unit) -> Option<Unit> {
    match unit.kind() {
        Kind::Creature(id) => {
            Some(Unit::creature(pack, &pack.creatures[id], unit.fighter.level, Vec2::ZERO, 0))
        }
        Kind::Boss(id) => Some(Unit::boss(pack, &pack.bosses[id], Vec2::ZERO, 0)),
        _ => None,
    }
}

fn follow(figure: f32, was: f32, is: f32) -> f32 {
    if was == 0.0 { figure + is } else { figure * (is / was) }
}
