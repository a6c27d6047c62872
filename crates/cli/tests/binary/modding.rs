//! Starting a mod, the help that an editor and the reference give, and the tutorial's example.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use yvaldis_pack::Source;

use crate::host::Host;

const EXAMPLE: &str = "examples/old-beacon";

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

#[track_caller]
fn run(host: &Host, arguments: &str) -> String {
    let output = host.command(arguments).output().unwrap();
    let [said, complained] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{said}{complained}");
    said
}

fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let read = |entry: fs::DirEntry| (entry.file_name().into_string().unwrap(), read(&entry.path()));
    fs::read_dir(folder).unwrap().flatten().map(read).collect()
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap().replace("\r\n", "\n")
}

#[test]
fn a_new_mod_adds_one_creature_and_changes_another_and_is_never_written_over() {
    let host = Host::new();
    run(&host, "pack new mine");
    let shown: Vec<Value> =
        serde_json::from_str(&run(&host, "pack show creatures --pack mine --json")).unwrap();
    let creature = |id: &str| shown.iter().find(|creature| creature["id"] == id).unwrap();
    assert_eq!(creature("rat-king")["names"]["pt-BR"], "Rei dos Ratos");
    assert_eq!(
        (&creature("barn-rat")["speed"], &creature("barn-rat")["attack"]),
        (&json!(4.6), &json!("nibble"))
    );

    fs::write(host.path("mine/mod.toml"), "# Mine.").unwrap();
    for command in ["pack new mine", "pack export mine", "pack new mine/mod.toml"] {
        assert!(host.refused(command, 2).contains("is in use"));
    }
    assert_eq!(read(&host.path("mine/mod.toml")), "# Mine.");
}

#[test]
fn an_export_is_the_built_in_pack() {
    let host = Host::new();
    run(&host, "pack export whole");
    assert!(
        Source::read_folder(&host.path("whole")).unwrap()
            == Source::read_folder(&in_repository("pack")).unwrap()
    );
}

#[test]
fn a_schema_has_help_ranges_and_ids_and_asks_for_no_field() {
    let host = Host::new();
    std::os::unix::fs::symlink(in_repository(EXAMPLE), host.path("example")).unwrap();
    run(&host, "pack schema schemas --pack example");
    let text = read(&host.path("schemas/bosses.json"));
    let schema: Value = serde_json::from_str(&text).unwrap();
    let level = &schema["properties"]["level"];
    assert!(level["description"].is_string() && level["maximum"] == 100);
    let bodies = schema["properties"]["body"]["allOf"][0]["$ref"].as_str().unwrap();
    let bodies = schema.pointer(&bodies[1..]).unwrap()["anyOf"][0]["enum"].as_array().unwrap();
    assert!(bodies.contains(&json!("alpha-wolf")) && bodies.contains(&json!("old-beacon")));
    assert!(!text.contains("\"required\""));
}

#[test]
fn the_reference_is_fresh_and_describes_every_field() {
    let host = Host::new();
    run(&host, "pack reference pages");
    let pages = files_in(&host.path("pages"));
    let is_bare = |row: &&str| row.ends_with("|  |");
    let bare: Vec<_> = pages.values().flat_map(|page| page.lines()).filter(is_bare).collect();
    assert!(bare.is_empty(), "these need a doc comment in crates/pack: {bare:#?}");
    assert!(
        pages == files_in(&in_repository("docs/reference")),
        "run `cargo run -- pack reference docs/reference`"
    );
}

#[test]
fn the_tutorial_lists_the_example_as_it_is_before_tuning() {
    let untuned =
        |text: &str| text.lines().filter(|line| !line.starts_with("hits = ")).map(String::from).collect();
    let tutorial = read(&in_repository("docs/tutorial.md"));
    let listings = tutorial.split("\n**`").skip(1).map(|listing| {
        let (path, rest) = listing.split_once('`').unwrap();
        (path, untuned(rest.split("```").nth(1).unwrap().split_once('\n').unwrap().1))
    });
    let example = Source::read_folder(&in_repository(EXAMPLE)).unwrap();
    let files = example
        .paths()
        .filter(|&path| path != "mod.toml")
        .map(|path| (path, untuned(&example.text(path).unwrap())));
    assert_eq!(listings.collect::<BTreeMap<_, Vec<_>>>(), files.collect());
}

#[test]
fn the_example_is_sound_and_its_goals_hold() {
    let host = Host::new();
    std::os::unix::fs::symlink(in_repository(EXAMPLE), host.path("example")).unwrap();
    let report: Value =
        serde_json::from_str(&run(&host, "lab goals --pack example --only old-beacon --seeds 2 --json"))
            .unwrap();
    assert_eq!(
        report["goals"].as_array().unwrap().iter().map(|goal| &goal["holds"]).collect::<Vec<_>>(),
        [true; 2]
    );
}
