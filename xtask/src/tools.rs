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

/// The commands that install what the browser tests lack, if anything.
pub fn browser_installation() -> Outcome<Vec<Command>> {
    let has_apt = ask("apt-get --version").is_some();
    let chromium = ask("chromium --version").is_none().then_some("chromium");
    let mesa = MESA.into_iter().filter(|package| has_apt && !is_installed(package));
    let missing = chromium.into_iter().chain(mesa).collect::<Vec<_>>().join(" ");
    if missing.is_empty() {
        return Ok(Vec::new());
    }
    let is_root = ask("id -u").as_deref() == Some("0");
    if !has_apt || !is_root && ask("sudo -n true").is_none() {
        return Err(format!(
            "the browser tests need these packages; install them and run this again: {missing}"
        )
        .into());
    }
    let apt = format!("{}env DEBIAN_FRONTEND=noninteractive apt-get", if is_root { "" } else { "sudo -n " });
    Ok(vec![
        command(&format!("{apt} update -qq")),
        command(&format!("{apt} install -qq --yes --no-install-recommends {missing} {HEADLESS_SHELL}")),
    ])
}

fn is_installed(package: &str) -> bool {
    ask(&format!("dpkg-query --show --showformat=${{db:Status-Status}} {package}"))
        .is_some_and(|status| status.starts_with("installed"))
}
