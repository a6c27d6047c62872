//! `yvaldis lab tune`: turns named numbers until the goals hold, and writes them down.

mod files;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::Args;
use serde::Serialize;
use yvaldis_lab::{Dial, Inquiry, Tuner, Tuning, Verdict, percent, tidy};
use yvaldis_pack::{Boss, Entry, Override, Pack, Source};

use super::{
    draft::{Draft, Drafts},
    goals::{CASES_EXPLAINED, explain},
    layout::{self, count},
    numbers::{Named, Number},
    options::{Experiment, pack_flags},
    selection::{Selection, add_to_replays},
    sheet::Csv,
    words,
};
use crate::{BadUsage, content::pack_source};

/// With no range, a number may be divided or multiplied by this.
const USUAL_REACH: f64 = 10.0;
const WIDEST_MARGIN: f32 = 0.9;

#[derive(Args)]
pub struct Options {
    /// The numbers that may change, such as ladder.bosses.hits or 'bosses.*.moves.*.charge=0.8..2'
    /// [default range: a tenth to ten times]
    #[arg(value_name = "PATH[=LOW..HIGH]", required = true)]
    numbers: Vec<Named>,
    /// How far within its bounds a mended goal must end, as a share of them
    #[arg(long, value_name = "SHARE", default_value_t = 0.05, value_parser = margin)]
    margin: f32,
    /// Say what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    csv: Csv,
    #[command(flatten)]
    experiment: Experiment,
}

fn margin(text: &str) -> Result<f32, String> {
    let share = text.parse().ok().filter(|share| (0.0..=WIDEST_MARGIN).contains(share));
    share.ok_or(format!("expected a share from 0 to {WIDEST_MARGIN}, such as 0.05"))
}

#[derive(Serialize)]
struct Report {
    /// The hash of the pack before any change.
    pack: String,
    /// Whether the goals were confirmed.
    holds: bool,
    /// If they were not, the nearest that it came.
    changes: Vec<Turn>,
    written: Vec<String>,
    margin: f32,
    /// Of the confirmation.
    first_seed: u64,
    packs_tried: u32,
    /// If they were not confirmed, only those that fall short.
    goals: Vec<Verdict>,
}

#[derive(Serialize, Clone)]
struct Turn {
    path: String,
    before: f64,
    after: f64,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let experiment = &options.experiment;
    let (folder, given) = (options.folder_to_write()?, &experiment.common.overrides);
    let (source, mut drafts) = (pack_source(experiment.pack.as_deref())?, Drafts::new(experiment));
    let draft = Draft { pack: drafts.load(&source, given)?, flags: experiment.pack_flags() };
    let (numbers, dials) = options.dials(&source, &draft.pack)?;
    let goals = options.goals(&draft)?;

    let turned = |values: &[f64]| {
        let moved =
            numbers.iter().zip(values.to_vec()).filter(|(number, value)| number.value != Some(*value));
        moved.collect::<Vec<_>>()
    };
    let overrides = |values: &[f64]| -> Vec<Override> {
        let turns = turned(values).into_iter().map(|(number, value)| number.set_to(value));
        given.iter().cloned().chain(turns).collect()
    };
    // A range that the pack cannot hold at all is an error, and not a search that finds nothing.
    drafts.load(&source, &overrides(&Vec::from_iter(dials.iter().map(Dial::first))))?;
    let loader = &mut drafts.loader;
    let Tuning { values, is_confirmed, mut verdicts, first_seed, packs_tried } =
        experiment.run("tuning", 1, |trials| {
            let tuner = Tuner {
                dials: &dials,
                goals: &goals,
                margin: options.margin,
                reflexes: options.selection.quickness.reflexes(),
                first_seed: trials.first_seed,
                progress: trials.progress,
            };
            tuner.tune(&draft.pack, &mut |values| loader.load(&source, &overrides(values)).ok())
        })?;

    let found = overrides(&values);
    let written = match folder {
        Some(folder) if is_confirmed => files::write(folder, &source, &found)?,
        _ => Vec::new(),
    };
    let flags = pack_flags(experiment.pack.as_deref(), if written.is_empty() { &found } else { &[] });
    verdicts.iter_mut().for_each(|verdict| add_to_replays(verdict, &flags));
    let turn = |(number, after): (&Number, f64)| Turn {
        path: number.path.clone(),
        before: number.value.unwrap_or_default(),
        after,
    };
    let report = Report {
        pack: draft.pack.hash,
        holds: is_confirmed,
        changes: turned(&values).into_iter().map(turn).collect(),
        written,
        margin: options.margin,
        first_seed,
        packs_tried,
        goals: verdicts,
    };
    options.csv.write(|| report.changes.clone())?;
    experiment.conclude(is_confirmed, &report, |out| report.print(out))
}

impl Options {
    fn folder_to_write(&self) -> Result<Option<&Path>, BadUsage> {
        let refusal = match &self.experiment.pack {
            _ if self.dry_run => return Ok(None),
            None => {
                "the built-in pack cannot be written to\n  help: add `--dry-run`, or give `--pack DIR`; \
                 `yvaldis pack new DIR` starts a mod"
            }
            Some(_) if !self.experiment.common.overrides.is_empty() => {
                "a `--set` lasts one run, so the files would not be what was confirmed\n  \
                 help: add `--dry-run`, or make that change in the files"
            }
            Some(folder) => return Ok(Some(folder)),
        };
        Err(BadUsage(refusal.into()))
    }

