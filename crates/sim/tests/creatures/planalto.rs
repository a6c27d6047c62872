//! Planalto.

use yvaldis_pack::Stance;
use yvaldis_sim::{Order, scenario::Scenario};

use crate::*;

#[test]
fn a_warden_sleeps_until_a_creature_near_it_is_hurt() {
    let (mut field, hero, warden) = meeting("warden-tree", [3.0, 0.0]);
    let turtle = field.creature("shell-turtle", [-3.0, 0.0]);
    assert_eq!(field.wait(2.0)[warden].stance, Stance::Dormant);
    strike(&mut field, hero, "pinpoint", turtle);
    assert!(meet_next_move(&mut field, hero, None) > 0.0);
}

#[test]
fn a_hurt_troll_turns_to_stone_and_mends_unless_it_is_cracked() {
    for (cracks, mends) in [(false, true), (true, false)] {
        let (mut field, hero, troll) = meeting("stone-troll", [3.0, 0.0]);
        wound(&mut field, troll, 0.45);
        field.until(|field| has(field, troll, "stone-sleep"));
        if cracks {
            strike(&mut field, hero, "overhead-blow", troll);
        }
        assert_eq!(field.wait(8.0)[troll].fighter.health_share() > 0.7, mends);
    }
}

#[test]
fn a_griffin_throws_back_blows_from_afar_until_its_crest_is_struck() {
    let thrown_back = |field: &Wilds, hero| {
        field
            .hits_on(hero)
            .filter(|hit| hit.cause == yvaldis_sim::Cause::Skill(Id::new("refraction")))
            .count()
    };
    let (mut field, hero, griffin) = meeting("crystal-griffin", [6.5, 0.0]);
    strike(&mut field, hero, "pinpoint", griffin);
    assert_eq!(thrown_back(&field, hero), 1);
    field.until(|field| has(field, griffin, "weak-point-open")).wait(2.0);
    strike(&mut field, hero, "pinpoint", griffin);
    assert!(has(&field, griffin, "cracked") && thrown_back(&field, hero) == 1);
}

#[test]
fn a_jaguar_runs_down_only_one_who_runs() {
    let (mut field, hero, jaguar) = meeting("emerald-jaguar", [5.0, 0.0]);
    assert_eq!(field.wait(10.0).strikes_of("run-down"), 0);
    let away = field[hero].at() - field[jaguar].at();
    assert_eq!(field.steer(hero, away.into()).wait(3.0).strikes_of("run-down"), 1);
}

#[test]
fn a_wind_bird_blows_a_hero_back_and_flaps_away_but_must_then_rest() {
    let (mut field, hero, bird) = meeting("wind-bird", [2.0, 0.0]);
    assert!(field.wait(3.0)[hero].at().x < -1.5 && field[bird].at().x > 7.0);
    field.order(hero, Order::Attack(Some(bird))).until(|field| !field[bird].is_alive());
}

#[test]
fn a_cloud_serpent_winds_in_round_a_hero_who_jumps_as_it_closes() {
    for (verb, is_hit) in [(None, true), (Some("jump"), false)] {
        let (mut field, hero, serpent) = meeting("cloud-serpent", [7.0, 0.0]);
        field.until(|field| field[serpent].at().x < -2.0);
        assert!(apart(&field, hero, serpent) < 6.0 && field.damage_taken(hero) == 0.0);
        assert_eq!(meet_next_move(&mut field, hero, verb) > 0.0, is_hit);
    }
}

#[test]
fn a_guardian_shields_another_that_is_hurt() {
    for (friends, is_shielded) in [(0, false), (1, true)] {
        let mut field = Scenario::new();
        field.hero("warrior", [40.0, 0.0]);
        let hurt = field.creature("celestia-guardian", [0.0, 0.0]);
        flock(&mut field, "celestia-guardian", friends, [-10.0, 0.0]);
        wound(&mut field, hurt, 0.5);
        assert_eq!(field.wait(3.0)[hurt].fighter.shield.is_some(), is_shielded);
    }
}
