//! Turns a pack's files into typed entries, gathering faults as it goes.

use std::collections::BTreeMap;

use schemars::{JsonSchema, schema_for};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    Override, Source, fluent,
    rules::Rulebook,
    schema::{self, Catalogue},
    toml_file,
};
use crate::{
    Entry, Fault, Faults, Id, Objection, Skill, Table, Tables, Text,
    fault::did_you_mean,
    look::{Icon, Recording},
};

pub(super) const LADDER: &str = "ladder.toml";
pub(super) const CALENDAR: &str = "calendar.toml";
pub(super) const CUES: &str = "cues.toml";
pub(crate) const ARENA: &str = "arena.toml";
pub(crate) const STRONGHOLD: &str = "stronghold.toml";

pub(crate) struct Reader<'a> {
    source: &'a Source,
    overrides: &'a [Override],
    documents: BTreeMap<String, Value>,
    catalogue: Catalogue,
    pub(super) text: Text,
    faults: Vec<Fault>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: &'a Source, overrides: &'a [Override]) -> Self {
        let mut faults = Vec::new();
        let text = fluent::read(source, &mut faults);
        let mut reader =
            Self { source, overrides, documents: BTreeMap::new(), catalogue: Catalogue::new(), text, faults };
        source.paths().filter(|path| !path.ends_with(".ftl")).for_each(|file| reader.enrol(file));
        reader.catalogue.insert("text".into(), reader.text.wordings.keys().cloned().collect());
        if reader.faults.is_empty() {
            reader.faults.extend(overrides.iter().filter_map(|one| one.apply(&mut reader.documents).err()));
        }
        reader
    }

    /// Parses a file, and notes the ids that it declares so that other files may name them.
    fn enrol(&mut self, file: &str) {
        match split(file) {
            _ if [LADDER, CALENDAR, CUES, ARENA, STRONGHOLD].contains(&file) => {}
            Some((Icon::FOLDER, id, "svg")) => return self.declare(file, Icon::FOLDER, id),
            Some((Recording::FOLDER, id, extension)) if Recording::EXTENSIONS.contains(&extension) => {
                return self.declare(file, Recording::FOLDER, id);
            }
            Some((folder, id, "toml")) if Tables::FOLDERS.contains(&folder) => self.declare(file, folder, id),
            stray => {
                let folders = Tables::FOLDERS.iter().copied().chain([Icon::FOLDER, Recording::FOLDER]);
                let suggestion = did_you_mean(stray.map_or("", |(folder, ..)| folder), folders);
                let fault = Fault::new(file, 1, "this file is not in the folder of a kind of entry");
                return self.faults.push(Fault { suggestion, ..fault });
            }
        }
        match self.source.text(file).and_then(|text| toml_file::parse(file, &text)) {
            Ok(document) => {
                let moves = document["moves"].as_array().into_iter().flatten();
                moves
                    .filter_map(|one| one["id"].as_str())
                    .for_each(|id| self.declare(file, Skill::FOLDER, id));
                self.documents.insert(file.into(), document);
            }
            Err(fault) => self.faults.push(fault),
        }
    }

    fn declare(&mut self, file: &str, folder: &str, id: &str) {
        let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-';
        if id.is_empty() || !id.chars().all(is_plain) {
            let fault = Fault::new(file, 1, format!("`{id}` cannot be an id"));
            self.faults.push(fault.suggesting("use lower-case letters, digits and hyphens"));
        } else if !self.catalogue.entry(folder.into()).or_default().insert(id.into()) {
            self.faults.push(Fault::new(file, 1, format!("`{id}` is declared twice among the {folder}")));
        }
    }

    /// The entries of one kind that have no fault. If `named`, each needs a name in the text.
    pub(crate) fn table<T: Entry + DeserializeOwned + JsonSchema>(&mut self, named: bool) -> Table<T> {
        let schema = schema_for!(T).to_value();
        let book = Rulebook::new(&schema);
        let mut entries = Vec::new();
        for (file, id) in self.files_of::<T>() {
            let Some(mut document) = self.documents.remove(file) else { continue };
            document["id"] = id.as_str().into();
            entries.extend(self.entry(file, document, &book));
            if named {
                self.expect_name(file, &id.text_key());
            }
        }
        entries.into_iter().collect()
    }

    pub(super) fn single<T: DeserializeOwned + JsonSchema>(&mut self, file: &str) -> Option<T> {
        let Some(document) = self.documents.remove(file) else {
            self.faults.extend(self.source.text(file).err());
            return None;
        };
        self.entry(file, document, &Rulebook::new(&schema_for!(T).to_value()))
    }

    pub(super) fn icons(&mut self) -> Table<Icon> {
        let files = self.files_of::<Icon>().into_iter();
        let read = |(file, id)| self.source.text(file).map(|svg| Icon { id, svg });
        files.map(read).filter_map(|icon| icon.map_err(|fault| self.faults.push(fault)).ok()).collect()
    }

    pub(super) fn recordings(&self) -> Table<Recording> {
        let read = |(file, id): (&str, _)| Recording {
            id,
            file: file.into(),
            bytes: self.source.bytes(file).into(),
        };
        self.files_of::<Recording>().into_iter().map(read).collect()
    }

    fn files_of<T: Entry>(&self) -> Vec<(&'a str, Id<T>)> {
        let of_kind = |file| split(file).filter(|(folder, ..)| *folder == T::FOLDER);
        self.source.paths().filter_map(|file| of_kind(file).map(|(_, id, _)| (file, Id::new(id)))).collect()
    }

    fn entry<T: DeserializeOwned>(&mut self, file: &str, document: Value, book: &Rulebook) -> Option<T> {
        let objections = schema::check(file, &document, book, &self.catalogue);
        if !objections.is_empty() {
            for objection in objections {
                match self.overrides.iter().find_map(|one| one.answer_for(&objection)) {
                    Some(fault) => self.faults.push(fault),
                    None => self.object([objection]),
                }
            }
            return None;
        }
        let entry = serde_json::from_value(document);
        entry.map_err(|error| self.faults.push(Fault::new(file, 1, error.to_string()))).ok()
    }

    pub(super) fn expect_name(&mut self, file: &str, key: &str) {
        if self.text.wordings(key).is_none() {
            let fault = Fault::new(file, 1, format!("the name `{key}` is missing from the text"));
            self.faults
                .push(fault.suggesting(format!("add `{key} = …` to a file of each language in text/")));
        }
    }

    pub(super) fn object(&mut self, objections: impl IntoIterator<Item = Objection>) {
        for Objection { file, field, message, suggestion } in objections {
            let line = self.source.text(&file).map_or(1, |text| toml_file::line_of(&text, &field));
            self.faults.push(Fault { file, line, message, suggestion });
        }
    }

    pub(super) fn is_clean(&self) -> bool {
        self.faults.is_empty()
    }

    pub(super) fn into_faults(mut self) -> Faults {
        self.faults.sort();
        self.faults.dedup();
        Faults(self.faults)
    }
}

/// The folder, id and extension of `folder/id.extension`.
fn split(file: &str) -> Option<(&str, &str, &str)> {
    let (folder, name) = file.split_once('/')?;
    let (id, extension) = name.rsplit_once('.')?;
    Some((folder, id, extension))
}
