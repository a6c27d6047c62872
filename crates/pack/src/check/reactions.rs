//! Each pair of auras has one reaction at most, and no reaction can set itself off for ever.

use crate::{Effect, Objection, Reaction, Tables};

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    tables.reactions.iter().filter_map(|reaction| fault_in(tables, reaction)).collect()
}

fn fault_in(tables: &Tables, reaction: &Reaction) -> Option<Objection> {
    let [first, second] = reaction.auras;
    if first == second {
        return Some(
            Objection::to(reaction.id, "auras", format!("`{first}` cannot react with itself"))
                .suggesting("name two different auras"),
        );
    }
    let owner = tables.reactions.iter().find(|other| other.partner_of(first) == Some(second))?;
    if owner.id != reaction.id {
        let message = format!("`{first}` and `{second}` already react as `{}`", owner.id);
        return Some(
            Objection::to(reaction.id, "auras", message).suggesting("keep one reaction for each pair"),
        );
    }
    let paints = |effect: &Effect| match *effect {
        Effect::Status { status, .. } => tables.reactions.iter().any(|one| one.auras.contains(&status)),
        Effect::WeaponAura { .. } => true,
        _ => false,
    };
    tables.skills.get(reaction.skill)?.effects.iter().any(paints).then(|| {
        let message = format!("`{}` paints an aura, so reactions could chain without end", reaction.skill);
        Objection::to(reaction.id, "skill", message).suggesting("give it a status that is not an aura")
    })
}
