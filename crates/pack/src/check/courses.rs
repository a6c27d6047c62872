//! Every rank teaches something, and every craft and shoal is opened by a rank that exists.

use std::collections::BTreeSet;

use crate::{Course, Id, Objection, Tables};

const LOWER: &str = "lower `rank`, or add ranks to the course";

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    let crafts = tables.crafts.iter().map(|craft| (craft.course, craft.rank));
    let opened: BTreeSet<_> =
        crafts.chain(tables.shoals.iter().map(|shoal| (shoal.course, shoal.rank))).collect();
    for course in tables.courses.iter() {
        for (index, rank) in course.ranks.iter().enumerate() {
            if rank.technique.is_none()
                && rank.brews.is_empty()
                && !opened.contains(&(course.id, index as u32 + 1))
            {
                let objection =
                    Objection::to(course.id, format!("ranks.{index}"), "this rank teaches nothing");
                objections.push(
                    objection.suggesting("give it a `technique` or `brews`, or a craft or shoal of its own"),
                );
            }
        }
    }
    let is_beyond = |course: Id<Course>, rank: u32| {
        tables.courses.get(course).is_some_and(|course| course.ranks.len() < rank as usize)
    };
    let beyond = "its course has no such rank";
    for craft in tables.crafts.iter() {
        objections.extend(
            is_beyond(craft.course, craft.rank)
                .then(|| Objection::to(craft.id, "rank", beyond).suggesting(LOWER)),
        );
        if tables.items.get(craft.makes.item).is_some_and(|item| item.gear.is_some()) {
            objections.push(
                Objection::to(craft.id, "makes", "only a smith makes gear").suggesting("make it a recipe"),
            );
        }
    }
    let shoals = tables.shoals.iter().filter(|shoal| is_beyond(shoal.course, shoal.rank));
    objections.extend(shoals.map(|shoal| Objection::to(shoal.id, "rank", beyond).suggesting(LOWER)));
    objections
}
