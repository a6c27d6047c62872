//! Damage a second, time to kill and time to die follow the build and the foe.

use yvaldis_lab::{Contender, Foe, Limit, Matchup, Odds, Practice, Reflexes, Session, Trials};
use yvaldis_pack::{Id, testing};

fn bout(hero: Contender) -> Session {
    Practice { creature: Id::new("training-dummy"), hero }.run(testing::pack(), 1)
}

fn odds(class: &str, level: u32, foe: Foe) -> Odds {
    let matchup =
        Matchup { foe, hero: Contender { potions: false, ..Contender::new(Id::new(class), level) } };
    Odds::measure(testing::pack(), &[matchup], Reflexes::default(), Trials::quiet(1, 3)).remove(0)
}

#[test]
fn a_bouts_figure_is_its_damage_by_skill_over_a_minute() {
    for hero in Contender::of_each_class(testing::pack(), 20) {
        let Session { dps, ledger, .. } = bout(hero);
        let dealt: f32 = ledger.dealt.iter().map(|source| source.damage).sum();
        assert!(dps > 0.0 && (dealt / 60.0 - dps).abs() < 0.01, "{hero}: {dps}, {dealt}");
    }
}

#[test]
fn better_gear_deals_more_and_a_job_brings_its_skills() {
    let warrior = Contender::new(Id::new("warrior"), 30);
    assert!(bout(warrior).dps > bout(Contender { gear_level: 1, ..warrior }).dps * 1.5);
    let cleaves = |hero| bout(hero).ledger.dealt.iter().any(|source| source.id == "thunder-cleave");
    assert!(cleaves(Contender { job: Some(Id::new("knight")), ..warrior }) && !cleaves(warrior));
}

#[test]
fn the_warrior_as_it_stands_is_not_held_back_by_mana() {
    let warrior = Contender { gear_level: 1, ..Contender::new(Id::new("warrior"), 20) };
    assert_ne!(bout(warrior).ledger.time.limit(), Limit::Mana);
}

#[test]
fn a_squire_is_slower_than_a_mage_both_to_kill_and_to_die() {
    let wolf = Foe::Creature(Id::new("valley-wolf"));
    let (squire, mage) = (odds("squire", 8, wolf), odds("mage", 8, wolf));
    assert!(squire.time_to_kill.unwrap() > mage.time_to_kill.unwrap());
    assert!(squire.time_to_die.unwrap_or(f32::INFINITY) > mage.time_to_die.unwrap());
}

#[test]
fn a_boss_kills_whoever_stands_long_before_it_could_be_killed() {
    let odds = odds("warrior", 8, Foe::Boss(Id::new("alpha-wolf")));
    assert!(odds.time_to_die.unwrap() * 2.0 < odds.time_to_kill.unwrap(), "{odds:?}");
}
