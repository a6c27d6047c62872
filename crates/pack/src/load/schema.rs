//! Checks a file against its type's schema. Unlike deserialising, this finds every fault at once.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

use crate::{Objection, fault::did_you_mean};

/// For each folder, the ids that a reference may name.
pub(super) type Catalogue = BTreeMap<String, BTreeSet<String>>;

pub(super) fn check(file: &str, value: &Value, schema: &Value, catalogue: &Catalogue) -> Vec<Objection> {
    let mut walk = Walk { file, root: schema, catalogue, objections: Vec::new() };
    walk.value("", value, schema);
    walk.objections
}

struct Walk<'a> {
    file: &'a str,
    root: &'a Value,
    catalogue: &'a Catalogue,
    objections: Vec<Objection>,
}

impl<'a> Walk<'a> {
    fn object(&mut self, field: &str, message: String, suggestion: Option<String>) {
        self.objections.push(Objection { file: self.file.into(), field: field.into(), message, suggestion });
    }

    fn value(&mut self, field: &str, value: &Value, schema: &'a Value) {
        let mut parts = Vec::new();
        if !self.gather(field, value, schema, &mut parts) {
            return;
        }
        if let Some(part) = parts.iter().find(|part| !has_type(value, part)) {
            return self.wrong_type(field, value, &types(part).collect::<Vec<_>>());
        }
        match value {
            Value::Object(fields) => self.table(field, fields, &parts),
            Value::Array(items) => parts.iter().for_each(|part| self.list(field, items, part)),
            Value::String(text) => parts.iter().for_each(|part| self.text(field, text, part)),
            Value::Number(_) => parts.iter().for_each(|part| self.number(field, value, part)),
            Value::Bool(_) | Value::Null => {}
        }
    }

    /// Collects every schema that applies to `value`, through references and alternatives.
    fn gather(&mut self, field: &str, value: &Value, schema: &'a Value, parts: &mut Vec<&'a Value>) -> bool {
        parts.push(schema);
        let all = self.referent(schema).into_iter().chain(list(&schema["allOf"]));
        if !all.into_iter().all(|part| self.gather(field, value, part, parts)) {
            return false;
        }
        let options: Vec<&Value> = alternatives(schema).filter(|option| option["type"] != "null").collect();
        match options[..] {
            [] => true,
            [only] => self.gather(field, value, only, parts),
            _ => self.choose(field, value, &options).is_some_and(|one| self.gather(field, value, one, parts)),
        }
    }

    /// The alternative that `value` is meant to be: by its variant's name, or else the best fit.
    fn choose(&mut self, field: &str, value: &Value, options: &[&'a Value]) -> Option<&'a Value> {
        if options.iter().any(|option| variant_names(option).is_empty()) {
            let misfit = |option: &'a Value| {
                let mut trial = Walk { objections: Vec::new(), ..*self };
                trial.value(field, value, option);
                (!has_type(value, self.referent(option).unwrap_or(option)), trial.objections.len())
            };
            return options.iter().copied().min_by_key(|option| misfit(option));
        }
        let tagged = options.iter().any(|option| option["properties"]["kind"]["const"].is_string());
        let name = match value {
            Value::Object(_) if tagged => value["kind"].as_str(),
            Value::Object(fields) => fields.keys().next().map(String::as_str),
            _ => value.as_str(),
        };
        let is_named = |option: &&Value| name.is_some_and(|name| variant_names(option).contains(&name));
        let chosen = options.iter().copied().find(is_named);
        if chosen.is_none() {
            let known = options.iter().flat_map(|option| variant_names(option));
            let message = match name {
                Some(name) => format!("`{name}` is not a choice for `{}`", last_name(field)),
                None => format!("`{}` does not say which kind it is", last_name(field)),
            };
            self.object(field, message, did_you_mean(name.unwrap_or_default(), known));
        }
        chosen
    }

    fn referent(&self, schema: &Value) -> Option<&'a Value> {
        self.root.pointer(schema["$ref"].as_str()?.trim_start_matches('#'))
    }

    fn wrong_type(&mut self, field: &str, value: &Value, wanted: &[&str]) {
        let wanted = match wanted.first().copied() {
            Some("object") => "a table",
            Some("array") => "a list",
            Some("string") => "text in quotes",
            Some("integer") => "a whole number",
            Some("boolean") => "true or false",
            _ => "a number",
        };
        let found = match value {
            Value::Null => "something that is not finite".into(),
            Value::Object(_) => "a table".into(),
            Value::Array(_) => "a list".into(),
            _ => value.to_string(),
        };
        let has_comma = value.as_str().is_some_and(|text| text.replace(',', ".").parse::<f64>().is_ok());
        let suggestion = has_comma.then(|| "write numbers with a decimal point and no quotes".into());
        self.object(field, format!("`{}` should be {wanted}, not {found}", last_name(field)), suggestion);
    }

