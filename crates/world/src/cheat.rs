//! What a sandbox lets a player do, to see any part of the game at once.

use glam::Vec2;
use yvaldis_account::{Account, Boon, Progress, Whereabouts};
use yvaldis_pack::{Boss, Course, Creature, Haunt, Id, Incident, Npc, Pack, Quest, Thread, land::Place};
use yvaldis_sim::{Kind, Unit};

use crate::{
    Dealing, Delve, Event, Marker,
    group::{self, open_ground},
    incident::Incidents,
    scene::Scene,
    town::law,
    wildlife::Wildlife,
};

/// Just out of a boss's sight.
const BOSS_DISTANCE: f32 = 18.0;
const WITHIN_A_ROOM: f32 = 13.0;
/// To one side, so that the hero does not hide them from the camera.
const BESIDE_NPC: Vec2 = Vec2::new(-2.0, 1.5);
const SPAWN_DISTANCE: f32 = 8.0;
const LARGEST_SPAWN: u32 = 30;
const SOUTH: Vec2 = Vec2::Y;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cheat {
    Boon(Boon),
    GoTo(Spot),
    /// So many of them, with their company, whatever the hour.
    SpawnCreature(Id<Creature>, u32),
    SpawnBoss(Id<Boss>),
    /// Starts it afresh, with every quest before it done and the level that it needs.
    Quest(Id<Quest>),
    /// If it belongs to this island.
    Incident(Id<Incident>),
    Regard(Regard, i32),
    /// Starts a dungeon again with this many rooms cleared.
    Room(u32),
    /// Each boss that is in a fight sets its next.
    Ordeal,
    /// So many creatures run about, within a radius or all over the island, and the hero joins them.
    Throng(u32, Option<f32>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Regard {
    Affinity(Id<Npc>),
    Reputation(Id<Place>),
    Karma,
    /// Ranks held.
    Training(Id<Course>),
    /// Mind and Luck.
    Wits,
}

/// On any island.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spot {
    Place(Id<Place>),
    Boss(Id<Boss>),
    Npc(Id<Npc>),
}

pub(crate) fn apply(
    scene: &mut Scene,
    (wildlife, incidents, delve): (&mut Wildlife, &mut Incidents, &mut Option<Delve>),
    cheat: Cheat,
) {
    let (pack, ground, hero) = (scene.pack, scene.ground(), scene.hero());
    let ahead = open_ground(ground, hero.at() + hero.facing * SPAWN_DISTANCE);
    let (field, account, dice) = (&mut *scene.field, &mut scene.player.account, &mut scene.player.loot);
    match cheat {
        Cheat::Boon(boon) => boon.apply(pack, account, field.conditions),
        Cheat::GoTo(spot) => {
            let to = spot.whereabouts(scene);
            if scene.field.island() != Some(to.island) {
                return scene.events.push(Event::Sailed { player: scene.player.id, to });
            }
            scene.field.teleport(pack, scene.player.unit, to.at.into(), scene.happenings);
        }
        Cheat::SpawnCreature(id, count) => {
            let count = count.clamp(1, LARGEST_SPAWN);
            for (id, home) in
                group::muster(&pack.creatures[id], count, (ahead, Haunt::Anywhere), ground, dice)
            {
                let unit = Unit::creature(pack, &pack.creatures[id], account.level, home, dice.seed());
                field.add(unit.arriving(field.now()));
            }
        }
        Cheat::SpawnBoss(id) => _ = field.add(Unit::boss(pack, &pack.bosses[id], ahead, dice.seed())),
        Cheat::Quest(quest) => skip_to(pack, account, &pack.quests[quest]),
        Cheat::Incident(incident) => incidents.provoke(pack, field, incident),
        Cheat::Room(cleared) => {
            if let Some(doorway) = delve.as_mut().map(|delve| delve.restart(pack, field, cleared)) {
                field.teleport(pack, scene.player.unit, doorway, scene.happenings);
            }
        }
        Cheat::Ordeal => {
            let fighting = field.units().filter(|(_, unit)| unit.is_fighting(field.now())).map(|(id, _)| id);
            fighting.collect::<Vec<_>>().into_iter().for_each(|id| field[id].hasten_ordeal());
        }
        Cheat::Throng(size, radius) => {
            if let Some(spot) = wildlife.crowd(pack, field, size, radius) {
                field.teleport(pack, scene.player.unit, spot, scene.happenings);
            }
        }
        Cheat::Regard(regard, points) => regard.set(pack, account, points),
    }
    scene.conclude(Dealing::Upkeep);
    law::brand(scene);
    if matches!(cheat, Cheat::Quest(_)) || matches!(cheat, Cheat::Boon(boon) if boon.remakes_hero()) {
        scene.player.restore(scene.field);
    }
    scene.events.push(Event::Experience { player: scene.player.id, gained: 0 });
}

fn skip_to(pack: &Pack, account: &mut Account, quest: &Quest) {
    let journal = &mut account.journal;
    let mut earlier = quest.needs.after.clone();
    while let Some(id) = earlier.pop() {
        journal.active.remove(&id);
        if journal.done.insert(id, 0).is_none() {
            earlier.extend(&pack.quests[id].needs.after);
        }
    }
    let is_main = |id| pack.quests.get(id).is_some_and(|quest| quest.thread == Thread::Main);
    journal.active.retain(|&id, _| !(is_main(id) && is_main(quest.id)));
    journal.done.remove(&quest.id);
    journal.active.insert(quest.id, Progress::at(quest, 0));
    account.level = account.level.max(quest.needs.level);
}

impl Regard {
    fn set(self, pack: &Pack, account: &mut Account, points: i32) {
        let standing = &mut account.standing;
        match self {
            Self::Affinity(npc) => standing.rapport(pack, npc).affinity = points.clamp(0, 100),
            Self::Reputation(town) => _ = standing.towns.insert(town, points),
            Self::Training(course) => {
                _ = account
                    .ranks
                    .insert(course, points.clamp(0, pack.courses[course].ranks.len() as i32) as u32)
            }
            Self::Karma => standing.karma = points.min(0),
            Self::Wits => (standing.mind, standing.luck) = (points.unsigned_abs(), points.unsigned_abs()),
        }
    }
}

impl Spot {
    fn whereabouts(self, scene: &Scene) -> Whereabouts {
        let pack = scene.pack;
        let (marker, offset) = match self {
            Self::Place(place) => (Marker::at(pack, place, pack.places[place].arrival), Vec2::ZERO),
            Self::Boss(boss) => {
                let boss = &pack.bosses[boss];
                let distance = if boss.is_in_a_dungeon() { WITHIN_A_ROOM } else { BOSS_DISTANCE };
                (Marker::at(pack, boss.clearing, boss.at), SOUTH * distance)
            }
            Self::Npc(npc) => (Marker::of(pack, npc, scene.today.conditions.period), BESIDE_NPC),
        };
        let mut units = scene.field.units().map(|(_, unit)| unit);
        let walking = marker.npc.and_then(|npc| units.find(|unit| unit.kind() == Kind::Npc(npc)));
        let (at, ground) = (walking.map_or(marker.at, Unit::at), &pack.land(marker.island).ground);
        // A stall or a wall may push the usual spot out of earshot.
        let ways = [offset, offset.perp(), -offset.perp(), -offset].map(|way| open_ground(ground, at + way));
        let near =
            ways.into_iter().find(|spot| marker.npc.is_none() || spot.distance(at) <= offset.length() + 0.5);
        Whereabouts { island: marker.island, at: near.unwrap_or(at).into() }
    }
}
