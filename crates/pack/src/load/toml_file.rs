//! Parses one TOML file, and finds the line of a field in it.

use std::collections::BTreeMap;

use serde_json::Value;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    encoding::{line_at, typography},
    limits,
};
use crate::Fault;

/// No value in the result is null.
pub(super) fn parse(file: &str, text: &str) -> Result<Value, Vec<Fault>> {
    let (root, errors) = DeTable::parse_recoverable(text);
    if !errors.is_empty() {
        return Err(syntax_faults(file, text, &errors));
    }
    let root = Spanned::new(0..0, DeValue::Table(root.into_inner()));
    convert(root, 0).map_err(|(offset, message, suggestion)| {
        vec![Fault::new(file, line_at(text, offset), message).suggesting(suggestion)]
    })
}

const FLATTEN: &str = "put fewer tables and lists within one another";

fn too_deep() -> String {
    format!("this is nested past the limit of {} levels", limits::NESTING)
}

/// An error is an offset, a message and a suggestion.
fn convert(value: Spanned<DeValue>, depth: usize) -> Result<Value, (usize, String, &'static str)> {
    let at = value.span().start;
    if depth > limits::NESTING {
        return Err((at, too_deep(), FLATTEN));
    }
    Ok(match value.into_inner() {
        DeValue::String(text) => text.into_owned().into(),
        DeValue::Boolean(flag) => flag.into(),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
            .map_err(|_| (at, "this number is out of range".into(), "write a smaller one"))?
            .into(),
        DeValue::Float(number) => (number.as_str().parse().ok().filter(|number: &f64| number.is_finite()))
            .ok_or_else(|| (at, format!("`{number}` is not finite"), "write a plain number"))?
            .into(),
        DeValue::Array(items) => {
            let mut list = Vec::with_capacity(items.len());
            for item in items {
                list.push(convert(item, depth + 1)?);
            }
            list.into()
        }
        DeValue::Table(fields) => {
            let mut table = serde_json::Map::new();
            for (name, value) in fields {
                table.insert(name.into_inner().into_owned(), convert(value, depth + 1)?);
            }
            table.into()
        }
    })
}

/// The first error, and each later one that has a cause of its own and so is no echo of the first.
fn syntax_faults(file: &str, text: &str, errors: &[toml::de::Error]) -> Vec<Fault> {
    if let Some(error) = errors.iter().find(|error| error.message().contains("recurs")) {
        return vec![Fault::new(file, line_of_error(text, error), too_deep()).suggesting(FLATTEN)];
    }
    let mut by_line = BTreeMap::new();
    for error in errors.iter().take(limits::FAULTS_IN_A_FILE) {
        by_line.entry(line_of_error(text, error)).or_insert(error.message());
    }
    let fault = |(index, (line, message)): (usize, (usize, &str))| {
        let written = text.lines().nth(line - 1).unwrap_or_default();
        let code = written.split_once("# ").map_or(written, |(code, _)| code);
        let cause = typography(code).or(decimal_comma(code));
        let suggestion = cause.or((index == 0).then_some(if message.contains("duplicate") {
            "give each field once"
        } else {
            "write `name = value`, with text in quotes, commas in lists and every bracket closed"
        }))?;
        Some(Fault::new(file, line, format!("this is not valid TOML: {message}")).suggesting(suggestion))
    };
    by_line.into_iter().enumerate().filter_map(fault).collect()
}

fn line_of_error(text: &str, error: &toml::de::Error) -> usize {
    line_at(text, error.span().map_or(0, |span| span.start))
}

/// Only straight after `=`, since `[1,5]` is a sound list.
fn decimal_comma(code: &str) -> Option<&'static str> {
    let has_one = |value: &str| {
        let value = value.trim_start().trim_start_matches('-');
        let rest = value.trim_start_matches(|letter: char| letter.is_ascii_digit());
        rest.len() < value.len() && matches!(rest.as_bytes(), [b',', b'0'..=b'9', ..])
    };
    code.split('=')
        .skip(1)
        .any(has_one)
        .then_some("this line has a decimal comma: write numbers with a decimal point")
}

/// Where a file's fields are written.
pub(super) struct Lines<'a> {
    text: &'a str,
    root: DeValue<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, root: DeValue::Table(DeTable::parse_recoverable(text).0.into_inner()) }
    }

    /// The line of `field`, or of the nearest thing round it that the file does have.
    pub fn of(&self, field: &str) -> usize {
        let (mut value, mut offset) = (&self.root, 0);
        for step in field.split('.') {
            let Some(inner) = value.get(step).or_else(|| value.get(step.parse::<usize>().ok()?)) else {
                break;
            };
            (value, offset) = (inner.get_ref(), inner.span().start);
        }
        line_at(self.text, offset)
    }
}
