//! What an event's acts do to the map. Those that fall on adventurers are in `fortunes`.

use glam::Vec2;
use yvaldis_pack::{Act, Approach, Building, Circle, Creature, Id, Status, Ticks};
use yvaldis_sim::{Cause, UnitId};

use super::{Running, fortunes};
use crate::{
    Breed, Holding, chest, holding,
    lair::{self, Brood},
    monster::{self, Duty},
    scene::Scene,
    spy, terrain, treasury,
};

/// How much of the fog is lifted round what an event shows.
const GLIMPSE: f32 = 8.0;

/// Where an event's acts have reached, and whom they have singled out.
#[derive(Default)]
pub(super) struct Trace {
    pub spots: Vec<Vec2>,
    pub names: Vec<String>,
}

impl Running {
    pub(super) fn scaled(&self, count: f32) -> u32 {
        ((count * self.intensity).round() as u32).max(1)
    }

    /// When what it brings for a while goes again.
    pub(super) fn lease(&self) -> Option<Ticks> {
        (self.ends_at > self.started).then_some(self.ends_at)
    }
}

pub(super) fn perform(scene: &mut Scene, act: &Act, running: &Running, trace: &mut Trace) {
    let (pack, spots) = (scene.pack, &mut trace.spots);
    match *act {
        Act::Spawn { ref creatures, count, from, levels_above, steals } => {
            let duty = if steals > 0 { Duty::Plunder { steals } } else { Duty::Storm };
            spots.extend(invade(scene, creatures, (running.scaled(count), levels_above), from, duty));
        }
        Act::Infiltrate { creature, count, steals } => {
            // Where they come in is their secret.
            (0..running.scaled(count))
                .for_each(|_| spy::send(scene, creature, steals, running.lease().unwrap_or(Ticks::NEVER)));
        }
        Act::Raise { building, copies, distance } => {
            spots.extend(
                (0..copies).filter_map(|_| raise(scene, &pack.buildings[building], distance, running)),
            );
        }
        Act::Batter { damage } => {
            for (id, at) in walls(scene) {
                let fighter = &scene.field[id].fighter;
                let amount =
                    (damage * running.intensity * fighter.takes).round().min((fighter.health - 1.0).floor());
                if amount >= 1.0 {
                    scene.stage(|field, pack, events| {
                        field.harm(pack, id, amount, Cause::Event(running.event), events)
                    });
                }
                spots.push(at);
            }
        }
        Act::Mend => {
            for (id, at) in walls(scene) {
                scene.field[id].fighter.fill();
                spots.push(at);
            }
        }
        Act::Chests { count, distance } => {
            for _ in 0..running.scaled(count) {
                let at = terrain::spot(scene, distance, 1.5);
                chest::leave(scene, at);
                scene.fog.explore(at, GLIMPSE);
                spots.push(at);
            }
        }
        Act::Reveal => {
            *spots = scene.chests.iter().rev().map(|chest| chest.at).collect();
            spots.iter().for_each(|&at| scene.fog.explore(at, GLIMPSE));
        }
        Act::Enrich { on: Circle::Buildings, gold } => {
            for holding in scene.holdings.iter_mut().filter(|one| one.entry(pack).is_royal()) {
                holding.till = holding.till.saturating_add(running.scaled(gold as f32));
                spots.push(holding.at());
            }
        }
        Act::Treasury { gold } => {
            let sum = running.scaled(gold.unsigned_abs() as f32);
            if gold < 0 {
                _ = treasury::steal(scene, sum, Vec2::ZERO)
            } else {
                scene.receive(sum)
            }
            spots.push(Vec2::ZERO);
        }
        Act::Exalt { on: Circle::Monsters, levels, status } => spots.extend(mutate(scene, levels, status)),
        _ => fortunes::perform(scene, act, running, trace),
    }
}

fn walls(scene: &Scene) -> Vec<(UnitId, Vec2)> {
    scene.royal(scene.pack).map(|one| (one.body.unit, one.at())).collect()
}

/// They come in bands, each from a side of its own.
fn invade(
    scene: &mut Scene,
    creatures: &[Id<Creature>],
    (count, above): (u32, u32),
    from: Approach,
    duty: Duty,
) -> Vec<Vec2> {
    const BAND: u32 = 3;
    let creatures = if creatures.is_empty() { lair::natives(scene) } else { creatures.to_vec() };
    let distance = match from {
        Approach::Edge => [0.9, 0.98],
        Approach::Seat => [0.14, 0.26],
    };
    let (level, mut gate, mut spots) = (scene.monster_level(scene.pack) + above, Vec2::ZERO, Vec::new());
    let room = (2 * scene.rules().monsters.most).saturating_sub(scene.monsters.len() as u32);
    for index in 0..count.min(room) {
        if index % BAND == 0 {
            gate = terrain::spot(scene, distance, 1.0);
        }
        let Some(&creature) = scene.dice.acts.pick(&creatures) else { break };
        let at = terrain::beside(scene, gate, 3.0);
        monster::spawn(scene, (creature, level), at, duty);
        scene.fog.explore(at, GLIMPSE);
        spots.push(at);
    }
    spots
}

fn raise(scene: &mut Scene, building: &Building, distance: [f32; 2], running: &Running) -> Option<Vec2> {
    /// Before the first of its brood sets out.
    const STIRRING: Ticks = Ticks::from_seconds(10);
    let room = building.radius + lair::YARD;
    let at = terrain::site(scene, distance, room).or_else(|| terrain::site(scene, [0.1, 0.95], room))?;
    if building.is_lair() {
        let level = scene.monster_level(scene.pack) + running.intensity as u32;
        let brood =
            Brood { level, levels_above: 0, raids_at: scene.now + STIRRING, wanes_at: Some(running.ends_at) };
        lair::raise(scene, building, at, brood);
    } else {
        let holding = Holding { goes_at: running.lease(), ..Holding::new(scene, building, at, 1) };
        holding::add(scene, holding);
    }
    // The event's own banner announces it.
    scene.holdings.last_mut()?.is_found = true;
    scene.fog.explore(at, building.radius + GLIMPSE);
    Some(at)
}

/// It falls on one in sight if there is any, and that one then makes for the kingdom.
fn mutate(scene: &mut Scene, levels: u32, status: Id<Status>) -> Option<Vec2> {
    let seen: Vec<_> = scene.monsters_in_sight().map(|(monster, _)| monster.body.key).collect();
    let all: Vec<_> = scene.monsters.iter().map(|monster| monster.body.key).collect();
    let key = *scene.dice.acts.pick(if seen.is_empty() { &all } else { &seen })?;
    let index = all.iter().position(|&other| other == key)?;
    let mut monster = scene.monsters.remove(index);
    match &mut monster.breed {
        Breed::Creature { level, .. } => *level += levels,
        Breed::Turncoat(person) => person.level += levels,
    }
    monster.body.marks.push(status);
    monster.duty = Duty::Raid;
    let unit = monster.body.unit;
    monster::add(scene, monster);
    scene.field[unit].fighter.fill();
    let at = scene.field[unit].at();
    scene.fog.explore(at, GLIMPSE);
    Some(at)
}
