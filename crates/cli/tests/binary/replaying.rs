//! Replays of the lab's fights, across processes and files.

use std::fs;

use serde_json::Value;

use crate::host::Host;

const DUEL: &str = "duel --boss elder-bear --class mage --first-seed 9 --seeds 1";

#[test]
fn a_seed_has_one_hash_in_the_lab_in_its_replay_and_in_that_replay_saved_and_opened() {
    let host = Host::new();
    let json = |arguments: String| -> Value {
        serde_json::from_slice(&host.command(&arguments).output().unwrap().stdout).unwrap()
    };
    let fought = json(format!("lab {DUEL} --json"));
    let saved = json(format!("lab replay {DUEL} --save fight.replay --json"));
    assert!(saved["hash"].is_string() && saved["hash"] == fought["fights"][0]["hash"]);
    assert_eq!(json("lab replay open fight.replay --json".into()), saved);

    let said = host.refused("lab replay open fight.replay --set bosses.elder-bear.hits=100", 1);
    assert!(said.contains("made with another pack"), "{said}");
    let bytes = fs::read(host.path("fight.replay")).unwrap();
    fs::write(host.path("fight.replay"), &bytes[..bytes.len() - 1]).unwrap();
    assert!(host.refused("lab replay open fight.replay", 1).contains("cut short"));
}
