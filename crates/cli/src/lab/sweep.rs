//! `yvaldis lab sweep`: one of a goal's figures against one number of the pack.

use std::{
    fs,
    io::{self, Write, stdout},
    path::PathBuf,
};

use anyhow::Context;
use clap::{Args, value_parser};
use serde::Serialize;
use yvaldis_lab::{Estimate, Figure, Inquiry, Verdict};
use yvaldis_pack::{Pack, did_you_mean};

use super::{
    draft::{Draft, Drafts},
    layout::{self, count},
    numbers::{Named, Number},
    options::{Experiment, destination, pack_flags},
    plot::{self, Curve, Curves, Point, Step},
    selection::Selection,
    sheet::Csv,
    words,
};
use crate::{BadUsage, content::pack_source, pack::print_json};

/// A goal's own, if it asks for fewer.
const SEEDS: u32 = 50;

#[derive(Args)]
pub struct Options {
    /// The number and its range, such as ladder.bosses.hits=100..500. With a `*`, all that match move together
    #[arg(value_name = "PATH=LOW..HIGH")]
    number: Named,
    /// How many values to try, evenly spaced
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = value_parser!(u32).range(2..=41))]
    steps: u32,
    /// Which figure to plot, such as seconds, lowest_health, won or held [default: the first that the goal bounds]
    #[arg(long, value_name = "NAME")]
    figure: Option<String>,
    /// Also draw the plot in this file
    #[arg(long, value_name = "FILE", value_parser = destination)]
    svg: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    csv: Csv,
    #[command(flatten)]
    experiment: Experiment,
}

#[derive(Serialize)]
struct Report {
    /// The hash of the pack as it was given.
    pack: String,
    goal: &'static str,
    seeds: Option<u32>,
    first_seed: u64,
    #[serde(flatten)]
    curves: Curves,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let Options { number: named, selection, experiment, .. } = options;
    let (folder, given) = (experiment.pack.as_deref(), &experiment.common.overrides);
    let (source, mut drafts) = (pack_source(folder)?, Drafts::new(experiment));
    let pack = drafts.load(&source, given)?;
    let (inquiry, numbers) = (only_one(selection.inquiries(&pack)?)?, named.find(&source, given)?);

    // Every pack first, so that a value that it cannot hold is refused before any fight.
    let mut packs = Vec::new();
    for value in values(named, &numbers, options.steps)? {
        let overrides: Vec<_> =
            given.iter().cloned().chain(numbers.iter().map(|one| one.set_to(value))).collect();
        packs.push((
            value,
            Draft { pack: drafts.load(&source, &overrides)?, flags: pack_flags(folder, &overrides) },
        ));
    }
    let mut verdicts = Vec::new();
    for (value, draft) in &packs {
        let verdict = selection.judge(experiment, draft, &inquiry, inquiry.goal.seeds.min(SEEDS))?;
        figure_of(&verdict, options.figure.as_deref())?;
        verdicts.push((*value, verdict));
    }

    let now = numbers[0].value.filter(|&now| numbers.iter().all(|one| one.value == Some(now)));
    let curves = curves(&pack, options, now, &verdicts)?;
    let (goal, seeds) = (inquiry.goal.id.as_str(), verdicts[0].1.seeds);
    let report = Report { pack: pack.hash, goal, seeds, first_seed: experiment.first_seed, curves };
    options.csv.write(|| report.sheet())?;
    if let Some(file) = &options.svg {
        let picture = plot::curves(&report.curves, &report.answer()).into_string();
        fs::write(file, picture).with_context(|| format!("cannot write {}", file.display()))?;
    }
    if experiment.common.json { print_json(&report) } else { Ok(report.print(&mut stdout().lock())?) }
}

fn only_one(inquiries: Vec<Inquiry>) -> Result<Inquiry, BadUsage> {
    <[_; 1]>::try_from(inquiries).map(|[one]| one).map_err(|all| {
        let ids: Vec<_> = all.iter().map(|one| one.goal.id.as_str()).collect();
        BadUsage(format!("a sweep plots one goal\n  help: give `--only` one of {}", ids.join(", ")))
    })
}

fn values(named: &Named, numbers: &[Number], steps: u32) -> Result<Vec<f64>, BadUsage> {
    let [low, high] = named.range.ok_or_else(|| {
        let now = numbers[0].value.map(|now| format!("; it is now {now}")).unwrap_or_default();
        BadUsage(format!("a sweep needs a range\n  help: write {}=LOW..HIGH{now}", named.pattern))
    })?;
    let gap = (high - low) / f64::from(steps - 1);
    let places =
        if numbers.iter().any(|one| one.is_whole) { 0.0 } else { (2.0 - gap.log10().floor()).max(0.0) };
    let round = |value: f64| format!("{value:.*}", places as usize).parse().unwrap_or(value);
    let mut values: Vec<f64> = (0..steps).map(|step| round(low + gap * f64::from(step))).collect();
    values.dedup();
    Ok(values)
}

