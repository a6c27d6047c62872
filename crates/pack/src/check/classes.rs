//! A class or a job can cast what it is told to, and wear what it is given.

use crate::{Class, Entry, Id, Objection, RotationStep, Skill, Tables};

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    for class in tables.classes.iter() {
        objections.extend(unlearnt(class.id, &class.rotation, &skills_of(class).collect::<Vec<_>>()));
        for (field, set) in [("starting_gear", &class.starting_gear), ("full_set", &class.full_set)] {
            for (index, item) in
                set.iter().enumerate().filter_map(|(at, &id)| Some((at, tables.items.get(id)?)))
            {
                if !item.gear.as_ref().is_some_and(|gear| gear.suits(class.id)) {
                    let message = format!("`{}` is not gear that this class can wear", item.id);
                    objections.push(
                        Objection::to(class.id, format!("{field}.{index}"), message)
                            .suggesting("name other gear, or add this class to that item's `classes`"),
                    );
                }
            }
        }
    }
    for job in tables.jobs.iter() {
        let Some(class) = tables.classes.get(job.class) else { continue };
        let learnt: Vec<_> = skills_of(class).chain(job.skills.iter().copied()).collect();
        objections.extend(unlearnt(job.id, &job.rotation, &learnt));
    }
    objections
}

fn skills_of(class: &Class) -> impl Iterator<Item = Id<Skill>> {
    class.skills.iter().map(|lesson| lesson.skill)
}

fn unlearnt<T: Entry>(owner: Id<T>, rotation: &[RotationStep], learnt: &[Id<Skill>]) -> Vec<Objection> {
    let strays = rotation.iter().enumerate().filter(|(_, step)| !learnt.contains(&step.skill));
    let object = |(index, step): (usize, &RotationStep)| {
        let message = format!("the rotation casts `{}`, which this {} never learns", step.skill, T::NOUN);
        Objection::to(owner, format!("rotation.{index}"), message).suggesting("add it to `skills`")
    };
    strays.map(object).collect()
}
