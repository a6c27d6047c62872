//! Players start somewhere safe, and creatures' ranges make sense.

use crate::{Ladder, Objection, Tables};

pub(super) fn check(ladder: Option<&Ladder>, tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    if let Some(start) = ladder.and_then(|ladder| tables.places.get(ladder.start)).filter(|place| !place.safe)
    {
        let objection = Objection::to(start.id, "safe", "players start here, but it is not safe");
        objections.push(objection.suggesting("set `safe = true`"));
    }
    for creature in tables.creatures.iter() {
        for (index, habitat) in creature.habitats.iter().enumerate() {
            for (name, [low, high]) in [("group_size", habitat.group_size), ("levels", habitat.levels)] {
                if low > high {
                    let message = format!("`{name}` runs backwards, from {low} to {high}");
                    let objection = Objection::to(creature.id, format!("habitats.{index}.{name}"), message);
                    objections.push(objection.suggesting(format!("write [{high}, {low}]")));
                }
            }
        }
    }
    objections
}