    /// A number that is named twice takes the later range.
    fn dials(&self, source: &Source, pack: &Pack) -> anyhow::Result<(Vec<Number>, Vec<Dial>)> {
        let mut all: Vec<(Number, Dial)> = Vec::new();
        for named in &self.numbers {
            for number in named.find(source, &self.experiment.common.overrides)? {
                let dial = dial(pack, named, &number)?;
                all.retain(|(other, _)| other.path != number.path);
                all.push((number, dial));
            }
        }
        Ok(all.into_iter().unzip())
    }

    /// Those that can fail, each with the seeds that confirm it. The tuned pack must pass its check too.
    fn goals(&self, draft: &Draft) -> Result<Vec<(Inquiry, u32)>, BadUsage> {
        let mut inquiries = self.selection.inquiries(&draft.pack)?;
        inquiries.retain(|inquiry| !inquiry.goal.report_only);
        if inquiries.is_empty() {
            return Err(BadUsage("none of these goals can fail\n  help: choose others with `--only`".into()));
        }
        if !draft.is_checked_by(&inquiries) {
            inquiries.push(draft.skipped_check());
        }
        let seeds = |inquiry: &Inquiry| self.experiment.seeds.unwrap_or(inquiry.goal.seeds);
        Ok(inquiries.iter().map(|inquiry| (inquiry.clone(), seeds(inquiry))).collect())
    }
}

fn dial(pack: &Pack, named: &Named, number: &Number) -> Result<Dial, BadUsage> {
    let Number { ref path, value, is_whole, limits: [least, most] } = *number;
    let start = value.ok_or_else(|| {
        BadUsage(format!("`{path}` has no value to start from\n  help: write a first guess in its file"))
    })?;
    let [near, far] = [start / USUAL_REACH, start * USUAL_REACH].map(tidy);
    let [low, high] = named.range.unwrap_or([near.min(far), near.max(far)]);
    let [low, high] = [low.max(least), high.min(most)];
    let range = if is_whole { [low.ceil(), high.floor()] } else { [low, high] };
    if range[0] > range[1] || (range == [start; 2] && !named.pattern.contains('*')) {
        let kind = if is_whole { "a whole number" } else { "a number" };
        let help = format!("it is {kind} from {least} to {most}, now {start}: write {path}=LOW..HIGH");
        return Err(BadUsage(format!("`{path}` has no other value to try\n  help: {help}")));
    }
    let id = path.strip_prefix(Boss::FOLDER).and_then(|rest| rest.split('.').nth(1));
    Ok(Dial { start, range, is_whole, boss: id.and_then(|id| pack.bosses.find(id)).map(|boss| boss.id) })
}

impl Report {
    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let numbers = count(self.changes.len(), "number");
        match (self.holds, self.changes.is_empty(), self.written.is_empty()) {
            (false, ..) => writeln!(out, "No values were found that mend the goals. Nothing was written.")?,
            (_, true, _) => writeln!(out, "The goals already hold. Nothing was changed.")?,
            (_, _, true) => writeln!(
                out,
                "The goals hold with {numbers} changed. This was a dry run: nothing was written."
            )?,
            _ => writeln!(
                out,
                "The goals hold with {numbers} changed, in {}.",
                count(self.written.len(), "file")
            )?,
        }
        if !self.changes.is_empty() {
            let row =
                |Turn { path, before, after }: &Turn| [path.clone(), before.to_string(), after.to_string()];
            let header = ["number", "was", if self.holds { "now" } else { "came nearest at" }];
            layout::table(out, header, [1, 2], self.changes.iter().map(row))?;
        }
        let row = |goal: &Verdict| {
            let [verdict, id, figure, interval, wanted, case] = words::summary(goal);
            let room = if goal.holds && goal.seeds.is_some() { percent(goal.room()) } else { String::new() };
            [verdict, id, figure, interval, wanted, room, case]
        };
        let header = ["", "goal", "measured", "95% interval", "wanted", "margin", "weakest case"];
        layout::table(out, header, [3, 5], self.goals.iter().map(row))?;
        if self.holds { self.print_confirmation(out) } else { self.print_shortfall(out) }
    }

    fn print_confirmation(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out)?;
        if let Some(seeds) = self.goals.iter().filter_map(|goal| goal.seeds).max() {
            let seeds = count(seeds as usize, if self.changes.is_empty() { "seed" } else { "fresh seed" });
            let tried = count(self.packs_tried as usize, "pack");
            writeln!(out, "Confirmed on {seeds} from {}, after trying {tried}.", self.first_seed)?;
        }
        self.written.iter().try_for_each(|file| writeln!(out, "Wrote {file}"))
    }

    fn print_shortfall(&self, out: &mut impl Write) -> io::Result<()> {
        for goal in self.goals.iter().filter(|goal| !goal.holds) {
            writeln!(out, "\n{}: {}", goal.id, goal.claim)?;
            explain(out, goal, CASES_EXPLAINED)?;
        }
        if self.goals.iter().all(|goal| goal.holds) {
            writeln!(
                out,
                "\nThey hold, but not by {}. A smaller `--margin` would pass.",
                percent(self.margin)
            )
        } else {
            writeln!(out, "\nName more numbers, widen their ranges, or choose fewer goals with `--only`.")
        }
    }
}
