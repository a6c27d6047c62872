//! The pack and the client: those built into the binary, or others from a folder.

use std::{fs, path::Path, sync::LazyLock};

use anyhow::{Context, ensure};
use walkdir::WalkDir;
use yvaldis_pack::{Override, Pack, Source};
use yvaldis_server::ClientFiles;

use crate::BadUsage;

type Embedded = &'static [(&'static str, &'static [u8])];

static PACK: Embedded = include!(concat!(env!("OUT_DIR"), "/pack.rs"));
static CLIENT: Embedded = include!(concat!(env!("OUT_DIR"), "/client.rs"));

/// The pack in `folder`, or else the built-in one. A pack's faults come back as `Faults`.
pub fn load_pack(folder: Option<&Path>, overrides: &[Override]) -> anyhow::Result<Pack> {
    Ok(Pack::load(&pack_source(folder)?, overrides)?)
}

/// The files of a whole pack, or of a mod with the built-in pack under them.
pub fn pack_source(folder: Option<&Path>) -> anyhow::Result<Source> {
    let Some(folder) = folder else { return Ok(unpack()) };
    let shown = folder.display();
    ensure!(
        folder.is_dir(),
        BadUsage(format!("there is no folder {shown}\n  help: name the folder that holds the pack's files"))
    );
    let own = Source::read_folder(folder).with_context(|| format!("cannot read the pack in {shown}"))?;
    Ok(if own.is_mod() { own.laid_over(built_in_pack()) } else { own })
}

pub fn built_in_pack() -> Source {
    // Copies share their bytes, so a reload sees at a glance that these have not changed.
    static SOURCE: LazyLock<Source> = LazyLock::new(unpack);
    SOURCE.clone()
}

fn unpack() -> Source {
    let mut source = Source::default();
    PACK.iter().for_each(|&(path, bytes)| source.insert(path, bytes));
    source
}

pub fn load_client(folder: Option<&Path>) -> anyhow::Result<ClientFiles> {
    let Some(folder) = folder else {
        return Ok(CLIENT.iter().map(|&(path, bytes)| (path.into(), bytes.into())).collect());
    };
    ensure!(
        folder.join("index.html").is_file(),
        "there is no index.html in {}\n  help: give --client the folder that `npm run build` wrote",
        folder.display()
    );
    let mut files = ClientFiles::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path: Vec<_> =
                entry.path().strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
            files.insert(path.join("/"), fs::read(entry.path())?.into());
        }
    }
    Ok(files)
}
