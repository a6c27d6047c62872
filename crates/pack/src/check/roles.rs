//! A creature keeps to what its role allows.

use crate::{Behaviour, Creature, Objection, Role, Stance, Tables};

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    let objections = |creature: &Creature| {
        let found = faults(tables, creature).into_iter().filter(|&(is_broken, ..)| is_broken);
        found.map(|(_, field, message)| Objection::to(creature.id, field, message)).collect::<Vec<_>>()
    };
    tables.creatures.iter().flat_map(objections).collect()
}

/// For each rule: whether it is broken, the field at fault, and what is wrong.
fn faults(tables: &Tables, creature: &Creature) -> [(bool, &'static str, &'static str); 6] {
    let (beast, role) = (&creature.beast, creature.role);
    let loot = beast.loot.iter().chain(creature.harvest.iter().map(|harvest| &harvest.loot));
    let mut finds = loot.filter_map(|&table| tables.loot.get(table)).flat_map(|table| &table.finds);
    let is_armed = beast.attack.is_some() || beast.moves.iter().any(|skill| skill.strength() > 0.0);
    let lurks_in_the_open = |behaviour: &Behaviour| {
        let hidden = [Stance::Buried, Stance::Aloft, Stance::Dormant];
        matches!(behaviour, Behaviour::Lurks(lurks) if !hidden.contains(&lurks.stance))
    };
    [
        (!role.fights() && is_armed, "role", "a creature of this role never attacks, but this one can"),
        (role == Role::Elite && creature.tameable, "tameable", "an elite cannot be tamed"),
        (
            role == Role::Elite && beast.moves.iter().all(|skill| skill.shape.is_none()),
            "role",
            "an elite needs a telegraphed move",
        ),
        (
            role != Role::Elite && finds.any(|find| !find.affixes.is_empty()),
            "loot",
            "only elites and bosses drop gear with an affix",
        ),
        (role == Role::Collectable && creature.harvest.is_none(), "role", "a collectable needs a `harvest`"),
        (
            beast.behaviours.iter().any(lurks_in_the_open),
            "behaviours",
            "it can lurk buried, aloft or dormant",
        ),
    ]
}
