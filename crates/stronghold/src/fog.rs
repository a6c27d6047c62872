//! The fog of war: what has been explored, and what someone sees now.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::Rate;
use yvaldis_sim::{Kind, Side, Unit};

use crate::{Event, News, Reign, scene::Scene};

/// A row of cells is one word, with the west in its lowest bit.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fog {
    explored: Vec<u64>,
    /// By a sandbox.
    pub(crate) is_lifted: bool,
    #[serde(skip)]
    visible: Vec<u64>,
    /// Whether all that no one sees is hidden for now.
    #[serde(skip)]
    is_dense: bool,
}

impl Default for Fog {
    fn default() -> Self {
        Self { explored: vec![0; Self::SIDE], is_lifted: false, visible: Vec::new(), is_dense: false }
    }
}

impl Fog {
    /// In cells. The grid is centred on the origin.
    pub const SIDE: usize = 64;
    pub const CELL: f32 = 4.0;

    pub fn visible(&self) -> &[u64] {
        &self.visible
    }

    /// What the ruler's map shows.
    pub fn known(&self) -> &[u64] {
        if self.is_dense { &self.visible } else { &self.explored }
    }

    pub fn is_visible(&self, point: Vec2) -> bool {
        holds(&self.visible, point)
    }

    pub fn is_known(&self, point: Vec2) -> bool {
        holds(self.known(), point)
    }

    pub(crate) fn explore(&mut self, centre: Vec2, radius: f32) {
        light(&mut self.explored, centre, radius);
    }
}

/// In cells from the north-west corner.
fn on_grid(point: Vec2) -> Vec2 {
    point / Fog::CELL + (Fog::SIDE / 2) as f32
}

fn holds(rows: &[u64], point: Vec2) -> bool {
    let at = on_grid(point);
    let is_inside = at.min_element() >= 0.0 && at.x < Fog::SIDE as f32;
    is_inside && rows.get(at.y as usize).is_some_and(|row| row >> at.x as u32 & 1 == 1)
}

/// Sets each cell whose middle is in a circle.
fn light(rows: &mut [u64], centre: Vec2, radius: f32) {
    let (at, radius, last) = (on_grid(centre), radius / Fog::CELL, Fog::SIDE as u32 - 1);
    let (north, south) = ((at.y - radius + 0.5) as usize, (at.y + radius + 0.5) as usize);
    for (row, cells) in rows.iter_mut().enumerate().take(south).skip(north) {
        let rise = row as f32 + 0.5 - at.y;
        let half = (radius * radius - rise * rise).max(0.0).sqrt();
        let (west, east) = (((at.x - half + 0.5) as u32).min(last), ((at.x + half - 0.5) as u32).min(last));
        *cells |= (u64::MAX << west) & (u64::MAX >> (last - east));
    }
}

impl Reign {
    /// Whether the ruler is shown a unit.
    pub fn shows(&self, unit: &Unit) -> bool {
        match unit.kind() {
            _ if unit.side == Side::Heroes => true,
            Kind::Building(_) => self.fog.is_known(unit.at()),
            _ => unit.side == Side::Townsfolk || self.fog.is_visible(unit.at()),
        }
    }
}

pub(crate) fn survey(scene: &mut Scene) {
    /// No storm hides what is under one's nose.
    const LEAST_SIGHT: f32 = 5.0;
    let (pack, sight) = (scene.pack, scene.rules().adventurers.sight);
    let Reign { fog, field, rates, holdings, adventurers, guards, .. } = &mut *scene.reign;
    fog.is_dense = rates[Rate::Fog] > 0.0;
    // A sandbox still shows what an event does to sight.
    let is_clear = fog.is_lifted && !fog.is_dense && rates[Rate::Sight] >= 1.0;
    fog.visible.clear();
    fog.visible.resize(Fog::SIDE, if is_clear { u64::MAX } else { 0 });
    let folk = adventurers.iter().map(|one| &one.body).chain(guards.iter().map(|one| &one.body));
    let walls =
        holdings.iter().filter(|one| one.entry(pack).is_royal()).map(|one| (one.at(), one.entry(pack).sight));
    for (at, sight) in folk.map(|body| (field[body.unit].at(), sight)).chain(walls) {
        light(&mut fog.visible, at, (sight * rates[Rate::Sight]).max(LEAST_SIGHT));
    }
    fog.explored.iter_mut().zip(&fog.visible).for_each(|(explored, visible)| *explored |= visible);

    for holding in holdings.iter_mut().filter(|one| !one.is_found && fog.is_known(one.at())) {
        holding.is_found = true;
        scene.events.push(Event::News(News::Found { building: holding.building, at: holding.at() }));
    }
}
