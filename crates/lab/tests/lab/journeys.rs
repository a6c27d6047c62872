//! The quester plays the same game each time, and the goals that rest on it can fail.

use std::sync::LazyLock;

use yvaldis_lab::{Charts, Errand, Journey, Reflexes, Trials, judge};
use yvaldis_pack::{Id, Pack, testing};

static MODDED: LazyLock<Pack> = LazyLock::new(|| {
    testing::pack_with(&[
        "ladder.experience.level_cost=2",
        r#"goals.first-hour.experiment.classes=["mage"]"#,
        r#"goals.quests-can-be-finished.experiment={ kind = "quests", class = "mage", quests = ["the-wolf-who-would-not-sleep"] }"#,
        "ladder.bosses.attack=40",
        r#"quests.a-matter-of-weight.steps=[{ kind = "do", feat = "parry" }, { kind = "do", feat = "gift" }, { kind = "do", feat = "forge" }]"#,
    ])
});

#[track_caller]
fn assert_fails(pack: &Pack, goal: &str, words: &str) {
    let verdict = judge(pack, &pack.goals[Id::new(goal)], Reflexes::default(), Trials::quiet(1, 1));
    assert!(!verdict.holds);
    let cause = verdict.deciding.unwrap().miss.unwrap().cause;
    assert!(cause.contains(words), "{cause}");
}

#[test]
fn one_seed_gives_one_journey_and_another_seed_another() {
    let (pack, charts) = (testing::pack(), Charts::new(testing::pack()));
    let journey = Journey { class: Id::new("rogue"), until: 4, keeps_diary: true };
    let [first, again, other] =
        [1, 1, 2].map(|seed| serde_json::to_value(journey.run(pack, &charts, seed)).unwrap());
    assert_eq!(first, again);
    assert_ne!(first["diary"], other["diary"]);
}

#[test]
fn levels_that_cost_too_little_fail_the_first_hour() {
    assert_fails(&MODDED, "first-hour", "where 60 are meant");
}

#[test]
fn a_quest_whose_boss_cannot_be_beaten_is_named_with_its_step() {
    assert_fails(&MODDED, "quests-can-be-finished", "at step 1: it kept dying while fighting alpha-wolf");
}

#[test]
fn a_loaf_that_sells_for_more_than_its_flour_makes_gold() {
    // The pack's own check would refuse this price, so it is changed after loading.
    let mut pack = testing::pack().clone();
    let dearer = pack.items.iter().cloned().map(|mut item| {
        item.price *= if item.id.as_str() == "field-bread" { 100 } else { 1 };
        item
    });
    pack.tables.items = dearer.collect();
    assert_fails(&pack, "no-loop-makes-gold", "and sells for");
}

#[test]
fn the_quester_can_do_the_feats_that_only_a_mod_asks_for() {
    let errand =
        Errand { quest: Id::new("a-matter-of-weight"), class: Id::new("warrior"), keeps_diary: false };
    assert_eq!(errand.run(&MODDED, &Charts::new(&MODDED), 1).failure, None);
}
