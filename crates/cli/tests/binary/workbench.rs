//! A designer breaks a pack, sees what got worse, has it tuned, and sends the team a page.

use std::{fs, time::Instant};

use serde_json::Value;

use crate::host::Host;

const WOLF: &str = "--pack mine --about alpha-wolf --only dodging-wins --seeds 5";
const NAME: &str = "<b>=1+1";

/// With a mod called `mine`.
fn designer(files: &[(&str, &str)]) -> Host {
    let host = Host::new();
    for (file, text) in [("mod.toml", "")].iter().chain(files) {
        let path = host.path("mine").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    host
}

#[track_caller]
fn said(host: &Host, arguments: &str, status: i32) -> String {
    let output = host.command(arguments).output().unwrap();
    let [said, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(status), "{said}{errors}");
    said
}

fn read(host: &Host, file: &str) -> String {
    fs::read_to_string(host.path(file)).unwrap()
}

#[track_caller]
fn assert_has(text: &str, all: &[&str]) {
    all.iter().for_each(|words| assert!(text.contains(words), "no `{words}` in:\n{text}"));
}

#[test]
fn a_boss_with_too_much_health_and_too_quick_a_bite_is_shown_worse_and_then_tuned() {
    let broken = "\u{feff}# A sturdier wolf.\r\nhits = 900 # Was 250.\r\n\r\n[[moves]]\r\nid = \"rending-bite\"\r\n\
                  # Quick!\r\ncharge = 0.6\r\n";
    let (file, numbers) =
        ("mine/bosses/alpha-wolf.toml", "bosses.*.hits bosses.alpha-wolf.moves.*.charge=0.5..2");
    let host = designer(&[("bosses/alpha-wolf.toml", broken)]);

    let compared = said(&host, &format!("lab compare {WOLF}"), 1);
    assert!(compared.starts_with("2 goals got worse, and 2 of them fail."), "{compared}");
    assert_has(&compared, &["now fails  alpha-wolf, rending-bite", "60–240 s"]);

    said(&host, &format!("lab tune bosses.alpha-wolf.hits {WOLF}"), 1);
    assert_eq!(read(&host, file), broken);

    let tuned: Value =
        serde_json::from_str(&said(&host, &format!("lab tune {numbers} {WOLF} --json"), 0)).unwrap();
    let [hits, charge] = [0, 1].map(|place| tuned["changes"][place]["after"].as_f64().unwrap());
    assert!((260.0..600.0).contains(&hits) && hits % 10.0 == 0.0 && charge <= 1.25, "{}", tuned["changes"]);
    let expected = broken.replace("900", &hits.to_string()).replace("0.6", &charge.to_string());
    assert_eq!(read(&host, file), expected);
    said(&host, &format!("lab goals {WOLF}"), 0);
}

#[test]
fn a_new_goal_is_called_new_and_its_failure_outlives_a_closed_pipe_and_a_forgotten_mod_is_named() {
    let goal = "claim = \"Slow.\"\n[experiment]\nkind = \"ways_out\"\nreaction = 3\n";
    let host = designer(&[("goals/leisurely.toml", goal)]);
    let compared = said(&host, "lab compare --pack mine --only leisurely", 1);
    assert!(compared.starts_with("1 new goal fails.") && !compared.contains("worse,"), "{compared}");

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = host.command("lab goals --pack mine --only leisurely").stdout(writer).status();
    assert_eq!(status.unwrap().code(), Some(1));

    let forgetful = host.command("lab goals --only leisurely").current_dir(host.path("mine")).output();
    assert_has(&String::from_utf8(forgetful.unwrap().stderr).unwrap(), &["add `--pack .`"]);
}

#[test]
fn a_dry_run_finds_the_number_and_writes_nothing() {
    let quick = "[[moves]]\nid = \"lunge\"\ncharge = 0.5\n";
    let host = designer(&[("bosses/alpha-wolf.toml", quick)]);
    let arguments = "lab tune bosses.alpha-wolf.moves.lunge.charge --pack mine --only moves-can-be-dodged";
    assert_has(&said(&host, &format!("{arguments} --dry-run"), 0), &["1 number changed", "0.5  0.85"]);
    assert_eq!(read(&host, "mine/bosses/alpha-wolf.toml"), quick);
}

#[test]
fn a_report_names_the_seed_to_replay_and_keeps_a_name_as_text() {
    let names =
        format!("boss-alpha-wolf = {NAME}\n  .about = A wolf.\nboss-elder-bear = =1+1\n  .about = A bear.\n");
    let host = designer(&[("text/en/names.ftl", &names), ("bosses/alpha-wolf.toml", "hits = 60\n")]);
    let arguments = format!("lab report {WOLF} --first-seed 7 --compare --csv table.csv --json");
    let report: Value = serde_json::from_str(&said(&host, &arguments, 1)).unwrap();
    assert_eq!(report["comparison"]["goals"][0]["trend"], "worse");

    let page = read(&host, "report.html");
    let replay = "yvaldis lab replay duel --boss alpha-wolf --class mage --level 8 --first-seed 7 --seeds 1 --pack mine";
    let title = "<title>Health over time: &lt;b&gt;=1+1";
    assert_has(
        &page,
        &["The goal fails.", "too quick", replay, title, "class=\"bar", report["pack"].as_str().unwrap()],
    );
    assert!(["<b>", "<script", "src=", "url("].iter().all(|markup| !page.contains(markup)));
    assert_has(&read(&host, "table.csv"), &[&format!("alpha-wolf,{NAME},mage,true,false,seconds,worse,")]);

    let fight = said(&host, &format!("{} --save fight --json", &replay["yvaldis ".len()..]), 0);
    assert_has(&fight, &["\"seed\": 7", report["pack"].as_str().unwrap()]);

    said(&host, "lab goals --pack mine --only moves-can-be-dodged --csv table.csv", 0);
    assert_has(&read(&host, "table.csv"), &["elder-bear,'=1+1,"]);
}

#[test]
fn a_sweep_says_where_the_goal_holds_and_draws_its_bounds() {
    let host = designer(&[("text/en/names.ftl", &format!("boss-alpha-wolf = {NAME}\n  .about = A wolf.\n"))]);
    let sweep =
        said(&host, &format!("lab sweep ladder.bosses.hits=50..350 --steps 4 {WOLF} --svg plot.svg"), 0);
    assert!(sweep.starts_with("dodging-wins holds with ladder.bosses.hits from 250 to 350."), "{sweep}");
    assert_has(&sweep, &["240 s ┤╌", "╌╌╌", "●"]);
    let picture = read(&host, "plot.svg");
    assert_has(&picture, &["&lt;b&gt;=1+1, warrior", "class=\"bound\""]);
    assert!(!picture.contains("<b>"));
}

#[test]
fn a_command_that_cannot_work_is_bad_usage_and_says_what_would() {
    let host = designer(&[]);
    for (arguments, words) in [
        ("lab compare", "nothing to compare"),
        ("lab tune ladder.bosses.hits", "--dry-run"),
        ("lab tune ladder.bosses.hits --pack mine --set ladder.max_level=50", "lasts one run"),
        ("lab tune ladder.bosses.hits=9..1 --dry-run", "from a lower number"),
        ("lab tune goals.dodging-wins.share --dry-run", "part of a goal"),
        ("lab tune *.dodging-wins.seeds --dry-run", "no number of the pack matches"),
        ("lab sweep ladder.bosses.hits=1..nan", "such as 0.8..2"),
        ("lab report --out nowhere/page.html", "there is no folder nowhere"),
    ] {
        assert_has(&host.refused(arguments, 2), &[words]);
    }
}

/// The field bosses as they were before they were first balanced, with far too much health besides.
const UNBALANCED: [&str; 16] = [
    "ladder.bosses.hits=700",
    "bosses.elder-bear.moves.seismic-stomp.charge=1.8",
    "bosses.snow-tiger.moves.fanned-claws.charge=0.8",
    "bosses.snow-tiger.moves.predators-leap.charge=1.1",
    "bosses.snow-tiger.moves.snow-whirl.charge=1.3",
    "bosses.sand-raider.moves.fan-of-lead.charge=1.2",
    "bosses.primeval-owlbear.moves.double-swipe.charge=0.9",
    "bosses.primeval-owlbear.moves.crashing-fall.shape.circle.radius=7.0",
    "bosses.storm-archmage.moves.ice-nova.shape.circle.radius=7.0",
    "bosses.storm-archmage.moves.ice-nova.charge=1.5",
    "bosses.alpha-wolf.moves.howl-of-the-pack.shape.ring.inner=2.5",
    "bosses.elder-bear.moves.crushing-roar.shape.ring.inner=4.0",
    "bosses.storm-wolf.moves.storm-howl.shape.ring.inner=3.0",
    "bosses.elder-bear.moves.broad-swipe.effects.0.multiplier=2.5",
    "bosses.storm-wolf.moves.thundering-charge.effects.0.multiplier=2.6",
    "bosses.storm-wolf.moves.storm-howl.effects.0.multiplier=2.2",
];

#[test]
#[ignore = "takes minutes; `cargo xtask soak` runs it"]
fn every_field_boss_unbalanced_is_shown_worse_and_then_tuned() {
    let host = Host::new();
    let (folder, mut source) = (host.export_pack("mine"), yvaldis_pack::testing::source());
    for change in UNBALANCED {
        let (file, text) = source.amended(&change.parse().unwrap()).unwrap();
        fs::write(folder.join(&file), &text).unwrap();
        source.insert(&file, text);
    }
    let comments = || read(&host, "mine/ladder.toml").matches('#').count();
    let (goals, commented) = ("--pack mine --only bosses", comments());
    let compared = said(&host, &format!("lab compare {goals} --seeds 20"), 1);
    assert_has(&compared, &["worse  dodging-wins ", "worse  moves-can-be-dodged "]);

    let numbers = "ladder.bosses.hits bosses.*.moves.*.charge bosses.*.moves.*.shape.ring.inner";
    let began = Instant::now();
    let tuned = said(&host, &format!("lab tune {numbers} {goals}"), 0);
    println!("{compared}\n{tuned}\nTuned in {} s.", began.elapsed().as_secs());
    said(&host, &format!("lab goals {goals}"), 0);
    assert_eq!(comments(), commented);
}
