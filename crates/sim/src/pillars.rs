//! Round things on an open plane, which walkers go round. While none touches another, every walk ends.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::{GIRTH, Gait, Unit};

const CELL: f32 = 4.0;
/// The cells wrap round, so this serves a plane of any size.
const ACROSS: i32 = 64;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Pillar {
    pub centre: Vec2,
    pub radius: f32,
}

impl Pillar {
    pub fn gap_to(self, other: Self) -> f32 {
        self.centre.distance(other.centre) - self.radius - other.radius
    }

    fn bars(self, point: Vec2) -> bool {
        point.distance_squared(self.centre) < (self.radius + GIRTH) * (self.radius + GIRTH)
    }

    fn slots(self) -> impl Iterator<Item = usize> {
        let (low, high) = (cell(self.centre - self.radius - GIRTH), cell(self.centre + self.radius + GIRTH));
        (low.y..=high.y)
            .flat_map(move |row| (low.x..=high.x).map(move |column| slot(IVec2::new(column, row))))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Pillars {
    /// Empty until there is a pillar.
    cells: Vec<Vec<Pillar>>,
}

impl Pillars {
    pub fn raise(&mut self, pillar: Pillar) {
        self.cells.resize((ACROSS * ACROSS) as usize, Vec::new());
        pillar.slots().for_each(|slot| self.cells[slot].push(pillar));
    }

    pub fn fell(&mut self, pillar: Pillar) {
        for slot in pillar.slots() {
            self.cells.get_mut(slot).into_iter().for_each(|cell| cell.retain(|&other| other != pillar));
        }
    }

    /// One that `circle` overlaps.
    pub fn touching(&self, circle: Pillar) -> Option<Pillar> {
        let near = circle.slots().filter_map(|slot| self.cells.get(slot)).flatten();
        near.copied().find(|&pillar| pillar.gap_to(circle) < 0.0)
    }

    /// `point`, or the nearest spot to it where a walker can stand.
    pub fn clear_of(&self, point: Vec2) -> Vec2 {
        const BERTH: f32 = GIRTH + 0.05;
        self.barring(point).map_or(point, |Pillar { centre, radius }| {
            centre + (point - centre).normalize_or(Vec2::Y) * (radius + BERTH)
        })
    }

    fn barring(&self, point: Vec2) -> Option<Pillar> {
        self.cells.get(slot(cell(point)))?.iter().copied().find(|pillar| pillar.bars(point))
    }

    /// Turns a step from `from` that has ended inside one into a step round it.
    pub(crate) fn deflect(&self, unit: &mut Unit, from: Vec2) {
        let Some(pillar) = self.barring(unit.at()) else { return };
        let (step, outwards) = (unit.at() - from, (from - pillar.centre).normalize_or(Vec2::Y));
        let mut along = outwards.perp() * step.length().copysign(outwards.perp_dot(step));
        if matches!(unit.footing.gait, Gait::Toward(goal) if pillar.bars(goal)) {
            (unit.footing.gait, along) = (Gait::Still, Vec2::ZERO);
        }
        let bearing = (outwards * (pillar.radius + GIRTH) + along).normalize();
        unit.footing.at = pillar.centre + bearing * (pillar.radius + GIRTH);
    }
}

fn cell(point: Vec2) -> IVec2 {
    // Truncating rounds down once the point is positive.
    (point / CELL + (ACROSS * 4) as f32).as_ivec2()
}

fn slot(cell: IVec2) -> usize {
    let wrapped = cell & (ACROSS - 1);
    (wrapped.y * ACROSS + wrapped.x) as usize
}
