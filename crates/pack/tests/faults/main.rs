//! A broken pack is refused with every fault, each at its file and line.

mod arena;
mod files;
mod mods;
mod outfits;
mod parts;
mod people;
mod reloading;

use std::sync::{LazyLock, Mutex};

use yvaldis_pack::{Fault, Faults, Id, Loader, Pack, Source, testing};

const BOSS: &str = "bosses/alpha-wolf.toml";
const RAT: &str = "creatures/barn-rat.toml";

/// Changes the first `old` in a file, and returns its line.
fn edit(source: &mut Source, file: &str, old: &str, new: &str) -> usize {
    let text = source.text(file).unwrap();
    source.insert(file, text.replacen(old, new, 1));
    text[..text.find(old).unwrap()].matches('\n').count() + 1
}

/// The tests share a loader, which `reloading` shows to make no difference.
fn load(source: &Source, overrides: &[&str]) -> Result<Pack, Faults> {
    static LOADER: LazyLock<Mutex<Loader>> = LazyLock::new(Mutex::default);
    let overrides: Vec<_> = overrides.iter().map(|text| text.parse().unwrap()).collect();
    LOADER.lock().unwrap().load(source, &overrides)
}

fn faults(source: &Source) -> Vec<Fault> {
    let found = load(source, &[]).map(drop).expect_err("the pack is broken").0;
    assert!(found.iter().all(|fault| fault.suggestion.is_some()), "one of these gives no help: {found:#?}");
    found
}

/// A mod of these files.
fn modded(files: &[(&str, &str)]) -> Source {
    let mut source = Source::default();
    [("mod.toml", "")].iter().chain(files).for_each(|&(path, text)| source.insert(path, text));
    source.laid_over(testing::source())
}

/// That the faults are these and no others, each as it begins.
#[track_caller]
fn assert_faults(source: &Source, expected: &[&str]) {
    let found: Vec<String> = faults(source).iter().map(Fault::to_string).collect();
    let agree = found.len() == expected.len()
        && found.iter().zip(expected).all(|(one, start)| one.starts_with(start));
    assert!(agree, "expected {expected:#?}, found {found:#?}");
}

#[track_caller]
fn assert_fault(file: &str, old: &str, new: &str, message: &str, suggestion: &str) {
    let mut source = testing::source();
    let line = edit(&mut source, file, old, new);
    let found = faults(&source);
    let is_it = |fault: &Fault| {
        (fault.file.as_str(), fault.line) == (file, line)
            && fault.message.contains(message)
            && fault.suggestion.as_deref().unwrap_or_default().contains(suggestion)
    };
    assert!(found.iter().any(is_it), "expected at {file}:{line}, found {found:#?}");
}

#[test]
fn an_unknown_field_gets_the_nearest_name() {
    assert_fault(BOSS, "cooldown = 7", "cooldwon = 7", "no field `cooldwon`", "`cooldown`");
    assert_fault(RAT, "company = 2", "compny = 2", "no field `compny`", "`company`");
}

#[test]
fn a_broken_reference_gets_the_nearest_id() {
    assert_fault(RAT, "\"nibble\"", "\"nible\"", "no `nible` in skills/", "`nibble`");
    assert_fault("npcs/pipa.toml", "pipa-well", "pipa-wel", "no `pipa-wel` in text/", "`pipa-well`");
}

#[test]
fn an_unknown_choice_gets_the_nearest_one() {
    assert_fault(RAT, "\"hunts\"", "\"hunt\"", "`hunt` is not a choice", "`hunts`");
    assert_fault(BOSS, "aim = \"caster\"", "aim = \"castor\"", "`castor` is not a choice", "`caster`");
    assert_fault(BOSS, "{ cone =", "{ cones =", "`cones` is not a choice", "`cone`");
}

#[test]
fn a_number_out_of_range_or_of_the_wrong_type_says_what_it_should_be() {
    assert_fault(BOSS, "level = 8", "level = 800", "out of range", "at most 100");
    assert_fault(BOSS, "cooldown = 7", "cooldown = -7", "out of range", "at least 0");
    assert_fault(BOSS, "level = 8", "level = 8.5", "should be a whole number", "");
    assert_fault(BOSS, "speed = 5.5", "speed = nan", "not finite", "");
    assert_fault("elements/earth.toml", "\"#e0a24e\"", "\"brown\"", "not a colour", "#");
}

