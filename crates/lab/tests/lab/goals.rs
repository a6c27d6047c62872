//! The goals can fail: a pack broken as a designer might break it is caught, with its cause named.

use std::sync::LazyLock;

use yvaldis_lab::{Case, Reflexes, Trials, Verdict, judge};
use yvaldis_pack::{Id, Pack, Seconds, testing};

/// Loading a pack generates its islands, so faults that do not touch one another share one.
static BROKEN: LazyLock<Pack> = LazyLock::new(|| {
    testing::pack_with(&[
        "bosses.alpha-wolf.moves.2.shape.ring.inner=2.5",
        "bosses.elder-bear.moves.2.shape.ring.inner=4.0",
        "bosses.storm-wolf.moves.1.shape.ring.inner=3.0",
        "bosses.snow-tiger.moves.0.reach=9",
        "classes.warrior.mana={ base = 30 }",
        "skills.heavy-blow.mana=5",
        "ladder.heroes.mana_regeneration=0.5",
        r#"skills.storm-bolt.effects=[{ kind = "damage", multiplier = 40 }]"#,
    ])
});

fn verdict(pack: &Pack, goal: &str) -> Verdict {
    judge(pack, &pack.goals[Id::new(goal)], Reflexes::default(), Trials::quiet(1, 2))
}

#[track_caller]
fn cause<'a>(verdict: &'a Verdict, subject: &str, variant: &str) -> &'a str {
    let is_it = |case: &&Case| case.subject == subject && case.variant == variant;
    let case = verdict.cases.iter().find(is_it).expect("the goal has that case");
    assert!(case.fails_goal && !verdict.holds, "{case:?}");
    &case.miss.as_ref().unwrap().cause
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{text}");
}

#[test]
fn a_wide_safe_core_in_a_ring_is_named_for_sheltering_whoever_stands() {
    let verdict = verdict(&BROKEN, "moves-catch-who-stands");
    assert_says(cause(&verdict, "alpha-wolf", "howl-of-the-pack"), "safe core of 2.5 u");
    assert_says(cause(&verdict, "elder-bear", "crushing-roar"), "safe core of 4.0 u");
    assert_says(cause(&verdict, "storm-wolf", "storm-howl"), "safe core of 3.0 u");
}

#[test]
fn a_move_used_from_beyond_its_shape_is_named_for_falling_short() {
    assert_says(
        cause(&verdict(&BROKEN, "moves-catch-who-stands"), "snow-tiger", "fanned-claws"),
        "falls short",
    );
}

#[test]
fn unbroken_those_moves_catch_whoever_stands() {
    let cases = verdict(testing::pack(), "moves-catch-who-stands").cases;
    for name in ["howl-of-the-pack", "crushing-roar", "storm-howl", "fanned-claws"] {
        assert!(cases.iter().any(|case| case.variant == name && case.holds), "{name}");
    }
}

#[test]
fn a_radius_of_seven_is_refused_by_the_check_as_undodgeable() {
    let wider = ["bosses.primeval-owlbear.moves.2", "bosses.storm-archmage.moves.2"]
        .map(|path| format!("{path}.shape.circle.radius=7.0").parse().unwrap());
    let faults = Pack::load(&testing::source(), &wider).unwrap_err().to_string();
    assert_says(&faults, "the move `crashing-fall` cannot be dodged");
    assert_says(&faults, "the move `ice-nova` cannot be dodged");
}

#[test]
fn a_slower_hand_or_a_worse_line_finds_the_widest_moves_undodgeable() {
    let (pack, goal) = (testing::pack(), &testing::pack().goals[Id::new("moves-can-be-dodged")]);
    let with =
        |reaction, latency_ms| judge(pack, goal, Reflexes { reaction, latency_ms }, Trials::quiet(1, 1));
    assert!(with(None, 150).holds);
    assert_says(
        cause(&with(Some(Seconds(0.5)), 0), "storm-archmage", "ice-nova"),
        "walking 6.2 u takes 1.74 s",
    );
    assert!(!with(None, 400).holds);
}

