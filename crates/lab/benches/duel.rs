//! How many seconds of a boss fight one second of CPU simulates, set-up and hashing included.

use std::process::ExitCode;

use cpu_time::ProcessTime;
use yvaldis_lab::{Contender, Duel, Profile, Spread};
use yvaldis_pack::{Boss, Pack, testing};

/// Simulated seconds for each second of CPU, below which the benchmark fails.
const TARGET: f32 = 50_000.0;
const RUNS: u64 = 5;
/// For each hero, in each run.
const FIGHTS: u64 = 4;

fn main() -> ExitCode {
    let pack = testing::pack();
    let mut bosses: Vec<_> = pack.field_bosses().collect();
    bosses.sort_by_key(|boss| boss.level);
    let mut slowest = f32::MAX;
    println!("Simulated seconds a CPU second, over every class and job: the median of {RUNS} runs.\n");
    for boss in bosses {
        let Spread { least, median, most } = Spread::of((0..RUNS).map(|run| rate(pack, boss, run)));
        println!("{:<18} {median:>8.0}  ({least:.0} to {most:.0})", boss.id);
        slowest = slowest.min(median);
    }
    println!("\nThe slowest is {slowest:.0}, and the target {TARGET}.");
    if slowest >= TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn rate(pack: &Pack, boss: &Boss, run: u64) -> f32 {
    let heroes =
        Contender::of_each_class(pack, boss.level).into_iter().flat_map(|hero| hero.in_each_job(pack));
    let duels = heroes.map(|hero| Duel { boss: boss.id, hero, player: Profile::Dodge.into() });
    let started = ProcessTime::now();
    let fights = duels.flat_map(|duel| (0..FIGHTS).map(move |fight| duel.fight(pack, run * FIGHTS + fight)));
    fights.map(|fight| fight.seconds).sum::<f32>() / started.elapsed().as_secs_f32()
}
