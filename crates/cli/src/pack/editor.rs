//! JSON Schemas that give completion and help in an editor, in draft 7, which editors know best.
//!
//! They flag nothing that a mod may rightly write: a file that leaves fields out, a list that is
//! changed in place, or an id that is newer than they are. `pack check` has the last word on those.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};
use yvaldis_pack::{Catalogue, Tables};

use super::plain::{self, DEFINITIONS, each_within, stem};

/// Where a new folder gets its schemas, and the file that tells Taplo which is for what.
pub const FOLDER: &str = "schemas";
pub const SETTINGS: &str = ".taplo.toml";

/// Each one's file name and text.
pub fn schemas(catalogue: &Catalogue) -> impl Iterator<Item = (String, String)> {
    let write =
        |(kind, schema)| (format!("{}.json", stem(kind)), format!("{}\n", for_editors(schema, catalogue)));
    plain::schemas().into_iter().map(write)
}

pub fn settings() -> String {
    let rule = |&kind: &&str| {
        let files = if Tables::noun(kind).is_some() { format!("{kind}/*.toml") } else { kind.into() };
        format!("\n[[rule]]\ninclude = [\"{files}\"]\nschema.path = \"./{FOLDER}/{}.json\"\n", stem(kind))
    };
    let rules: String = yvaldis_pack::schemas().keys().map(rule).collect();
    format!("# Gives each file its schema, in an editor that uses Taplo and has this folder open.\n{rules}")
}

fn for_editors(mut schema: Value, catalogue: &Catalogue) -> Value {
    if schema["properties"]["remove"].is_null() {
        schema["properties"]["remove"] = json!({
            "description": "In a mod: fields and items to take from the built-in file, such as `respawn` or `moves.0`.",
            "type": "array",
            "items": { "type": "string" },
        });
    }
    let mut folders = BTreeSet::new();
    each_within(&mut schema, &mut |schema| {
        schema.remove("required");
        close(schema);
        if let Some(Value::String(folder)) = schema.remove("x-names") {
            schema.insert("$ref".into(), format!("#/{DEFINITIONS}/{folder}-id").into());
            folders.insert(folder);
        }
    });
    let mut schema = to_draft_7(schema);
    for folder in folders {
        let known = catalogue.get(&folder).filter(|ids| !ids.is_empty()).map(|ids| json!({ "enum": ids }));
        let options: Vec<_> = known.into_iter().chain([json!({ "type": "string" })]).collect();
        schema["definitions"][format!("{folder}-id")] = json!({ "anyOf": options });
    }
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema
}

/// Makes a misspelt field an error. Where a table has variants, their fields and its own are allowed in each.
fn close(schema: &mut Map<String, Value>) {
    let Some(Value::Object(shared)) = schema.get("properties").cloned() else { return };
    let Some(Value::Array(variants)) = schema.get_mut("anyOf") else {
        schema.entry("additionalProperties").or_insert(false.into());
        return;
    };
    for variant in variants {
        shared.keys().for_each(|name| variant["properties"][name] = json!({}));
    }
}

/// Works from the inside out, so that a list's items are finished before they are copied.
fn to_draft_7(schema: Value) -> Value {
    let Value::Object(keywords) = schema else { return schema };
    let convert = |(keyword, inner): (String, Value)| match (keyword.as_str(), inner) {
        ("properties" | DEFINITIONS, Value::Object(named)) => {
            let named = named.into_iter().map(|(name, one)| (name, to_draft_7(one))).collect();
            (keyword.replace(DEFINITIONS, "definitions"), named)
        }
        ("anyOf" | "prefixItems", Value::Array(all)) => {
            (keyword.replace("prefixItems", "items"), all.into_iter().map(to_draft_7).collect())
        }
        ("items" | "additionalProperties", one) => (keyword, to_draft_7(one)),
        ("$ref", Value::String(path)) => (keyword, path.replace(DEFINITIONS, "definitions").into()),
        (_, other) => (keyword, other),
    };
    let mut schema: Map<_, _> = keywords.into_iter().map(convert).collect();
    // In this draft, whatever stands beside a reference is ignored.
    if schema.len() > 1
        && let Some(path) = schema.remove("$ref")
    {
        schema.insert("allOf".into(), json!([{ "$ref": path }]));
    }
    if schema.get("type").is_some_and(|one| one == "array") {
        let item = schema.get("items").filter(|item| item.is_object()).cloned().unwrap_or(json!({}));
        let add = json!({ "description": "In a mod: items for the end of this list.", "type": "array", "items": item });
        schema["type"] = json!(["array", "object"]);
        schema.extend([("properties".into(), json!({ "add": add })), ("additionalProperties".into(), item)]);
    }
    schema.into()
}
