//! A building on the map, whoever's it is.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Building, BuildingRank, Id, Pack, Purpose, Rate, Stat, Ticks};
use yvaldis_sim::{GIRTH, Kind, March, Pillar, Side, Stats, Unit, UnitId};

use crate::{
    Body, Key, News, Reign, Works, adventurer, guard, lair::Brood, reign::ROUND, scene::Scene, terrain,
};

/// A building is under attack for this long after a blow.
const ALARM: Ticks = Ticks::from_seconds(6);
/// Its ruler is warned again after this long without one.
const PEACE: Ticks = Ticks::from_seconds(30);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Holding {
    pub body: Body,
    pub building: Id<Building>,
    /// From 1, or 0 until it is built.
    pub rank: u32,
    pub works: Option<Works>,
    pub till: u32,
    /// Seconds towards its next recruit, guard or keeper.
    pub(crate) waited: f32,
    pub(crate) struck_at: Option<Ticks>,
    /// Whether the ruler has been told of it.
    pub(crate) is_found: bool,
    /// For what an event has raised for a while.
    pub(crate) goes_at: Option<Ticks>,
    pub(crate) brood: Option<Brood>,
}

impl Holding {
    pub(crate) fn new(scene: &mut Scene, building: &Building, at: Vec2, rank: u32) -> Self {
        Self {
            body: Body::new(scene, at),
            building: building.id,
            rank,
            works: None,
            till: 0,
            waited: 0.0,
            struck_at: None,
            is_found: building.is_royal(),
            goes_at: None,
            brood: None,
        }
    }

    pub fn at(&self) -> Vec2 {
        self.body.at
    }

    pub fn entry<'a>(&self, pack: &'a Pack) -> &'a Building {
        &pack.buildings[self.building]
    }

    pub fn figures<'a>(&self, pack: &'a Pack) -> &'a BuildingRank {
        self.entry(pack).rank(self.rank)
    }

    pub fn outline(&self, pack: &Pack) -> Pillar {
        Pillar { centre: self.at(), radius: self.entry(pack).radius }
    }

    pub fn is_under_attack(&self, now: Ticks) -> bool {
        self.struck_at.is_some_and(|at| now - at < ALARM)
    }

    /// One of the map's own lairs, all of which must be razed.
    pub fn is_rooted(&self) -> bool {
        self.brood.is_some_and(|brood| brood.wanes_at.is_none())
    }

    /// Where `visitor` stands to deal with it. Each has a spot of their own.
    pub(crate) fn doorstep(&self, pack: &Pack, visitor: Key) -> Vec2 {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        self.at()
            + Vec2::from_angle((visitor % 64) as f32 * GOLDEN_ANGLE) * (self.entry(pack).radius + 2.0 * GIRTH)
    }

    /// Puts it on the field, or brings its unit in line with its rank.
    pub(crate) fn stand(&mut self, scene: &mut Scene) {
        let (pack, entry, figures) = (scene.pack, self.entry(scene.pack), self.figures(scene.pack));
        let level = self.brood.map_or(figures.level, |brood| brood.level);
        let (side, hit) = match entry.is_lair() {
            true => (Side::Beasts, pack.ladder.expected_hit(level, 0.0)),
            false => (Side::Heroes, 1.0),
        };
        let stats: Stats = [
            (Stat::Health, figures.health * hit),
            (Stat::Attack, pack.ladder.attack.at(level)),
            (Stat::Defence, pack.ladder.expected_defence(level)),
        ]
        .into_iter()
        .collect();
        let mut unit = Unit::building(pack, entry, side, (level, stats), self.at(), scene.dice.luck.seed());
        unit.sheltered = !entry.is_lair() && !entry.is_royal();
        if scene.field.unit(self.body.unit).is_none() && !matches!(entry.purpose, Purpose::Portal) {
            scene.field.pillars.raise(self.outline(pack));
        }
        self.body.inhabit(scene, unit);
        let reach = entry.attack.filter(|_| self.rank > 0).and_then(|attack| pack.skills[attack].reach);
        scene.field[self.body.unit].march(March {
            goal: self.at(),
            quarry: None,
            wariness: reach.unwrap_or_default(),
        });
    }
}

impl Reign {
    pub fn holding(&self, key: Key) -> Option<&Holding> {
        self.holdings.iter().find(|holding| holding.body.key == key)
    }

