//! The reference pages: one for each kind of file, and one for the types that several kinds share.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use yvaldis_pack::Tables;

use super::plain::{self, DEFINITIONS, list, stem};

const SHARED: &str = "shared";
const NOTICE: &str = "<!-- Written by `yvaldis pack reference`, from the descriptions in crates/pack. -->";
const HEADER: &str = "| Field | Takes | If left out | Meaning |\n|---|---|---|---|\n";

/// Each one's file name and Markdown.
pub fn pages() -> Vec<(String, String)> {
    let schemas = plain::schemas();
    let book = Book::new(&schemas);
    let (mut pages, mut shared, mut index) = (Vec::new(), BTreeMap::new(), String::new());
    for (&kind, root) in &schemas {
        let page = Page { book: &book, root, name: stem(kind) };
        let files = if Tables::noun(kind).is_some() { format!("{kind}/ID.toml") } else { kind.into() };
        let mut text = format!("# `{files}`\n\n{NOTICE}\n\n{}", page.section(root));
        for (name, schema) in named_types(root) {
            match book.home(name, schema, page.name) {
                SHARED => drop(shared.insert(name, Page { name: SHARED, ..page }.section(schema))),
                home if home == page.name => text += &format!("\n## {name}\n\n{}", page.section(schema)),
                _ => {}
            }
        }
        let summary = about(root).split_inclusive(". ").next().unwrap_or_default().trim_end();
        index += &format!("| [`{files}`]({}.md) | {summary} |\n", page.name);
        pages.push((format!("{}.md", page.name), text));
    }
    let shared: String = shared.iter().map(|(name, section)| format!("\n## {name}\n\n{section}")).collect();
    pages.push((format!("{SHARED}.md"), format!("# Types that several kinds share\n\n{NOTICE}\n{shared}")));
    let preface = "Every field of every file. Times are in seconds, angles in degrees, and distances in units, of \
                   which a hero walks five a second.\n[The pack](../pack.md) explains mods and checks.";
    pages.push((
        "README.md".into(),
        format!("# Reference\n\n{NOTICE}\n\n{preface}\n\n| File | Holds |\n|---|---|\n{index}"),
    ));
    pages
}

/// Which page describes each type.
struct Book<'a> {
    /// By the name of the type that is a whole file.
    kinds: BTreeMap<&'a str, &'a str>,
    /// By name and description, since two types may share a name.
    shared: BTreeSet<(&'a str, &'a str)>,
}

impl<'a> Book<'a> {
    fn new(schemas: &'a BTreeMap<&'a str, Value>) -> Self {
        let mut seen = BTreeSet::new();
        let types = schemas.values().flat_map(named_types).map(|(name, schema)| (name, about(schema)));
        Self {
            kinds: schemas
                .iter()
                .filter_map(|(kind, root)| Some((root["title"].as_str()?, stem(kind))))
                .collect(),
            shared: types.filter(|&one| !seen.insert(one)).collect(),
        }
    }

    fn home(&self, name: &str, schema: &Value, user: &'a str) -> &'a str {
        let is_entry = !schema["properties"]["id"].is_null();
        let otherwise = if self.shared.contains(&(name, about(schema))) { SHARED } else { user };
        self.kinds.get(name).copied().filter(|_| is_entry).unwrap_or(otherwise)
    }
}

/// Those that a kind uses and that need a section: not the plain values that merely have a name.
fn named_types(root: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let mut used = BTreeSet::new();
    note_references(root, root, &mut used);
    fields(&root[DEFINITIONS]).filter(move |(name, schema)| used.contains(name) && !is_plain(schema))
}

fn note_references<'a>(schema: &'a Value, root: &'a Value, used: &mut BTreeSet<&'a str>) {
    let newly_named = name_of(schema).filter(|name| used.insert(name)).map(|name| &root[DEFINITIONS][name]);
    let inner = fields(schema).filter(|(keyword, _)| *keyword != DEFINITIONS).map(|(_, inner)| inner);
    inner.chain(list(schema)).chain(newly_named).for_each(|inner| note_references(inner, root, used));
}

fn name_of(reference: &Value) -> Option<&str> {
    Some(reference["$ref"].as_str()?.rsplit_once('/')?.1)
}

fn is_plain(schema: &Value) -> bool {
    schema["properties"].is_null() && schema["anyOf"].is_null()
}

fn fields(table: &Value) -> impl Iterator<Item = (&str, &Value)> {
    table.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value))
}

fn about(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or_default()
}

fn choices(schema: &Value) -> String {
    let names = list(&schema["enum"]).chain([&schema["const"]]).filter_map(Value::as_str);
    names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

#[derive(Clone, Copy)]
struct Page<'a> {
    book: &'a Book<'a>,
    root: &'a Value,
    name: &'a str,
}

