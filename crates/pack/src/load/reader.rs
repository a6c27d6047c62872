//! Turns a pack's files into typed entries, gathering faults as it goes.

use std::{any::Any, borrow::Cow, collections::BTreeMap};

use serde::de::DeserializeOwned;
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{
    Override,
    kinds::{self, Kind},
    library::{File, Library, sum},
    memo::Memo,
    overrides, schema, source,
};
use crate::{Boss, Creature, Entry, Fault, Faults, Id, Npc, Objection, Quest, Table, fault::file_of};

/// The kinds whose checks can bear any value, so that a faulty field hides no other fault of its own file.
const FORGIVING: [&str; 4] = [Boss::FOLDER, Creature::FOLDER, Npc::FOLDER, Quest::FOLDER];

pub(crate) struct Reader<'a> {
    library: &'a Library,
    overrides: &'a [Override],
    memo: &'a mut Memo,
    /// The documents that overrides have changed, with their new digests.
    changed: BTreeMap<String, (Value, u64)>,
    /// Each override that took, with the file and the field that it set.
    settings: Vec<(&'a Override, String, String)>,
    /// The entries' files that have a fault.
    broken: Vec<&'a str>,
    objections: Vec<Objection>,
    faults: Vec<Fault>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(library: &'a Library, overrides: &'a [Override], memo: &'a mut Memo) -> Self {
        let mut reader = Self {
            library,
            overrides,
            memo,
            changed: BTreeMap::new(),
            settings: Vec::new(),
            broken: Vec::new(),
            objections: library.objections.clone(),
            faults: library.faults().cloned().collect(),
        };
        for one in overrides {
            let refusal = reader.apply(one).err();
            reader.faults.extend(refusal);
        }
        reader
    }

    fn apply(&mut self, one: &'a Override) -> Result<(), Fault> {
        let (path, field) = overrides::locate(one.path(), self.library.files.keys().map(String::as_str))?;
        let file = &self.library.files[&path];
        // One that cannot be parsed has a fault of its own.
        let Ok(original) = file.document(&path) else { return Ok(()) };
        let (document, digest) =
            self.changed.entry(path.clone()).or_insert_with(|| (original.into_owned(), file.digest));
        *digest = xxh3_64_with_seed(one.to_string().as_bytes(), *digest);
        self.settings.push((one, path, one.apply(document, field)?));
        Ok(())
    }

    /// The entries of one kind that are fit to be checked against the rest. If `named`, each needs a name in the text.
    pub(crate) fn table<T>(&mut self, named: bool) -> Table<T>
    where
        T: Entry + DeserializeOwned + Clone + Any + Send + Sync,
    {
        let digest = self.digest_of_folder(T::FOLDER);
        if let Some(table) = self.memo.recall(T::FOLDER, digest) {
            return table;
        }
        let (mut entries, before) = (Vec::new(), self.trouble());
        for (path, _) in self.library.folder(T::FOLDER) {
            let Ok(Kind::Entry { id, .. }) = Kind::of(path) else { continue };
            let (document, is_sound) = self.inspect(path);
            let entry = document
                .filter(|_| is_sound || FORGIVING.contains(&T::FOLDER))
                .and_then(|it| self.build(path, &it, is_sound));
            if entry.is_none() || !is_sound {
                self.broken.push(path);
            }
            entries.extend(entry);
            if named {
                self.expect_name(path, "", &Id::<T>::new(id).text_key());
            }
        }
        let table: Table<T> = entries.into_iter().collect();
        if self.trouble() == before {
            self.memo.keep(T::FOLDER, digest, table.clone());
        }
        table
    }

    pub(super) fn single<T: DeserializeOwned>(&mut self, path: &str) -> Option<T> {
        if !self.library.files.contains_key(path) {
            self.faults.push(source::missing(path));
        }
        self.optional(path)
    }

    pub(super) fn optional<T: DeserializeOwned>(&mut self, path: &str) -> Option<T> {
        let (document, is_sound) = self.inspect(path);
        self.build(path, &*document.filter(|_| is_sound)?, is_sound)
    }

    fn build<T: DeserializeOwned>(&mut self, path: &str, document: &Value, is_sound: bool) -> Option<T> {
        T::deserialize(document).map_err(|error| self.note_surprise(path, &error, is_sound)).ok()
    }

    /// A document that fits its schema should fit its type. One that does not has had its faults told.
    fn note_surprise(&mut self, path: &str, error: &serde_json::Error, is_sound: bool) {
        let fault =
            Fault::new(path, 1, error.to_string()).suggesting("see this kind's page of the reference");
        self.faults.extend(is_sound.then_some(fault));
    }

    /// The document if it parses, and whether it fits its schema.
    fn inspect(&mut self, path: &str) -> (Option<Cow<'a, Value>>, bool) {
        let parsed =
            self.document(path).and_then(|read| read.map_err(|faults| self.faults.extend(faults)).ok());
        let Some(document) = parsed else { return (None, false) };
        let objections = schema::check(path, &document, kinds::rulebook(path), &self.library.catalogue);
        let is_sound = objections.is_empty();
        for objection in objections {
            let mut settings = self.settings.iter().filter(|(_, file, _)| file == path);
            match settings.find_map(|(one, _, field)| one.answer_for(field, &objection)) {
                Some(fault) => self.faults.push(fault),
                None => self.objections.push(objection),
            }
        }
        (Some(document), is_sound)
    }

    fn document(&self, path: &str) -> Option<Result<Cow<'a, Value>, Vec<Fault>>> {
        let changed = self.changed.get(path).map(|(document, _)| Ok(Cow::Owned(document.clone())));
        changed.or_else(|| Some(self.library.files.get(path)?.document(path)))
    }

    /// What the entries of a folder that have a fault say in one field, where they can be read.
    pub(super) fn claims_of_the_broken(&self, folder: &str, field: &str) -> Vec<Option<String>> {
        let claim = |path| Some(self.document(path)?.ok()?[field].as_str()?.into());
        self.broken_in(folder).map(claim).collect()
    }

    fn broken_in(&self, folder: &str) -> impl Iterator<Item = &'a str> {
        self.broken.iter().copied().filter(move |path| path.split('/').next() == Some(folder))
    }

    /// Changes whenever the entry does.
    pub(super) fn digest_of<T: Entry>(&self, entry: Id<T>) -> u64 {
        let path = file_of(entry);
        self.library.files.get(&path).map_or(0, |file| self.digest(&path, file))
    }

    /// Changes whenever a file of the folder does, or is found to have a fault.
    pub(super) fn digest_of_folder(&self, folder: &str) -> u64 {
        let files = sum(self.library.folder(folder).map(|(path, file)| self.digest(path, file)));
        self.broken_in(folder).fold(files, |seed, path| xxh3_64_with_seed(path.as_bytes(), seed))
    }

    fn digest(&self, path: &str, file: &File) -> u64 {
        self.changed.get(path).map_or(file.digest, |&(_, digest)| digest)
    }

    pub(super) fn hash(&self) -> String {
        let files = sum(self.library.files.values().map(|file| file.digest));
        let hash = self
            .overrides
            .iter()
            .fold(files, |seed, one| xxh3_64_with_seed(one.to_string().as_bytes(), seed));
        format!("{hash:016x}")
    }

    pub(super) fn expect_name(&mut self, path: &str, field: &str, key: &str) {
        if self.library.text.wordings(key).is_none() {
            let objection =
                Objection::within(path, field, format!("the name `{key}` is missing from the text"));
            self.objections
                .push(objection.suggesting(format!("add `{key} = …` to a file of each language in text/")));
        }
    }

    pub(super) fn object(&mut self, objections: impl IntoIterator<Item = Objection>) {
        self.objections.extend(objections);
    }

    fn trouble(&self) -> usize {
        self.broken.len() + self.objections.len() + self.faults.len()
    }

    pub(super) fn into_faults(mut self) -> Faults {
        let mut by_file: BTreeMap<String, Vec<Objection>> = BTreeMap::new();
        self.objections.into_iter().for_each(|one| by_file.entry(one.file.clone()).or_default().push(one));
        for (path, objections) in by_file {
            let layers = self.library.files.get(&path).map(|file| file.layers.clone()).unwrap_or_default();
            self.faults.extend(layers.place(&path, objections));
        }
        self.faults.sort();
        self.faults.dedup();
        Faults(self.faults)
    }
}
