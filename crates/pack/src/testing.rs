//! The repository's own pack, for the tests of every crate.

use std::{
    path::Path,
    sync::{LazyLock, Mutex},
};

use crate::{Loader, Pack, Source};

pub fn source() -> Source {
    static SOURCE: LazyLock<Source> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../pack");
        Source::read_folder(&folder).expect("the repository's pack is readable")
    });
    SOURCE.clone()
}

pub fn pack() -> &'static Pack {
    static PACK: LazyLock<Pack> = LazyLock::new(|| pack_with(&[]));
    &PACK
}

/// The pack with some numbers changed, each written as for `--set`.
pub fn pack_with(overrides: &[&str]) -> Pack {
    let overrides: Vec<_> = overrides.iter().map(|text| text.parse().expect("a valid override")).collect();
    static LOADER: LazyLock<Mutex<Loader>> = LazyLock::new(Mutex::default);
    let loaded = LOADER.lock().expect("loading does not panic").load(&source(), &overrides);
    loaded.unwrap_or_else(|faults| panic!("{faults}"))
}
