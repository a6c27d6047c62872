//! Reads a pack's files from a folder, and passes over the litter among them.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use walkdir::WalkDir;

use super::{Source, limits};
use crate::{Fault, look::Recording};

impl Source {
    /// A folder past the limits is not read, and loading it says so.
    pub fn read_folder(folder: &Path) -> io::Result<Self> {
        // One byte past the limit is enough to tell that a file is too large.
        const MOST_READ: u64 = limits::FILE_BYTES as u64 + 1;
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy())
        };
        let (mut files, mut total) = (Vec::new(), 0);
        for (count, entry) in
            WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_visible).enumerate()
        {
            let entry = match entry {
                // Emacs locks a file with a link that leads nowhere.
                Err(error)
                    if error
                        .path()
                        .and_then(Path::file_name)
                        .is_some_and(|name| is_litter(&name.to_string_lossy()))
                        && error.depth() > 0 =>
                {
                    continue;
                }
                entry => entry?,
            };
            let within = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            let path = within.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            if count > limits::FILES {
                return Ok(refused(&path, format!("{} files", limits::FILES)));
            }
            if entry.file_type().is_file() && Self::is_content(&path) {
                let size = entry.metadata()?.len().min(MOST_READ);
                total += size;
                if total > limits::PACK_BYTES {
                    return Ok(refused(&path, format!("{} MiB", limits::PACK_BYTES >> 20)));
                }
                files.push((path, size, entry.into_path()));
            }
        }
        let mut source = Self::default();
        for (path, size, location) in files {
            let mut bytes = Vec::with_capacity(size as usize + 1);
            let read = File::open(location).and_then(|file| file.take(MOST_READ).read_to_end(&mut bytes));
            read.map_err(|error| io::Error::new(error.kind(), format!("{path}: {error}")))?;
            source.own.insert(path, bytes.into());
        }
        Ok(source)
    }

    /// Whether a path in a pack is one of its files, or is meant to be one and is misnamed.
    pub fn is_content(path: &str) -> bool {
        let lower = path.to_ascii_lowercase();
        let meant = lower.strip_suffix(".txt").unwrap_or(&lower);
        let is_wanted = match meant.rsplit_once('.') {
            // Taplo's settings, for editors.
            Some(("taplo", _)) | None => false,
            Some((_, "toml" | "ftl")) => true,
            // A plot or a logo may lie at the root.
            Some((stem, extension)) => {
                (extension == "svg" || Recording::EXTENSIONS.contains(&extension)) && stem.contains('/')
            }
        };
        is_wanted && !path.split('/').any(is_litter)
    }
}

fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~', '#']) || name == "__MACOSX"
}

fn refused(file: &str, limit: String) -> Source {
    let fault = Fault::new(file, 1, format!("with this file, the pack is over the limit of {limit}"));
    Source {
        refusal: Some(fault.suggesting("name a folder that holds the pack and nothing else")),
        ..Source::default()
    }
}
