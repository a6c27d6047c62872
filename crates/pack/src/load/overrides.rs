//! Changes to a pack that last for one run, as `--set` gives them.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde_json::Value;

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
    /// Changes one field of one file. The result is checked like any other file.
    pub(super) fn apply(&self, documents: &mut BTreeMap<String, Value>) -> Result<(), Fault> {
        let field_in = |file: &str| self.path.strip_prefix(&name(file))?.strip_prefix('.');
        let Some((file, field)) = documents.keys().find_map(|file| Some((file.clone(), field_in(file)?)))
        else {
            let entry = self.path.split('.').take(2).collect::<Vec<_>>().join(".");
            let names: Vec<String> = documents.keys().map(|file| name(file)).collect();
            let suggestion = did_you_mean(&entry, names.iter().map(String::as_str));
            return Err(Fault { suggestion, ..self.fault("it names no field of the pack") });
        };
        let mut value = documents.entry(file).or_default();
        for step in field.split('.') {
            value = match value {
                Value::Object(fields) => fields.entry(step).or_insert_with(|| Value::Object(<_>::default())),
                Value::Array(items) => {
                    let missing =
                        self.fault(&format!("`{step}` is not a place in a list of {}", items.len()));
                    step.parse().ok().and_then(|index: usize| items.get_mut(index)).ok_or(missing)?
                }
                _ => return Err(self.fault(&format!("there is nothing called `{step}` there"))),
            };
        }
        *value = self.value.clone();
        Ok(())
    }

    /// The objection as this override's own fault, if it is to the field that this sets.
    pub(super) fn answer_for(&self, objection: &Objection) -> Option<Fault> {
        let [objected, set] =
            [format!("{}.{}.", name(&objection.file), objection.field), format!("{}.", self.path)];
        let is_ours = objected.starts_with(&set) || set.starts_with(&objected);
        is_ours.then(|| Fault { suggestion: objection.suggestion.clone(), ..self.fault(&objection.message) })
    }

    fn fault(&self, reason: &str) -> Fault {
        Fault::new(Fault::OVERRIDE, 1, format!("cannot set `{}`: {reason}", self.path))
    }
}

/// How a path begins that leads into this file.
fn name(file: &str) -> String {
    file.trim_end_matches(".toml").replace('/', ".")
}
