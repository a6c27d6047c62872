//! Tables for spreadsheets and scripts: a row for each figure, with plain numbers.

use std::{fs, path::PathBuf};

use anyhow::Context;
use clap::Args;
use serde::Serialize;
use yvaldis_lab::{Case, Estimate, Figure, Spread, Verdict};
use yvaldis_pack::Pack;

use super::{options::destination, words};

#[derive(Args)]
pub struct Csv {
    /// Also write the table to this file, as CSV
    #[arg(long, value_name = "FILE", value_parser = destination)]
    csv: Option<PathBuf>,
}

impl Csv {
    /// The header is the names of the rows' fields.
    pub fn write<R: Serialize>(&self, rows: impl FnOnce() -> Vec<R>) -> anyhow::Result<()> {
        let Some(file) = &self.csv else { return Ok(()) };
        fs::write(file, encode(&rows())?).with_context(|| format!("cannot write {}", file.display()))
    }
}

/// It goes through the format twice, so that no row can forget to guard one of its cells.
fn encode(rows: &[impl Serialize]) -> anyhow::Result<Vec<u8>> {
    let [mut plain, mut guarded] = [(); 2].map(|()| csv::Writer::from_writer(Vec::new()));
    rows.iter().try_for_each(|row| plain.serialize(row))?;
    let plain = plain.into_inner()?;
    for record in csv::ReaderBuilder::new().has_headers(false).from_reader(&*plain).records() {
        guarded.write_record(record?.iter().map(inert))?;
    }
    Ok(guarded.into_inner()?)
}

/// An apostrophe keeps a spreadsheet from running a name as a formula. Where the decimal mark is a comma
/// it splits rows at semicolons instead, so a cell may start after one of those too.
fn inert(cell: &str) -> String {
    let guard = |part: &str| {
        let is_formula =
            part.trim_start().starts_with(['=', '+', '-', '@']) || part.starts_with(['\t', '\r']);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    if cell.parse().is_ok_and(f64::is_finite) {
        return cell.into();
    }
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}

/// One figure of one case.
#[derive(Serialize)]
pub struct CaseRow {
    goal: &'static str,
    subject: &'static str,
    name: String,
    variant: String,
    holds: bool,
    figure: &'static str,
    mean: f32,
    low: f32,
    high: f32,
    least: f32,
    median: f32,
    most: f32,
    at_least: Option<f32>,
    at_most: Option<f32>,
    seeds: Option<u32>,
}

pub fn of_cases(pack: &Pack, goals: &[Verdict]) -> Vec<CaseRow> {
    let row = |goal: &Verdict, case: &Case, figure: &Figure| {
        let Estimate { value: mean, low, high } = figure.mean();
        let Spread { least, median, most } = Spread::of(figure.samples.iter().copied());
        CaseRow {
            goal: goal.id.as_str(),
            subject: case.subject,
            name: words::name(pack, case.subject).into(),
            variant: case.variant.clone(),
            holds: case.holds,
            figure: figure.name,
            mean,
            low,
            high,
            least,
            median,
            most,
            at_least: figure.wanted.at_least,
            at_most: figure.wanted.at_most,
            seeds: goal.seeds,
        }
    };
    let cases = goals.iter().flat_map(|goal| goal.cases.iter().map(move |case| (goal, case)));
    cases.flat_map(|(goal, case)| case.evidence.figures.iter().map(move |one| row(goal, case, one))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_looks_like_a_formula_stays_text_and_a_negative_number_stays_a_number() {
        let rows =
            [("=1+1", -2.5), (" @SUM(A1)", 0.0), ("-1+1", 0.0), ("a;+1", 0.0), ("<b>=1+1, \"x\"", 0.0)];
        let written = String::from_utf8(encode(&rows).unwrap()).unwrap();
        let lines = ["'=1+1,-2.5", "' @SUM(A1),0.0", "'-1+1,0.0", "a;'+1,0.0", r#""<b>=1+1, ""x""",0.0"#];
        assert_eq!(Vec::from_iter(written.lines()), lines);
    }
}
