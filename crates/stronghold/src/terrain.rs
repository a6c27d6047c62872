//! The ground of a map: what walkers go round, where there is room, and where portals lead.

use glam::Vec2;
use yvaldis_pack::{
    Kingdom, Pack, Purpose, Ticks,
    land::{Ground, Lake},
};
use yvaldis_sim::{Field, GIRTH, Kind, Pillar, UnitId};

use crate::{Key, News, Plan, scene::Scene};

/// Scenery that would leave a narrower way than this is walked through.
const SQUEEZE: f32 = 2.0 * GIRTH + 0.1;
const TRIES: u32 = 200;

/// With a pillar for each lake, tree and rock.
pub(crate) fn field(pack: &Pack, kingdom: &Kingdom, now: Ticks) -> Field {
    let (ground, mut field) = (&pack.land(kingdom.island).ground, Field::harsh(now));
    let lakes =
        pack.islands[kingdom.island].lakes.iter().filter(|lake| !lake.frozen).map(|lake| shore(ground, lake));
    let scenery = ground
        .obstacles()
        .iter()
        .map(|one| Pillar { centre: one.centre, radius: one.half.length() + one.radius });
    let mut pillars: Vec<Pillar> = lakes.chain(scenery).collect();
    pillars.retain(|pillar| pillar.centre.length() - pillar.radius < kingdom.radius);
    pillars.sort_by(|a, b| b.radius.total_cmp(&a.radius));
    for pillar in pillars {
        if field.pillars.touching(Pillar { radius: pillar.radius + SQUEEZE, ..pillar }).is_none() {
            field.pillars.raise(pillar);
        }
    }
    field
}

/// The least circle that holds a lake's deep water.
fn shore(ground: &Ground, lake: &Lake) -> Pillar {
    const RAYS: u8 = 32;
    let centre = Vec2::from(lake.at);
    let reach = |ray: u8| {
        let bearing = Vec2::from_angle(std::f32::consts::TAU * f32::from(ray) / f32::from(RAYS));
        let steps = (1..=24_u8).map(|step| lake.radius * f32::from(step) / 16.0);
        steps.take_while(|&distance| !ground.bears(centre + bearing * distance)).last().unwrap_or_default()
    };
    Pillar { centre, radius: (0..RAYS).map(reach).fold(0.0, f32::max) + GIRTH }
}

/// A random spot with `room` round it, between two shares of the map's radius.
pub(crate) fn site(scene: &mut Scene, [near, far]: [f32; 2], room: f32) -> Option<Vec2> {
    let radius = scene.map().radius;
    (0..TRIES).find_map(|_| {
        let dice = &mut scene.dice.whims;
        let at = dice.bearing() * radius * dice.between(near, far);
        is_free(scene, at, room).then_some(at)
    })
}

/// Where `outline` is if it touches nothing, and otherwise the nearest spot with a lane round it.
pub(crate) fn nearest_site(scene: &Scene, outline: Pillar) -> Vec2 {
    const BEARINGS: u8 = 24;
    let (radius, room) = (scene.map().radius, outline.radius + scene.rules().works.lane);
    if scene.field.pillars.touching(outline).is_none() {
        return outline.centre;
    }
    let bearing = |step: u8| Vec2::from_angle(std::f32::consts::TAU * f32::from(step) / f32::from(BEARINGS));
    let ring =
        |distance: u32| (0..BEARINGS).map(move |step| outline.centre + bearing(step) * distance as f32);
    let mut spots = (1..2 * radius as u32).flat_map(ring);
    spots.find(|&at| at.length() < radius && is_free(scene, at, room)).unwrap_or(outline.centre)
}

/// A random spot for someone who must be put down somewhere.
pub(crate) fn spot(scene: &mut Scene, distance: [f32; 2], room: f32) -> Vec2 {
    let radius = scene.map().radius;
    site(scene, distance, room)
        .unwrap_or_else(|| scene.field.pillars.clear_of(Vec2::Y * radius * distance[1]))
}

pub(crate) fn anywhere(scene: &mut Scene) -> Vec2 {
    spot(scene, [0.15, 0.95], 1.0)
}

/// Where someone can stand, within `radius` of `centre`.
pub(crate) fn beside(scene: &mut Scene, centre: Vec2, radius: f32) -> Vec2 {
    let at = (centre + scene.dice.whims.within(radius)).clamp_length_max(scene.map().radius);
    scene.field.pillars.clear_of(at)
}

pub(crate) fn is_free(scene: &Scene, centre: Vec2, radius: f32) -> bool {
    let circle = Pillar { centre, radius };
    scene.field.pillars.touching(circle).is_none()
        && scene.holdings.iter().all(|holding| holding.outline(scene.pack).gap_to(circle) >= 0.0)
}

/// Sends whoever stands in a portal to a random place.
pub(crate) fn warp(scene: &mut Scene) {
    let pack = scene.pack;
    let portals = scene.holdings.iter().filter(|one| matches!(one.entry(pack).purpose, Purpose::Portal));
    let keys: Vec<Key> = portals.clone().map(|portal| portal.body.key).collect();
    let inside = portals.flat_map(|portal| scene.field.near(portal.at(), portal.entry(pack).radius + GIRTH));
    let travellers: Vec<(UnitId, Vec2)> = inside
        .filter(|(_, unit)| unit.is_alive() && !matches!(unit.kind(), Kind::Building(_)))
        .map(|(id, unit)| (id, unit.at()))
        .collect();
    for (id, from) in travellers {
        let to = anywhere(scene);
        scene.teleport(id, to);
        // Once is enough for anyone's curiosity.
        if let Some(one) = scene.adventurers.iter_mut().find(|one| one.body.unit == id) {
            one.visited.extend(&keys);
            one.plan = Plan::idling(to);
        }
        scene.tell(News::Warped { from, to });
    }
}
