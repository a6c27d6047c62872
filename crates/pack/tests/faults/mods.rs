//! A mod holds only what it changes, and its faults and its tuning stay in its own files.

use serde_json::{Value, json};
use yvaldis_pack::{Id, Number, Source, testing};

use crate::{BOSS, assert_faults, load, modded};

fn wolf_in(source: &Source) -> Value {
    let wolf = serde_json::to_string(&load(source, &[]).unwrap().bosses[Id::new("alpha-wolf")]);
    serde_json::from_str(&wolf.unwrap()).unwrap()
}

fn wolf(changes: &str) -> Value {
    wolf_in(&modded(&[(BOSS, changes)]))
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn fields_and_tables_are_merged_and_the_rest_is_kept() {
    let mut expected = wolf("");
    (expected["speed"], expected["emblem"]["colour"]) = (json!(6.5), json!("#ffffff"));
    assert_eq!(wolf("speed = 6.5\nemblem.colour = \"#ffffff\""), expected);
}

#[test]
fn moves_merge_by_id_and_another_shape_takes_the_place_of_the_old() {
    let moves = &wolf("[[moves]]\nid = \"lunge\"\ncharge = 2.5\nshape.circle.radius = 3")["moves"];
    assert_eq!(each(moves, "charge"), json!([1.25, 2.5, 1.6]));
    assert_eq!(
        (&moves[1]["shape"], &moves[1]["reach"]),
        (&json!({ "circle": { "radius": 3.0 } }), &json!(12.5))
    );
}

#[test]
fn a_list_is_replaced_added_to_changed_in_place_or_cut() {
    assert_eq!(wolf("loot = [\"elite-spoils\"]")["loot"], json!(["elite-spoils"]));
    assert_eq!(wolf("loot.add = [\"elite-spoils\"]")["loot"], json!(["field-boss", "elite-spoils"]));
    assert_eq!(wolf("rumours.add = [\"pipa-well\"]")["rumours"], json!(["pipa-well"]));

    let cut = wolf("remove = [\"attack\", \"moves.lunge\", \"behaviours.0\"]\nbehaviours.2.pause = 3.5");
    assert_eq!(cut["attack"], Value::Null);
    assert_eq!(each(&cut["moves"], "id"), json!(["rending-bite", "howl-of-the-pack"]));
    assert_eq!(cut["behaviours"][1]["pause"], 3.5);
}

#[test]
fn an_entry_is_removed_and_a_message_replaced_in_one_language() {
    let files = [
        ("mod.toml", "remove = [\"goals.first-hour\"]"),
        ("text/en/bosses.ftl", "boss-alpha-wolf = Rex\n  .about = A dog."),
    ];
    let (pack, before) = (load(&modded(&files), &[]).unwrap(), testing::pack());
    assert_eq!(pack.goals.iter().len(), before.goals.iter().len() - 1);
    let [names, old] = [&pack, before].map(|pack| pack.text.wordings("boss-alpha-wolf").unwrap());
    assert_eq!((names["en"].as_str(), &names["pt-BR"]), ("Rex", &old["pt-BR"]));
    assert_faults(
        &modded(&[("text/en/mod.ftl", "boss-alpha-wolf = Rex")]),
        &["text/en/mod.ftl:1: this replaces the whole"],
    );
}

#[test]
fn a_fault_is_at_the_mods_own_line_or_says_that_it_is_built_in() {
    let quick = "remove = [\"moves.0\"]\n\n[[moves]]\nid = \"howl-of-the-pack\"\ncharge = 0.5";
    assert_faults(
        &modded(&[(BOSS, quick)]),
        &["bosses/alpha-wolf.toml:5: the move `howl-of-the-pack` cannot be dodged"],
    );
    assert_faults(
        &modded(&[(BOSS, "\nloot.add = [\n\"field-bos\"]")]),
        &["bosses/alpha-wolf.toml:3: there is no `field-bos`"],
    );
    assert_faults(
        &modded(&[(BOSS, "remove = [\"moves.lung\"]\nbehaviours.9.pause = 1")]),
        &[
            "bosses/alpha-wolf.toml:1: there is no `moves.lung` to remove\n  help: did you mean `lunge`?",
            "bosses/alpha-wolf.toml:2: this list has no item `9`",
        ],
    );
    assert_faults(
        &modded(&[("mod.toml", "remove = [\"bodies.alpha-wolf\",\n\"goals.frist-hour\"]")]),
        &[
            "(built in) bosses/alpha-wolf.toml:6: there is no `alpha-wolf` in bodies/",
            "mod.toml:2: there is no `goals.frist-hour`",
        ],
    );
}

#[test]
fn a_number_is_known_by_its_type_and_not_by_how_it_is_written() {
    let source = modded(&[(BOSS, "speed = 7")]);
    let at = |field: &str| source.number_at(&format!("bosses.alpha-wolf.{field}"));
    assert_eq!(at("level"), Ok(Number { value: Some(8.0), is_whole: true, least: 1.0, most: 100.0 }));
    let brief = |field| at(field).map(|number| (number.value, number.is_whole)).unwrap();
    assert_eq!(brief("speed"), (Some(7.0), false));
    assert_eq!(brief("moves.lunge.cooldown"), (Some(7.0), false));
    assert_eq!(brief("moves.0.effects.0.multiplier"), (Some(2.4), false));
    assert_eq!(brief("moves.0.miss_chance"), (Some(0.0), false));
    assert_eq!(brief("hits"), (None, false));
    assert!(at("body").unwrap_err().to_string().contains("not a number"));
    assert!(at("levle").unwrap_err().to_string().contains("did you mean `level`"));
    assert!(source.numbers().contains(&"bosses.alpha-wolf.moves.2.shape.ring.inner".into()));
}

fn amend(source: &mut Source, changes: &[&str]) -> String {
    let changes: Vec<String> = changes.iter().map(|change| format!("bosses.alpha-wolf.{change}")).collect();
    let expected = load(source, &changes.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
    for change in changes {
        let (file, text) = source.amended(&change.parse().unwrap()).unwrap();
        source.insert(&file, text);
    }
    assert_eq!(json!(load(source, &[]).unwrap().bosses), json!(expected.bosses));
    String::from_utf8(source.bytes(BOSS).into()).unwrap()
}

#[test]
fn an_amended_file_keeps_its_comments_its_mark_and_its_line_ends() {
    let mut source = testing::source();
    let text = source.text(BOSS).unwrap().replace("charge = 1.1", "charge  =  1.1 # Tight.");
    let saved = format!("\u{feff}# Rex.\n{text}").replace('\n', "\r\n");
    source.insert(BOSS, saved.clone());
    let expected = saved.replace("1.1 # Tight", "1.4 # Tight").replace("multiplier = 2.8", "multiplier = 3");
    assert_eq!(amend(&mut source, &["moves.1.charge=1.4", "moves.1.effects.0.multiplier=3"]), expected);
}

#[test]
fn a_mod_is_amended_with_only_what_changes() {
    let changes = ["hits=90", "moves.1.charge=1.4", "moves.1.effects.0.multiplier=3", "behaviours.2.pause=3"];
    assert_eq!(
        amend(&mut modded(&[(BOSS, "# Rex.\n")]), &changes),
        "# Rex.\nhits = 90\nbehaviours.2.pause = 3\n\n[[moves]]\nid = \"lunge\"\ncharge = 1.4\neffects.0.multiplier = 3\n"
    );
    amend(&mut modded(&[]), &changes);
    amend(
        &mut modded(&[(BOSS, "remove = [\"moves.0\", \"behaviours.0\"]\nmoves = [{ id = \"lunge\" }]")]),
        &[changes[1], changes[2], "behaviours.1.pause=3"],
    );
    amend(
        &mut modded(&[(BOSS, "moves.lunge.reach = 9\nbehaviours.add = [{ kind = \"hunts\", sight = 2 }]")]),
        &[changes[1], "behaviours.7.sight=3"],
    );
}