impl<'a> Page<'a> {
    fn section(self, schema: &'a Value) -> String {
        let (tables, values): (Vec<_>, Vec<_>) = list(&schema["anyOf"]).partition(|option| !is_plain(option));
        let rows = self.rows(schema, "")
            + &tables.into_iter().map(|variant| self.variant(variant)).collect::<String>();
        let value = |option| {
            format!("- {}: {}", self.takes(option), about(option)).trim_end_matches([':', ' ']).to_owned()
                + "\n"
        };
        let blocks = [
            Some(about(schema)).filter(|text| !text.is_empty()).map(|text| format!("{text}\n")),
            (!values.is_empty()).then(|| values.into_iter().map(value).collect()),
            (!rows.is_empty()).then(|| format!("{HEADER}{rows}")),
        ];
        blocks.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    /// One that is picked by `kind`, or by the name of a table's only field.
    fn variant(self, variant: &'a Value) -> String {
        let (label, table) =
            match (variant["properties"]["kind"]["const"].as_str(), fields(&variant["properties"]).next()) {
                (None, Some((name, inner))) => (format!("{name} = {{ … }}"), inner),
                (kind, _) => (format!("kind = \"{}\"", kind.unwrap_or_default()), variant),
            };
        format!("| **`{label}`** | | | {} |\n{}", about(variant), self.rows(table, "&emsp;"))
    }

    /// Those that are needed come first, in the order of the type.
    fn rows(self, table: &'a Value, indent: &str) -> String {
        let needed: Vec<_> = list(&table["required"]).filter_map(Value::as_str).collect();
        let mut all: Vec<_> =
            fields(&table["properties"]).filter(|(_, field)| field["const"].is_null()).collect();
        all.sort_by_key(|(name, _)| needed.iter().position(|one| one == name).unwrap_or(usize::MAX));
        let row = |(name, field): (&str, &'a Value)| {
            let default = match &field["default"] {
                _ if needed.contains(&name) => "*needed*".into(),
                Value::Null | Value::Object(_) => String::new(),
                Value::Array(items) if items.is_empty() => String::new(),
                value => format!("`{value}`"),
            };
            format!(
                "| {indent}`{name}` | {} | {default} | {} |\n",
                self.takes(field),
                self.meaning(field).replace('|', "\\|")
            )
        };
        all.into_iter().map(row).collect()
    }

    /// A field that says nothing of itself is just what its type is.
    fn meaning(self, field: &'a Value) -> &'a str {
        let of_type =
            [field, &field["items"]].into_iter().find_map(name_of).map(|name| &self.root[DEFINITIONS][name]);
        field["description"].as_str().or(of_type.map(about)).unwrap_or_default()
    }

    fn takes(self, schema: &'a Value) -> String {
        let link = |label: &str, page: &str, anchor: &str| {
            let file =
                if page == self.name && !anchor.is_empty() { String::new() } else { format!("{page}.md") };
            format!("[{label}]({file}{anchor})")
        };
        if let Some(name) = name_of(schema) {
            let named = &self.root[DEFINITIONS][name];
            return match self.book.home(name, named, self.name) {
                _ if name == "Seconds" && range(schema).is_empty() => "seconds".into(),
                _ if is_plain(named) => self.takes(named),
                home if self.book.kinds.get(name) == Some(&home) => {
                    link(&format!("{name}, with an `id`"), home, "")
                }
                home => link(name, home, &format!("#{}", name.to_lowercase())),
            };
        }
        match (schema["x-names"].as_str(), schema["type"].as_str().unwrap_or_default()) {
            (Some("text"), _) => "key of a message".into(),
            (Some(folder), _) if Tables::noun(folder).is_some() => {
                format!("id in {}", link(folder, folder, ""))
            }
            (Some(folder), _) => format!("id in {folder}"),
            _ if !choices(schema).is_empty() => choices(schema),
            _ if schema["format"] == "color" => "`\"#rrggbb\"`".into(),
            (_, "string") => "text".into(),
            (_, "boolean") => "true or false".into(),
            (_, "integer") => format!("whole number{}", range(schema)),
            (_, "number") => format!("number{}", range(schema)),
            (_, "array") => self.takes_a_list(schema),
            _ if schema["additionalProperties"].is_object() => {
                format!("table of {}", self.takes(&schema["additionalProperties"]))
            }
            // Where the schema names each key that a table may have.
            _ => fields(&schema["properties"])
                .map(|(key, _)| format!("`{key}`"))
                .collect::<Vec<_>>()
                .join(", "),
        }
    }

    fn takes_a_list(self, schema: &'a Value) -> String {
        let count = match (schema["minItems"].as_u64(), schema["maxItems"].as_u64()) {
            (fewest, Some(most)) if fewest == Some(most) => format!("{most} ×"),
            (fewest, Some(most)) => format!("{} to {most} ×", fewest.unwrap_or(0)),
            (Some(fewest), None) => format!("{fewest} or more ×"),
            (None, None) => "list of".into(),
        };
        format!("{count} {}", self.takes(schema.get("items").unwrap_or(&schema["prefixItems"][0])))
    }
}

fn range(schema: &Value) -> String {
    match (schema["minimum"].as_f64(), schema["maximum"].as_f64()) {
        (Some(least), Some(most)) => format!(", {least} to {most}"),
        (Some(least), None) => format!(", from {least}"),
        (None, Some(most)) => format!(", up to {most}"),
        (None, None) => String::new(),
    }
}
