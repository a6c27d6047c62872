//! What a change did to the goals: the measuring of both sides, and what is worth saying about them.

use std::{cmp::Reverse, path::PathBuf};

use clap::Args;
use serde::Serialize;
use yvaldis_lab::{CaseChange, Change, Comparison, Inquiry, Trend, Verdict};
use yvaldis_pack::Pack;

use super::{
    draft::{Draft, Drafts},
    layout::count,
    options::Experiment,
    selection::Selection,
    words,
};
use crate::BadUsage;

/// How many of a case's figures stand for it.
const FIGURES_SHOWN: usize = 2;

#[derive(Args)]
pub struct Baseline {
    /// The pack before the change [default: --pack without the --sets, or else the built-in pack]
    #[arg(long, value_name = "DIR")]
    pub before: Option<PathBuf>,
}

impl Baseline {
    pub fn load(&self, experiment: &Experiment, drafts: &mut Drafts) -> anyhow::Result<Draft> {
        let folder = match (&self.before, &experiment.pack) {
            (Some(folder), _) => Some(folder),
            (None, folder) if !experiment.common.overrides.is_empty() => folder.as_ref(),
            (None, Some(_)) => None,
            (None, None) => {
                let help = "give a change with `--set PATH=VALUE`, or a changed pack with `--pack DIR`";
                return Err(BadUsage(format!("there is nothing to compare\n  help: {help}")).into());
            }
        };
        drafts.of_folder(folder.map(PathBuf::as_path), &[])
    }
}

#[derive(Serialize)]
pub struct Changes {
    pub before: Side,
    pub after: Side,
    /// The worst first.
    pub goals: Vec<Comparison>,
    /// Those that are not written as they were. A goal can be met by loosening it.
    pub goals_edited: Vec<&'static str>,
    pub goals_removed: Vec<&'static str>,
}

#[derive(Serialize)]
pub struct Side {
    pub label: String,
    /// The pack's hash.
    pub pack: String,
}

impl Changes {
    /// Tries `before` on the seeds of each of `verdicts`, which are those of `after`.
    pub fn measure(
        (selection, experiment): (&Selection, &Experiment),
        [before, after]: [&Draft; 2],
        verdicts: &[Verdict],
    ) -> anyhow::Result<Self> {
        let (mut goals, mut goals_edited) = (Vec::new(), Vec::new());
        for verdict in verdicts {
            let [was, is] = [before, after].map(|draft| draft.pack.goals.get(verdict.id));
            if was.is_some() && serde_json::to_value(was)? != serde_json::to_value(is)? {
                goals_edited.push(verdict.id.as_str());
            }
            let inquiry = match is {
                Some(_) => was.and_then(|goal| selection.narrowed(&before.pack, goal)),
                None => Some(before.skipped_check()),
            };
            let judge = |one: Inquiry| selection.judge(experiment, before, &one, verdict.seeds.unwrap_or(1));
            goals.push(Comparison::new(inquiry.map(judge).transpose()?.as_ref(), verdict));
        }
        goals.sort_by_key(|goal| (Reverse(goal.trend), goal.holds));
        let removed = before.pack.goals.ids().filter(|&id| after.pack.goals.get(id).is_none());
        let goals_removed = removed.map(|id| id.as_str()).collect();
        let [before, after] =
            [before, after].map(|draft| Side { label: draft.label(), pack: draft.pack.hash.clone() });
        Ok(Self { before, after, goals, goals_edited, goals_removed })
    }

    pub fn with(&self, trend: Trend) -> impl Iterator<Item = &Comparison> {
        self.compared().filter(move |goal| goal.trend == trend)
    }

    pub fn moved(&self) -> impl Iterator<Item = &Comparison> {
        self.compared().filter(|goal| goal.trend != Trend::Unmoved)
    }

    /// A new goal has no before.
    fn compared(&self) -> impl Iterator<Item = &Comparison> {
        self.goals.iter().filter(|goal| goal.held_before.is_some())
    }

    fn added(&self, holds: bool) -> Vec<&'static str> {
        let added = self.goals.iter().filter(|goal| goal.held_before.is_none() && goal.holds == holds);
        added.map(|goal| goal.id).collect()
    }

    /// What got worse, what got better and what did not move, in a line.
    pub fn answer(&self) -> String {
        match self.added(false).len() {
            0 => self.trends(),
            1 => format!("1 new goal fails. {}", self.trends()),
            goals => format!("{goals} new goals fail. {}", self.trends()),
        }
    }

    fn trends(&self) -> String {
        let broken = self.with(Trend::Worse).filter(|goal| !goal.holds).count();
        let mut said = match (self.with(Trend::Worse).count(), broken) {
            (0, _) if self.moved().next().is_none() => return "Nothing moved by more than luck.".into(),
            (0, _) => "No goal got worse.".into(),
            (1, 1) => "1 goal got worse, and fails.".into(),
            (worse, 0) => format!("{} got worse, but none fails.", count(worse, "goal")),
            (worse, 1) => format!("{worse} goals got worse, and 1 of them fails."),
            (worse, _) => format!("{worse} goals got worse, and {broken} of them fail."),
        };
        let rest =
            [(Trend::Better, "got better"), (Trend::Moved, "only moved"), (Trend::Unmoved, "did not move")];
        for (trend, did) in rest {
            match self.with(trend).count() {
                0 => {}
                goals => said += &format!(" {goals} {did}."),
            }
        }
        said
    }

    /// What the tables leave out, a sentence each.
    pub fn notes(&self) -> Vec<String> {
        let unmoved = |holds| self.with(Trend::Unmoved).filter(move |goal| goal.holds == holds);
        let lists = [
            ("Did not move", unmoved(true).map(|goal| goal.id).collect()),
            ("Did not move, and still failing", unmoved(false).map(|goal| goal.id).collect()),
            ("New, and holding", self.added(true)),
            ("New, and failing (`lab goals` says why)", self.added(false)),
            ("Goals that were themselves edited", self.goals_edited.clone()),
            ("Goals that were removed", self.goals_removed.clone()),
        ];
        let filled = lists.into_iter().filter(|(_, ids)| !ids.is_empty());
        filled.map(|(heading, ids)| format!("{heading}: {}.", ids.join(", "))).collect()
    }

    pub fn sheet(&self, pack: &Pack) -> Vec<ChangeRow> {
        let row = |goal: &Comparison, case: &CaseChange, change: &Change| ChangeRow {
            goal: goal.id,
            subject: case.subject,
            name: words::name(pack, case.subject).into(),
            variant: case.variant.clone(),
            held_before: case.held_before,
            holds: case.holds,
            figure: change.name,
            trend: change.trend,
            before: change.before.value,
            after: change.after.value,
            difference: change.difference.value,
            low: Some(change.difference.low).filter(|bound| bound.is_finite()),
            high: Some(change.difference.high).filter(|bound| bound.is_finite()),
            seeds: goal.seeds,
        };
        let cases = self.goals.iter().flat_map(|goal| goal.cases.iter().map(move |case| (goal, case)));
        cases.flat_map(|(goal, case)| case.figures.iter().map(move |one| row(goal, case, one))).collect()
    }
}

