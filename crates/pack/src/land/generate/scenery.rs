//! Stands props on the ground, and makes obstacles of their footprints.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::{
    Id, Tables,
    land::{Ground, Obstacle, Placement, Standing},
    look::{Footprint, Prop},
};

pub(super) struct Scenery<'a> {
    pub tables: &'a Tables,
    pub ground: Ground,
    pub standing: BTreeMap<Id<Prop>, Vec<Standing>>,
}

impl<'a> Scenery<'a> {
    pub fn new(tables: &'a Tables, ground: Ground) -> Self {
        Self { tables, ground, standing: BTreeMap::new() }
    }

    /// What a prop would block. Here and below, `at` is a point of the island.
    pub fn obstacles(&self, placement: Placement) -> impl Iterator<Item = Obstacle> + use<'a> {
        self.tables.props[placement.prop]
            .footprint
            .iter()
            .map(move |&footprint| outline(footprint, placement))
    }

    pub fn stand(&mut self, placement: Placement) {
        self.obstacles(placement).for_each(|obstacle| self.ground.add(obstacle));
        if let Some(deck) = self.tables.props[placement.prop].deck {
            self.ground.add_deck(outline(deck.area, placement));
        }
        let Placement { prop, at: [x, z], facing, scale } = placement;
        self.standing.entry(prop).or_default().push(Standing(x, z, facing, scale));
    }
}

/// Where on the island a part of a prop lies.
fn outline(footprint: Footprint, Placement { at, facing, scale, .. }: Placement) -> Obstacle {
    let (sin, cos) = libm::sincosf(facing.to_radians());
    let axis = Vec2::new(cos, -sin);
    // Short numbers keep the land small on the wire.
    let tidy = |value: f32| (value * 100.0).round() / 100.0;
    Obstacle {
        centre: (Vec2::from(at) + axis.rotate(footprint.at.into()) * scale).map(tidy),
        axis: if footprint.half == [0.0; 2] { Vec2::X } else { axis },
        half: (Vec2::from(footprint.half) * scale).map(tidy),
        radius: tidy(footprint.radius * scale),
    }
}

/// The radius of a circle that holds the whole of an obstacle.
pub(super) fn extent(obstacle: &Obstacle) -> f32 {
    obstacle.half.length() + obstacle.radius
}
