//! Changes to a pack that last for one run, as `--set` gives them.

use std::{fmt, str::FromStr};

use serde_json::Value;

use super::{
    kinds::{Kind, SINGLES, dotted},
    limits,
    overlay::{naming, position},
};
use crate::{Fault, Objection, fault::did_you_mean};

/// `PATH=VALUE`, such as `bosses.alpha-wolf.moves.0.charge=1.2`.
#[derive(Debug, Clone, PartialEq)]
pub struct Override {
    path: String,
    value: Value,
    /// The value as it was given, which reads back as the same override.
    written: String,
}

impl FromStr for Override {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (path, value) = text.split_once('=').ok_or("expected PATH=VALUE, such as ladder.max_level=50")?;
        let written = value.trim();
        let value = match written.parse::<toml::Value>() {
            Ok(value) => serde_json::to_value(value).map_err(|error| error.to_string())?,
            // Shells eat quotes, so a bare word is a string.
            Err(_) => written.into(),
        };
        Ok(Self { path: path.trim().into(), value, written: written.into() })
    }
}

impl fmt::Display for Override {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.path, self.written)
    }
}

impl Override {
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The value as TOML would write it.
    pub(super) fn toml(&self) -> toml_edit::Value {
        self.written.parse().unwrap_or_else(|_| self.written.as_str().into())
    }

    /// Changes one field of a document, which is then checked like any other. Returns that field, by position.
    pub(super) fn apply(&self, mut value: &mut Value, field: &str) -> Result<String, Fault> {
        let field = by_position(&self.path, value, field)?;
        for step in field.split('.') {
            value = match step.parse::<usize>() {
                Ok(index) if value.is_array() => &mut value[index],
                _ => &mut value[step],
            };
        }
        *value = self.value.clone();
        Ok(field)
    }

    /// The objection as this override's own fault, if it is to the field that this has set.
    pub(super) fn answer_for(&self, field: &str, objection: &Objection) -> Option<Fault> {
        let [objected, set] = [&objection.field, field].map(|field| format!("{field}."));
        let is_ours = objected.starts_with(&set) || set.starts_with(&objected);
        is_ours.then(|| Fault {
            suggestion: objection.suggestion.clone(),
            ..refusal(&self.path, &objection.message)
        })
    }
}

/// The file that a path leads into, and the field in it.
pub(super) fn locate<'a, 'b>(
    path: &'a str,
    files: impl Iterator<Item = &'b str> + Clone,
) -> Result<(String, &'a str), Fault> {
    let (first, rest) = path.split_once('.').unwrap_or((path, ""));
    let (file, field) = match (format!("{first}.toml"), rest.split_once('.').unwrap_or((rest, ""))) {
        (single, _) if SINGLES.contains(&single.as_str()) => (single, rest),
        (_, (id, field)) => (format!("{first}/{id}.toml"), field),
    };
    let refuse = |suggestion| Err(refusal(path, "it names no field of the pack").suggesting(suggestion));
    if Kind::of(&file).is_err() || !files.clone().any(|known| known == file) {
        let names: Vec<String> = files.filter(|file| file.ends_with(".toml")).map(dotted).collect();
        let nearest = did_you_mean(&dotted(&file), names.iter().map(String::as_str));
        return refuse(nearest.unwrap_or("write it like bosses.ID.level".into()));
    }
    if field.is_empty() || field == "id" || field.split('.').count() > limits::NESTING {
        return refuse(format!("follow `{}` with one of its fields", dotted(&file)));
    }
    Ok((file, field))
}

/// A field's path with each item of a list named by its position. It may lead to a field that is left out.
pub(super) fn by_position(path: &str, mut value: &Value, field: &str) -> Result<String, Fault> {
    let mut steps = Vec::new();
    for step in field.split('.') {
        value = match value {
            Value::Object(_) | Value::Null => {
                steps.push(step.to_owned());
                &value[step]
            }
            Value::Array(items) => {
                let reason = || format!("`{step}` is not a place in a list of {}", items.len());
                let index = position(items, step)
                    .ok_or_else(|| refusal(path, &reason()).suggesting(naming(items, step)))?;
                steps.push(index.to_string());
                &items[index]
            }
            _ => {
                let fault = refusal(path, &format!("there is nothing called `{step}` there"));
                return Err(fault.suggesting("end the path before it"));
            }
        };
    }
    Ok(steps.join("."))
}

pub(super) fn refusal(path: &str, reason: &str) -> Fault {
    Fault::new(Fault::OVERRIDE, 1, format!("cannot set `{path}`: {reason}"))
}