#[test]
fn a_warrior_with_30_mana_5_a_blow_and_half_a_point_a_second_is_starved_of_mana() {
    let verdict = verdict(&BROKEN, "damage-of-warrior");
    assert_says(cause(&verdict, "training-dummy", "warrior"), "under; starved of mana");
}

#[test]
fn a_plain_attack_that_kills_in_one_blow_is_named() {
    let verdict = verdict(&BROKEN, "plain-attacks-never-kill");
    assert_says(cause(&verdict, "storm-archmage", "mage (arcanist)"), "one blow of storm-bolt");
    assert!(verdict.cases.iter().all(|case| case.holds || case.subject == "storm-archmage"));
    assert!(verdict.cases.iter().all(|case| case.measured.value > 0.0), "every boss landed its blow");
}

#[test]
fn standing_wins_once_telegraphs_stop_hurting() {
    let pack = testing::pack_with(&["ladder.crush_share=0.001", "ladder.bosses.hits=100"]);
    assert_says(cause(&verdict(&pack, "standing-loses"), "alpha-wolf", "warrior"), "won in");
}

#[test]
fn a_boss_with_too_little_health_falls_too_quickly_in_each_job() {
    let verdict = verdict(&testing::pack_with(&["ladder.bosses.hits=20"]), "dodging-wins");
    assert_says(cause(&verdict, "storm-wolf", "warrior (knight)"), "too quick");
    assert_says(cause(&verdict, "storm-wolf", "warrior (berserker)"), "too quick");
    assert_says(cause(&verdict, "snow-tiger", "warrior"), "too quick");
}

#[test]
fn a_boss_that_bites_too_hard_fails_the_goals_but_not_the_one_that_is_only_reported() {
    let pack = testing::pack_with(&["ladder.bosses.attack=40"]);
    assert_says(cause(&verdict(&pack, "dodging-wins-early"), "alpha-wolf", "mage"), "killed by savage-snap");
    let reported = verdict(&pack, "dodging-without-potions");
    assert!(reported.holds && reported.deciding.unwrap().measured.value == 0.0);
}

#[test]
fn a_leash_too_short_for_a_fight_is_named() {
    let pack = testing::pack_with(&["bosses.alpha-wolf.behaviours.0.leash=3"]);
    assert_says(cause(&verdict(&pack, "dodging-wins"), "alpha-wolf", "mage"), "the boss went home");
}

#[test]
fn a_goal_that_nothing_could_meet_is_a_fault_of_the_pack() {
    let overrides = [
        "goals.dodging-wins.experiment.endings.0.seconds.at_least=300",
        "goals.dodging-wins.experiment.endings.0.lowest_health.at_least=15",
        "goals.dodging-wins-early.experiment.classes_needed=5",
        "goals.damage-of-mage.experiment.creature=barn-rat",
        "goals.damage-of-rogue.experiment.class=rouge",
    ];
    let faults = Pack::load(&testing::source(), &overrides.map(|text| text.parse().unwrap())).unwrap_err();
    for words in
        ["no fight can meet", "write 15% as 0.15", "tries only 4", "not for practice", "mean `rogue`"]
    {
        assert_says(&faults.to_string(), words);
    }
}

#[test]
fn the_pack_that_players_are_sent_has_no_goals() {
    let sent = serde_json::to_value(testing::pack()).unwrap();
    assert!(sent.get("bosses").is_some() && sent.get("goals").is_none());
}

#[test]
fn a_stronghold_whose_castle_is_paper_or_whose_bounties_cannot_be_paid_fails_its_goals() {
    let paper = testing::pack_with(&[
        "buildings.castle.ranks.0.health=1",
        "stronghold.treasury=0",
        "stronghold.taxes.rate=0",
    ]);
    assert_says(
        cause(&verdict(&paper, "prudence-holds-the-castle"), "amberfield", "prudent ruler"),
        "the seat fell",
    );
    assert!(verdict(&paper, "idleness-loses-the-castle").holds);
    let unmoved = testing::pack_with(&["stronghold.bounties.least=10000"]);
    assert_says(
        cause(&verdict(&unmoved, "a-bounty-on-a-nest-pays"), "dragon-nest", "with bounties"),
        "gold lost",
    );
}
