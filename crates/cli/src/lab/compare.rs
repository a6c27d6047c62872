//! `yvaldis lab compare`: the goals before and after a change.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Args;
use serde::Serialize;
use yvaldis_lab::Comparison;

use super::{
    changes::{Baseline, Changes, FIGURE_HEADINGS, figure_cells, highlights, overview},
    draft::Drafts,
    layout::{self, count},
    options::Experiment,
    selection::Selection,
    sheet::Csv,
};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    baseline: Baseline,
    /// List every case and figure that moved [default: the one that moved most, for each boss]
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
    /// After the change.
    holds: bool,
    first_seed: u64,
    #[serde(flatten)]
    changes: Changes,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let Options { baseline, selection, experiment, .. } = options;
    let mut drafts = Drafts::new(experiment);
    let (before, after) = (baseline.load(experiment, &mut drafts)?, drafts.given()?);
    let verdicts = selection.judge_all(experiment, &after, &selection.inquiries_of(&after)?)?;
    let changes = Changes::measure((selection, experiment), [&before, &after], &verdicts)?;
    options.csv.write(|| changes.sheet(&after.pack))?;

    let holds = verdicts.iter().all(|goal| goal.holds);
    let report = Report { holds, first_seed: experiment.first_seed, changes };
    experiment.conclude(holds, &report, |out| report.print(out, options.cases))
}

impl Report {
    fn print(&self, out: &mut impl Write, every_case: bool) -> io::Result<()> {
        let changes = &self.changes;
        writeln!(out, "{}", changes.answer())?;
        if changes.moved().next().is_some() {
            layout::table(out, ["", "goal", "before", "after", "cases"], [], changes.moved().map(overview))?;
        }
        changes.notes().iter().try_for_each(|note| writeln!(out, "\n{note}"))?;
        for goal in changes.moved() {
            writeln!(out, "\n{}: {}", goal.id, goal.claim)?;
            let header = ["", "case"].into_iter().chain(FIGURE_HEADINGS);
            layout::table(out, header, 3..7, rows(goal, every_case))?;
        }
        let Changes { before, after, .. } = changes;
        writeln!(
            out,
            "\nBefore: {} ({}).\nAfter: {} ({}).",
            before.label, before.pack, after.label, after.pack
        )?;
        let seeds = changes.goals.iter().filter_map(|goal| goal.seeds).max();
        seeds.map_or(Ok(()), |most| {
            writeln!(out, "Both on the same {} from {}.", count(most as usize, "seed"), self.first_seed)
        })
    }
}

fn rows(goal: &Comparison, every_case: bool) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for one in highlights(goal, every_case) {
        let mut heading = vec![one.fate().into(), format!("{}, {}", one.case.subject, one.case.variant)];
        if one.figures.is_empty() {
            rows.push(heading.clone());
        }
        for figure in one.figures {
            let heading = std::mem::replace(&mut heading, vec![String::new(); 2]);
            rows.push([heading, figure_cells(figure).into()].concat());
        }
    }
    rows
}
