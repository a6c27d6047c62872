//! Checks that span fields or files. Each looks only at entries that loaded, so that one broken
//! file hides no fault in another.

mod arena;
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
mod stronghold;

use crate::{ArenaRules, Beast, Boss, Creature, Entry, Ladder, Objection, StrongholdRules, Tables, Text};

/// The files that are one of a kind. Each is `None` if it has a fault.
pub(crate) struct Singles {
    pub ladder: Option<Ladder>,
    pub arena: Option<ArenaRules>,
    pub stronghold: Option<StrongholdRules>,
}

/// If `is_lenient`, a move may be too quick to dodge.
pub(crate) fn all(singles: &Singles, tables: &Tables, text: &Text, is_lenient: bool) -> Vec<Objection> {
    let mut objections = brews::check(tables);
    objections.extend(classes::check(tables));
    objections.extend(courses::check(tables));
    objections.extend(dungeons::check(tables));
    objections.extend(people::check(tables, text));
    objections.extend(quests::check(singles.ladder.as_ref(), tables, text));
    objections.extend(goals::check(tables));
    objections.extend(habitats::check(singles.ladder.as_ref(), tables));
    objections.extend(reactions::check(tables));
    objections.extend(recipes::check(tables));
    objections.extend(roles::check(tables));
    objections.extend(crate::look::check(tables));
    objections.extend(singles.stronghold.iter().flat_map(|rules| stronghold::check(rules, tables)));
    if let Some(ladder) = &singles.ladder {
        let stands = |objection: &Objection| !(is_lenient && objection.field.ends_with(".charge"));
        objections.extend(moves::check(ladder, tables).into_iter().filter(stands));
        objections.extend(economy::check(ladder, tables));
        objections.extend(singles.arena.iter().flat_map(|rules| arena::check(rules, ladder, tables)));
    }
    objections
}

/// Every creature and boss, with the name of its file.
pub(crate) fn beasts(tables: &Tables) -> impl Iterator<Item = (String, &Beast)> {
    let creatures = tables.creatures.iter().map(|one| (Creature::FOLDER, one.id.as_str(), &one.beast));
    let bosses = tables.bosses.iter().map(|one| (Boss::FOLDER, one.id.as_str(), &one.beast));
    creatures.chain(bosses).map(|(folder, id, beast)| (format!("{folder}/{id}.toml"), beast))
}