    /// The ruler's.
    pub fn royal<'a>(&'a self, pack: &'a Pack) -> impl Iterator<Item = &'a Holding> {
        self.holdings.iter().filter(|holding| holding.entry(pack).is_royal())
    }

    /// The adventurers or the guards who live in a building.
    pub fn residents(&self, key: Key) -> u32 {
        let adventurers = self.adventurers.iter().filter(|one| one.home == Some(key));
        (adventurers.count() + self.guards.iter().filter(|one| one.post == key).count()) as u32
    }
}

/// Whoever stood there steps aside.
pub(crate) fn add(scene: &mut Scene, mut holding: Holding) {
    holding.stand(scene);
    let Pillar { centre, radius } = holding.outline(scene.pack);
    let inside =
        scene.field.near(centre, radius).filter(|(_, unit)| !matches!(unit.kind(), Kind::Building(_)));
    for (id, at) in inside.map(|(id, unit)| (id, unit.at())).collect::<Vec<_>>() {
        let aside = scene.field.pillars.clear_of(at);
        scene.teleport(id, aside);
    }
    let Reign { chests, field, .. } = &mut *scene.reign;
    chests.iter_mut().for_each(|chest| chest.at = field.pillars.clear_of(chest.at));
    scene.holdings.push(holding);
}

/// Its unit is the caller's to take away.
pub(crate) fn remove(scene: &mut Scene, index: usize) -> Holding {
    let holding = scene.holdings.remove(index);
    let outline = holding.outline(scene.pack);
    scene.field.pillars.fell(outline);
    holding
}

/// What stands at the start of a reign.
pub(crate) fn settle(scene: &mut Scene) {
    let (pack, rules) = (scene.pack, scene.rules());
    let mut seat = Holding::new(scene, &pack.buildings[rules.seat], Vec2::ZERO, 1);
    seat.waited = f32::from(u16::MAX);
    add(scene, seat);
    for &building in &rules.opening {
        raise_near_seat(scene, &pack.buildings[building]);
    }
    fill_beds(scene);
}

pub(crate) fn raise_near_seat(scene: &mut Scene, building: &Building) -> Option<()> {
    let room = building.radius + scene.rules().works.lane;
    let at = [0.16, 0.24, 0.34, 0.5].into_iter().find_map(|far| terrain::site(scene, [0.1, far], room))?;
    let holding = Holding::new(scene, building, at, 1);
    add(scene, holding);
    Some(())
}

pub(crate) fn note_blow(scene: &mut Scene, unit: UnitId) {
    let now = scene.now;
    let Some(holding) = scene.holdings.iter_mut().find(|one| one.body.unit == unit) else { return };
    let (building, at, last) = (holding.building, holding.at(), holding.struck_at.replace(now));
    if last.is_none_or(|last| now - last >= PEACE) && scene.pack.buildings[building].is_royal() {
        scene.tell(News::Attacked { building, at });
    }
}

/// Guilds recruit, and garrisons replace their guards.
pub(crate) fn fill_beds(scene: &mut Scene) {
    let pack = scene.pack;
    for index in 0..scene.holdings.len() {
        let holding = &scene.holdings[index];
        let (every, rate) = match holding.entry(pack).purpose {
            Purpose::Guild { every, .. } => (every, scene.rates[Rate::Recruiting]),
            Purpose::Garrison { every, .. } => (every, 1.0),
            _ => continue,
        };
        let (key, figures, door) =
            (holding.body.key, holding.figures(pack), holding.doorstep(pack, scene.keys));
        let has_bed = holding.rank > 0 && scene.residents(key) < figures.beds;
        let holding = &mut scene.holdings[index];
        // The wait runs while it is built too, so that its first resident comes soon after.
        if has_bed || holding.rank == 0 {
            holding.waited += ROUND.seconds() * rate;
        }
        if has_bed && holding.waited >= every.0 {
            holding.waited = 0.0;
            match holding.entry(pack).purpose {
                Purpose::Guild { class, .. } => _ = adventurer::recruit(scene, (class, 1), door, Some(key)),
                Purpose::Garrison { guard, .. } => guard::enlist(scene, guard, key, figures.level, door),
                _ => {}
            }
        }
    }
}
