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
fn reigns_list_the_directors_draws_and_events_their_weights() {
    let [one, two] = [1, 2].map(|threads| {
        json_of(
            &format!(
                "lab reign --ruler prudent --minutes 12 --seeds 2 --first-seed 5 --threads {threads} --json"
            ),
            0,
        )
    });
    assert_eq!(one, two);
    let reign = &one["reigns"][1];
    assert_eq!((&reign["seed"], &reign["held"], &reign["seconds"]), (&json!(6), &json!(true), &json!(720.0)));
    assert!(reign["events"][0]["tick"].as_u64().is_some_and(|tick| tick >= 1500 && tick % 300 == 0));
    let events = json_of("pack show events --json", 0);
    let drawn =
        events.as_array().unwrap().iter().find(|event| event["id"] == reign["events"][0]["id"]).unwrap();
    assert!(drawn["weight"].is_u64() && drawn["duration"].is_u64() && drawn["names"]["pt-BR"].is_string());
    assert_eq!(
        json_of("lab reign --ruler idle --minutes 60 --seeds 1 --json", 0)["reigns"][0]["held"],
        false
    );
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
fn any_wave_can_be_tried_with_no_other_flag_and_spends_round_its_budget() {
    for (wave, budget, party) in [(1, 31, 1), (100, 2782, 4)] {
        let report = json_of(&format!("lab waves --wave {wave} --seeds 3 --first-seed 4 --json"), 0);
        assert_eq!((&report["budget"], &report["party"]), (&json!(budget), &json!(party)));
        for (seed, one) in (4..7).zip(report["tries"].as_array().unwrap()) {
            assert!(one["seed"] == seed && one["won"].is_boolean());
            assert!((0.8..=1.2).contains(&(one["spent"].as_f64().unwrap() / f64::from(budget))));
        }
    }
}

#[test]
fn a_wave_takes_its_party_from_the_command_line() {
    let report = json_of("lab waves --wave 85 --level 20 --class mage --party 2 --seeds 1 --json", 0);
    let given = ["level", "class", "party"].map(|field| report[field].clone());
    assert_eq!(given, [json!(20), json!("mage"), json!(2)]);
    assert_eq!(report["tries"][0]["won"], false);
}

#[test]
fn a_party_of_four_farms_offline_for_the_whole_time_and_the_hash_follows_the_seed() {
    let both = json_of("lab offline --hours 0.1 --seeds 2 --threads 2 --json", 0);
    assert_eq!((&both["party"], &both["simulated_seconds"]), (&json!(4), &json!(360.0)));
    assert!(both["waves_cleared"].as_u64() > Some(5));
    let second = json_of("lab offline --hours 0.1 --first-seed 2 --json", 0);
    assert_eq!(second["hash"], both["runs"][1]["hash"]);
    assert_ne!(second["hash"], both["hash"]);
}

#[test]
fn a_wave_a_party_or_a_time_that_cannot_be_is_bad_usage() {
    for (arguments, words) in [
        ("lab waves --wave 0", "they go from 1 to"),
        ("lab waves --wave 1 --party 2", "the most at that level is 1"),
        ("lab offline --hours 1 --wave 9999", "there is no wave 9999"),
        ("lab offline --hours nan", "expected hours"),
    ] {
        let output = Host::new().command(arguments).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(words), "{arguments}: {said}");
    }
}

#[test]
fn a_journey_gives_the_hours_to_each_level_and_is_not_finished_when_it_stops_early() {
    let report = json_of("lab journey --class mage --level 3 --json", 0);
    let hours = |level: &str| report["hours_to_level"][level].as_f64().unwrap();
    assert!(0.0 < hours("2") && hours("2") < hours("3"));
    assert_eq!(report["finished"], false);
    assert!(report["journeys"][0]["quests_done"]["first-light"].is_number());
}

