//! `yvaldis lab report`: the goals as one page that needs nothing else, to send to the team.

mod changes;
mod evidence;
mod failures;
mod page;

use std::{env, fs, io::Write, path::PathBuf, process::ExitCode};

use anyhow::Context;
use clap::Args;
use serde::Serialize;
use yvaldis_lab::Verdict;

use self::page::Page;
use super::{
    changes::{Baseline, Changes},
    draft::Drafts,
    options::{Experiment, destination, quoted},
    selection::Selection,
    sheet::{self, Csv},
    words,
};

#[derive(Args)]
pub struct Options {
    /// The page to write
    #[arg(long, value_name = "FILE", default_value = "report.html", value_parser = destination)]
    out: PathBuf,
    /// Add a comparison, as `lab compare` makes it. `--before` asks for one too
    #[arg(long)]
    compare: bool,
    #[command(flatten)]
    baseline: Baseline,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    csv: Csv,
    #[command(flatten)]
    experiment: Experiment,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let Options { out, baseline, selection, experiment, .. } = options;
    let mut drafts = Drafts::new(experiment);
    let is_compared = options.compare || baseline.before.is_some();
    let before = is_compared.then(|| baseline.load(experiment, &mut drafts)).transpose()?;
    let draft = drafts.given()?;
    let goals = selection.judge_all(experiment, &draft, &selection.inquiries_of(&draft)?)?;
    let measure = |before| Changes::measure((selection, experiment), [&before, &draft], &goals);
    let changes = before.map(measure).transpose()?;

    let arguments = env::args_os().skip(1).map(|word| format!(" {}", quoted(&word.to_string_lossy())));
    let page = Page {
        draft: &draft,
        goals: &goals,
        changes: changes.as_ref(),
        first_seed: experiment.first_seed,
        command: format!("yvaldis{}", String::from_iter(arguments)),
    };
    fs::write(out, page.render().into_string()).with_context(|| format!("cannot write {}", out.display()))?;
    match &changes {
        Some(changes) => options.csv.write(|| changes.sheet(&draft.pack))?,
        None => options.csv.write(|| sheet::of_cases(&draft.pack, &goals))?,
    }

    let holds = goals.iter().all(|goal| goal.holds);
    let document = Document {
        page: out.display().to_string(),
        pack: &draft.pack.hash,
        holds,
        first_seed: experiment.first_seed,
        goals: &goals,
        figures: sheet::of_cases(&draft.pack, &goals),
        comparison: changes.as_ref(),
    };
    let compared = changes.as_ref().map(|changes| format!(" {}", changes.answer())).unwrap_or_default();
    experiment.conclude(holds, &document, |said| {
        writeln!(said, "{}{compared}\nWrote {}", words::answer(&goals), out.display())
    })
}

#[derive(Serialize)]
struct Document<'a> {
    page: String,
    /// The pack's hash.
    pack: &'a str,
    holds: bool,
    first_seed: u64,
    goals: &'a [Verdict],
    figures: Vec<sheet::CaseRow>,
    comparison: Option<&'a Changes>,
}
