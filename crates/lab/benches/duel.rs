//! How many seconds of a boss fight one second of CPU simulates, set-up and hashing included.

use cpu_time::ProcessTime;
use yvaldis_lab::{Duel, Profile};
use yvaldis_pack::testing;

const RUNS: usize = 9;
const FIGHTS: u64 = 200;

fn main() {
    let pack = testing::pack();
    for boss in pack.bosses.iter() {
        for class in pack.classes.ids() {
            let duel =
                Duel { boss: boss.id, class, profile: Profile::Dodge, level: boss.level, potions: true };
            let mut rates = [0.0; RUNS].map(|_| {
                let started = ProcessTime::now();
                let simulated: f32 = (0..FIGHTS).map(|seed| duel.fight(pack, seed).seconds).sum();
                simulated / started.elapsed().as_secs_f32()
            });
            rates.sort_by(f32::total_cmp);
            let [slowest, median, fastest] = [0, RUNS / 2, RUNS - 1].map(|run| rates[run]);
            println!(
                "{} against {class}: {median:.0} simulated s a CPU s ({slowest:.0} to {fastest:.0})",
                boss.id
            );
        }
    }
}
