//! Builds the client with Vite, and lists it and the pack for the binary to embed.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// Names a folder to embed in place of building the client. A relative path starts at the
/// repository's root.
const PREBUILT: &str = "YVALDIS_CLIENT_DIST";
/// Everything in `client/` that Vite does not read, or that holds only types.
const UNWATCHED: [&str; 6] =
    ["node_modules", "dist", "browser", "test-results", "playwright-report", "generated"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() {
    if let Err(error) = embed() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn embed() -> Outcome {
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = package.ancestors().nth(2).ok_or("this crate is outside its repository")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);

    println!("cargo::rerun-if-env-changed={PREBUILT}");
    let client = match env::var_os(PREBUILT) {
        Some(prebuilt) => watch(root.join(prebuilt)),
        None => build_client(&root.join("client"), out.join("client"))?,
    };
    for (folder, list) in [(client, "client.rs"), (watch(root.join("pack")), "pack.rs")] {
        let entries =
            entries(&folder, "").map_err(|error| format!("cannot read {}: {error}", folder.display()))?;
        fs::write(out.join(list), format!("&[\n{entries}]"))?;
    }
    Ok(())
}

fn build_client(client: &Path, out: PathBuf) -> Outcome<PathBuf> {
    let sources = client.join("src");
    for path in children(client)?.into_iter().chain(children(&sources)?) {
        if path != sources && !UNWATCHED.iter().any(|name| path.ends_with(name)) {
            watch(path);
        }
    }
    install_packages(client)?;
    // Relative links let a proxy serve the game under any path.
    run(
        Command::new(NPM).args(["run", "build", "--", "--base=./", "--emptyOutDir", "--outDir"]).arg(&out),
        client,
    )?;
    Ok(out)
}

fn install_packages(client: &Path) -> Outcome {
    let lock = fs::read(client.join("package-lock.json"))?;
    let modules = client.join("node_modules");
    let installed = modules.join(".installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    // `npm ci` would first delete the folder, from under a running editor or dev server.
    let install: &[&str] = if modules.exists() { &["install", "--no-save"] } else { &["ci"] };
    run(Command::new(NPM).args(install).args(["--include=dev", "--no-audit", "--no-fund"]), client)?;
    Ok(fs::write(installed, lock)?)
}

fn run(npm: &mut Command, folder: &Path) -> Outcome {
    let advice = format!(
        "Building the client takes Node.js 20.19 or later, with npm, from https://nodejs.org.\n\
         To embed a client that was built elsewhere, set {PREBUILT} to its folder."
    );
    let output = npm.current_dir(folder).stdin(Stdio::null()).output();
    let output = output.map_err(|error| format!("cannot run npm: {error}\n{advice}"))?;
    if output.status.success() {
        return Ok(());
    }
    let said = [output.stdout, output.stderr].concat();
    Err(format!("{npm:?} failed:\n{}\n{advice}", String::from_utf8_lossy(&said)).into())
}

/// Rust source for a path and its bytes, for each visible file under `folder`.
fn entries(folder: &Path, prefix: &str) -> io::Result<String> {
    let mut source = String::new();
    for path in children(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') {
            continue;
        }
        let within = format!("{prefix}{name}");
        source += &if path.is_dir() {
            entries(&path, &format!("{within}/"))?
        } else {
            format!("({within:?}, include_bytes!({path:?})),\n")
        };
    }
    Ok(source)
}

fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn watch(path: PathBuf) -> PathBuf {
    println!("cargo::rerun-if-changed={}", path.display());
    path
}
