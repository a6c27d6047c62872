//! Every check, the quickest to fail first.

use crate::{
    shell::{Outcome, binary, command, npm, run},
    tools,
};

/// The fewest seeds of which a goal that asks for 95% can lose one.
const BRIEF_SEEDS: u32 = 20;
/// Far apart, so that no two runs share a seed.
const FIRST_SEEDS: [u64; 4] = [1, 1_001, 500_001, 9_000_000_001];

pub fn everything() -> Outcome {
    tools::install()?;
    run(&mut command("cargo fmt --all --check"))?;
    run(&mut npm("run lint"))?;
    run(&mut command("cargo clippy --locked --workspace --all-targets -- --deny warnings"))?;
    // Naming a package with `-p` would give the dependencies other features than the tests do, and
    // compile them all again.
    run(&mut command("cargo run --locked --example bindings"))?;
    run(&mut npm("run types"))?;
    run(&mut npm("test"))?;
    run(&mut command("cargo test --locked --no-fail-fast"))?;
    run(&mut command(&format!("cargo run --locked -- lab goals --seeds {BRIEF_SEEDS}")))?;
    run(npm("run test:browser").env("YVALDIS_BINARY", binary("debug")?))?;
    eprintln!("\nEvery check passed.");
    Ok(())
}

pub fn soak() -> Outcome {
    for first in FIRST_SEEDS {
        run(&mut command(&format!(
            "cargo run --locked --release -- lab goals --seeds 200 --first-seed {first}"
        )))?;
    }
    run(&mut command("cargo run --locked --release -- lab goals --only whole-journey --cases"))?;
    let endurance = "cargo test --locked --release --test binary -- endurance --nocapture --test-threads=1";
    run(command(endurance).env("YVALDIS_SOAK", "1"))
}
