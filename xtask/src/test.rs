//! Every check, in an order that keeps the processor busy.

use std::time::Instant;

use crate::{
    bench,
    shell::{Outcome, binary, built, command, npm, run},
    spare_time::in_spare_time,
    tools,
};

/// The fewest seeds of which a goal that asks for 95% can lose one.
const BRIEF_SEEDS: u32 = 20;
/// With every change, and in the soak.
const FAULT_SEEDS: [u32; 2] = [200, 10_000];
/// Far apart, so that no two runs share a seed.
const FIRST_SEEDS: [u64; 4] = [1, 1_001, 500_001, 9_000_000_001];

pub fn everything() -> Outcome {
    let began = Instant::now();
    tools::install()?;
    let installation = tools::installation()?;
    run(&mut command("cargo fmt --all --check"))?;
    run(&mut npm("run lint"))?;
    // Builds the game and the examples too. Naming a package with `-p` would give the dependencies
    // other features, and compile them all again.
    in_spare_time(&installation, || run(&mut command("cargo test --locked --no-run")))?;
    run(&mut built("debug/examples/bindings")?)?;

    let mut goals = built("debug/yvaldis")?;
    goals.args(["lab", "goals", "--seeds", &BRIEF_SEEDS.to_string()]);
    let mut faults = built("debug/yvaldis")?;
    faults.args(["lab", "faults", "--seeds", &FAULT_SEEDS[0].to_string()]);
    let clippy = command("cargo clippy --locked --workspace --all-targets -- --deny warnings");
    // These keep no real time, so they lose nothing by waiting for the tests that do.
    // The lab comes last, since it alone can use every core once the rest is over.
    let checks =
        bench::peer::checks().into_iter().chain([npm("run types"), npm("test"), clippy, goals, faults]);
    in_spare_time(&checks.collect::<Vec<_>>(), || {
        run(&mut command("cargo test --locked --no-fail-fast"))?;
        run(npm("run test:browser")
            .env("YVALDIS_BINARY", binary("debug/yvaldis")?)
            .env("YVALDIS_UNWATCHED", "1"))
    })?;
    eprintln!("\nEvery check passed, in {} s.", began.elapsed().as_secs());
    Ok(())
}

pub fn soak() -> Outcome {
    for first in FIRST_SEEDS {
        run(&mut command(&format!(
            "cargo run --locked --release -- lab goals --seeds 200 --first-seed {first}"
        )))?;
    }
    run(&mut command("cargo run --locked --release -- lab goals --only whole-journey --cases"))?;
    run(&mut command("cargo test --locked --release --test binary -- workbench --ignored --nocapture"))?;
    run(&mut command(&format!("cargo run --locked --release -- lab faults --seeds {}", FAULT_SEEDS[1])))?;
    let endurance = "cargo test --locked --release --test binary -- cluster crashing endurance --include-ignored --nocapture --test-threads=1";
    run(command(endurance).env("YVALDIS_SOAK", "1"))
}
