//! The release archive: the binary, and what must be read with it.

use std::{
    env::consts::{ARCH, OS},
    fs,
};

use crate::shell::{Outcome, binary, command, root, run};

const PAPERS: [&str; 6] = [
    "README.md",
    "LICENSE",
    "CREDITS.md",
    "deploy/yvaldis.service",
    "deploy/yvaldis.toml",
    "deploy/nginx.conf",
];

pub fn archive() -> Outcome {
    run(&mut command("cargo build --locked --release --bin yvaldis"))?;

    let name = format!("yvaldis-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let dist = root().join("dist");
    let folder = dist.join(&name);
    fs::create_dir_all(&folder)?;
    for file in PAPERS.map(|paper| root().join(paper)).into_iter().chain([binary("release/yvaldis")?]) {
        fs::copy(&file, folder.join(file.file_name().unwrap_or_default()))
            .map_err(|error| format!("cannot copy {}: {error}", file.display()))?;
    }
    run(command(&format!("tar -czf {name}.tar.gz {name}")).current_dir(&dist))?;
    fs::remove_dir_all(folder)?;
    println!("{}.tar.gz", dist.join(name).display());
    Ok(())
}
