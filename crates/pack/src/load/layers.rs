//! One file of a pack, as the pack under a mod has it and as the designer's own folder does.

use std::{borrow::Cow, collections::BTreeMap};

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{
    Source, encoding,
    kinds::{self, Kind, MANIFEST, dotted},
    overlay::{self, REMOVE, Step},
    rules::list,
    source::Bytes,
    toml_file::{self, Lines},
};
use crate::{Fault, Objection, did_you_mean};

/// Marks a folder as a mod, which holds only what it adds to the built-in pack or changes in it.
#[derive(Clone, Deserialize, JsonSchema)]
#[expect(dead_code, reason = "it is only checked: the name is for people, and removals precede reading")]
pub(super) struct Manifest {
    /// What the mod is called.
    name: Option<String>,
    /// What it adds or changes.
    description: Option<String>,
    /// Built-in entries to leave out, such as `goals.first-hour`. A file of the mod's own then takes the place of one whole.
    #[serde(default)]
    remove: Vec<String>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Layers {
    pub base: Option<Bytes>,
    pub own: Option<Bytes>,
}

/// How a fault names a file that is not in the designer's folder.
pub(super) fn built_in(file: &str) -> String {
    format!("(built in) {file}")
}

impl Source {
    /// Every file, less what a mod removes, and objections to those removals.
    pub(super) fn layers(&self) -> (BTreeMap<&str, Layers>, Vec<Objection>) {
        let under = |bytes: &Bytes| Layers { base: Some(bytes.clone()), own: None };
        let mut files: BTreeMap<&str, _> =
            self.base.iter().map(|(file, bytes)| (&**file, under(bytes))).collect();
        let manifest = self.text(MANIFEST).ok().and_then(|text| toml_file::parse(MANIFEST, &text).ok());
        let removals: Vec<_> =
            manifest.iter().flat_map(|it| list(&it[REMOVE])).filter_map(Value::as_str).collect();
        let mut objections = Vec::new();
        if !removals.is_empty() {
            let entries = files.keys().filter(|file| file.contains('/') && !file.ends_with(".ftl"));
            let entries: BTreeMap<String, &str> = entries.map(|&file| (dotted(file), file)).collect();
            for (index, name) in removals.into_iter().enumerate() {
                if let Some(file) = entries.get(name) {
                    files.remove(file);
                } else if objections.len() < super::limits::FAULTS_IN_A_FILE {
                    let nearest = did_you_mean(name, entries.keys().map(String::as_str));
                    let message = format!("there is no `{name}` to remove");
                    let objection = Objection::within(MANIFEST, format!("{REMOVE}.{index}"), message);
                    objections.push(objection.suggesting(nearest.unwrap_or("write it as KIND.ID".into())));
                }
            }
        }
        for (file, bytes) in &self.own {
            files.entry(file).or_default().own = Some(bytes.clone());
        }
        (files, objections)
    }
}

impl Layers {
    /// The uppermost, for a file that is replaced and not merged.
    pub fn top(&self) -> &[u8] {
        self.own.as_deref().or(self.base.as_deref()).unwrap_or_default()
    }

    /// The same however the text was saved.
    pub fn digest(&self, file: &str) -> u64 {
        self.base.iter().chain(&self.own).fold(xxh3_64(file.as_bytes()), |seed, bytes| {
            let text = encoding::decode(file, bytes);
            xxh3_64_with_seed(text.as_ref().map_or(bytes, |text| text.as_bytes()), seed)
        })
    }

    /// A TOML file with a mod's changes in it, and with its `id` if it is an entry.
    pub fn document(&self, file: &str) -> Result<Value, Vec<Fault>> {
        let mut document = parse(file, self.top())?;
        if let (Some(base), Some(own)) = (&self.base, &self.own) {
            let changes = std::mem::replace(&mut document, parse(file, base)?);
            let objections = overlay::lay(file, &mut document, &changes, kinds::rulebook(file));
            if !objections.is_empty() {
                return Err(Self { base: None, own: Some(own.clone()) }.place(file, objections));
            }
            overlay::sweep(&mut document);
        }
        if let Ok(Kind::Entry { id, .. }) = Kind::of(file) {
            document["id"] = id.into();
        }
        Ok(document)
    }

    /// Finds the way, in the designer's own file, to each field of the document.
    pub fn tracer(&self, file: &str) -> impl Fn(&str) -> Vec<Step> + use<> {
        let read = |layer: &Option<Bytes>| layer.as_ref().and_then(|bytes| parse(file, bytes).ok());
        let own = read(&self.own).unwrap_or_else(|| Map::new().into());
        let laid = match read(&self.base) {
            Some(mut base) => {
                overlay::lay(file, &mut base, &own, kinds::rulebook(file));
                base
            }
            None => own.clone(),
        };
        move |field| overlay::trace(&laid, &own, field)
    }

    /// Gives each objection its line. That is in the mod's own file if it has one, since the pack under it is sound.
    pub fn place(&self, file: &str, objections: Vec<Objection>) -> Vec<Fault> {
        let text = encoding::decode(file, self.top()).unwrap_or(Cow::Borrowed(""));
        let lines = Lines::new(&text);
        let trace = (self.base.is_some() && self.own.is_some()).then(|| self.tracer(file));
        let shown = if self.own.is_none() && self.base.is_some() { built_in(file) } else { file.into() };
        let place = |Objection { field, message, suggestion, .. }| {
            let spell = |steps: Vec<Step>| steps.iter().map(Step::to_string).collect::<Vec<_>>().join(".");
            let written = trace.as_ref().map(|trace| spell(trace(&field)));
            Fault {
                file: shown.clone(),
                line: lines.of(written.as_ref().unwrap_or(&field)),
                message,
                suggestion,
            }
        };
        objections.into_iter().map(place).collect()
    }
}

fn parse(file: &str, bytes: &[u8]) -> Result<Value, Vec<Fault>> {
    toml_file::parse(file, &encoding::decode(file, bytes).map_err(|fault| vec![fault])?)
}
