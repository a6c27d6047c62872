//! All that follows from a pack's bytes, before any override or type: its ids, its text and its icons.

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use serde_json::Value;

use super::{
    Catalogue, Source, encoding, fluent,
    kinds::{Kind, flaw_in_id, schemas},
    layers::Layers,
    rules::list,
    svg,
};
use crate::{
    Entry, Fault, Id, Objection, Skill, Table, Text,
    look::{Icon, Recording},
};

/// The field in which an entry declares skills of its own.
const MOVES: &str = "moves";

pub(super) struct Library {
    pub source: Source,
    pub files: BTreeMap<String, Arc<File>>,
    pub catalogue: Catalogue,
    pub text: Text,
    pub icons: Table<Icon>,
    pub recordings: Table<Recording>,
    pub objections: Vec<Objection>,
    /// The digest of the Fluent files, and their faults.
    reading: (u64, Vec<Fault>),
}

pub(super) struct File {
    pub layers: Layers,
    pub digest: u64,
    /// An icon's safe markup as a string, or a document that every load reads. Null for any other file:
    /// to keep them all would cost more than to parse a folder again when it changes.
    content: Result<Value, Vec<Fault>>,
}

impl File {
    fn read(path: &str, layers: Layers) -> Self {
        let content = match Kind::of(path) {
            Ok(Kind::Entry { folder, .. }) if schemas()[folder]["properties"][MOVES].is_null() => {
                Ok(Value::Null)
            }
            Ok(Kind::Single | Kind::Entry { .. }) => layers.document(path),
            Ok(Kind::Icon { .. }) => encoding::decode(path, layers.top())
                .and_then(|text| svg::outline(path, &text))
                .map(Value::String)
                .map_err(|fault| vec![fault]),
            Ok(Kind::Recording { .. }) => {
                encoding::weigh(path, layers.top()).map(|()| Value::Null).map_err(|fault| vec![fault])
            }
            Ok(Kind::Text) => Ok(Value::Null),
            Err(fault) => Err(vec![fault]),
        };
        Self { digest: layers.digest(path), layers, content }
    }

    /// Of a TOML file.
    pub fn document(&self, path: &str) -> Result<Cow<'_, Value>, Vec<Fault>> {
        match &self.content {
            Ok(Value::Null) => self.layers.document(path).map(Cow::Owned),
            kept => kept.as_ref().map(Cow::Borrowed).map_err(Vec::clone),
        }
    }
}

impl Library {
    /// Parses only the files that `earlier` has not.
    pub fn read(source: &Source, earlier: Option<&Self>) -> Self {
        let (layers, objections) = source.layers();
        let read = |(path, layers): (&str, Layers)| {
            let known =
                earlier.and_then(|earlier| earlier.files.get(path)).filter(|file| file.layers == layers);
            (path.to_owned(), known.cloned().unwrap_or_else(|| File::read(path, layers).into()))
        };
        let files: BTreeMap<_, _> = layers.into_iter().map(read).collect();
        let fluent_digest = sum(within(&files, "text").map(|(_, file)| file.digest));
        let (text, text_faults) = match earlier.filter(|earlier| earlier.reading.0 == fluent_digest) {
            Some(earlier) if earlier.reading.1.is_empty() => (earlier.text.clone(), Vec::new()),
            _ => fluent::read(source),
        };
        let mut census = Census { objections, ..Census::default() };
        files.iter().for_each(|(path, file)| census.enrol(path, file));
        census.catalogue.insert("text".into(), text.wordings.keys().cloned().collect());
        Self {
            source: source.clone(),
            files,
            catalogue: census.catalogue,
            text,
            icons: census.icons.into_iter().collect(),
            recordings: census.recordings.into_iter().collect(),
            objections: census.objections,
            reading: (fluent_digest, text_faults),
        }
    }

    pub fn folder(&self, name: &str) -> impl Iterator<Item = (&str, &File)> + use<'_> {
        within(&self.files, name)
    }

    /// Of the files that could not be parsed.
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.files.values().filter_map(|file| file.content.as_ref().err()).flatten().chain(&self.reading.1)
    }

    pub fn declares_all_of(&self, other: &Self) -> bool {
        other
            .catalogue
            .iter()
            .all(|(folder, ids)| self.catalogue.get(folder).is_some_and(|ours| ids.is_subset(ours)))
    }
}

/// The digest of a set of files. Each of theirs covers its path, so their order says nothing.
pub(super) fn sum(digests: impl Iterator<Item = u64>) -> u64 {
    digests.fold(0, u64::wrapping_add)
}

fn within<'a>(
    files: &'a BTreeMap<String, Arc<File>>,
    folder: &str,
) -> impl Iterator<Item = (&'a str, &'a File)> + use<'a> {
    // `0` is the character after `/`.
    files.range(format!("{folder}/")..format!("{folder}0")).map(|(path, file)| (path.as_str(), &**file))
}

/// What the files declare, so that other files may name it.
#[derive(Default)]
struct Census {
    catalogue: Catalogue,
    icons: Vec<Icon>,
    recordings: Vec<Recording>,
    objections: Vec<Objection>,
    /// For each skill: the file and field that declare it, and whether that file is the designer's own.
    skills: BTreeMap<String, (String, String, bool)>,
}

impl Census {
    fn enrol(&mut self, path: &str, file: &File) {
        let content = file.content.as_ref().unwrap_or(&Value::Null);
        match Kind::of(path) {
            Ok(Kind::Entry { folder: Skill::FOLDER, id }) => {
                self.declare_skill(path, file, String::new(), id)
            }
            Ok(Kind::Entry { folder, id }) => {
                self.declare(folder, id);
                for (index, one) in list(&content[MOVES]).enumerate() {
                    if let Some(id) = one["id"].as_str() {
                        self.declare_skill(path, file, format!("moves.{index}.id"), id);
                    }
                }
            }
            Ok(Kind::Icon { id }) => {
                self.declare(Icon::FOLDER, id);
                self.icons.extend(content.as_str().map(|svg| Icon { id: Id::new(id), svg: svg.into() }));
            }
            Ok(Kind::Recording { id }) if self.declare(Recording::FOLDER, id) => {
                self.recordings.push(Recording {
                    id: Id::new(id),
                    file: path.into(),
                    bytes: file.layers.top().into(),
                });
            }
            Ok(Kind::Recording { id }) => {
                let objection =
                    Objection::within(path, "", format!("`{id}` is declared twice among the recordings"));
                self.objections.push(objection.suggesting("keep it in one format"));
            }
            Ok(Kind::Single | Kind::Text) | Err(_) => {}
        }
    }

    /// Returns whether the id is new.
    fn declare(&mut self, folder: &str, id: &str) -> bool {
        self.catalogue.entry(folder.into()).or_default().insert(id.into())
    }

    fn declare_skill(&mut self, path: &str, file: &File, field: String, id: &str) {
        if let Some((message, suggestion)) = flaw_in_id(id) {
            return self.objections.push(Objection::within(path, field, message).suggesting(suggestion));
        }
        self.declare(Skill::FOLDER, id);
        let this = (path.to_owned(), field, file.layers.own.is_some());
        let Some(other) = self.skills.insert(id.into(), this.clone()) else { return };
        // Of two, the designer's own is the one to change.
        let ((path, field, _), (rival, ..)) = if other.2 && !this.2 { (other, this) } else { (this, other) };
        let objection = Objection::within(&path, field, format!("`{id}` is declared twice among the skills"));
        self.objections.push(objection.suggesting(format!("choose another id, since {rival} has this one")));
    }
}
