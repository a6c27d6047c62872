//! Every goal asks for something that could be so.

use crate::{
    Objection, Tables,
    goal::{Duels, Earnings, Ending, Experiment, Goal},
};

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    for goal in tables.goals.iter() {
        match &goal.experiment {
            Experiment::Duels(duels) => objections.extend(in_duels(tables, goal, duels)),
            Experiment::Damage(damage) => {
                if tables.creatures.get(damage.creature).is_some_and(|creature| !creature.practice) {
                    let message = format!("`{}` is not for practice", damage.creature);
                    let objection = Objection::to(goal.id, "experiment.creature", message);
                    objections.push(objection.suggesting("name a creature with `practice = true`"));
                }
            }
            Experiment::Waves(waves) => objections.extend(in_endings(goal, &waves.endings)),
            Experiment::Earnings(earnings) => objections.extend(in_earnings(goal, earnings)),
            Experiment::Budgets(_) | Experiment::Visits(_) => {}
            Experiment::Reigns(_) | Experiment::Bounties(_) => {}
            Experiment::Parties(_) | Experiment::Blows(_) | Experiment::Toughness(_) => {}
            Experiment::Journeys(_) | Experiment::Quests(_) | Experiment::Profits => {}
            Experiment::PlainAttacks(_) | Experiment::WaysOut(_) | Experiment::Coverage(_) => {}
        }
    }
    objections
}

fn in_duels(tables: &Tables, goal: &Goal, duels: &Duels) -> Vec<Objection> {
    let mut objections = in_endings(goal, &duels.endings);
    let tried = duels.pairings.classes.as_ref().map_or(tables.classes.iter().len(), Vec::len);
    if let Some(needed) = duels.classes_needed.filter(|&needed| needed as usize > tried) {
        let message = format!("it needs {needed} classes to hold, and tries only {tried}");
        objections.push(
            Objection::to(goal.id, "experiment.classes_needed", message)
                .suggesting(format!("lower it to {tried}, or try more classes")),
        );
    }
    objections
}

fn in_earnings(goal: &Goal, earnings: &Earnings) -> Option<Objection> {
    if earnings.live.or(earnings.unattended).or(earnings.wages).is_none() {
        let objection = Objection::to(goal.id, "experiment", "it bounds nothing");
        return Some(objection.suggesting("state `live`, `unattended` or `wages`"));
    }
    let index = earnings.live.and(earnings.farms.iter().position(|farm| farm.elsewhere.is_none()))?;
    let message = "`live` is a share of `elsewhere`, which this farm lacks";
    Some(
        Objection::to(goal.id, format!("experiment.farms.{index}"), message)
            .suggesting("give it `elsewhere`, or drop `live`"),
    )
}

fn in_endings(goal: &Goal, endings: &[Ending]) -> Vec<Objection> {
    let mut objections = Vec::new();
    for (index, ending) in endings.iter().enumerate() {
        let mut object = |name: &str, message: String, suggestion: &str| {
            let field = format!("experiment.endings.{index}.{name}");
            objections.push(Objection::to(goal.id, field, message).suggesting(suggestion));
        };
        for (name, bounds) in [("seconds", ending.seconds), ("lowest_health", ending.lowest_health)] {
            if bounds.at_least.zip(bounds.at_most).is_some_and(|(least, most)| least > most) {
                object(name, format!("no fight can meet these bounds on `{name}`"), "swap them");
            }
        }
        let health = ending.lowest_health;
        if health.at_least.into_iter().chain(health.at_most).any(|share| share > 1.0) {
            object("lowest_health", "`lowest_health` is a share, from 0 to 1".into(), "write 15% as 0.15");
        }
    }
    objections
}