#[test]
fn a_failing_goal_exits_with_one_and_its_command_replays_the_very_fight() {
    let report = json_of(
        "lab goals --only dodging-wins --seeds 1 --first-seed 5 --set ladder.bosses.hits=20 --json",
        1,
    );
    let goal = &report["goals"][0];
    assert_eq!([&goal["id"], &goal["holds"]], [&json!("dodging-wins"), &json!(false)]);
    let miss = &goal["cases"].as_array().unwrap().last().unwrap()["miss"];
    let command = miss["replay"].as_str().unwrap().strip_prefix("yvaldis ").unwrap();
    assert!(command.contains("--job"), "{command}");

    let fight = &json_of(&format!("{command} --json"), 0)["fights"][0];
    let story = format!("too quick, at {:.0} s", fight["seconds"].as_f64().unwrap());
    assert!(miss["cause"].as_str().unwrap().starts_with(&story), "{miss}");
    assert_eq!([&miss["seed"], &fight["seed"]], [5, 5]);
}

#[test]
fn goals_that_hold_say_so_first_and_exit_with_zero() {
    let output = Host::new().command("lab goals --only moves-can-be-dodged").output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && said.starts_with("The goal holds."), "{said}");
}

#[test]
fn dps_and_the_matrix_cover_every_class_and_job() {
    let dps = json_of("lab dps --level 30 --jobs --seeds 1 --json", 0);
    let [classes, jobs] = ["classes", "jobs"].map(|list| dps[list].as_array().unwrap());
    assert_eq!((classes.len(), jobs.len(), &classes[0]["id"]), (6, 12, &json!("warrior")));
    assert!(classes.iter().chain(jobs).all(|hero| hero["dps"].as_f64() > Some(0.0)));

    let matrix = json_of("lab matrix --seeds 1 --json", 0);
    let against = |foe: &'static str| {
        matrix["matchups"].as_array().unwrap().iter().filter(move |one| one["foe"] == foe)
    };
    assert_eq!(
        ["valley-wolf", "storm-archmage", "training-dummy"].map(|foe| against(foe).count()),
        [6, 12, 0]
    );
    assert!(against("valley-wolf").all(|one| one["time_to_kill"].is_number() && one["limit"].is_string()));
}

#[test]
fn a_mistyped_command_exits_with_two_and_says_what_was_meant() {
    let host = Host::new();
    assert!(host.refused("lab duel --boss alfa-wolf --class mage", 2).contains("did you mean `alpha-wolf`"));
    assert!(host.refused("lab duel --boss alpha-wolf --class mage --set level", 2).contains("PATH=VALUE"));
    assert!(
        host.refused("lab duel --boss storm-wolf --class mage --job knight", 2).contains("--class warrior")
    );
    assert!(
        host.refused("lab duel --boss alpha-wolf --class mage --reaction NaN", 2).contains("such as 0.35")
    );
    assert!(host.refused("lab goals --only boses", 2).contains("did you mean `bosses`"));
    assert!(host.refused("pack show boses", 2).contains("bosses"));
    let mistyped = host.refused("lab goals --set bosses.alpha-wolf.levl=1", 2);
    assert!(
        mistyped.contains("cannot set `bosses.alpha-wolf.levl`") && mistyped.contains("`level`"),
        "{mistyped}"
    );
}

#[test]
fn a_pack_that_the_lab_refuses_is_still_one_json_document() {
    let refused = json_of("lab goals --json --set bosses.storm-archmage.moves.2.shape.circle.radius=7.0", 1);
    assert!(refused["faults"][0]["message"].as_str().unwrap().contains("cannot be dodged"));
}

#[test]
fn a_goal_that_is_only_reported_is_printed_for_every_boss() {
    let output = Host::new().command("lab goals --only dodging-without-potions --seeds 1").output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && said.contains("\n storm-archmage "), "{said}");
}

#[test]
fn pack_show_gives_resolved_entries_with_both_names() {
    let bosses = json_of("pack show bosses --json", 0);
    let at = |level: u32| bosses.as_array().unwrap().iter().find(|boss| boss["level"] == level).unwrap();
    assert_eq!([&at(30)["health"], &at(60)["health"]], [24_700, 45_900]);
    let boss = at(8);
    assert_eq!(boss["names"]["pt-BR"], "Lobo Alfa da Clareira");
    assert_eq!(at(24)["moves"][0]["charge"], 0.95);
}

#[test]
fn pack_check_passes_the_built_in_pack_and_names_the_file_and_line_in_a_broken_one() {
    assert_eq!(json_of("pack check --json", 0)["faults"], json!([]));

    let host = Host::new();
    host.export_pack("mine");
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
