//! Bots: briefly with the other tests, and at length under `cargo xtask soak`.

use std::process::Stdio;

use serde_json::Value;
use yvaldis_protocol::{UnitKind, UnitView};

use crate::host::{Host, Serving, briefly_or_soaking};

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
    let bots = format!("bots --url {} --count 1 --seconds 15 --json", serving.url);
    let bots = host.command(&bots).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let is_walking =
        |unit: &UnitView| matches!(unit.kind, UnitKind::Hero { .. }) && unit.motion.velocity != [0.0; 2];
    watcher.until(|watcher| watcher.view.units.values().any(is_walking)).await;

    let restart = format!("--sandbox --data saves --listen {}", serving.address());
    drop(serving);
    let _serving = Serving::start(&mut host.command(&restart));
    let report: Value = serde_json::from_slice(&bots.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!((&report["connected"], &report["dropped"]), (&1.into(), &1.into()));
    assert!(report["longest_outage_seconds"].as_f64() > Some(0.0));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes half an hour; `cargo xtask soak` runs it"]
fn memory_stays_flat_while_bots_join_and_leave() {
    const MINUTES: usize = 30;
    let host = Host::new();
    let serving = host.serve("--sandbox");
    let resident_mib = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", serving.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1_024.0
    };
    let visit = |scenario: &str| host.run(&format!("bots --url {} --count 50 {scenario}", serving.url));
    let minute = |_| {
        // Two companies of newcomers, who come and go out of step.
        std::thread::scope(|scope| {
            scope.spawn(|| (0..3).for_each(|_| drop(visit("--seconds 20"))));
            (0..2).for_each(|_| drop(visit("--seconds 30")));
        });
        resident_mib()
    };
    let readings: Vec<f64> = (0..MINUTES).map(minute).collect();
    println!("MiB, each minute: {readings:.1?}");
    let [_, middle, last] =
        [0, 1, 2].map(|third| readings[third * MINUTES / 3..][..MINUTES / 3].iter().sum::<f64>());
    assert!(
        last <= middle * 1.03,
        "the last ten minutes took {:.1}% more than the ten before",
        (last / middle - 1.0) * 100.0
    );
}
