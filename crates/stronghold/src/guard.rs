//! Guards keep to their post, and go for whatever is seen near it.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::expected_stats;
use yvaldis_pack::{Ally, Id, Ticks};
use yvaldis_sim::{March, Unit};

use crate::{Body, Key, reign::ROUND, scene::Scene, terrain};

/// How far from its post's walls a guard goes after a monster, and how far it strolls.
const BEAT: f32 = 24.0;
const STROLL: f32 = 9.0;
const STROLLS_EVERY: Ticks = Ticks::from_seconds(12);
const WARINESS: f32 = 8.0;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Guard {
    pub body: Body,
    pub ally: Id<Ally>,
    pub level: u32,
    /// Once it is gone, the guard keeps the seat.
    pub post: Key,
    spot: Vec2,
}

impl Guard {
    pub(crate) fn stand(&mut self, scene: &mut Scene) {
        let (pack, ally) = (scene.pack, &scene.pack.allies[self.ally]);
        let stats = expected_stats(pack, &pack.classes[ally.class], self.level);
        let mut unit = Unit::ally(pack, ally, (self.level, stats), self.body.at, scene.dice.luck.seed());
        unit.march(March { goal: self.spot, quarry: None, wariness: WARINESS });
        self.body.inhabit(scene, unit);
    }
}

pub(crate) fn enlist(scene: &mut Scene, ally: Id<Ally>, post: Key, level: u32, at: Vec2) {
    let mut guard = Guard { body: Body::new(scene, at), ally, level, post, spot: at };
    guard.stand(scene);
    scene.guards.push(guard);
}

pub(crate) fn promote(scene: &mut Scene, post: Key, level: u32) {
    let mut guards = std::mem::take(&mut scene.guards);
    for guard in guards.iter_mut().filter(|guard| guard.post == post) {
        guard.level = level;
        guard.stand(scene);
    }
    scene.guards = guards;
}

pub(crate) fn command(scene: &mut Scene) {
    let round = scene.now.0 / ROUND.0;
    let seen: Vec<Vec2> = scene.monsters_in_sight().map(|(_, unit)| unit.at()).collect();
    for index in 0..scene.guards.len() {
        let Guard { body: Body { key, unit, .. }, post, .. } = scene.guards[index];
        let post = scene.holding(post).unwrap_or(&scene.holdings[0]).outline(scene.pack);
        if (round + key).is_multiple_of(STROLLS_EVERY.0 / ROUND.0) {
            scene.guards[index].spot = terrain::beside(scene, post.centre, post.radius + STROLL);
        }
        let here = scene.field[unit].at();
        let near = seen.iter().copied().filter(|at| at.distance(post.centre) <= post.radius + BEAT);
        let intruder = near.min_by(|a, b| a.distance_squared(here).total_cmp(&b.distance_squared(here)));
        let has_strayed = here.distance(post.centre) > post.radius + BEAT + WARINESS;
        let (goal, wariness) =
            (intruder.unwrap_or(scene.guards[index].spot), if has_strayed { 0.0 } else { WARINESS });
        scene.field[unit].march(March { goal, quarry: None, wariness });
    }
}
