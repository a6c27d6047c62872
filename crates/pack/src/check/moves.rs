//! Every telegraphed move can be dodged from anywhere inside it.

use crate::{Aim, Ladder, Objection, Shape, Skill, Tables};

pub(super) fn check(ladder: &Ladder, tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    let mut object = |at: Objection, found: Option<(&str, String, String)>| {
        objections.extend(found.map(|(field, message, suggestion)| {
            Objection { field: format!("{}.{field}", at.field), message, ..at }.suggesting(suggestion)
        }));
    };
    for creature in tables.creatures.iter() {
        for (index, skill) in creature.beast.moves.iter().enumerate() {
            object(Objection::to(creature.id, format!("moves.{index}"), ""), fault_in(ladder, skill, 1.0));
        }
    }
    let hurried = ladder.bosses.second_phase.charge.min(1.0);
    for boss in tables.bosses.iter() {
        for (index, skill) in boss.beast.moves.iter().enumerate() {
            object(Objection::to(boss.id, format!("moves.{index}"), ""), fault_in(ladder, skill, hurried));
        }
    }
    objections
}

/// The field at fault, what is wrong and what to do, for a move whose charge is cut by `hurry`.
fn fault_in(ladder: &Ladder, skill: &Skill, hurry: f32) -> Option<(&'static str, String, String)> {
    let id = skill.id;
    if skill.effects.is_empty() && skill.shape.is_none() {
        return None;
    }
    let Some(shape) = skill.shape else {
        return Some(("shape", format!("the move `{id}` has no shape to dodge"), "give it a `shape`".into()));
    };
    if skill.aim == Aim::Target {
        let message = format!("the move `{id}` follows its target, so it cannot be dodged");
        return Some(("aim", message, "set `aim` to ground, caster or ahead".into()));
    }
    if matches!(shape, Shape::Ring { inner, outer } if inner >= outer) {
        return Some(("shape", format!("the ring of `{id}` is empty"), "put `inner` below `outer`".into()));
    }
    let needed = ladder.dodging.reaction.0 + shape.worst_way_out() / ladder.heroes.walking_speed;
    let given = skill.charge.0 * hurry;
    (given < needed).then(|| {
        let when = if hurry < 1.0 { " in the second phase" } else { "" };
        let message = format!(
            "the move `{id}` cannot be dodged: it gives {given:.2} s{when}, and reacting and walking out \
             takes {needed:.2} s"
        );
        let enough = (needed / hurry * 100.0).ceil() / 100.0;
        ("charge", message, format!("raise `charge` to {enough:.2}, or shrink the shape"))
    })
}
