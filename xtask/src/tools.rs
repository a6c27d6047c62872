//! Installs what the checks need, or says what is missing.

use std::process::Command;

use crate::shell::{Outcome, ask, command, npm, root, run};

const NODE_MAJOR: u32 = 20;
/// Most tests run faster on this. As a pattern, it is passed over on a system that has no such package.
const HEADLESS_SHELL: &str = "?exact-name(chromium-headless-shell)";
/// With Mesa, Chromium draws WebGL on the processor fast enough to play.
const MESA: [&str; 3] = ["libegl-mesa0", "libgl1-mesa-dri", "libegl1"];

pub fn install() -> Outcome {
    let node = ask("node --version")
        .and_then(|version| version.trim_start_matches('v').split('.').next()?.parse().ok());
    if node < Some(NODE_MAJOR) {
        return Err(
            format!("install Node.js {NODE_MAJOR} or later, with npm, from https://nodejs.org").into()
        );
    }
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if ask(&format!("cargo {subcommand} --version")).is_none() {
            run(&mut command(&format!("rustup component add {component}")))?;
        }
    }
    run(&mut packages("client"))
}

/// The command that installs a folder's npm packages.
pub fn packages(folder: &str) -> Command {
    let folder = root().join(folder);
    let install = if folder.join("node_modules").exists() { "install --no-save" } else { "ci" };
    let mut npm = npm(&format!("{install} --include=dev --no-audit --no-fund"));
    npm.current_dir(folder);
    npm
}

/// The commands that install what the tests lack, if anything.
pub fn installation() -> Outcome<Vec<Command>> {
    let has_apt = ask("apt-get --version").is_some();
    let chromium = ask("chromium --version").is_none().then_some("chromium");
    let mesa = MESA.into_iter().filter(|package| has_apt && !is_installed(package));
    let missing: Vec<_> = chromium.into_iter().chain(mesa).chain(missing_services()).collect();
    apt_get(&missing, chromium.map(|_| HEADLESS_SHELL))
}

/// The Debian packages of PostgreSQL and NATS, where they are lacking. What needs them runs only on Unix.
pub fn missing_services() -> Vec<&'static str> {
    #[cfg(unix)]
    return yvaldis_services::missing();
    #[cfg(not(unix))]
    Vec::new()
}

pub fn apt_get(missing: &[&str], extra: Option<&str>) -> Outcome<Vec<Command>> {
    if missing.is_empty() {
        return Ok(Vec::new());
    }
    let is_root = ask("id -u").as_deref() == Some("0");
    if ask("apt-get --version").is_none() || !is_root && ask("sudo -n true").is_none() {
        return Err(format!("install these packages, and run this again: {}", missing.join(" ")).into());
    }
    let packages = missing.iter().copied().chain(extra).collect::<Vec<_>>().join(" ");
    let apt = format!("{}env DEBIAN_FRONTEND=noninteractive apt-get", if is_root { "" } else { "sudo -n " });
    Ok(vec![
        command(&format!("{apt} update -qq")),
        command(&format!("{apt} install -qq --yes --no-install-recommends {packages}")),
    ])
}

fn is_installed(package: &str) -> bool {
    ask(&format!("dpkg-query --show --showformat=${{db:Status-Status}} {package}"))
        .is_some_and(|status| status.starts_with("installed"))
}
