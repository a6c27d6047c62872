//! Lairs keep monsters, and send them against the kingdom in ever larger raids.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Building, Creature, Id, Purpose, Ticks};

use crate::{
    Holding, holding,
    monster::{self, Duty},
    reign::ROUND,
    scene::Scene,
    terrain,
};

/// In seconds.
const KEEPER_RETURNS: f32 = 40.0;
/// Each second under attack brings the next raid of one of the map's lairs this much sooner.
const FRENZY: Ticks = Ticks::from_seconds(4);
/// When one of them falls, the others raid within this time.
const REVENGE: Ticks = Ticks::from_seconds(5);
/// The ground that is kept clear round a lair.
pub(crate) const YARD: f32 = 2.5;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Brood {
    /// That of the lair itself, which it keeps from the day that it was raised.
    pub level: u32,
    /// How far its keepers are above the map's monsters.
    pub levels_above: u32,
    pub raids_at: Ticks,
    /// For one that an event has raised: from then on it breeds at half its rate.
    pub wanes_at: Option<Ticks>,
}

/// Sets the map's lairs round the seat, each in a quarter of its own.
pub(crate) fn spread(scene: &mut Scene) {
    let (pack, map) = (scene.pack, scene.map());
    let mut sites: Vec<_> = map.lairs.iter().collect();
    scene.dice.whims.shuffle(&mut sites);
    let (first, arc) = (scene.dice.whims.between(0.0, TAU), TAU / sites.len() as f32);
    for (index, site) in sites.into_iter().enumerate() {
        let building = &pack.buildings[site.building];
        let wished = Vec2::from_angle(first + arc * index as f32) * site.distance * map.radius;
        // It looks further and further afield, and in the end shares its ground rather than be missing.
        let free = (0..400_u16).find_map(|attempt| {
            let at = wished + scene.dice.whims.within(4.0 + f32::from(attempt) / 10.0);
            let at = at.clamp_length_max(map.radius - building.radius);
            terrain::is_free(scene, at, building.radius + YARD).then_some(at)
        });
        let (levels_above, raids_at) = (site.levels_above, site.sleeps.ticks());
        let brood = Brood { level: map.level + levels_above, levels_above, raids_at, wanes_at: None };
        raise(scene, building, free.unwrap_or(wished), brood);
    }
}

pub(crate) fn raise(scene: &mut Scene, building: &Building, at: Vec2, brood: Brood) {
    let lair = Holding { brood: Some(brood), ..Holding::new(scene, building, at, 1) };
    holding::add(scene, lair);
    if let Purpose::Lair { keepers, .. } = building.purpose {
        (0..keepers).for_each(|_| hatch(scene, scene.holdings.len() - 1, true));
    }
}

/// Those of the map's lairs, for an event that names none.
pub(crate) fn natives(scene: &Scene) -> Vec<Id<Creature>> {
    let of = |building: Id<Building>| match &scene.pack.buildings[building].purpose {
        Purpose::Lair { creatures, .. } => creatures.as_slice(),
        _ => &[],
    };
    let lairs = &scene.map().lairs;
    let first = lairs.iter().map(|site| site.sleeps.ticks()).min().unwrap_or_default();
    let awake = lairs.iter().filter(|site| site.sleeps.ticks() <= scene.now.max(first));
    awake.flat_map(|site| of(site.building)).copied().collect()
}

pub(crate) fn breed(scene: &mut Scene) {
    let (pack, now) = (scene.pack, scene.now);
    for index in 0..scene.holdings.len() {
        let lair = &scene.holdings[index];
        let (Some(mut brood), &Purpose::Lair { every, keepers, .. }) =
            (lair.brood, &lair.entry(pack).purpose)
        else {
            continue;
        };
        let kept = scene.monsters.iter().filter(|one| one.keeps() == Some(lair.body.key)).count();
        if kept < keepers as usize && !lair.is_under_attack(now) {
            scene.holdings[index].waited += ROUND.seconds();
        }
        if scene.holdings[index].waited >= KEEPER_RETURNS {
            scene.holdings[index].waited = 0.0;
            hatch(scene, index, true);
        }
        if brood.wanes_at.is_none() && scene.holdings[index].is_under_attack(now) {
            brood.raids_at = brood.raids_at - FRENZY;
        }
        if now >= brood.raids_at {
            let (raiders, wait) = match brood.wanes_at {
                None => (1 + now.0 / scene.map().swells_in.ticks().0.max(1), every),
                Some(wanes_at) => (1, if now < wanes_at { every } else { every * 2.0 }),
            };
            brood.raids_at = now + wait.ticks();
            let room = (scene.rules().monsters.most as usize).saturating_sub(scene.monsters.len());
            (0..raiders).take(room).for_each(|_| hatch(scene, index, false));
        }
        scene.holdings[index].brood = Some(brood);
    }
}

pub(crate) fn avenge(scene: &mut Scene) {
    let soon = scene.now + REVENGE;
    for brood in scene.holdings.iter_mut().filter(|one| one.is_rooted()).filter_map(|one| one.brood.as_mut())
    {
        brood.raids_at = brood.raids_at.min(soon);
    }
}

fn hatch(scene: &mut Scene, index: usize, is_keeper: bool) {
    let (pack, lair) = (scene.pack, &scene.holdings[index]);
    let (Some(brood), Purpose::Lair { creatures, .. }) = (lair.brood, &lair.entry(pack).purpose) else {
        return;
    };
    let (key, at) = (lair.body.key, lair.doorstep(pack, scene.keys));
    let Some(&creature) = scene.dice.births.pick(creatures) else { return };
    let level = scene.monster_level(pack).max(brood.wanes_at.map_or(0, |_| brood.level));
    match is_keeper {
        true => monster::spawn(
            scene,
            (creature, level + brood.levels_above),
            at,
            Duty::Keep { lair: key, is_recalled: false },
        ),
        false => monster::spawn(scene, (creature, level), at, Duty::Raid),
    }
}
