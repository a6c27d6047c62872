//! The pack's schemas, rid of what only Rust needs. Editors and the reference pages both start from these.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

pub const DEFINITIONS: &str = "$defs";

/// By folder, or by name for a file that is one of a kind.
pub fn schemas() -> BTreeMap<&'static str, Value> {
    let plain = |(&kind, original): (&&'static str, &Value)| {
        let mut schema = original.clone();
        // An entry's id is its file's name. One within another file, as a move is, must be given.
        schema["properties"].as_object_mut().and_then(|fields| fields.remove("id"));
        each_within(&mut schema, &mut |schema| simplify(schema, original));
        (kind, schema)
    };
    yvaldis_pack::schemas().iter().map(plain).collect()
}

/// A kind's name with no extension.
pub fn stem(kind: &str) -> &str {
    kind.trim_end_matches(".toml")
}

pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// Calls `change` on a schema and on each one within it, the outermost first.
pub fn each_within(schema: &mut Value, change: &mut impl FnMut(&mut Map<String, Value>)) {
    let Some(keywords) = schema.as_object_mut() else { return };
    change(keywords);
    for (keyword, inner) in keywords {
        match (keyword.as_str(), inner) {
            ("properties" | DEFINITIONS, Value::Object(named)) => {
                named.values_mut().for_each(|one| each_within(one, change))
            }
            ("anyOf" | "prefixItems", Value::Array(all)) => {
                all.iter_mut().for_each(|one| each_within(one, change))
            }
            ("items" | "additionalProperties", one) => each_within(one, change),
            _ => {}
        }
    }
}

fn simplify(schema: &mut Map<String, Value>, root: &Value) {
    // TOML has no null: what is optional is left out.
    if let Some(Value::Array(mut options)) = schema.remove("oneOf").or_else(|| schema.remove("anyOf")) {
        options.retain(|option| option["type"] != "null");
        match &options[..] {
            [only] => absorb(schema, only),
            _ => drop(schema.insert("anyOf".into(), options.into())),
        }
    }
    if let Some(Value::Array(types)) = schema.get("type") {
        schema["type"] = types[0].clone();
    }
    // A variant that wraps a type has that type's fields beside its `kind`.
    if schema.contains_key("properties")
        && let Some(Value::String(path)) = schema.remove("$ref")
    {
        absorb(schema, root.pointer(&path[1..]).unwrap_or(&Value::Null));
    }
    schema.retain(|keyword, value| !value.is_null() && (keyword != "format" || value == "color"));
    if let Some(Value::String(description)) = schema.get_mut("description") {
        *description = description.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    schema.get_mut("default").into_iter().for_each(narrow);
}

/// Adds what `other` says and `schema` does not.
fn absorb(schema: &mut Map<String, Value>, other: &Value) {
    for (keyword, value) in other.as_object().into_iter().flatten() {
        match (schema.entry(keyword).or_insert(Value::Null), value) {
            (Value::Object(ours), Value::Object(theirs)) => ours.extend(theirs.clone()),
            (Value::Array(ours), Value::Array(theirs)) => ours.extend(theirs.clone()),
            (ours @ Value::Null, _) => *ours = value.clone(),
            _ => {}
        }
    }
}

/// Defaults are `f32`s made wide, in which 0.1 has become 0.10000000149.
fn narrow(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            *value = (number.as_f64().unwrap_or_default() as f32).to_string().parse().unwrap_or_default();
        }
        Value::Array(items) => items.iter_mut().for_each(narrow),
        Value::Object(fields) => {
            fields.retain(|_, value| !value.is_null());
            fields.values_mut().for_each(narrow);
        }
        _ => {}
    }
}
