//! Parses one TOML file, and finds the line of a field in it.

use serde_json::Value;
use toml::de::{DeTable, DeValue};

use super::source::line_at;
use crate::Fault;

pub(super) fn parse(file: &str, text: &str) -> Result<Value, Fault> {
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        let fault = Fault::new(file, line, format!("this is not valid TOML: {}", error.message()));
        if text.lines().nth(line - 1).is_some_and(has_decimal_comma) {
            fault.suggesting("write numbers with a decimal point, not a comma")
        } else {
            fault
        }
    })?;
    serde_json::to_value(table).map_err(|error| Fault::new(file, 1, error.to_string()))
}

fn has_decimal_comma(line: &str) -> bool {
    line.as_bytes().windows(3).any(|at| at[0].is_ascii_digit() && at[1] == b',' && at[2].is_ascii_digit())
}

/// The line of `field`, or of the nearest thing round it that the file does have.
pub(super) fn line_of(text: &str, field: &str) -> usize {
    let Ok(root) = DeTable::parse(text) else { return 1 };
    let root = DeValue::Table(root.into_inner());
    let (mut value, mut offset) = (&root, 0);
    for step in field.split('.') {
        let inner = step.parse::<usize>().map_or_else(|_| value.get(step), |index| value.get(index));
        let Some(inner) = inner else { break };
        (value, offset) = (inner.get_ref(), inner.span().start);
    }
    line_at(text, offset)
}
