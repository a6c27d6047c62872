//! Running other programs, and where the repository keeps things.

use std::{
    env,
    path::{Path, PathBuf, absolute},
    process::{Command, Stdio},
    time::Instant,
};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is a folder of the repository")
}

/// Where cargo leaves a program, such as `debug/yvaldis`.
pub fn binary(path: &str) -> Outcome<PathBuf> {
    let xtask = env::current_exe()?;
    let target = xtask.ancestors().nth(2).ok_or("run this with `cargo xtask`")?;
    Ok(target.join(format!("{path}{}", env::consts::EXE_SUFFIX)))
}

/// A program that cargo has built, to run without waiting for cargo's lock.
pub fn built(path: &str) -> Outcome<Command> {
    let mut command = Command::new(binary(path)?);
    command.current_dir(root());
    Ok(command)
}

/// A program and its arguments, separated by spaces, to run at the repository's root.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    // What is tested and shipped is always the client in this tree.
    command.args(words).current_dir(root()).env_remove("YVALDIS_CLIENT_DIST");
    command
}

pub fn npm(arguments: &str) -> Command {
    let mut npm = command(&format!("{} {arguments}", if cfg!(windows) { "npm.cmd" } else { "npm" }));
    npm.current_dir(root().join("client"));
    npm
}

pub fn line_of(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

pub fn run(command: &mut Command) -> Outcome {
    let line = line_of(command);
    eprintln!("\n$ {line}");
    let began = Instant::now();
    let status = command.status().map_err(|error| format!("cannot run `{line}`: {error}"))?;
    eprintln!("({} s)", began.elapsed().as_secs());
    if status.success() { Ok(()) } else { Err(format!("`{line}` failed ({status})").into()) }
}

/// What a program prints, if it runs and succeeds.
pub fn ask(line: &str) -> Option<String> {
    let output = command(line).stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// The build that the host has named, or else a fresh one for release.
pub fn game() -> Outcome<PathBuf> {
    if let Some(given) = env::var_os("YVALDIS_BINARY").filter(|given| !given.is_empty()) {
        return Ok(absolute(given)?);
    }
    run(&mut command("cargo build --release --locked"))?;
    binary("release/yvaldis")
}
