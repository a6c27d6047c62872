//! Makes tuned numbers lasting, in the designer's own files.

use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use tempfile::NamedTempFile;
use yvaldis_pack::{Override, Pack, Source};

use crate::{content::pack_source, lab::options::pack_flags};

/// Writes the overrides into the pack that was read as `tuned`, and returns the files that changed.
pub fn write(folder: &Path, tuned: &Source, overrides: &[Override]) -> anyhow::Result<Vec<String>> {
    let found =
        || format!("the goals hold with{}, but that could not be written", pack_flags(None, overrides));
    let texts = amend(folder, tuned, overrides).with_context(found)?;
    // Every file is ready before any is replaced, so that a full disk or a locked file changes none.
    let staged = texts.iter().map(|(file, text)| {
        let path = folder.join(file);
        stage(&path, text).with_context(|| format!("cannot write {}", path.display()))
    });
    for (temporary, path) in staged.collect::<anyhow::Result<Vec<_>>>().with_context(found)? {
        temporary.persist(path).with_context(found)?;
    }
    Ok(texts.keys().map(|file| folder.join(file).display().to_string()).collect())
}

fn amend(folder: &Path, tuned: &Source, overrides: &[Override]) -> anyhow::Result<BTreeMap<String, String>> {
    let (mut source, mut texts) = (tuned.clone(), BTreeMap::new());
    if overrides.is_empty() {
        return Ok(texts);
    }
    ensure!(pack_source(Some(folder))? == source, "the pack was edited during the search");
    for one in overrides {
        let (file, text) = source.amended(one)?;
        source.insert(&file, text.clone());
        texts.insert(file, text);
    }
    Pack::load(&source, &[])?;
    Ok(texts)
}

/// The text in a hidden file beside the one that it will replace, and where that really is.
fn stage(path: &Path, text: &str) -> anyhow::Result<(NamedTempFile, PathBuf)> {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = path.parent().context("it is in no folder")?;
    fs::create_dir_all(folder)?;
    // A new file gets the usual permissions, and not a temporary file's.
    let mut temporary = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Ok(old) = path.metadata() {
        ensure!(!old.permissions().readonly(), "it is read-only");
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.write_all(text.as_bytes())?;
    temporary.as_file().sync_all()?;
    Ok((temporary, path))
}
