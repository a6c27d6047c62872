//! What is refused in people, quests and trades. Each test breaks many things, and loads the pack once.

use yvaldis_pack::{Id, Source, testing};

use crate::{edit, faults};

#[track_caller]
fn assert_all(source: &Source, expected: &[(&str, &str)]) {
    let found = faults(source);
    for &(file, message) in expected {
        let is_found = found.iter().any(|fault| fault.file == file && fault.message.contains(message));
        assert!(is_found, "expected `{message}` in {file}, found {found:#?}");
    }
}

fn add_text(source: &mut Source, name: &str, text: &str) {
    ["en", "pt-BR"]
        .into_iter()
        .for_each(|language| source.insert(&format!("text/{language}/{name}.ftl"), text));
}

fn add_quest(source: &mut Source, id: &str, toml: &str) {
    source.insert(&format!("quests/{id}.toml"), format!("level = 3\n{toml}"));
    let lines =
        ["", "-offer", "-thanks", "-1", "-1-said"].map(|suffix| format!("quest-{id}{suffix} = Words\n"));
    add_text(source, id, &lines.concat());
}

#[test]
fn a_quest_that_cannot_be_finished_is_refused_with_the_reason() {
    let talk = r#"steps = [{ kind = "talk", npc = "nuno" }]"#;
    let step = |step: &str| format!("steps = [{{ {step} }}]");
    let cases = [
        ("hen", format!("needs = {{ after = [\"egg\"] }}\n{talk}"), "can never be met"),
        ("egg", format!("needs = {{ after = [\"hen\"] }}\n{talk}"), "can never be met"),
        ("genius", format!("needs = {{ mind = 99 }}\n{talk}"), "can never be met"),
        ("relic", step(r#"kind = "bring", item = "unobtainium", npc = "nuno""#), "cannot be had"),
        ("phantom", step(r#"kind = "slay", creature = "tentacle""#), "lives nowhere"),
        ("flower", step(r#"kind = "slay", creature = "lavender""#), "cannot be killed"),
        ("milking", step(r#"kind = "gather", creature = "barn-rat""#), "nothing can be gathered"),
        ("pet", step(r#"kind = "tame", creature = "root-bear""#), "cannot be tamed"),
        ("nowhere", step(r#"kind = "find""#), "no `place`"),
        ("baker", step(r#"kind = "escort", npc = "nuno", place = "lumen""#), "only a ward"),
        ("doctor", step(r#"kind = "learn", course = "sword", count = 5"#), "fewer ranks"),
        (
            "moth",
            format!("thread = \"main\"\n{}", step(r#"kind = "slay", creature = "lantern-moth""#)),
            "may wait for nothing",
        ),
        ("drowning", step(r#"kind = "find", place = "porto-sal", at = [0, 130]"#), "no one can stand"),
    ];
    let mut source = testing::source();
    source.insert("items/unobtainium.toml", source.text("items/copper.toml").unwrap());
    add_text(&mut source, "unobtainium", "item-unobtainium = Unobtainium");
    cases.iter().for_each(|(id, toml, _)| add_quest(&mut source, id, toml));
    let files = cases.each_ref().map(|(id, ..)| format!("quests/{id}.toml"));
    let expected: Vec<_> = files.iter().zip(&cases).map(|(file, (.., why))| (file.as_str(), *why)).collect();
    assert_all(&source, &expected);
}

#[test]
fn a_line_past_twenty_five_words_is_refused_in_either_language_and_so_is_a_deep_or_wide_tree() {
    let mut source = testing::source();
    let words = |count| "word ".repeat(count);
    source.insert("text/en/long.ftl", format!("fits = {}\nlong = Short.", words(25)));
    source.insert("text/pt-BR/long.ftl", format!("fits = {}\nlong = {}", words(25), words(26)));
    let leaf = r#"{ ask = "fits", answer = "fits" }"#;
    let branch = |then: &str| format!(r#"{{ ask = "fits", answer = "fits", then = [{then}] }}"#);
    let mut person = |id: &str, lines: &str, topic: &str, at: &str| {
        let toml = format!(
            "body = \"baker\"\nplace = \"lumen\"\nat = {at}\nlines = [{{ {lines} }}]\ntopics = [{topic}]"
        );
        source.insert(&format!("npcs/{id}.toml"), toml);
        add_text(&mut source, id, &format!("npc-{id} = Someone"));
    };
    person("brief", r#"line = "fits""#, &branch(leaf), "[0, 6]");
    person("windbag", r#"line = "long""#, leaf, "[0, 6]");
    person("deep", r#"line = "fits""#, &branch(&branch(leaf)), "[0, 6]");
    person("mute", r#"line = "fits", periods = ["day"]"#, "", "[0, 6]");
    person("walled", r#"line = "fits""#, leaf, "[-9.2, -13.6]");
    assert!(faults(&source).iter().all(|fault| fault.file != "npcs/brief.toml"));
    let expected = [
        ("npcs/windbag.toml", "has 26 words"),
        ("npcs/deep.toml", "only 2 deep"),
        ("npcs/mute.toml", "must fit at any hour"),
        ("npcs/mute.toml", "always two choices"),
        ("npcs/walled.toml", "no one can stand"),
    ];
    assert_all(&source, &expected);
    let wide = source.text("npcs/brief.toml").unwrap().replace(leaf, &[leaf; 4].join(", "));
    source.insert("npcs/brief.toml", wide);
    assert_all(&source, &[("npcs/brief.toml", "at most 3 items")]);
}

#[test]
fn a_loop_that_makes_gold_is_refused_however_many_crafts_it_takes() {
    let mut source = testing::source();
    let craft = |takes: &str, makes: &str| {
        format!(
            "course = \"cooking\"\nrank = 1\ntakes = [{{ item = \"{takes}\" }}]\nmakes = {{ item = \"{makes}\" }}"
        )
    };
    source.insert("crafts/sifting.toml", craft("flour", "grain"));
    source.insert("crafts/transmuting.toml", craft("grain", "legendary-steel"));
    edit(&mut source, "npcs/amora.toml", "sells = [", "sells = [\"purple-steel\", ");
    source.insert("courses/idling.toml", source.text("courses/fishing.toml").unwrap());
    add_text(&mut source, "idling", "course-idling = Idling");
    let expected = [
        ("crafts/transmuting.toml", "makes gold"),
        ("npcs/amora.toml", "tier above"),
        ("courses/idling.toml", "teaches nothing"),
    ];
    assert_all(&source, &expected);
}

#[test]
fn a_line_may_name_a_recording_whose_bytes_are_part_of_the_packs_hash() {
    let mut source = testing::source();
    edit(&mut source, "npcs/amora.toml", "{ line = ", "{ recording = \"hello\", line = ");
    let [one, other] = [0xfe, 0xff].map(|byte| {
        source.insert("recordings/hello.ogg", [byte]);
        crate::load(&source, &[]).unwrap()
    });
    let recording = &one.recordings[Id::new("hello")];
    assert_eq!((recording.file.as_str(), &recording.bytes[..]), ("recordings/hello.ogg", &[0xfe][..]));
    assert_ne!(one.hash, other.hash);
}
