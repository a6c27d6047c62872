//! `yvaldis lab goals`: which of the pack's goals hold, and why the others do not.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Args;
use serde::Serialize;
use yvaldis_lab::{Case, Verdict};

use super::{
    draft::Draft,
    layout::{self, count},
    options::Experiment,
    selection::Selection,
    sheet::{self, Csv},
    words::{self, figure, number, unit},
};

/// How many of a goal's failing cases are explained, without `--cases`.
pub const CASES_EXPLAINED: usize = 3;

#[derive(Args)]
pub struct Options {
    /// List every case of every goal, and explain each one that fails
    #[arg(long)]
    cases: bool,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    csv: Csv,
    #[command(flatten)]
    experiment: Experiment,
}

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    holds: bool,
    first_seed: u64,
    goals: Vec<Verdict>,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let Options { selection, experiment, .. } = options;
    let draft = Draft { pack: experiment.load_pack()?, flags: experiment.pack_flags() };
    let goals = selection.judge_all(experiment, &draft, &selection.inquiries(&draft.pack)?)?;
    options.csv.write(|| sheet::of_cases(&draft.pack, &goals))?;

    let holds = goals.iter().all(|goal| goal.holds);
    let report = Report { pack: draft.pack.hash, holds, first_seed: experiment.first_seed, goals };
    experiment.conclude(holds, &report, |out| report.print(out, options.cases))
}

impl Report {
    fn print(&self, out: &mut impl Write, every_case: bool) -> io::Result<()> {
        writeln!(out, "{}", words::answer(&self.goals))?;
        let header = ["", "goal", "measured", "95% interval", "wanted", "weakest case"];
        layout::table(out, header, [3], self.goals.iter().map(words::summary))?;
        for goal in self.goals.iter().filter(|goal| every_case || goal.report_only || !goal.holds) {
            writeln!(out, "\n{}: {}", goal.id, goal.claim)?;
            if every_case {
                list(out, goal)?;
            } else if goal.report_only {
                survey(out, goal)?;
            }
            explain(out, goal, if every_case { usize::MAX } else { CASES_EXPLAINED })?;
        }
        let seeds = self.goals.iter().filter_map(|goal| goal.seeds).max();
        let seeds = seeds.map(|most| format!("; {} from {}", count(most as usize, "seed"), self.first_seed));
        writeln!(out, "\nPack {}{}.", self.pack, seeds.unwrap_or_default())
    }
}

fn list(out: &mut impl Write, goal: &Verdict) -> io::Result<()> {
    let row = |case: &Case| {
        let mark = match case {
            Case { fails_goal: true, .. } => "FAILS",
            Case { holds: false, .. } => "short",
            _ => "",
        };
        [mark.into(), case.subject.into(), case.variant.clone(), figure(goal, case), case.usually.clone()]
    };
    layout::table(out, ["", "case", "", "measured", "how it went"], [3], goal.cases.iter().map(row))
}

/// Every case at a glance: a row for each subject, a column for each class, and a figure for each job.
fn survey(out: &mut impl Write, goal: &Verdict) -> io::Result<()> {
    let subjects = || goal.cases.chunk_by(|a, b| a.subject == b.subject);
    let classes = |cases| <[Case]>::chunk_by(cases, |a, b| a.class == b.class);
    let cell = |cases: &[Case]| {
        cases.iter().map(|case| number(goal.measure, case.measured.value)).collect::<Vec<_>>().join(" / ")
    };
    let heading = |cases: &[Case]| cases[0].class.map_or(String::new(), |class| class.to_string());
    let headings: Vec<_> = subjects().take(1).flat_map(classes).map(heading).collect();
    let rows = subjects().map(|cases| [cases[0].subject.into()].into_iter().chain(classes(cases).map(cell)));
    let figures = 1..=headings.len();
    layout::table(out, [unit(goal.measure).trim().into()].into_iter().chain(headings), figures, rows)
}

pub fn explain(out: &mut impl Write, goal: &Verdict, at_most: usize) -> io::Result<()> {
    let failing = goal.failing();
    for case in failing.iter().take(at_most) {
        writeln!(out, "\n  {}, {}: {} ({}).", case.subject, case.variant, figure(goal, case), case.usually)?;
        let Some(miss) = &case.miss else { continue };
        writeln!(out, "    {}", words::cause(miss))?;
        for command in miss.replay.iter().chain(&miss.watch()) {
            writeln!(out, "    {command}")?;
        }
    }
    if failing.len() > at_most {
        let rest = count(failing.len() - at_most, "more failing case");
        writeln!(out, "\n  And {rest}, which `--only {} --cases` lists.", goal.id)?;
    }
    Ok(())
}
