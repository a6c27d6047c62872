//! Where an island's groups of creatures make their homes.

use glam::Vec2;
use yvaldis_pack::{
    BossRank, Haunt, Id, Pack,
    land::{Ground, Island},
};
use yvaldis_sim::{Field, GIRTH, Stream};

use crate::group::Group;

/// How many fit spots a group looks at before it takes the one furthest from its neighbours, and how
/// many it tries in order to find them.
const SPOTS: usize = 24;
const TRIES: usize = 1_500;
/// How far a group keeps from a town, so that no one is attacked in the gate.
const TOWN_MARGIN: f32 = 12.0;
/// How far a group keeps from a boss's site, so that it does not join a fight at the site's edge.
const BOSS_MARGIN: f32 = 50.0;
/// A legend's site lies among the homes of others, so less is kept clear.
const LEGEND_MARGIN: f32 = 26.0;
/// So that a party can gather at a dungeon's gate in peace.
const GATE_MARGIN: f32 = 14.0;
/// How far from water a shore reaches.
const SHORE: f32 = 6.0;

pub(crate) fn settle(pack: &Pack, field: &Field, island: Id<Island>, seed: u64) -> Vec<Group> {
    let land = pack.land(island);
    let clearings = clearings(pack, island);
    let is_claimed = |spot: Vec2| {
        is_near_town(field, spot) || clearings.iter().any(|&(centre, margin)| centre.distance(spot) < margin)
    };
    let mut groups = Vec::new();
    let mut taken: Vec<Vec2> = Vec::new();
    for creature in pack.creatures.iter() {
        let dice = &mut Stream::new(seed, creature.id.as_str());
        for habitat in creature.habitats.iter().filter(|habitat| pack.places[habitat.place].island == island)
        {
            let (centre, radius) = (land.centre(habitat.place), pack.places[habitat.place].radius);
            for _ in 0..habitat.groups {
                let spots = (0..TRIES).map(|_| centre + dice.within(radius));
                let open = spots
                    .filter(|&spot| suits(habitat.on, &land.ground, spot) && !is_claimed(spot))
                    .take(SPOTS);
                let room =
                    |spot| taken.iter().map(|other| other.distance_squared(spot)).fold(f32::MAX, f32::min);
                let roomiest = open.map(|spot| (spot, room(spot).sqrt())).max_by(|a, b| a.1.total_cmp(&b.1));
                let roomiest = roomiest.map(|(spot, _)| spot);
                if let Some(home) = habitat.at.map(|at| centre + Vec2::from(at)).or(roomiest) {
                    taken.push(home);
                    groups.push(Group::new(creature, habitat, home, &land.ground, dice));
                }
            }
        }
    }
    groups
}

/// The centre and the radius of each spot that is kept free of homes, other than a town.
fn clearings(pack: &Pack, island: Id<Island>) -> Vec<(Vec2, f32)> {
    let land = pack.land(island);
    let lairs = pack.bosses.iter().filter(|boss| boss.island == island).filter_map(|boss| match boss.rank {
        BossRank::Field => Some((land.site(boss), BOSS_MARGIN)),
        BossRank::Legend | BossRank::Raid => Some((land.site(boss), LEGEND_MARGIN)),
        BossRank::Roaming | BossRank::Room | BossRank::Dungeon => None,
    });
    let gates = pack.dungeons.iter().filter(|dungeon| pack.places[dungeon.gate].island == island);
    let gates = gates.map(|dungeon| (land.centre(dungeon.gate) + Vec2::from(dungeon.gate_at), GATE_MARGIN));
    lairs.chain(gates).collect()
}

fn is_near_town(field: &Field, spot: Vec2) -> bool {
    compass().any(|way| field.is_safe(spot + way * TOWN_MARGIN))
}

pub(crate) fn suits(haunt: Haunt, ground: &Ground, spot: Vec2) -> bool {
    let is_by_water = || compass().any(|way| ground.height(spot + way * SHORE) < 0.0);
    ground.is_free(spot, GIRTH)
        && match haunt {
            Haunt::Anywhere => true,
            Haunt::Shore => ground.height(spot) >= 0.0 && is_by_water(),
            Haunt::Shallows => ground.is_shallows(spot),
            Haunt::Bridge => ground.height(spot) < 0.0 && !ground.is_shallows(spot),
        }
}

fn compass() -> impl Iterator<Item = Vec2> {
    Vec2::AXES.into_iter().flat_map(|axis| [axis, -axis])
}
