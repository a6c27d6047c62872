//! The numbers of a pack, by the paths that `--set` takes.

use serde_json::Value;

use super::{
    Catalogue, Source,
    kinds::{self, Kind, dotted},
    layers::Layers,
    overrides,
    rules::Type,
    schema::{self, LARGEST},
};
use crate::{Faults, did_you_mean};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Number {
    /// As it is written, or else its default. `None` if it is optional and left out.
    pub value: Option<f64>,
    /// Whether the field takes only whole numbers.
    pub is_whole: bool,
    pub least: f64,
    pub most: f64,
}

/// A field of one file.
pub(super) struct Site {
    pub file: String,
    pub layers: Layers,
    pub document: Value,
    /// With each item of a list named by its position.
    pub field: String,
}

impl Source {
    pub fn number_at(&self, path: &str) -> Result<Number, Faults> {
        let Site { file, document, field, .. } = self.site(path)?;
        let steps: Vec<&str> = field.split('.').collect();
        let catalogue = Catalogue::new();
        let rules_at = |steps| schema::rules_at(&document, steps, kinds::rulebook(&file), &catalogue);
        let Some(parts) = rules_at(&steps) else {
            let (name, outer) = (steps[steps.len() - 1], &steps[..steps.len() - 1]);
            let known = rules_at(outer).into_iter().flatten().flat_map(|part| part.fields.keys().copied());
            let suggestion =
                did_you_mean(name, known).unwrap_or("see this kind's page of the reference".into());
            return Err(overrides::refusal(path, "there is no such field").suggesting(suggestion).into());
        };
        let takes = |wanted| parts.iter().any(|part| part.types.iter().flatten().any(|&one| one == wanted));
        if !takes(Type::Whole) && !takes(Type::Number) {
            return Err(overrides::refusal(path, "it is not a number")
                .suggesting("name a field that is")
                .into());
        }
        let written = document.pointer(&format!("/{}", steps.join("/")));
        // A default is an `f32` made wide, in which 0.1 has become 0.10000000149.
        let default = || {
            (parts.iter().find_map(|part| part.schema["default"].as_f64())? as f32).to_string().parse().ok()
        };
        Ok(Number {
            value: written.and_then(Value::as_f64).or_else(default),
            is_whole: takes(Type::Whole),
            least: parts.iter().filter_map(|part| part.minimum).fold(-LARGEST, f64::max),
            most: parts.iter().filter_map(|part| part.maximum).fold(LARGEST, f64::min),
        })
    }

    /// The path of every number that is written in a file that can be parsed.
    pub fn numbers(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for (file, layers) in self.layers().0 {
            if let Ok(Kind::Single | Kind::Entry { .. }) = Kind::of(file) {
                gather(&layers.document(file).unwrap_or_default(), &dotted(file), &mut paths);
            }
        }
        paths
    }

    pub(super) fn site(&self, path: &str) -> Result<Site, Faults> {
        let (mut files, _) = self.layers();
        let (file, field) = overrides::locate(path, files.keys().copied())?;
        let layers = files.remove(file.as_str()).unwrap_or_default();
        let document = layers.document(&file).map_err(Faults)?;
        Ok(Site { field: overrides::by_position(path, &document, field)?, file, layers, document })
    }
}

fn gather(value: &Value, path: &str, paths: &mut Vec<String>) {
    match value {
        Value::Number(_) => paths.push(path.into()),
        Value::Array(items) => {
            (0..).zip(items).for_each(|(index, item)| gather(item, &format!("{path}.{index}"), paths))
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(name, value)| gather(value, &format!("{path}.{name}"), paths))
        }
        _ => {}
    }
}