fn figure_of<'a>(verdict: &'a Verdict, name: Option<&str>) -> Result<&'a Figure, BadUsage> {
    let id = verdict.id;
    let case = verdict.cases.first().ok_or_else(|| BadUsage(format!("`{id}` has no case to plot")))?;
    let figures = &case.evidence.figures;
    let Some(name) = name else { return Ok(case.evidence.lead().unwrap_or(&figures[0])) };
    case.evidence.figure(name).ok_or_else(|| {
        let help = did_you_mean(name, figures.iter().map(|figure| figure.name)).unwrap_or_default();
        BadUsage(format!("`{id}` measures no figure `{name}`\n  help: {help}"))
    })
}

fn curves(
    pack: &Pack,
    options: &Options,
    now: Option<f64>,
    verdicts: &[(f64, Verdict)],
) -> Result<Curves, BadUsage> {
    let &Figure { name, scale, wanted, .. } = figure_of(&verdicts[0].1, options.figure.as_deref())?;
    let (mut cases, mut is_bound_alike) = (Vec::<Curve>::new(), true);
    for (at, verdict) in verdicts {
        for case in &verdict.cases {
            let Some(figure) = case.evidence.figure(name) else { continue };
            is_bound_alike &=
                (figure.wanted.at_least, figure.wanted.at_most) == (wanted.at_least, wanted.at_most);
            let point = Point { at: *at, holds: case.holds, mean: figure.mean() };
            let goes_on = |curve: &&mut Curve| {
                (curve.subject, &curve.variant) == (case.subject, &case.variant)
                    && curve.points.iter().all(|other| other.at != *at)
            };
            match cases.iter_mut().find(goes_on) {
                Some(curve) => curve.points.push(point),
                None => cases.push(Curve {
                    subject: case.subject,
                    name: words::name(pack, case.subject).into(),
                    variant: case.variant.clone(),
                    points: vec![point],
                }),
            }
        }
    }
    Ok(Curves {
        path: options.number.pattern.clone(),
        now,
        figure: name,
        scale,
        wanted: if is_bound_alike { wanted } else { <_>::default() },
        steps: verdicts.iter().map(|(at, verdict)| Step { at: *at, holds: verdict.holds }).collect(),
        cases,
    })
}

#[derive(Serialize)]
struct Row<'a> {
    value: f64,
    subject: &'a str,
    name: &'a str,
    variant: &'a str,
    holds: bool,
    figure: &'a str,
    mean: f32,
    low: f32,
    high: f32,
}

impl Report {
    fn answer(&self) -> String {
        let Self { goal, curves: Curves { path, steps, .. }, .. } = self;
        let stretch = |run: &[Step]| match run {
            [first, .., last] => format!("from {} to {}", first.at, last.at),
            _ => format!("at {}", run[0].at),
        };
        let runs = steps.chunk_by(|a, b| a.holds == b.holds).filter(|run| run[0].holds);
        match runs.map(stretch).collect::<Vec<_>>().join(", and ") {
            none if none.is_empty() => format!("{goal} fails at every value of {path} that was tried."),
            stretches => format!("{goal} holds with {path} {stretches}."),
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let (curves, shown) = (&self.curves, self.curves.shown());
        writeln!(out, "{}\n\n{}", self.answer(), plot::in_text(curves))?;
        let row = |step: &Step| {
            let cell = |curve: &&Curve| {
                let point = curve.points.iter().find(|point| point.at == step.at);
                point.map_or(String::new(), |point| words::mean(curves.scale, point.mean))
            };
            let start = [step.at.to_string(), words::verdict(step.holds).into()];
            start.into_iter().chain(shown.iter().map(cell)).collect::<Vec<_>>()
        };
        let cases = shown.iter().map(|curve| format!("{}, {}", curve.subject, curve.variant));
        let header = ["value".into(), "goal".into()].into_iter().chain(cases);
        layout::table(out, header, [0], curves.steps.iter().map(row))?;
        let seeds = self.seeds.map(|seeds| {
            format!("; each value on the same {} from {}", count(seeds as usize, "seed"), self.first_seed)
        });
        writeln!(out, "\nPack {}{}.", self.pack, seeds.unwrap_or_default())
    }

    fn sheet(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for Curve { subject, name, variant, points } in &self.curves.cases {
            for &Point { at: value, holds, mean: Estimate { value: mean, low, high } } in points {
                rows.push(Row {
                    value,
                    subject,
                    name,
                    variant,
                    holds,
                    figure: self.curves.figure,
                    mean,
                    low,
                    high,
                });
            }
        }
        rows
    }
}
