//! Lays a mod's file over the file that it changes, and traces a field back to where the mod writes it.
//!
//! Until [`sweep`], an item that was removed from a list is null, so that positions keep their meaning.

use std::fmt;

use serde_json::{Map, Value};

use super::rules::{Rulebook, list};
use crate::{Objection, did_you_mean};

/// At the top of a file: the paths of what to take away before the rest is laid over.
pub(super) const REMOVE: &str = "remove";
/// In a table that stands for a list: the items to put at its end.
const ADD: &str = "add";

/// Returns objections to fields of `own`.
pub(super) fn lay(file: &str, base: &mut Value, own: &Value, book: &Rulebook) -> Vec<Objection> {
    let mut overlay = Overlay { file, book, objections: Vec::new() };
    overlay.remove(base, &own[REMOVE]);
    overlay.value(base, own, "");
    overlay.objections
}

pub(super) fn sweep(value: &mut Value) {
    match value {
        Value::Array(items) => {
            items.retain(|item| !item.is_null());
            items.iter_mut().for_each(sweep);
        }
        Value::Object(fields) => fields.values_mut().for_each(sweep),
        _ => {}
    }
}

/// The item that a step of a path names: by its position, by its `id`, or as the text that it is.
pub(super) fn position(items: &[Value], step: &str) -> Option<usize> {
    let by_name = || items.iter().position(|item| name_of(item) == Some(step));
    step.parse().ok().filter(|&at| items.get(at).is_some_and(|item: &Value| !item.is_null())).or_else(by_name)
}

/// How to name an item of this list, for someone who wrote `step` and missed.
pub(super) fn naming(items: &[Value], step: &str) -> String {
    did_you_mean(step, items.iter().filter_map(name_of)).unwrap_or_else(|| "count its items from 0".into())
}

fn name_of(item: &Value) -> Option<&str> {
    item.as_str().or(id_of(item))
}

fn id_of(item: &Value) -> Option<&str> {
    item["id"].as_str()
}

fn merges_by_id(items: &[Value]) -> bool {
    !items.is_empty() && items.iter().all(|item| id_of(item).is_some())
}

struct Overlay<'a> {
    file: &'a str,
    book: &'a Rulebook<'a>,
    objections: Vec<Objection>,
}

impl Overlay<'_> {
    fn object(&mut self, field: &str, message: String, suggestion: impl Into<String>) {
        let objection = Objection::within(self.file, field.trim_start_matches('.'), message);
        self.objections.push(objection.suggesting(suggestion));
    }

    fn remove(&mut self, base: &mut Value, paths: &Value) {
        if !paths.is_null() && !paths.as_array().is_some_and(|paths| paths.iter().all(Value::is_string)) {
            let message = format!("`{REMOVE}` should be a list of paths");
            return self.object(REMOVE, message, "write it as remove = [\"respawn\", \"moves.0\"]");
        }
        for (index, path) in list(paths).filter_map(Value::as_str).enumerate() {
            if let Err(suggestion) = take(base, path) {
                self.object(
                    &format!("{REMOVE}.{index}"),
                    format!("there is no `{path}` to remove"),
                    suggestion,
                );
            }
        }
    }

    fn value(&mut self, base: &mut Value, own: &Value, at: &str) {
        match (&mut *base, own) {
            (Value::Object(fields), Value::Object(changes))
                if !self.is_another_choice(fields, changes) || at.is_empty() =>
            {
                for (name, change) in changes.iter().filter(|(name, _)| !at.is_empty() || *name != REMOVE) {
                    self.value(fields.entry(name).or_insert(Value::Null), change, &format!("{at}.{name}"));
                }
            }
            (Value::Array(items), Value::Object(changes)) => self.edit(items, changes, at),
            (Value::Array(items), Value::Array(changes)) if merges_by_id(changes) => {
                self.merge(items, changes, at)
            }
            // A list that the file leaves out is empty, and can be added to like any other.
            (Value::Null, Value::Object(changes)) => {
                *base = if own[ADD].is_array() { Value::Array(Vec::new()) } else { Map::new().into() };
                if !changes.is_empty() {
                    self.value(base, own, at);
                }
            }
            _ => *base = own.clone(),
        }
    }

    /// Whether `changes` picks another kind or shape, whose fields have nothing to do with the old ones.
    fn is_another_choice(&self, fields: &Map<String, Value>, changes: &Map<String, Value>) -> bool {
        let lone = |table: &'_ Map<String, Value>| table.keys().next().filter(|_| table.len() == 1).cloned();
        fields.get("kind").zip(changes.get("kind")).is_some_and(|(old, new)| old != new)
            || lone(fields).zip(lone(changes)).is_some_and(|(old, new)| self.book.are_rivals(&old, &new))
    }

    fn merge(&mut self, items: &mut Vec<Value>, changes: &[Value], at: &str) {
        let old = items.len();
        for (index, change) in changes.iter().enumerate() {
            match items[..old].iter_mut().find(|item| id_of(item) == id_of(change)) {
                Some(item) => self.value(item, change, &format!("{at}.{index}")),
                None => items.push(change.clone()),
            }
        }
    }

    fn edit(&mut self, items: &mut Vec<Value>, changes: &Map<String, Value>, at: &str) {
        for (step, change) in changes.iter().filter(|(step, _)| *step != ADD) {
            let at = format!("{at}.{step}");
            match position(items, step) {
                Some(position) => self.value(&mut items[position], change, &at),
                None => {
                    let suggestion = format!(
                        "to lengthen it, write `{ADD} = […]`; to change an item, {}",
                        naming(items, step)
                    );
                    self.object(&at, format!("this list has no item `{step}`"), suggestion);
                }
            }
        }
        match changes.get(ADD) {
            Some(Value::Array(added)) => items.extend_from_slice(added),
            Some(_) => self.object(
                &format!("{at}.{ADD}"),
                format!("`{ADD}` should be a list"),
                "write it in brackets",
            ),
            None => {}
        }
    }
}

