//! From the cases of a goal to whether it holds.

use std::cmp::Ordering;

use serde::{Serialize, Serializer, ser::SerializeStruct};
use yvaldis_pack::{Class, Id, goal::Goal};

use super::Evidence;
use crate::{Estimate, Measure};

/// What a case costs for falling short at all, so that a search prefers holding to nearly holding.
const COST_OF_A_MISS: f32 = 0.02;
/// The lab's commands whose trials the game can show.
const FIGHTS: [&str; 4] = ["duel ", "group ", "dps ", "waves "];

#[derive(Debug, Clone, Serialize)]
pub struct Verdict {
    pub id: Id<Goal>,
    /// A goal that is only reported always holds.
    pub holds: bool,
    pub report_only: bool,
    pub claim: String,
    pub tags: Vec<String>,
    /// For each case. None if the experiment has no luck in it.
    pub seeds: Option<u32>,
    pub measure: Measure,
    /// What the figure should be, in words.
    pub wanted: String,
    /// The case that decides the goal: the weakest that it cannot do without.
    pub deciding: Option<Case>,
    pub cases: Vec<Case>,
    #[serde(skip)]
    classes_needed: Option<u32>,
}

/// One boss and hero, one move, or whatever else an experiment tries in turn.
#[derive(Debug, Clone, Serialize)]
pub struct Case {
    /// The boss or creature.
    pub subject: &'static str,
    /// The hero or move.
    pub variant: String,
    pub holds: bool,
    /// Whether it does not hold, and the goal cannot do without it.
    pub fails_goal: bool,
    pub measured: Estimate,
    /// How it usually went, in a few words.
    pub usually: String,
    /// The first seed that went wrong, which a case that holds may have too.
    pub miss: Option<Miss>,
    /// Cases of one subject and one class stand or fall together.
    #[serde(skip)]
    pub class: Option<Id<Class>>,
    #[serde(skip)]
    pub evidence: Evidence,
    /// How safely it holds, for ranking: the first number, and then the second.
    #[serde(skip)]
    pub(super) strength: [f32; 2],
}

#[derive(Debug, Clone)]
pub struct Miss {
    pub seed: Option<u64>,
    pub cause: String,
    /// A command that shows it again, given the same pack.
    pub replay: Option<String>,
}

impl Miss {
    /// The command that opens it in the game, if it was a fight.
    pub fn watch(&self) -> Option<String> {
        let trial = self.replay.as_ref()?.strip_prefix("yvaldis lab ")?;
        FIGHTS.iter().any(|kind| trial.starts_with(kind)).then(|| format!("yvaldis lab replay {trial}"))
    }
}

impl Serialize for Miss {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut miss = serializer.serialize_struct("Miss", 4)?;
        miss.serialize_field("seed", &self.seed)?;
        miss.serialize_field("cause", &self.cause)?;
        miss.serialize_field("replay", &self.replay)?;
        miss.serialize_field("watch", &self.watch())?;
        miss.end()
    }
}

/// What an experiment hands in. The cases of one subject are together, and so are those of one class.
pub(super) struct Findings {
    pub seeds: Option<u32>,
    pub measure: Measure,
    pub wanted: String,
    /// How many classes must hold for each subject, if not all.
    pub classes_needed: Option<u32>,
    pub cases: Vec<Case>,
}

impl Verdict {
    pub(super) fn new(goal: &Goal, findings: Findings) -> Self {
        let Findings { seeds, measure, wanted, classes_needed, mut cases } = findings;
        let mut deciders = Vec::new();
        for subject in cases.chunk_by_mut(|a, b| a.subject == b.subject) {
            let is_lost = decider(subject, classes_needed).is_some_and(|case| !case.holds);
            subject.iter_mut().for_each(|case| case.fails_goal = is_lost && !case.holds && !goal.report_only);
            deciders.extend(decider(subject, classes_needed).cloned());
        }
        Self {
            id: goal.id,
            holds: !cases.iter().any(|case| case.fails_goal),
            report_only: goal.report_only,
            claim: goal.claim.clone(),
            tags: goal.tags.clone(),
            seeds,
            measure,
            wanted,
            deciding: deciders.into_iter().min_by(Case::by_strength),
            cases,
            classes_needed,
        }
    }

    /// Puts the parts of each goal together again. They must be next to one another.
    pub(crate) fn joined(mut parts: Vec<Self>) -> Vec<Self> {
        parts.dedup_by(|part, whole| {
            if part.id == whole.id {
                whole.holds &= part.holds;
                whole.cases.append(&mut part.cases);
                let deciders = whole.deciding.take().into_iter().chain(part.deciding.take());
                whole.deciding = deciders.min_by(Case::by_strength);
            }
            part.id == whole.id
        });
        parts
    }

