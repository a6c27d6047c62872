//! The pack's and the lab's commands, as a designer's scripts use them.

use std::fs;

use serde_json::{Value, json};

use crate::host::Host;

const DUEL: &str = "lab duel --boss alpha-wolf --class warrior --seeds 4 --json";

#[track_caller]
fn json_of(arguments: &str, status: i32) -> Value {
    let output = Host::new().command(arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn column(report: &Value, field: &str) -> Vec<Value> {
    report["fights"].as_array().unwrap().iter().map(|fight| fight[field].clone()).collect()
}

#[test]
fn a_dodging_warrior_wins_and_a_standing_one_loses_with_the_same_hashes_on_one_thread_and_two() {
    let [one, two] = [1, 2].map(|threads| json_of(&format!("{DUEL} --profile dodge --threads {threads}"), 0));
    assert_eq!(one, two);
    assert_eq!(column(&one, "won"), [true; 4]);
    let standing = json_of(&format!("{DUEL} --profile stand --first-seed 7"), 0);
    assert_eq!(
        (column(&standing, "won"), column(&standing, "seed")),
        (vec![json!(false); 4], [7, 8, 9, 10].map(Value::from).into())
    );
    assert_ne!(column(&standing, "hash"), column(&one, "hash"));
}

#[test]
fn a_duel_takes_its_level_its_potions_and_any_number_from_the_command_line() {
    let plain = json_of(DUEL, 0);
    let seconds = |report: &Value| report["fights"][0]["seconds"].as_f64().unwrap();
    assert!(seconds(&json_of(&format!("{DUEL} --level 20"), 0)) < seconds(&plain) * 0.6);
    assert!(seconds(&json_of(&format!("{DUEL} --set ladder.bosses.hits=100"), 0)) < seconds(&plain) * 0.6);
    assert_ne!(column(&plain, "potions_drunk"), [0; 4]);
    assert_eq!(column(&json_of(&format!("{DUEL} --no-potions"), 0), "potions_drunk"), [0; 4]);
}

#[test]
fn a_mistyped_command_exits_with_two_and_says_what_was_meant() {
    let host = Host::new();
    assert!(host.refused("lab duel --boss alfa-wolf --class mage", 2).contains("did you mean `alpha-wolf`"));
    assert!(host.refused("lab duel --boss alpha-wolf --class mage --set level", 2).contains("PATH=VALUE"));
    assert!(host.refused("pack show boses", 2).contains("bosses"));
}

#[test]
fn pack_show_gives_resolved_entries_with_both_names() {
    let bosses = json_of("pack show bosses --json --set bosses.alpha-wolf.level=30", 0);
    let boss = &bosses[0];
    assert_eq!(
        [&boss["id"], &boss["level"], &boss["health"]],
        [&json!("alpha-wolf"), &json!(30), &json!(24_700)]
    );
    assert_eq!(boss["names"]["pt-BR"], "Lobo Alfa da Clareira");
    assert_eq!(boss["moves"][1]["charge"], 1.1);
}

#[test]
fn pack_check_passes_the_built_in_pack_and_names_the_file_and_line_in_a_broken_one() {
    assert_eq!(json_of("pack check --json", 0)["faults"], json!([]));

    let (host, source) = (Host::new(), yvaldis_pack::testing::source());
    for path in source.paths() {
        let file = host.path("mine").join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, source.text(path).unwrap()).unwrap();
    }
    fs::write(host.path("mine/elements/earth.toml"), "# Earth\ncolor = \"#aa8844\"\n").unwrap();
    let output = host.command("pack check mine").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(
        said.contains(
            "elements/earth.toml:2: there is no field `color` here\n  help: did you mean `colour`?"
        ),
        "{said}"
    );
}
