//! A pack's files as bytes, wherever they came from.

use std::{collections::BTreeMap, fs, io, path::Path};

use walkdir::WalkDir;

use crate::{Fault, look::Recording};

const MAX_FILE_BYTES: u64 = 1 << 20;
const EXTENSIONS: [&str; 3] = ["toml", "ftl", "svg"];

/// Files by their path in the pack, with forward slashes.
#[derive(Debug, Clone, Default)]
pub struct Source(BTreeMap<String, Vec<u8>>);

impl Source {
    pub fn read_folder(folder: &Path) -> io::Result<Self> {
        let mut source = Self::default();
        for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_visible) {
            let entry = entry?;
            let within = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            let path = within.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            if !entry.file_type().is_file() || !is_content(&path) {
                continue;
            }
            if entry.metadata()?.len() > MAX_FILE_BYTES {
                return Err(io::Error::other(format!("{path} is over the limit of 1 MiB a file")));
            }
            source.insert(&path, fs::read(entry.path())?);
        }
        Ok(source)
    }

    /// Adds or replaces a file. What systems and editors leave in folders is ignored.
    pub fn insert(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        if is_content(path) {
            self.0.insert(path.into(), bytes.into());
        }
    }

    pub fn remove(&mut self, path: &str) {
        self.0.remove(path);
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn bytes(&self, path: &str) -> &[u8] {
        self.0.get(path).map_or(&[], Vec::as_slice)
    }

    /// A file's text, as if it had been saved with no byte-order mark and plain line ends.
    pub fn text(&self, path: &str) -> Result<String, Fault> {
        let bytes = self.0.get(path).ok_or_else(|| Fault::new(path, 1, "this file is missing"))?;
        let text = std::str::from_utf8(bytes).map_err(|error| {
            let line = line_at(bytes, error.valid_up_to());
            Fault::new(path, line, "this file is not UTF-8").suggesting("save it with the UTF-8 encoding")
        })?;
        Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
    }
}

pub(crate) fn line_at(text: impl AsRef<[u8]>, offset: usize) -> usize {
    1 + text.as_ref().iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

fn is_visible(entry: &walkdir::DirEntry) -> bool {
    entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy())
}

fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~', '#']) || name == "__MACOSX"
}

fn is_content(path: &str) -> bool {
    let extension = path.rsplit_once('.').map(|(_, extension)| extension);
    extension.is_some_and(|one| EXTENSIONS.contains(&one) || Recording::EXTENSIONS.contains(&one))
        && !path.split('/').any(is_litter)
}
