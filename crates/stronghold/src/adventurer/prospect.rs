//! What there is to be done in the kingdom, as every adventurer knows it. It is drawn up once for all.

use glam::Vec2;
use yvaldis_pack::{Activity, Purpose};

use crate::{Body, Key, Task, body::might, scene::Scene};

/// Monsters this near one another are one band.
const BAND: f32 = 12.0;
/// A band this near a building that is under attack is attacking it.
const SIEGE: f32 = 18.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Prospect {
    pub activity: Activity,
    pub about: Key,
    pub at: Vec2,
    pub gold: u32,
    /// Of the work that the gold was offered for.
    pub share_left: f32,
    /// The might of the monsters there.
    pub danger: f32,
    /// That of the guards there, and of the adventurers who are on their way.
    pub guards: f32,
    pub company: f32,
    pub is_lair: bool,
    pub is_at_seat: bool,
}

/// Where each fighter of a side is, and its might.
pub(super) struct Forces(Vec<(Vec2, f32)>);

impl Forces {
    pub fn of<'a>(scene: &Scene, bodies: impl Iterator<Item = &'a Body>) -> Self {
        Self(bodies.map(|body| &scene.field[body.unit]).map(|unit| (unit.at(), might(unit))).collect())
    }

    pub fn near(&self, spot: Vec2) -> f32 {
        self.0.iter().filter(|(at, _)| at.distance_squared(spot) <= BAND * BAND).map(|(_, might)| might).sum()
    }
}

pub(super) fn draw_up(scene: &Scene, monsters: &Forces, guards: &Forces) -> Vec<Prospect> {
    let (pack, mut all) = (scene.pack, Vec::<Prospect>::new());
    let new = |activity, about, at, gold| {
        let bound = scene.adventurers.iter().filter(|one| one.plan.about == Some(about));
        let company = bound.map(|one| might(&scene.field[one.body.unit])).sum::<f32>();
        Prospect {
            activity,
            about,
            at,
            gold,
            share_left: 1.0,
            danger: monsters.near(at),
            guards: guards.near(at),
            company,
            is_lair: false,
            is_at_seat: false,
        }
    };
    let besieged: Vec<_> = scene.royal(pack).filter(|one| one.is_under_attack(scene.now)).collect();
    for (monster, unit) in scene.monsters_in_sight().filter(|(monster, _)| monster.keeps().is_none()) {
        let at = unit.at();
        if all.iter().all(|band| band.at.distance_squared(at) > BAND * BAND) {
            let target = besieged.iter().find(|one| one.at().distance(at) <= SIEGE);
            let activity = if target.is_some() { Activity::Defending } else { Activity::Hunting };
            let is_at_seat = target.is_some_and(|one| one.body.key == scene.holdings[0].body.key);
            all.push(Prospect { is_at_seat, ..new(activity, monster.body.key, at, 0) });
        }
    }
    for holding in scene.holdings.iter().filter(|one| scene.fog.is_known(one.at())) {
        let (key, at) = (holding.body.key, holding.at());
        all.extend(match holding.entry(pack).purpose {
            Purpose::Lair { hoard, .. } => {
                Some(Prospect { is_lair: true, ..new(Activity::Raiding, key, at, hoard) })
            }
            Purpose::Ruins { gold, .. } => Some(new(Activity::Delving, key, at, gold)),
            Purpose::Portal => Some(new(Activity::Exploring, key, at, 0)),
            _ => None,
        });
    }
    let chests = scene.chests.iter().filter(|chest| scene.fog.is_known(chest.at));
    all.extend(chests.map(|chest| new(Activity::Looting, chest.key, chest.at, chest.gold)));
    all.extend(scene.bounties.iter().map(|bounty| {
        let prospect = Prospect {
            share_left: 1.0 - bounty.share_served(pack),
            ..new(Activity::Questing, bounty.key, bounty.at, bounty.gold)
        };
        match bounty.task {
            Task::Attack(key) => Prospect { is_lair: scene.holding(key).is_some(), ..prospect },
            // No one knows what the fog holds.
            _ if !scene.fog.is_known(bounty.at) => Prospect { danger: 0.0, ..prospect },
            _ => prospect,
        }
    }));
    all
}
