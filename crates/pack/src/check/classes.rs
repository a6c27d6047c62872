//! A class can cast what it is told to, and wear what it is given.

use crate::{Class, Objection, Tables};

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    for class in tables.classes.iter() {
        check_rotation(class, &mut objections);
        for (field, set) in [("starting_gear", &class.starting_gear), ("full_set", &class.full_set)] {
            for (index, item) in
                set.iter().enumerate().filter_map(|(at, &id)| Some((at, tables.items.get(id)?)))
            {
                if !item.gear.as_ref().is_some_and(|gear| gear.suits(class.id)) {
                    let message = format!("`{}` is not gear that this class can wear", item.id);
                    objections.push(Objection::to(class.id, format!("{field}.{index}"), message));
                }
            }
        }
    }
    objections
}

fn check_rotation(class: &Class, objections: &mut Vec<Objection>) {
    for (index, step) in class.rotation.iter().enumerate() {
        if !class.skills.iter().any(|lesson| lesson.skill == step.skill) {
            let message = format!("the rotation casts `{}`, which this class never learns", step.skill);
            let objection = Objection::to(class.id, format!("rotation.{index}"), message);
            objections.push(objection.suggesting("add it to `skills`"));
        }
    }
}
