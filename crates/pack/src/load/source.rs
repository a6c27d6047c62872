//! A pack's files as bytes, wherever they came from.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Catalogue, encoding,
    kinds::{LADDER, MANIFEST},
    library::Library,
};
use crate::{Fault, Faults};

pub(super) type Bytes = Arc<[u8]>;

/// Files by their path in the pack, with forward slashes. Its copies share their bytes.
///
/// The methods that name a file deal in the designer's own: for a mod, not those under it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Source {
    pub(super) own: BTreeMap<String, Bytes>,
    /// The pack under a mod.
    pub(super) base: BTreeMap<String, Bytes>,
    /// Why the folder was not read, if it is past a limit.
    pub(super) refusal: Option<Fault>,
}

impl Source {
    /// Whether these files hold only what they add to another pack or change in it.
    pub fn is_mod(&self) -> bool {
        self.own.contains_key(MANIFEST)
    }

    /// This mod on top of a whole pack.
    pub fn laid_over(self, base: Self) -> Self {
        Self { base: base.own, ..self }
    }

    /// Adds or replaces a file. What systems and editors leave in folders is ignored.
    pub fn insert(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        if Self::is_content(path) {
            self.own.insert(path.into(), bytes.into().into());
        }
    }

    pub fn remove(&mut self, path: &str) {
        self.own.remove(path);
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.own.keys().map(String::as_str)
    }

    pub fn bytes(&self, path: &str) -> &[u8] {
        self.own.get(path).map_or(&[], |bytes| bytes)
    }

    /// A file's text, as if it had been saved with no byte-order mark and plain line ends.
    pub fn text(&self, path: &str) -> Result<String, Fault> {
        let bytes = self.own.get(path).ok_or_else(|| missing(path))?;
        Ok(encoding::decode(path, bytes)?.into_owned())
    }

    /// The ids that the files declare, whatever faults they have.
    pub fn catalogue(&self) -> Catalogue {
        Library::read(self, None).catalogue
    }

    /// Refuses a folder that is no pack at all, for which a list of faults would only mislead.
    pub(super) fn admit(&self) -> Result<(), Faults> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone().into());
        }
        let is_at_root = |path: &str| !path.contains('/') && !path.to_lowercase().starts_with(MANIFEST);
        if self.base.is_empty() && !self.paths().any(is_at_root) {
            let message = format!(
                "this folder has no {MANIFEST}, as a mod does, and no {LADDER}, as a whole pack does"
            );
            let suggestion = match self.paths().find(|path| !path.contains('/')) {
                Some(misnamed) => format!("rename {misnamed} to {MANIFEST}"),
                None => format!("to lay it over the built-in pack, add an empty {MANIFEST}"),
            };
            return Err(Fault::new(MANIFEST, 1, message).suggesting(suggestion).into());
        }
        Ok(())
    }
}

pub(super) fn missing(file: &str) -> Fault {
    let suggestion =
        format!("copy it from `yvaldis pack export`, or make this folder a mod by adding {MANIFEST}");
    Fault::new(file, 1, "this file is missing").suggesting(suggestion)
}
