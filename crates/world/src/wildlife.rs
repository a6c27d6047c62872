//! Where an island's creatures live, and their return after they are killed.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{
    Creature, Habitat, Id, Pack, Ticks,
    land::{Ground, Island},
};
use yvaldis_sim::{Field, GIRTH, Stream, Unit, UnitId};

/// How many spots a group looks at before it takes the one furthest from its neighbours.
const SPOTS: usize = 24;
/// How far a group keeps from a town, so that no one is attacked in the gate.
const TOWN_MARGIN: f32 = 12.0;
/// How far a group keeps from a boss's site, so that it does not join a fight at the site's edge.
const BOSS_MARGIN: f32 = 50.0;
/// How far from their group's centre its members live.
const HUDDLE: f32 = 1.8;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Group {
    creature: Id<Creature>,
    level: u32,
    respawn: Ticks,
    /// Each member's home, and its unit while it lives.
    members: Vec<(Vec2, Option<UnitId>)>,
    returns_at: Ticks,
    seeds: Stream,
}

pub(crate) fn settle(pack: &Pack, field: &Field, island: Id<Island>, seed: u64) -> Vec<Group> {
    let land = pack.land(island);
    let is_near_boss = |spot: Vec2| {
        let mut bosses = pack.bosses.iter().filter(|boss| boss.island == island);
        bosses.any(|boss| land.site(boss).distance(spot) < BOSS_MARGIN)
    };
    let is_claimed = |spot| is_near_town(field, spot) || is_near_boss(spot);
    let mut groups = Vec::new();
    let mut taken: Vec<Vec2> = Vec::new();
    for creature in pack.creatures.iter() {
        let dice = &mut Stream::new(seed, creature.id.as_str());
        for habitat in creature.habitats.iter().filter(|habitat| pack.places[habitat.place].island == island)
        {
            let (centre, radius) = (land.centre(habitat.place), pack.places[habitat.place].radius);
            for _ in 0..habitat.groups {
                let spots = (0..SPOTS).map(|_| centre + dice.within(radius));
                let open = spots.filter(|&spot| land.ground.is_free(spot, GIRTH) && !is_claimed(spot));
                let room =
                    |spot: &Vec2| taken.iter().map(|other| other.distance(*spot)).fold(f32::MAX, f32::min);
                let roomiest = open.max_by(|a, b| room(a).total_cmp(&room(b)));
                if let Some(home) = habitat.at.map(|at| centre + Vec2::from(at)).or(roomiest) {
                    taken.push(home);
                    groups.push(Group::new(creature.id, habitat, home, &land.ground, dice));
                }
            }
        }
    }
    groups
}

fn is_near_town(field: &Field, spot: Vec2) -> bool {
    Vec2::AXES.iter().flat_map(|&axis| [axis, -axis]).any(|way| field.is_safe(spot + way * TOWN_MARGIN))
}

impl Group {
    fn new(
        creature: Id<Creature>,
        habitat: &Habitat,
        centre: Vec2,
        ground: &Ground,
        dice: &mut Stream,
    ) -> Self {
        let size = dice.whole(habitat.group_size[0], habitat.group_size[1]);
        let home = |member| {
            let beside = centre + dice.within(HUDDLE);
            (if member > 0 && ground.is_free(beside, GIRTH) { beside } else { centre }, None)
        };
        Self {
            creature,
            members: (0..size).map(home).collect(),
            level: dice.whole(habitat.levels[0], habitat.levels[1]),
            respawn: habitat.respawn.ticks(),
            returns_at: Ticks(0),
            seeds: Stream::new(dice.seed(), "members"),
        }
    }

    /// Notes a death, if it was one of its own.
    pub fn mourn(&mut self, dead: UnitId, now: Ticks) {
        if let Some((_, member)) = self.members.iter_mut().find(|(_, member)| *member == Some(dead)) {
            *member = None;
            self.returns_at = now + self.respawn;
        }
    }

    /// Replaces its dead when it is time, but never in the middle of a fight.
    pub fn replenish(&mut self, pack: &Pack, field: &mut Field) {
        let now = field.now();
        let mut living = self.members.iter().filter_map(|(_, member)| *member);
        if now < self.returns_at || living.any(|member| field[member].is_fighting(now)) {
            return;
        }
        self.returns_at = Ticks::NEVER;
        let creature = &pack.creatures[self.creature];
        for (home, member) in self.members.iter_mut().filter(|(_, member)| member.is_none()) {
            *member = Some(field.add(Unit::creature(pack, creature, self.level, *home, self.seeds.seed())));
        }
    }
}
