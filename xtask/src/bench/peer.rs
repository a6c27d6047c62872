//! Builds, checks and runs the Colyseus side in `bench/`, with the client's compiler and linter.

use std::process::Command;

use crate::{
    shell::{Outcome, command, npm, root, run},
    tools,
};

pub fn build() -> Outcome {
    if !root().join("client/node_modules").exists() {
        run(&mut tools::packages("client"))?;
    }
    run(&mut tools::packages("bench"))?;
    run(&mut npm("exec --no -- tsc --project ../bench --noEmit false"))
}

/// In order: the type check needs the packages.
pub fn checks() -> [Command; 3] {
    [
        npm("exec --no -- biome check --error-on-warnings ../bench/src"),
        tools::packages("bench"),
        npm("exec --no -- tsc --project ../bench"),
    ]
}

pub fn script(name: &str) -> Command {
    let mut node = command(&format!("node bench/dist/{name}.js"));
    node.env("NODE_ENV", "production");
    node
}
