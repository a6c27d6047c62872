//! Chests, which lie about until an adventurer opens them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Key, scene::Scene, terrain};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Chest {
    pub key: Key,
    pub at: Vec2,
    pub gold: u32,
}

/// Those that lie hidden at the start.
pub(crate) fn bury(scene: &mut Scene) {
    for _ in 0..scene.rules().chests.buried {
        let at = terrain::spot(scene, [0.4, 0.95], 1.5);
        leave(scene, at);
    }
}

pub(crate) fn leave(scene: &mut Scene, at: Vec2) {
    let rules = scene.rules().chests;
    let gold = (rules.gold.at(scene.monster_level(scene.pack)) * scene.dice.finds.between(0.7, 1.3)) as u32;
    let chest = Chest { key: scene.next_key(), at: scene.field.pillars.clear_of(at), gold };
    if scene.chests.len() >= rules.most as usize {
        scene.chests.remove(0);
    }
    scene.chests.push(chest);
}