/// Takes away what a path names, or suggests another path.
fn take(value: &mut Value, path: &str) -> Result<(), String> {
    let (step, rest) = path.split_once('.').map_or((path, None), |(step, rest)| (step, Some(rest)));
    match (value, rest) {
        (Value::Array(items), _) => {
            let position = position(items, step).ok_or_else(|| naming(items, step))?;
            match rest {
                Some(rest) => take(&mut items[position], rest)?,
                None => items[position] = Value::Null,
            }
        }
        (Value::Object(fields), _) if !fields.contains_key(step) => {
            let nearest = did_you_mean(step, fields.keys().map(String::as_str));
            return Err(nearest.unwrap_or_else(|| "name a field that the built-in file has".into()));
        }
        (Value::Object(fields), Some(rest)) => take(&mut fields[step], rest)?,
        (Value::Object(fields), None) => drop(fields.remove(step)),
        _ => return Err(format!("end the path before `{step}`")),
    }
    Ok(())
}

/// A step on the way to a field in a file.
pub(super) enum Step {
    Field(String),
    Item(usize),
    /// An item with this id, which the file does not have yet.
    Entry(String),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(name) | Self::Entry(name) => name.fmt(f),
            Self::Item(index) => index.fmt(f),
        }
    }
}

/// Where `own` writes a field of the swept result, or would have to. `laid` is not yet swept.
pub(super) fn trace(mut laid: &Value, mut own: &Value, field: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    for name in field.split('.') {
        let mut kept = list(laid).enumerate().filter(|(_, item)| !item.is_null());
        let found = name.parse().ok().and_then(|index| kept.nth(index));
        let way = match found {
            Some((position, item)) => way_to_item(item, position, list(laid).count(), own),
            None => vec![Step::Field(name.into())],
        };
        laid = found.map_or(&laid[name], |(_, item)| item);
        for step in way {
            own = match &step {
                Step::Field(name) => &own[name],
                Step::Item(index) => &own[index],
                Step::Entry(_) => &Value::Null,
            };
            steps.push(step);
        }
    }
    steps
}

fn way_to_item(item: &Value, position: usize, length: usize, own: &Value) -> Vec<Step> {
    let first_added = length.saturating_sub(list(&own[ADD]).count());
    vec![match (own, id_of(item)) {
        (Value::Array(items), id) if id.is_none() || !merges_by_id(items) => Step::Item(position),
        (Value::Array(_) | Value::Null, Some(id)) => list(own)
            .position(|one| id_of(one) == Some(id))
            .map_or_else(|| Step::Entry(id.into()), Step::Item),
        _ if position >= first_added => {
            return vec![Step::Field(ADD.into()), Step::Item(position - first_added)];
        }
        (_, Some(id)) if own[position.to_string()].is_null() => Step::Field(id.into()),
        _ => Step::Field(position.to_string()),
    }]
}