#[derive(Serialize)]
pub struct ChangeRow {
    goal: &'static str,
    subject: &'static str,
    name: String,
    variant: String,
    held_before: Option<bool>,
    holds: Option<bool>,
    figure: &'static str,
    trend: Trend,
    before: f32,
    after: f32,
    difference: f32,
    low: Option<f32>,
    high: Option<f32>,
    seeds: Option<u32>,
}

pub fn trend_in_words(trend: Trend) -> &'static str {
    match trend {
        Trend::Worse => "worse",
        Trend::Better => "better",
        Trend::Moved => "moved",
        Trend::Unmoved => "same",
    }
}

/// Its trend, its id, its verdict before and after, and how its cases went.
pub fn overview(goal: &Comparison) -> [String; 5] {
    let verdict = |holds| if goal.report_only { "noted" } else { words::verdict(holds) };
    let tally = [Trend::Worse, Trend::Better, Trend::Moved, Trend::Unmoved].into_iter().filter_map(|trend| {
        let cases = goal.cases.iter().filter(|case| case.trend == trend).count();
        (cases > 0).then(|| format!("{cases} {}", trend_in_words(trend)))
    });
    let tally = tally.collect::<Vec<_>>().join(", ");
    [
        trend_in_words(goal.trend),
        goal.id,
        goal.held_before.map_or("new", verdict),
        verdict(goal.holds),
        &tally,
    ]
    .map(String::from)
}

/// A case that stands for others, and its figures that say most.
pub struct Highlight<'a> {
    pub case: &'a CaseChange,
    pub figures: Vec<&'a Change>,
}

/// For each subject, the case that moved most. Without luck in it, or with `every_case`, all that moved.
pub fn highlights(goal: &Comparison, every_case: bool) -> Vec<Highlight<'_>> {
    let subjects = goal.cases.chunk_by(|a, b| a.subject == b.subject && goal.seeds.is_some() && !every_case);
    let by_weight =
        |a: &&CaseChange, b: &&CaseChange| a.trend.cmp(&b.trend).then(a.swing.total_cmp(&b.swing));
    let cases = subjects.filter_map(|cases| cases.iter().max_by(by_weight));
    let highlight = |case| Highlight::of(case, if every_case { usize::MAX } else { FIGURES_SHOWN });
    cases.filter(|case| case.trend != Trend::Unmoved).map(highlight).collect()
}

impl<'a> Highlight<'a> {
    fn of(case: &'a CaseChange, most: usize) -> Self {
        let mut figures: Vec<_> = case.figures.iter().filter(|one| one.trend != Trend::Unmoved).collect();
        figures.sort_by_key(|figure| Reverse(figure.trend));
        figures.truncate(most);
        if case.held_before != case.holds && figures.iter().all(|one| one.trend == Trend::Moved) {
            // Its verdict turned within luck, so every figure that is bounded may be the cause.
            let is_bounded = |one: &&Change| one.wanted.at_least.or(one.wanted.at_most).is_some();
            figures.extend(case.figures.iter().filter(|one| one.trend == Trend::Unmoved).filter(is_bounded));
        }
        Self { case, figures }
    }

    /// What became of the case as a whole.
    pub fn fate(&self) -> &'static str {
        match (self.case.held_before, self.case.holds) {
            (_, None) => "gone",
            (None, Some(true)) => "new",
            (None, Some(false)) => "new, fails",
            (Some(true), Some(false)) => "now fails",
            (Some(false), Some(true)) => "now holds",
            _ => trend_in_words(self.case.trend),
        }
    }
}

pub const FIGURE_HEADINGS: [&str; 6] = ["figure", "before", "after", "change", "95% interval", "wanted"];

pub fn figure_cells(&Change { name, scale, wanted, before, after, difference, .. }: &Change) -> [String; 6] {
    let [before, after] = [before, after].map(|mean| words::amount(scale, mean.value));
    let [change, interval] = words::difference(scale, difference);
    [words::label(name), before, after, change, interval, words::bounds(scale, wanted)]
}
