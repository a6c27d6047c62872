//! What ties someone in the kingdom to their unit on the field.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Id, Stat, Status};
use yvaldis_sim::{Field, Kind, Unit, UnitId};

use crate::{director, scene::Scene};

/// Names anyone or anything for the whole of a reign. A unit's serial is its key.
pub type Key = u32;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Body {
    pub key: Key,
    #[serde(skip)]
    pub unit: UnitId,
    /// Statuses that it has for life.
    pub marks: Vec<Id<Status>>,
    /// This and its share of health are the field's to know, and are noted here only to stand it up again.
    pub(crate) at: Vec2,
    pub(crate) health: f32,
}

impl Body {
    pub(crate) fn new(scene: &mut Scene, at: Vec2) -> Self {
        Self { key: scene.next_key(), unit: UnitId::default(), marks: Vec::new(), at, health: 1.0 }
    }

    pub(crate) fn note(&mut self, field: &Field) {
        if let Some(unit) = field.unit(self.unit) {
            (self.at, self.health) = (unit.at(), unit.fighter.health_share());
        }
    }

    /// Puts `unit` on the field as this body. If it is there already, only its way of fighting changes.
    pub(crate) fn inhabit(&mut self, scene: &mut Scene, unit: Unit) {
        self.note(&scene.field);
        if scene.field.unit(self.unit).is_some() {
            scene.field[self.unit].fighter = unit.fighter;
        } else {
            self.unit = scene.field.add(unit);
            scene.field[self.unit].serial = self.key;
        }
        let pack = scene.pack;
        for &mark in self.marks.iter().filter(|&&mark| pack.statuses.get(mark).is_some()) {
            scene.field[self.unit].fighter.toggle(pack, mark, true);
        }
        director::influence(scene, self.unit);
        let fighter = &mut scene.field[self.unit].fighter;
        fighter.health = self.health * fighter.stat(Stat::Health);
    }
}

/// What a unit is worth in a fight. Those of a band add up.
pub(crate) fn might(unit: &Unit) -> f32 {
    /// A hero's skills strike about this many times as hard as a creature's blows.
    const SKILL: f32 = 3.0;
    let skill = if matches!(unit.kind(), Kind::Hero(_)) { SKILL } else { 1.0 };
    (unit.fighter.health * unit.fighter.stat(Stat::Attack) * skill).sqrt()
}
