//! Spies pass for adventurers, and bleed the treasury until they are found out.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Creature, Id, Purpose, Ticks};
use yvaldis_sim::{March, Side};

use crate::{
    Body, Breed, Monster, News, Person, adventurer,
    monster::{self, Duty},
    scene::Scene,
    terrain, treasury,
};

/// A guard who comes this near sees through the disguise.
const SCRUTINY: f32 = 4.0;
const DOORSTEP: f32 = 1.5;
/// The chance, in each second at one door, of moving on to another.
const RESTLESSNESS: f32 = 0.1;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Spy {
    pub body: Body,
    pub guise: Person,
    pub creature: Id<Creature>,
    pub swag: u32,
    pub goal: Vec2,
    steals: u32,
    /// They slip away then, with all that they have taken.
    leaves_at: Ticks,
}

impl Spy {
    pub(crate) fn stand(&mut self, scene: &mut Scene) {
        let mut unit = self.guise.unit(scene.pack, Side::Townsfolk, self.body.at, scene.dice.luck.seed());
        unit.march(March { goal: self.goal, ..March::default() });
        self.body.inhabit(scene, unit);
    }
}

pub(crate) fn send(scene: &mut Scene, creature: Id<Creature>, steals: u32, leaves_at: Ticks) {
    let (at, class, level) =
        (terrain::spot(scene, [0.3, 0.4], 1.0), adventurer::any_class(scene), scene.mean_level());
    let (body, guise) = (Body::new(scene, at), Person::born(scene, class, level));
    let goal = pick_door(scene, &body);
    let mut spy = Spy { body, guise, creature, swag: 0, goal, steals, leaves_at };
    spy.stand(scene);
    scene.spies.push(spy);
}

/// They keep away from guards' doors, if there are others.
fn pick_door(scene: &mut Scene, body: &Body) -> Vec2 {
    let pack = scene.pack;
    let unguarded =
        scene.royal(pack).filter(|one| !matches!(one.entry(pack).purpose, Purpose::Garrison { .. }));
    let doors: Vec<Vec2> = unguarded.map(|one| one.doorstep(pack, body.key)).collect();
    let seat = scene.holdings[0].doorstep(pack, body.key);
    scene.dice.whims.pick(&doors).copied().unwrap_or(seat)
}

pub(crate) fn prowl(scene: &mut Scene) {
    for index in (0..scene.spies.len()).rev() {
        let Spy { body, goal, steals, leaves_at, .. } = scene.spies[index].clone();
        let here = scene.field[body.unit].at();
        if scene.now >= leaves_at {
            scene.spies.remove(index);
            scene.dismiss(body.unit);
        } else if scene
            .guards
            .iter()
            .any(|guard| scene.field[guard.body.unit].at().distance(here) <= SCRUTINY)
        {
            unmask(scene, index);
        } else if here.distance(scene.field.pillars.clear_of(goal)) <= DOORSTEP {
            // The loss shows at the seat, so that it does not give them away.
            scene.spies[index].swag += treasury::steal(scene, steals, Vec2::ZERO);
            if scene.dice.whims.chance(RESTLESSNESS) {
                let goal = pick_door(scene, &body);
                scene.spies[index].goal = goal;
                scene.field[body.unit].march(March { goal, ..March::default() });
            }
        }
    }
}

/// The monster that they are is the last of the reign's.
pub(crate) fn unmask(scene: &mut Scene, index: usize) {
    let Spy { body, guise, creature, swag, .. } = scene.spies.remove(index);
    let (at, level) = (scene.dismiss(body.unit), scene.monster_level(scene.pack));
    let body = Body::new(scene, at);
    monster::add(
        scene,
        Monster { body, breed: Breed::Creature { id: creature, level }, swag, duty: Duty::Raid },
    );
    scene.tell(News::Unmasked { name: guise.name, at });
}
