//! Everything that the rules need during one step.

use std::ops::{Index, IndexMut};

use glam::Vec2;
use yvaldis_pack::{Pack, Skill, Ticks, land::Ground};

use crate::{Event, Field, Unit, UnitId};

pub(crate) struct Turn<'a> {
    pub field: &'a mut Field,
    pub pack: &'a Pack,
    pub ground: Option<&'a Ground>,
    pub now: Ticks,
    pub events: &'a mut Vec<Event>,
}

impl<'a> Turn<'a> {
    pub fn new(field: &'a mut Field, pack: &'a Pack, events: &'a mut Vec<Event>) -> Self {
        let ground = field.island().map(|island| &pack.land(island).ground);
        Self { now: field.now(), field, pack, ground, events }
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// The unit's target, if a blow could land on it.
    pub fn foe_of(&self, id: UnitId) -> Option<(UnitId, &Unit)> {
        let target = self[id].target?;
        self.field.unit(target).filter(|foe| foe.is_exposed_to(self[id].side)).map(|foe| (target, foe))
    }

    /// What the unit would use `skill` on: its foe, or the thing that a hero is handling.
    pub fn mark_of(&self, id: UnitId, skill: &Skill) -> Option<(UnitId, &Unit)> {
        let Some(team) = self[id].team().filter(|_| skill.gentle) else { return self.foe_of(id) };
        let thing = team.handling?;
        self.field.unit(thing).filter(|unit| unit.is_at_hand()).map(|unit| (thing, unit))
    }

    pub fn is_wading(&self, point: Vec2) -> bool {
        self.ground.is_some_and(|ground| ground.is_shallows(point))
    }
}

impl Index<UnitId> for Turn<'_> {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self.field[id]
    }
}

impl IndexMut<UnitId> for Turn<'_> {
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.field[id]
    }
}