#[test]
fn a_decimal_comma_is_named() {
    assert_fault(BOSS, "speed = 5.5", "speed = 5,5", "not valid TOML", "decimal point");
    assert_fault(BOSS, "speed = 5.5", "speed = \"5,5\"", "should be a number", "decimal point");
}

#[test]
fn a_move_that_cannot_be_dodged_in_phase_two_says_what_charge_it_needs() {
    assert_fault(BOSS, "charge = 1.6", "charge = 1.2", "cannot be dodged", "1.26");
    assert_fault(BOSS, "aim = \"ahead\"", "aim = \"target\"", "follows its target", "ground");
}

#[test]
fn a_missing_translation_is_placed_at_the_language_that_has_it() {
    assert_fault(
        "text/en/elements.ftl",
        "element-earth",
        "element-mud = Mud\nelement-earth",
        "no pt-BR",
        "elements.ftl",
    );
}

#[test]
fn an_entry_needs_a_name_and_its_required_fields() {
    let mut source = testing::source();
    source.insert("elements/mud.toml", "");
    let messages: Vec<String> = faults(&source).into_iter().map(|fault| fault.message).collect();
    assert_eq!(
        messages,
        ["the field `colour` is missing", "the name `element-mud` is missing from the text"]
    );
}

#[test]
fn every_fault_is_reported_at_once() {
    let mut source = testing::source();
    let expected = [
        (BOSS, edit(&mut source, BOSS, "charge = 1.6", "charge = 0.8")),
        (RAT, edit(&mut source, RAT, "radius = 0.65", "radius = 45")),
        (RAT, edit(&mut source, RAT, "\"roadside\"", "\"wayside\"")),
        ("skills/bite.toml", edit(&mut source, "skills/bite.toml", "mobile = true", "mobile = yes")),
    ];
    let found = faults(&source);
    assert_eq!(found.iter().map(|fault| (fault.file.as_str(), fault.line)).collect::<Vec<_>>(), expected);
}

#[test]
fn an_override_changes_one_number_and_the_hash_and_is_checked_like_a_file() {
    let pack = load(&testing::source(), &["bosses.alpha-wolf.moves.rending-bite.charge=1.9"]).unwrap();
    assert_eq!(pack.skills[Id::new("rending-bite")].charge.0, 1.9);
    assert_ne!(pack.hash, testing::pack().hash);

    let refusal = |text: &str| load(&testing::source(), &[text]).map(drop).unwrap_err().to_string();
    assert!(refusal("bosses.alfa-wolf.level=9").contains("did you mean `bosses.alpha-wolf`"));
    assert!(refusal("bosses.alpha-wolf.levle=9").contains("did you mean `level`"));
    assert!(refusal("bosses.alpha-wolf.moves.7.charge=1").contains("list of 3"));
    assert!(refusal("bosses.alpha-wolf.moves.0.charge=0.1").contains("cannot be dodged"));
}

#[test]
fn a_reaction_that_repeats_a_pair_or_could_chain_for_ever_is_a_fault() {
    assert_fault("reactions/steam.toml", "water-aura", "ice-aura", "already react as `melt`", "");
    assert_fault("reactions/steam.toml", "\"steam\"", "\"fireball\"", "without end", "not an aura");
}

#[test]
fn a_job_cannot_cast_what_it_never_learns() {
    assert_fault(
        "jobs/knight.toml",
        "skill = \"provoke\"",
        "skill = \"execute\"",
        "this job never learns",
        "",
    );
}

#[test]
fn a_recipe_that_makes_gold_from_a_merchants_wares_is_a_fault() {
    let mut source = testing::source();
    edit(&mut source, "recipes/legendary-craft-key.toml", "epic-craft-key", "health-potion");
    assert!(faults(&source).iter().any(|fault| fault.message.contains("can be bought for less")));
}

#[test]
fn a_creature_must_keep_to_its_role() {
    let bear = "creatures/root-bear.toml";
    assert_fault(bear, "radius = 1.5", "tameable = true\nradius = 1.5", "an elite cannot be tamed", "");
    assert_fault(RAT, "role = \"weak\"", "role = \"passive\"", "never attacks", "");
    assert_fault(RAT, "\"roadside\"", "\"elite-spoils\"", "only elites and bosses", "");
}

