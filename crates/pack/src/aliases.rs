//! Renamed entries, so that what was stored under an old id is still found.

use std::{borrow::Cow, collections::BTreeMap};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Map, json};

use crate::{Catalogue, Objection, Tables, load::ALIASES};

/// By folder and then by old id, the id that an entry has now.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
pub struct Aliases(BTreeMap<String, BTreeMap<String, String>>);

impl Aliases {
    /// What the entry that was called `id` is called now, which is mostly `id` still.
    pub fn current<'a>(&'a self, folder: &str, id: &'a str) -> &'a str {
        self.0.get(folder).and_then(|renamed| renamed.get(id)).map_or(id, String::as_str)
    }

    /// The old ids that now mean `id`.
    pub fn former<'a>(&'a self, folder: &str, id: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let renamed = self.0.get(folder).into_iter().flatten();
        renamed.filter(move |(_, new)| *new == id).map(|(old, _)| old.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.values().all(BTreeMap::is_empty)
    }

    /// Every new id exists, as the schema sees to, and no old one does. So there is no chain or cycle.
    pub(crate) fn check(&self, catalogue: &Catalogue) -> Vec<Objection> {
        let mut objections = Vec::new();
        for (folder, renamed) in &self.0 {
            for old in
                renamed.keys().filter(|old| catalogue.get(folder).is_some_and(|ids| ids.contains(*old)))
            {
                let message = format!("`{old}` is still among the {folder}, so it cannot stand for another");
                let objection = Objection::within(ALIASES, format!("{folder}.{old}"), message);
                objections.push(objection.suggesting("remove that entry, or this alias"));
            }
        }
        objections
    }
}

impl JsonSchema for Aliases {
    fn schema_name() -> Cow<'static, str> {
        "Aliases".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let table = |&folder: &&str| {
            let about = format!("Renamed {folder}, each as `old-id = \"new-id\"`.");
            let id = json!({ "type": "string", "x-names": folder });
            (folder.into(), json!({ "description": about, "type": "object", "additionalProperties": id }))
        };
        json_schema!({
            "description": "Renamed entries, so that what players have stored under an old id is still found.",
            "type": "object",
            "properties": Tables::FOLDERS.iter().map(table).collect::<Map<_, _>>(),
        })
    }
}
