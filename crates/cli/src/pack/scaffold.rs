//! Writes a folder for a designer to start from: a small mod, or a copy of the whole pack.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, ensure};
use yvaldis_pack::Source;

use super::editor;
use crate::{BadUsage, content::built_in_pack};

const STARTER: [(&str, &str); 5] = [
    ("mod.toml", include_str!("starter/mod.toml")),
    ("creatures/barn-rat.toml", include_str!("starter/creatures/barn-rat.toml")),
    ("creatures/rat-king.toml", include_str!("starter/creatures/rat-king.toml")),
    ("text/en/mod.ftl", include_str!("starter/text/en/mod.ftl")),
    ("text/pt-BR/mod.ftl", include_str!("starter/text/pt-BR/mod.ftl")),
];

pub fn starter_mod() -> Source {
    let mut source = Source::default();
    STARTER.into_iter().for_each(|(path, text)| source.insert(path, text));
    source.laid_over(built_in_pack())
}

/// Writes a source's own files, and what an editor needs to help with them. It overwrites nothing.
pub fn write(folder: &Path, source: &Source) -> anyhow::Result<()> {
    ensure!(
        is_vacant(folder),
        BadUsage(format!("{} is in use\n  help: name a new folder, or an empty one", folder.display()))
    );
    for path in source.paths() {
        create(&folder.join(path), source.bytes(path))?;
    }
    for (name, schema) in editor::schemas(&source.catalogue()) {
        create(&folder.join(editor::FOLDER).join(name), schema.as_bytes())?;
    }
    create(&folder.join(editor::SETTINGS), editor::settings().as_bytes())
}

/// A new repository, or a folder that a file manager has looked into, is as good as empty.
fn is_vacant(folder: &Path) -> bool {
    let is_harmless = |name: &str| name.starts_with('.') && name != editor::SETTINGS || name == "desktop.ini";
    match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().all(|entry| is_harmless(&entry.file_name().to_string_lossy())),
        Err(_) => !folder.exists(),
    }
}

fn create(file: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || {
        file.parent().map(fs::create_dir_all).transpose()?;
        fs::File::create_new(file)?.write_all(bytes)
    };
    write().with_context(|| format!("cannot write {}", file.display()))
}
