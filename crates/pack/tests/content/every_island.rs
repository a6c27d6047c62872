//! The rules that every island of the pack keeps.

use glam::Vec2;
use yvaldis_pack::{
    Boss, Tables,
    land::{
        Ground, Land, Place, Road,
        sites::{ARENA, FROM_RIVAL, FROM_SAFETY, UNEVENNESS},
    },
    testing::pack,
};

pub(super) const WALKER: f32 = 0.5;
/// A traveller steps ashore within a hero's reach of whoever keeps the ferry.
const QUAYSIDE: f32 = 4.0;

fn lands() -> impl Iterator<Item = &'static Land> {
    pack().open_islands().map(|island| pack().land(island))
}

fn places(land: &Land) -> impl Iterator<Item = &'static Place> {
    pack().places.iter().filter(|place| place.island == land.island)
}

fn bosses<'a>(tables: &'a Tables, land: &Land) -> impl Iterator<Item = &'a Boss> {
    tables.field_bosses().filter(|boss| boss.island == land.island)
}

fn arrival(land: &Land, place: &Place) -> Vec2 {
    land.centre(place.id) + Vec2::from(place.arrival)
}

fn port(land: &Land) -> &'static Place {
    let has_ferry = |place: &&Place| pack().npcs.iter().any(|npc| npc.ferries && npc.place == place.id);
    places(land).find(has_ferry).unwrap_or_else(|| panic!("{} has no ferry keeper", land.island))
}

/// Points about half a unit apart along the middle of a road.
pub(super) fn paces(road: &Road) -> impl Iterator<Item = Vec2> {
    let along = |step: &[[f32; 2]], pace: u8| Vec2::from(step[0]).lerp(step[1].into(), f32::from(pace) / 6.0);
    road.through.windows(2).flat_map(move |step| (0..6).map(move |pace| along(step, pace)))
}

pub(super) fn assert_sites_keep_the_rules(tables: &Tables, land: &Land) {
    let from_safety = |boss| {
        let towns = tables.places.iter().filter(|place| place.safe && place.island == land.island);
        let gaps = towns.map(|town| land.site(boss).distance(land.centre(town.id)) - town.radius);
        gaps.fold(f32::MAX, f32::min)
    };
    for boss in bosses(tables, land) {
        let site = land.site(boss);
        assert!(from_safety(boss) >= FROM_SAFETY, "{} is too near a town", boss.id);
        assert!(land.ground.obstacles().iter().all(|one| one.push(site, ARENA).is_none()), "{}", boss.id);
        for bearing in 0..36_u8 {
            let reach = Vec2::from_angle(f32::from(bearing) * 10_f32.to_radians()) * ARENA;
            for point in [0.25, 0.5, 0.75, 1.0].map(|share| site + reach * share) {
                assert!(land.ground.bears(point), "{}'s arena is under water at {point}", boss.id);
                let rise = (land.ground.height(point) - land.ground.height(site)).abs();
                assert!(rise <= UNEVENNESS, "{}'s arena rises {rise} at {point}", boss.id);
            }
        }
        for rival in bosses(tables, land).filter(|rival| rival.id != boss.id) {
            assert!(site.distance(land.site(rival)) >= FROM_RIVAL, "{} crowds {}", boss.id, rival.id);
            let is_in_order = boss.level >= rival.level || from_safety(boss) < from_safety(rival);
            assert!(is_in_order, "{} lies further out than {}", boss.id, rival.id);
        }
    }
}

/// Which whole points a walker can reach from `start`.
fn flood(ground: &Ground, start: Vec2) -> impl Fn(Vec2) -> bool {
    let (side, half) = (ground.size as usize, ground.size / 2.0);
    let index = move |point: Vec2| (point.y + half) as usize * side + (point.x + half) as usize;
    let mut reached = vec![false; side * side];
    let mut frontier = vec![start.round()];
    while let Some(point) = frontier.pop() {
        for next in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|step| point + step) {
            if !reached[index(next)] && ground.is_free(next, WALKER) {
                reached[index(next)] = true;
                frontier.push(next);
            }
        }
    }
    move |point| reached[index(point.round())]
}

#[test]
fn bosses_have_open_level_sites_far_from_safety() {
    lands().for_each(|land| assert_sites_keep_the_rules(pack(), land));
}

#[test]
fn roads_and_trails_are_dry_and_clear() {
    let mut flaws = Vec::new();
    for land in lands() {
        let trails = bosses(pack(), land).map(|boss| {
            let trail = land.roads.iter().find(|road| road.through.last() == Some(&land.site(boss).into()));
            trail.expect("a trail ends at each site")
        });
        for road in land.roads[..pack().islands[land.island].roads.len()].iter().chain(trails) {
            let is_bad =
                |&point: &Vec2| land.ground.height(point) < 0.2 || !land.ground.is_free(point, WALKER);
            flaws.extend(paces(road).find(is_bad).map(|point| format!("{} at {point}", land.island)));
        }
    }
    assert!(flaws.is_empty(), "roads are wet or blocked: {flaws:#?}");
}