    fn table(&mut self, field: &str, fields: &Map<String, Value>, parts: &[&'a Value]) {
        let known: BTreeMap<&str, &Value> = parts
            .iter()
            .filter_map(|part| part["properties"].as_object())
            .flatten()
            .map(|(name, schema)| (name.as_str(), schema))
            .collect();
        let others = parts.iter().map(|part| &part["additionalProperties"]).find(|schema| schema.is_object());
        for (name, value) in fields {
            let inner = join(field, name);
            match known.get(name.as_str()).copied().or(others) {
                // An id declares a name, so it is no reference.
                Some(_) if name == "id" && value.is_string() => {}
                Some(schema) => self.value(&inner, value, schema),
                None => {
                    let suggestion = did_you_mean(name, known.keys().copied().filter(|name| *name != "id"));
                    self.object(&inner, format!("there is no field `{name}` here"), suggestion);
                }
            }
        }
        let required = parts.iter().flat_map(|part| list(&part["required"])).filter_map(Value::as_str);
        for name in required.filter(|name| !fields.contains_key(*name)) {
            let about = known.get(name).and_then(|schema| schema["description"].as_str());
            self.object(field, format!("the field `{name}` is missing"), about.map(str::to_owned));
        }
    }

    fn list(&mut self, field: &str, items: &[Value], schema: &'a Value) {
        let count = items.len() as u64;
        let name = last_name(field);
        if let Some(fewest) = schema["minItems"].as_u64().filter(|&fewest| count < fewest) {
            self.object(field, format!("`{name}` needs at least {fewest} items, and has {count}"), None);
        }
        if let Some(most) = schema["maxItems"].as_u64().filter(|&most| count > most) {
            self.object(field, format!("`{name}` takes at most {most} items, and has {count}"), None);
        }
        for (index, item) in items.iter().enumerate() {
            let schema = schema["prefixItems"].get(index).unwrap_or(&schema["items"]);
            // A part that only refers to the list's schema says nothing of its items.
            if !schema.is_null() {
                self.value(&join(field, &index.to_string()), item, schema);
            }
        }
    }

    fn text(&mut self, field: &str, text: &str, schema: &Value) {
        if let Some(folder) = schema["x-names"].as_str() {
            let known = self.catalogue.get(folder);
            if !known.is_some_and(|known| known.contains(text)) {
                let suggestion = did_you_mean(text, known.into_iter().flatten().map(String::as_str));
                self.object(field, format!("there is no `{text}` in {folder}/"), suggestion);
            }
        }
        let choices = || list(&schema["enum"]).filter_map(Value::as_str);
        if schema["enum"].is_array() && !choices().any(|choice| choice == text) {
            let message = format!("`{text}` is not a choice for `{}`", last_name(field));
            self.object(field, message, did_you_mean(text, choices()));
        }
        let is_hex =
            |digits: &str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        if schema["format"] == "color" && !text.strip_prefix('#').is_some_and(is_hex) {
            self.object(field, format!("`{text}` is not a colour"), Some("write it like \"#e2b860\"".into()));
        }
    }

    fn number(&mut self, field: &str, value: &Value, schema: &Value) {
        // Fields are at most 32 bits wide, and a number that passes this fits any of them.
        const LARGEST: f64 = 2e9;
        let number = value.as_f64().unwrap_or_default();
        let least = schema["minimum"].as_f64().unwrap_or(-LARGEST);
        let most = schema["maximum"].as_f64().unwrap_or(LARGEST);
        if !(least..=most).contains(&number) {
            let limit = if number < least { format!("at least {least}") } else { format!("at most {most}") };
            let message = format!("`{}` is {value}, which is out of range", last_name(field));
            self.object(field, message, Some(format!("it must be {limit}")));
        }
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn alternatives(schema: &Value) -> impl Iterator<Item = &Value> {
    list(&schema["oneOf"]).chain(list(&schema["anyOf"]))
}

fn types(schema: &Value) -> impl Iterator<Item = &str> {
    list(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str).filter(|name| *name != "null")
}

fn has_type(value: &Value, schema: &Value) -> bool {
    let is = |name: &str| match name {
        "object" => value.is_object(),
        "array" => value.is_array(),
        "string" => value.is_string(),
        "integer" => value.is_i64(),
        "number" => value.is_number(),
        _ => value.is_boolean(),
    };
    schema["type"].is_null() || types(schema).any(is)
}

/// The names by which a file picks this variant of an enum, in any of serde's taggings.
fn variant_names(option: &Value) -> Vec<&str> {
    let lone_field = (option["additionalProperties"] == false).then(|| &option["required"][0]);
    let names = [&option["const"], &option["properties"]["kind"]["const"]];
    names.into_iter().chain(list(&option["enum"])).chain(lone_field).filter_map(Value::as_str).collect()
}

fn join(field: &str, step: &str) -> String {
    if field.is_empty() { step.into() } else { format!("{field}.{step}") }
}

/// The last step of a path that is a name and not a place in a list.
fn last_name(field: &str) -> &str {
    field.rsplit('.').find(|step| step.parse::<usize>().is_err()).unwrap_or(field)
}