#[test]
fn a_misspelt_hour_gets_the_nearest_one() {
    assert_fault("creatures/root-bear.toml", "\"dawn\"", "\"dwan\"", "not a choice for `periods`", "`dawn`");
}

#[test]
fn two_brews_cannot_share_a_mixture() {
    assert_fault("brews/wellspring.toml", "essences = ", "essences = [\"heat\"] # ", "another brew", "");
}

#[test]
fn a_broken_file_hides_no_fault_of_the_land_or_of_another_file() {
    let source = modded(&[
        ("cues.toml", "visuals.level_up = 3"),
        ("ladder.toml", "max_levl = 3"),
        ("bosses/alpha-wolf.toml", "speed = -1"),
        ("creatures/barn-rat.toml", "role = \"passive\""),
        ("places/pithead-two.toml", "island = \"geleira\"\nradius = 10"),
        ("text/en/mod.ftl", "place-pithead-two = Two"),
        ("text/pt-BR/mod.ftl", "place-pithead-two = Dois"),
    ]);
    assert_faults(
        &source,
        &[
            "bosses/alpha-wolf.toml:1: `speed` is -1",
            "creatures/barn-rat.toml:1: a creature of this role never attacks",
            "cues.toml:1: `level_up` should be text",
            "ladder.toml:1: there is no field `max_levl`",
            "places/pithead-two.toml:1: this place has no `centre`",
        ],
    );
}

#[test]
fn a_faulty_field_hides_no_undodgeable_move_in_the_same_file() {
    assert_faults(
        &modded(&[(BOSS, "sped = 6\nlevel = 800\nbody = \"wulf\"\nmoves.lunge.charge = 0.2")]),
        &[
            "bosses/alpha-wolf.toml:1: there is no field `sped`",
            "bosses/alpha-wolf.toml:2: `level` is 800",
            "bosses/alpha-wolf.toml:3: there is no `wulf`",
            "bosses/alpha-wolf.toml:4: the move `lunge` cannot be dodged",
        ],
    );
}

#[test]
fn messages_cannot_take_in_what_is_missing_or_one_another() {
    let english = "one = { two }\ntwo = { one }\nthree = { boss-alpha-wolff }";
    assert_faults(
        &modded(&[("text/en/mod.ftl", english), ("text/pt-BR/mod.ftl", "one = 1\ntwo = 2\nthree = 3")]),
        &[
            "text/en/mod.ftl:1: these messages take one another in, in a cycle: one → two → one",
            "text/en/mod.ftl:3: `three` takes in `boss-alpha-wolff`, which is not in the text\n  help: did you mean `boss-alpha-wolf`",
        ],
    );
}

#[test]
fn an_alias_leads_from_an_id_that_is_gone_to_one_that_is_there() {
    let aliases = |text| modded(&[("aliases.toml", text)]);
    let pack = load(&aliases("[items]\nred-potion = \"health-potion\""), &[]).unwrap();
    assert_eq!(pack.aliases.current("items", "red-potion"), "health-potion");
    assert_eq!(pack.aliases.current("quests", "red-potion"), "red-potion");

    assert_faults(
        &aliases("[items]\na = \"b\"\nb = \"a\""),
        &["aliases.toml:2: there is no `b`", "aliases.toml:3: there is no `a`"],
    );
    assert_faults(
        &aliases("[skills]\nbite = \"nibble\""),
        &["aliases.toml:2: `bite` is still among the skills"],
    );
}

#[test]
fn quests_and_last_acts_cannot_run_in_a_cycle() {
    let quest = testing::pack().quests.ids().next().unwrap();
    let found =
        faults(&modded(&[(&format!("quests/{quest}.toml"), &format!("needs.after = [\"{quest}\"]"))]));
    assert!(found.iter().any(|fault| fault.message.ends_with(&format!("in a cycle: {quest} → {quest}"))));

    let revive =
        "on_self = [{ kind = \"summon\", creature = \"barn-rat\", count = 1, distance = 1, seconds = 9 }]";
    assert_faults(
        &modded(&[(RAT, "last_act = \"nibble\""), ("skills/nibble.toml", revive)]),
        &["creatures/barn-rat.toml:1: these summon one another as they die, in a cycle: barn-rat → barn-rat"],
    );
}