#[test]
fn a_traveller_steps_ashore_in_safety_beside_the_ferrys_keeper() {
    for land in lands() {
        let port = port(land);
        let mut keepers = pack().npcs.iter().filter(|npc| npc.ferries && npc.place == port.id);
        assert!(port.safe && land.ground.is_free(arrival(land, port), WALKER), "{}", port.id);
        assert!(
            keepers.any(|npc| Vec2::from(npc.at).distance(port.arrival.into()) < QUAYSIDE),
            "{}",
            port.id
        );
    }
}

#[test]
fn a_hero_can_walk_from_the_port_to_every_site_town_and_person_and_all_open_ground() {
    let mut flaws = Vec::new();
    for land in lands() {
        let is_reached = flood(&land.ground, arrival(land, port(land)));
        let mut goals: Vec<_> =
            bosses(pack(), land).map(|boss| (boss.id.to_string(), land.site(boss))).collect();
        for place in places(land).filter(|place| place.province.is_none()) {
            let folk = pack().npcs.iter().filter(|npc| npc.place == place.id);
            goals.extend(folk.map(|npc| (npc.id.to_string(), land.centre(place.id) + Vec2::from(npc.at))));
            let spot = if place.safe {
                Some(arrival(land, place))
            } else {
                open_ground(land, place).find(|&point| !is_reached(point))
            };
            goals.extend(spot.map(|point| (place.id.to_string(), point)));
        }
        let missed = goals.into_iter().filter(|&(_, point)| !is_reached(point));
        flaws.extend(missed.map(|(name, point)| format!("{name} at {point}")));
    }
    assert!(flaws.is_empty(), "out of reach: {flaws:#?}");
}

#[test]
fn every_dungeons_rooms_and_gate_and_every_other_bosss_site_can_be_walked_to() {
    for dungeon in pack().dungeons.iter() {
        let land = pack().land(dungeon.island);
        let is_reached = flood(&land.ground, arrival(land, places(land).find(|place| place.safe).unwrap()));
        assert!(dungeon.rooms.iter().all(|room| is_reached(land.centre(room.place))), "{}", dungeon.id);
    }
    for land in lands() {
        let is_reached = flood(&land.ground, arrival(land, port(land)));
        let gates = pack().dungeons.iter().filter(|one| pack().places[one.gate].island == land.island);
        let gates = gates.map(|one| land.centre(one.gate) + Vec2::from(one.gate_at) + Vec2::Y * 4.0);
        let sites =
            pack().bosses.iter().filter(|boss| boss.island == land.island).map(|boss| land.site(boss));
        assert_eq!(gates.chain(sites).find(|&spot| !is_reached(spot)), None);
    }
}

#[test]
fn the_tide_washes_heroes_out_of_a_flooded_place_and_onto_dry_land() {
    for land in lands() {
        for place in places(land).filter(|place| place.floods) {
            let refuge = arrival(land, place);
            assert!(refuge.distance(land.centre(place.id)) > place.radius, "{}", place.id);
            assert!(land.ground.height(refuge) > 0.5 && land.ground.is_free(refuge, WALKER), "{}", place.id);
        }
    }
}

/// The whole points round a place where a creature or its loot could lie.
fn open_ground(land: &Land, place: &Place) -> impl Iterator<Item = Vec2> {
    let (centre, reach) = (land.centre(place.id).round(), place.radius as i16);
    let square =
        (-reach..reach).flat_map(move |z| (-reach..reach).map(move |x| Vec2::new(x.into(), z.into())));
    let points = square.map(move |offset| centre + offset);
    let is_on_deck = move |point| land.ground.height(point) < -1.0 && land.ground.bears(point);
    points.filter(move |&point| {
        (land.ground.height(point) > 0.0 || is_on_deck(point)) && land.ground.is_free(point, 1.0)
    })
}

#[test]
fn every_room_of_a_dungeon_is_reached_on_foot_from_its_mouth_and_has_a_clear_floor() {
    for dungeon in pack().dungeons.iter() {
        let land = pack().land(dungeon.island);
        let mouth = places(land).find(|place| place.safe).unwrap();
        let reaches = flood(&land.ground, arrival(land, mouth));
        for room in &dungeon.rooms {
            let centre = land.centre(room.place);
            assert!(reaches(centre), "{} is walled off", room.place);
            assert!(
                land.ground.obstacles().iter().all(|one| one.push(centre, 10.0).is_none()),
                "{}",
                room.place
            );
        }
    }
}

#[test]
fn ground_that_looks_plain_bears_a_walker_and_has_nothing_in_the_way() {
    for island in pack().islands.ids() {
        let ground = &pack().land(island).ground;
        // Steps of these irrational sizes spread evenly over a square, here a little larger than the island.
        let spread = |n: u32| {
            Vec2::from([0.754_877_666, 0.569_840_291].map(|step: f64| (f64::from(n) * step).fract() as f32))
        };
        let points = (0..40_000).map(|n| (spread(n) - 0.5) * (ground.size + 4.0));
        let plain: Vec<_> = points.filter(|&point| ground.is_plain(point, 0.5)).collect();
        assert!(plain.len() > 100, "{island}");
        for point in plain {
            let is_clear =
                ground.obstacles_near(point).iter().all(|obstacle| obstacle.push(point, 0.5).is_none());
            assert!(is_clear && ground.bears(point), "{island}, at {point}");
        }
    }
}
