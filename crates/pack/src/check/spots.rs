//! Every spot that people keep to, or that a marker shows, can be stood on and walked away from.

use std::{collections::BTreeMap, sync::Arc};

use glam::{IVec2, Vec2};

use crate::{
    Id, Objection, Period, Point, Station, Tables, Task,
    land::{Ground, Island, Land, Place},
};

/// A little less than a walker needs, so that one may stand against a counter.
const GIRTH: f32 = 0.35;
const STEP: f32 = 0.5;
/// A spot from which fewer steps than this can be reached is shut in.
const ROOM: usize = 400;
/// How far from a marker a player may stand, and have found it.
const NEAR_ENOUGH: f32 = 3.0;
const MOVE: &str = "move it onto dry ground, clear of walls and props";

pub(crate) fn check(tables: &Tables, lands: &BTreeMap<Id<Island>, Arc<Land>>) -> Vec<Objection> {
    let mut objections = Vec::new();
    let locate = |place: Id<Place>, at: Point| {
        let land = lands.get(&tables.places.get(place)?.island)?;
        Some((&land.ground, Vec2::from(*land.centres.get(&place)?) + Vec2::from(at)))
    };
    let complaint = |[x, z]: Point| format!("no one can stand at [{x}, {z}], or walk away from there");
    for npc in tables.npcs.iter().filter(|npc| npc.station != Station::Thing) {
        let mut tried = Vec::new();
        for &period in Period::ALL {
            let (place, spots) = npc.haunts(period);
            for at in spots {
                let Some((ground, point)) = locate(place, at).filter(|(_, point)| !tried.contains(point))
                else {
                    continue;
                };
                tried.push(point);
                if !is_open(ground, point) {
                    objections.push(
                        Objection::to(npc.id, if at == npc.at { "at" } else { "routine" }, complaint(at))
                            .suggesting(MOVE),
                    );
                }
            }
        }
    }
    for quest in tables.quests.iter() {
        for (index, step) in quest.steps.iter().enumerate() {
            let must_be_reached =
                matches!(step.task, Task::Find | Task::Escort { .. }) || !step.summons.is_empty();
            let Some((ground, point)) =
                step.place.and_then(|place| locate(place, step.at)).filter(|_| must_be_reached)
            else {
                continue;
            };
            let mut beside = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter();
            if !beside.any(|way| is_open(ground, point + way * NEAR_ENOUGH)) {
                objections.push(
                    Objection::to(quest.id, format!("steps.{index}"), complaint(step.at)).suggesting(MOVE),
                );
            }
        }
    }
    objections
}

fn is_open(ground: &Ground, point: Vec2) -> bool {
    // No walk of `ROOM` steps leaves a square of this side.
    const SIDE: usize = 2 * ROOM + 1;
    let mut seen = vec![0_u64; (SIDE * SIDE).div_ceil(64)];
    let mut is_new = |node: &IVec2| {
        let cell = (node.y + ROOM as i32) as usize * SIDE + (node.x + ROOM as i32) as usize;
        let (word, bit) = (&mut seen[cell / 64], 1 << (cell % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    let (mut edge, mut room) = (Vec::from_iter(Some(IVec2::ZERO).filter(&mut is_new)), 0);
    while let Some(node) = edge.pop().filter(|_| room < ROOM) {
        if ground.is_free(point + node.as_vec2() * STEP, GIRTH) {
            room += 1;
            edge.extend(
                [node + IVec2::X, node - IVec2::X, node + IVec2::Y, node - IVec2::Y]
                    .into_iter()
                    .filter(&mut is_new),
            );
        }
    }
    room == ROOM
}
