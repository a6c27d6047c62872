//! How much CPU an hour's reign takes, and one second of a kingdom of 200 adventurers at its fastest pace.

use std::process::ExitCode;

use cpu_time::ProcessTime;
use yvaldis_lab::{Regency, Spread};
use yvaldis_pack::{Pack, Ticks, goal::Ruler, testing};
use yvaldis_stronghold::{Cheat, Reign};

/// Seconds of CPU for an hour, above which the benchmark fails.
const TARGET: f32 = 1.0;
const RUNS: u64 = 5;

fn main() -> ExitCode {
    let pack = testing::pack();
    let mut slowest = 0.0_f32;
    println!("CPU seconds for an hour of reign: the median of {RUNS} runs.\n");
    // The miserly ruler never wins, and so has the fullest hour.
    for ruler in [Ruler::Prudent, Ruler::Miserly] {
        let regency = Regency { ruler, kingdom: Regency::first_kingdom(pack), minutes: 60 };
        let cost = |seed| {
            let started = ProcessTime::now();
            let record = regency.reign(pack, seed);
            started.elapsed().as_secs_f32() * 3_600.0 / record.seconds
        };
        let Spread { least, median, most } = Spread::of((1..=RUNS).map(cost));
        println!("{:<10} {median:>5.2}  ({least:.2} to {most:.2})", format!("{ruler:?}"));
        slowest = slowest.max(median);
    }
    println!("\nThe slowest is {slowest:.2}, and the target {TARGET}.");
    println!("With 200 adventurers, a second at 4× takes {:.1} ms.", crowded(pack) * 1e3);
    if slowest <= TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn crowded(pack: &Pack) -> f32 {
    let (mut reign, mut events) =
        (Reign::new(pack, &pack.kingdoms[Regency::first_kingdom(pack)], 1), Vec::new());
    reign.indulge(pack, Cheat::Adventurers(200), &mut events).expect("the reign has just begun");
    let started = ProcessTime::now();
    while reign.now < Ticks::from_seconds(600) && reign.ending.is_none() {
        reign.step(pack, &mut events);
        events.clear();
    }
    started.elapsed().as_secs_f32() * 4.0 / reign.now.seconds()
}
