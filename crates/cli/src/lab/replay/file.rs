//! A replay on disk: one line of JSON that any build can read, and then the reel, which only its own can.

use std::{fs, io::Read, path::Path};

use anyhow::{Context, bail, ensure};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;
use yvaldis_pack::Pack;
use yvaldis_realm::Reel;

const KIND: &str = "yvaldis replay";
const BUILD: &str = env!("CARGO_PKG_VERSION");
const LARGEST: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Label {
    kind: String,
    build: String,
    /// Its hash.
    pack: String,
    checksum: String,
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}

pub fn write(path: &Path, reel: &Reel) -> anyhow::Result<()> {
    let body = postcard::to_stdvec(reel)?;
    let label =
        Label { kind: KIND.into(), build: BUILD.into(), pack: reel.pack.clone(), checksum: checksum(&body) };
    let bytes = [serde_json::to_vec(&label)?, b"\n".into(), body].concat();
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

pub fn read(path: &Path, pack: &Pack) -> anyhow::Result<Reel> {
    let (shown, mut bytes) = (path.display(), Vec::new());
    let read = fs::File::open(path).and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes));
    ensure!(
        read.with_context(|| format!("cannot read {shown}"))? as u64 <= LARGEST,
        "{shown} is over the limit of 64 MiB for a replay"
    );
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let label = parts.next().and_then(|line| serde_json::from_slice::<Label>(line).ok());
    let Some((label, body)) = label.filter(|label| label.kind == KIND).zip(parts.next()) else {
        bail!("{shown} is not a replay\n  help: `yvaldis lab replay duel … --save FILE` writes one");
    };
    ensure!(label.checksum == checksum(body), "{shown} is damaged, or was cut short");
    ensure!(
        label.pack == pack.hash,
        "{shown} was made with another pack: {}, and this one is {}\n  help: give the same --pack and --set \
         as when it was saved, or record it again",
        label.pack.escape_debug(),
        pack.hash
    );
    let reel = postcard::from_bytes(body).ok().filter(|_| label.build == BUILD);
    reel.with_context(|| {
        let build = label.build.escape_debug();
        format!("{shown} was made by another build of Yvaldis ({build})\n  help: record it again")
    })
}
