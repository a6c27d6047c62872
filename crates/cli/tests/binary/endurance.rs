//! Bots and crashes: briefly with the other tests, and at length under `cargo xtask soak`.

use std::{process::Stdio, time::Duration};

use serde_json::Value;
use tokio::time::sleep;

use crate::host::{Host, Player, Serving};

const COUNTED: &str = "copper";

fn briefly_or_soaking(brief: u64, soak: u64) -> u64 {
    if std::env::var_os("YVALDIS_SOAK").is_some() { soak } else { brief }
}

fn count(player: &Player) -> u32 {
    player
        .belongings()
        .bag
        .iter()
        .filter(|stack| stack.item.as_str() == COUNTED)
        .map(|stack| stack.count)
        .sum()
}

#[tokio::test]
async fn a_crash_at_any_moment_loses_nothing_confirmed_and_makes_nothing_up() {
    let host = Host::new();
    let mut serving = host.sandbox();
    let mut ana = serving.newcomer("Ana").await;
    for round in 0..briefly_or_soaking(4, 200) {
        let mut asked = count(&ana);
        // The pauses drift against the tick, so that the crash falls at every point of a save.
        for _ in 0..3 {
            ana.say(&format!("/give {COUNTED} 1")).await;
            asked += 1;
            sleep(Duration::from_millis(round * 37 % 120)).await;
        }
        drop(serving);
        ana.read_to_end().await;
        let confirmed = count(&ana);

        serving = host.sandbox();
        ana = serving.welcome_back(&ana).await;
        assert!((confirmed..=asked).contains(&count(&ana)), "{confirmed} ≤ {} ≤ {asked}", count(&ana));
    }
    assert!(count(&ana) > 0);
}

#[test]
fn bots_stay_connected_and_report_every_figure() {
    let host = Host::new();
    let serving = host.serve("--sandbox");
    let (count, seconds) = (briefly_or_soaking(5, 100), briefly_or_soaking(3, 300));
    let bots =
        format!("bots --url {} --count {count} --scenario wander --seconds {seconds} --json", serving.url);
    let output = host.command(&bots).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    println!("{report:#}");

    assert!(output.status.success());
    assert_eq!((&report["connected"], &report["dropped"]), (&count.into(), &0.into()));
    assert_eq!(report["longest_outage_seconds"], 0.0);
    for figure in ["entities_seen", "snapshots_per_second", "bytes_per_client_second", "tick_ms_p99"] {
        assert!(report[figure].as_f64() > Some(0.0), "{figure}");
    }
    assert!(report["hauls"].as_u64() >= Some(briefly_or_soaking(0, count)));
    assert_eq!(serving.stop("TERM"), Some(0));
}

#[tokio::test]
async fn bots_come_back_after_a_crash_and_count_it() {
    let host = Host::new();
    let serving = host.sandbox();
    let mut watcher = serving.newcomer("Watcher").await;
    let others = watcher.view.units.len();
    let bots = format!("bots --url {} --count 1 --seconds 15 --json", serving.url);
    let bots = host.command(&bots).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    watcher.until(|watcher| watcher.view.units.len() > others).await;

    let restart = format!("--sandbox --data saves --listen {}", serving.address());
    drop(serving);
    let _serving = Serving::start(&mut host.command(&restart));
    let report: Value = serde_json::from_slice(&bots.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!((&report["connected"], &report["dropped"]), (&1.into(), &1.into()));
    assert!(report["longest_outage_seconds"].as_f64() > Some(0.0));
}
