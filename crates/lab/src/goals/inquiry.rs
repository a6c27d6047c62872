//! A goal, or just the part of it that is about one boss or one class.

use yvaldis_pack::{
    Boss, Class, Id, Pack,
    goal::{Duels, Experiment, Goal, Pairings, Parties, PlainAttacks},
};

use super::{Verdict, findings, is_among, is_paired};
use crate::{Reflexes, Trials};

#[derive(Debug, Clone)]
pub struct Inquiry {
    /// Narrowed, so that no other case is tried.
    pub goal: Goal,
    /// The one boss that it is about.
    pub boss: Option<Id<Boss>>,
}

impl Inquiry {
    pub fn whole(goal: &Goal) -> Self {
        Self { goal: goal.clone(), boss: None }
    }

    /// The part about the boss or class with this id, if there is one.
    pub fn about(self, pack: &Pack, id: &str) -> Option<Self> {
        match pack.bosses.find(id) {
            Some(boss) => self.about_boss(boss),
            None => self.about_class(pack.classes.find(id)?.id),
        }
    }

    /// A part for each boss, and one for whatever else it tries.
    pub fn by_boss(&self, pack: &Pack) -> Vec<Self> {
        let mut parts: Vec<_> = pack.bosses.iter().filter_map(|boss| self.clone().about_boss(boss)).collect();
        let mut rest = self.clone();
        if let Experiment::Parties(Parties { bosses, dungeons, .. }) = &mut rest.goal.experiment {
            bosses.clear();
            if !dungeons.is_empty() {
                parts.push(rest);
            }
        } else if parts.is_empty() {
            parts.push(rest);
        }
        parts
    }

    /// Whether no luck goes into it.
    pub fn is_exact(&self) -> bool {
        matches!(self.goal.experiment, Experiment::WaysOut(_) | Experiment::Coverage(_) | Experiment::Profits)
    }

    pub fn judge(&self, pack: &Pack, reflexes: Reflexes, trials: Trials) -> Verdict {
        let mut findings = findings(pack, &self.goal, reflexes, trials);
        findings.cases.retain(|case| self.boss.is_none_or(|boss| boss.as_str() == case.subject));
        Verdict::new(&self.goal, findings)
    }

    fn about_boss(mut self, boss: &Boss) -> Option<Self> {
        let is_tried = match &mut self.goal.experiment {
            Experiment::Duels(Duels { pairings, .. })
            | Experiment::PlainAttacks(PlainAttacks { pairings, .. }) => {
                let is_tried = is_paired(boss, pairings);
                pairings.bosses = Some(vec![boss.id]);
                is_tried
            }
            Experiment::Parties(parties) => {
                parties.dungeons.clear();
                keep(&mut parties.bosses, boss.id)
            }
            Experiment::Blows(blows) => keep(&mut blows.bosses, boss.id),
            Experiment::WaysOut(_) | Experiment::Coverage(_) => {
                boss.beast.moves.iter().any(|one| one.shape.is_some())
            }
            _ => false,
        };
        (is_tried && self.boss.is_none_or(|only| only == boss.id))
            .then_some(Self { boss: Some(boss.id), ..self })
    }

    fn about_class(mut self, class: Id<Class>) -> Option<Self> {
        let narrow = |classes: &mut Option<Vec<_>>| is_among(class, classes.replace(vec![class]).as_deref());
        let is_tried = match &mut self.goal.experiment {
            // In these a class stands or falls with the others.
            Experiment::Duels(Duels { pairings, classes_needed: Some(_), .. }) => {
                is_among(class, pairings.classes.as_deref())
            }
            Experiment::Parties(parties) => parties.classes.contains(&class),

            Experiment::Duels(Duels { pairings: Pairings { classes, .. }, .. })
            | Experiment::PlainAttacks(PlainAttacks { pairings: Pairings { classes, .. }, .. }) => {
                narrow(classes)
            }
            Experiment::Waves(waves) => narrow(&mut waves.classes),
            Experiment::Earnings(earnings) => narrow(&mut earnings.classes),
            Experiment::Journeys(journeys) => narrow(&mut journeys.classes),
            Experiment::Blows(blows) => keep(&mut blows.classes, class),
            Experiment::Damage(damage) => damage.class == class,
            _ => false,
        };
        is_tried.then_some(self)
    }
}

/// Drops the others, and says whether it was there.
fn keep<T>(ids: &mut Vec<Id<T>>, id: Id<T>) -> bool {
    ids.retain(|&other| other == id);
    !ids.is_empty()
}
