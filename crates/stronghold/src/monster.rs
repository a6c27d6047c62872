//! Monsters, and what each is after.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Creature, Id, Ticks};
use yvaldis_sim::{March, Side, Unit};

use crate::{Body, Holding, Key, Person, Reign, scene::Scene};

const WARINESS: f32 = 7.0;
/// How far from its lair a keeper is drawn, and how near it must be to turn and fight again.
const LEASH: f32 = 26.0;
const HOME: f32 = 12.0;
/// How long one that shoots keeps its distance.
const SKIRMISH: Ticks = Ticks::from_seconds(8);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Monster {
    pub body: Body,
    pub breed: Breed,
    /// What it has stolen. Its death gives it back.
    pub swag: u32,
    pub(crate) duty: Duty,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breed {
    Creature { id: Id<Creature>, level: u32 },
    Turncoat(Person),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Duty {
    Keep {
        lair: Key,
        is_recalled: bool,
    },
    /// Goes for the nearest of the ruler's buildings.
    Raid,
    /// Goes for the seat.
    Storm,
    /// Goes for the nearest shop, and takes this much with each blow on a building.
    Plunder {
        steals: u32,
    },
}

impl Monster {
    pub(crate) fn keeps(&self) -> Option<Key> {
        match self.duty {
            Duty::Keep { lair, .. } => Some(lair),
            _ => None,
        }
    }

    pub(crate) fn stand(&mut self, scene: &mut Scene) {
        let (pack, at, seed) = (scene.pack, self.body.at, scene.dice.luck.seed());
        let mut unit = match &self.breed {
            &Breed::Creature { id, level } => {
                let mut unit = Unit::creature(pack, &pack.creatures[id], level, at, seed);
                unit.fighter.rebase(pack, unit.fighter.base().with(&scene.rules().monsters.modifiers));
                unit.besieging(Ticks(0), SKIRMISH).arriving(scene.now)
            }
            Breed::Turncoat(person) => person.unit(pack, Side::Beasts, at, seed),
        };
        unit.march(March { goal: at, quarry: None, wariness: WARINESS });
        self.body.inhabit(scene, unit);
    }
}

impl Reign {
    pub fn monsters_in_sight(&self) -> impl Iterator<Item = (&Monster, &Unit)> {
        let all = self.monsters.iter().map(|monster| (monster, &self.field[monster.body.unit]));
        all.filter(|(_, unit)| self.fog.is_visible(unit.at()))
    }
}

pub(crate) fn spawn(scene: &mut Scene, (id, level): (Id<Creature>, u32), at: Vec2, duty: Duty) {
    let body = Body::new(scene, at);
    add(scene, Monster { body, breed: Breed::Creature { id, level }, swag: 0, duty });
}

pub(crate) fn add(scene: &mut Scene, mut monster: Monster) {
    monster.stand(scene);
    scene.monsters.push(monster);
}

pub(crate) fn command(scene: &mut Scene) {
    let pack = scene.pack;
    let Reign { monsters, holdings, field, .. } = &mut *scene.reign;
    let royal: Vec<&Holding> = holdings.iter().filter(|one| one.entry(pack).is_royal()).collect();
    for monster in monsters {
        let (key, here) = (monster.body.key, field[monster.body.unit].at());
        let nearest = |is_wanted: &dyn Fn(&Holding) -> bool| {
            let wanted = royal.iter().copied().filter(|one| is_wanted(one));
            wanted.min_by(|a, b| a.at().distance_squared(here).total_cmp(&b.at().distance_squared(here)))
        };
        let mark = match &mut monster.duty {
            Duty::Keep { lair, is_recalled } => {
                let Some(lair) = holdings.iter().find(|one| one.body.key == *lair) else {
                    monster.duty = Duty::Raid;
                    continue;
                };
                *is_recalled = here.distance(lair.at()) > if *is_recalled { HOME } else { LEASH };
                let wariness = match *is_recalled {
                    true => 0.0,
                    false if lair.is_under_attack(field.now()) => LEASH,
                    false => WARINESS,
                };
                field[monster.body.unit].march(March {
                    goal: lair.doorstep(pack, key),
                    quarry: None,
                    wariness,
                });
                continue;
            }
            Duty::Raid => nearest(&|_| true),
            Duty::Storm => None,
            Duty::Plunder { .. } => {
                nearest(&|one| one.entry(pack).sells.is_some() && one.figures(pack).yields > 0)
                    .or_else(|| nearest(&|_| true))
            }
        };
        let mark = mark.unwrap_or(&holdings[0]);
        field[monster.body.unit].march(March {
            goal: mark.at(),
            quarry: Some(mark.body.unit),
            wariness: WARINESS,
        });
    }
}