    /// The cases that fail it, the weakest first.
    pub fn failing(&self) -> Vec<&Case> {
        let mut failing: Vec<_> = self.cases.iter().filter(|case| case.fails_goal).collect();
        failing.sort_by(|a, b| a.by_strength(b));
        failing
    }

    /// The least room among the cases that it cannot do without.
    pub fn room(&self) -> f32 {
        let least = |class: &[Case]| class.iter().map(|case| case.evidence.room).fold(f32::MAX, f32::min);
        -self.of_needed_classes(|class| -least(class)).fold(f32::MIN, f32::max)
    }

    /// By how much those cases lack this much room. No one case counts for more than about 1.
    pub(crate) fn shortfall(&self, margin: f32) -> f32 {
        let of_case = |case: &Case| match margin - case.evidence.room {
            ..=0.0 => 0.0,
            lack => COST_OF_A_MISS + lack / (1.0 + lack),
        };
        self.of_needed_classes(|class| class.iter().map(of_case).sum()).sum()
    }

    /// For each subject, the lowest costs of as many classes as are needed.
    fn of_needed_classes(&self, cost: impl Fn(&[Case]) -> f32) -> impl Iterator<Item = f32> {
        self.cases.chunk_by(|a, b| a.subject == b.subject).flat_map(move |subject| {
            let mut costs: Vec<_> = subject.chunk_by(|a, b| a.class == b.class).map(&cost).collect();
            costs.sort_by(f32::total_cmp);
            costs.truncate(self.classes_needed.map_or(usize::MAX, |needed| needed as usize));
            costs
        })
    }
}

/// Each class is as strong as its weakest case, and the last class that is needed decides.
fn decider(subject: &[Case], classes_needed: Option<u32>) -> Option<&Case> {
    let classes = subject.chunk_by(|a, b| a.class == b.class);
    let mut weakest: Vec<_> =
        classes.filter_map(|class| class.iter().min_by(|a, b| a.by_strength(b))).collect();
    weakest.sort_by(|a, b| b.by_strength(a));
    weakest.truncate(classes_needed.map_or(usize::MAX, |needed| needed as usize));
    weakest.pop()
}

impl Case {
    /// The weaker first.
    pub fn by_strength(&self, other: &Self) -> Ordering {
        let by = |place: usize| self.strength[place].total_cmp(&other.strength[place]);
        self.holds.cmp(&other.holds).then(by(0)).then(by(1))
    }
}

#[cfg(test)]
mod tests {
    use yvaldis_pack::testing;

    use super::*;

    /// Each case is a boss, a class and the share of seeds in which it held.
    fn verdict(classes_needed: Option<u32>, cases: &[(&'static str, &str, f32)]) -> Verdict {
        let case = |&(subject, class, held): &(&'static str, &str, f32)| Case {
            subject,
            variant: class.into(),
            holds: held >= 0.95,
            fails_goal: false,
            measured: Estimate::exactly(held),
            usually: String::new(),
            miss: None,
            class: Some(Id::new(class)),
            evidence: Evidence::default(),
            strength: [held, 0.0],
        };
        let (measure, cases) = (Measure::ShareOfSeeds, cases.iter().map(case).collect());
        let findings = Findings { seeds: None, measure, wanted: String::new(), classes_needed, cases };
        Verdict::new(&testing::pack().goals[Id::new("dodging-wins")], findings)
    }

    #[test]
    fn a_class_holds_only_if_it_holds_in_both_of_its_jobs() {
        let cases =
            [("wolf", "mage", 1.0), ("wolf", "mage", 0.5), ("wolf", "rogue", 1.0), ("wolf", "rogue", 1.0)];
        assert!(!verdict(None, &cases).holds && !verdict(Some(2), &cases).holds);
        assert!(verdict(Some(1), &cases).holds);
    }

    #[test]
    fn enough_classes_must_hold_against_each_boss_and_the_last_of_them_gives_the_figure() {
        let wolf = [("wolf", "mage", 0.1), ("wolf", "rogue", 0.97), ("wolf", "archer", 1.0)];
        let spared = verdict(Some(2), &wolf);
        assert!(spared.holds);
        assert_eq!(spared.deciding.unwrap().variant, "rogue");

        let bear = [("bear", "mage", 1.0), ("bear", "rogue", 0.9), ("bear", "archer", 0.2)];
        let lost = verdict(Some(2), &[wolf, bear].concat());
        let blamed: Vec<_> =
            lost.cases.iter().filter(|case| case.fails_goal).map(|case| case.subject).collect();
        assert_eq!((lost.holds, blamed), (false, vec!["bear", "bear"]));
        assert_eq!(lost.deciding.unwrap().measured.value, 0.9);
    }
}
