//! A creature keeps to what its role allows.

use crate::{
    Behaviour, Creature, Effect, Objection, Role, Stance, Tables,
    cycles::{cycles, spell},
};

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    let objections = |creature: &Creature| {
        let found = faults(tables, creature).into_iter().filter(|&(is_broken, ..)| is_broken);
        found
            .map(|(_, field, message, help)| Objection::to(creature.id, field, message).suggesting(help))
            .collect::<Vec<_>>()
    };
    tables.creatures.iter().flat_map(objections).chain(undying(tables)).collect()
}

/// Creatures whose deaths bring one another back, so that a fight with them never ends.
fn undying(tables: &Tables) -> impl Iterator<Item = Objection> {
    let heirs = |creature: &Creature| {
        let act = tables.skills.get(creature.last_act?)?;
        let summoned = act.effects.iter().chain(&act.on_self).filter_map(|effect| match *effect {
            Effect::Summon { creature, .. } => Some(creature),
            _ => None,
        });
        Some((creature.id, summoned.collect()))
    };
    cycles(&tables.creatures.iter().filter_map(heirs).collect()).into_iter().map(|cycle| {
        let message = format!("these summon one another as they die, in a cycle: {}", spell(&cycle));
        Objection::to(cycle[0], "last_act", message).suggesting("summon a creature that has no `last_act`")
    })
}

/// For each rule: whether it is broken, the field at fault, what is wrong and what to do.
fn faults(tables: &Tables, creature: &Creature) -> [(bool, &'static str, &'static str, &'static str); 6] {
    let (beast, role) = (&creature.beast, creature.role);
    let loot = beast.loot.iter().chain(creature.harvest.iter().map(|harvest| &harvest.loot));
    let mut finds = loot.filter_map(|&table| tables.loot.get(table)).flat_map(|table| &table.finds);
    let is_armed = beast.attack.is_some() || beast.moves.iter().any(|skill| skill.strength() > 0.0);
    let lurks_in_the_open = |behaviour: &Behaviour| {
        let hidden = [Stance::Buried, Stance::Aloft, Stance::Dormant];
        matches!(behaviour, Behaviour::Lurks(lurks) if !hidden.contains(&lurks.stance))
    };
    [
        (
            !role.fights() && is_armed,
            "role",
            "a creature of this role never attacks, but this one can",
            "remove its `attack` and harmful moves, or change its `role`",
        ),
        (
            role == Role::Elite && creature.tameable,
            "tameable",
            "an elite cannot be tamed",
            "remove `tameable`",
        ),
        (
            role == Role::Elite && beast.moves.iter().all(|skill| skill.shape.is_none()),
            "role",
            "an elite needs a telegraphed move",
            "add one with a `shape` to `moves`",
        ),
        (
            role != Role::Elite && finds.any(|find| !find.affixes.is_empty()),
            "loot",
            "only elites and bosses drop gear with an affix",
            "name a table with no `affixes`",
        ),
        (
            role == Role::Collectable && creature.harvest.is_none(),
            "role",
            "a collectable needs a `harvest`",
            "give it one, or change its `role`",
        ),
        (
            beast.behaviours.iter().any(lurks_in_the_open),
            "behaviours",
            "it can lurk buried, aloft or dormant",
            "set `stance` to one of those",
        ),
    ]
}
