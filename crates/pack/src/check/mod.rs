//! Checks that span fields or files. Each looks only at entries that loaded, so that one broken
//! file hides no fault in another.

pub(crate) mod arena;
mod brews;
mod classes;
mod courses;
mod dungeons;
mod economy;
mod goals;
mod habitats;
mod moves;
mod people;
mod quests;
mod reactions;
mod recipes;
mod roles;
pub(crate) mod spots;
pub(crate) mod stronghold;

use crate::{Beast, Boss, Creature, Entry, Ladder, Objection, Tables, Text};

pub(crate) fn all(ladder: &Ladder, tables: &Tables, text: &Text) -> Vec<Objection> {
    let mut objections = moves::check(ladder, tables);
    objections.extend(brews::check(tables));
    objections.extend(classes::check(tables));
    objections.extend(courses::check(tables));
    objections.extend(dungeons::check(tables));
    objections.extend(economy::check(ladder, tables));
    objections.extend(people::check(tables, text));
    objections.extend(quests::check(ladder, tables, text));
    objections.extend(goals::check(tables));
    objections.extend(habitats::check(ladder, tables));
    objections.extend(reactions::check(tables));
    objections.extend(recipes::check(tables));
    objections.extend(roles::check(tables));
    objections.extend(crate::look::check(tables));
    objections
}

/// Every creature and boss, with the name of its file.
pub(crate) fn beasts(tables: &Tables) -> impl Iterator<Item = (String, &Beast)> {
    let creatures = tables.creatures.iter().map(|one| (Creature::FOLDER, one.id.as_str(), &one.beast));
    let bosses = tables.bosses.iter().map(|one| (Boss::FOLDER, one.id.as_str(), &one.beast));
    creatures.chain(bosses).map(|(folder, id, beast)| (format!("{folder}/{id}.toml"), beast))
}
