//! Ermo.

use yvaldis_pack::Stance;
use yvaldis_sim::{Order, scenario::Scenario};

use crate::*;

#[test]
fn one_startled_horse_takes_the_whole_herd_with_it_unless_the_hero_sneaks() {
    let (mut field, ..) = meeting("wild-horse", [4.0, 0.0]);
    let unaware = field.creature("wild-horse", [11.0, 0.0]);
    assert!(field.wait(2.0)[unaware].at().x > 19.0);
    let (mut field, _, horse) = meeting_after("sneak", "wild-horse", [4.0, 0.0]);
    assert_eq!(field.wait(1.5)[horse].at().x, 4.0);
}

#[test]
fn a_hurt_ghoul_eats_the_dead_and_mends() {
    let (mut field, hero, dinner) = meeting("corvaria-ghoul", [2.0, 0.0]);
    let ghoul = field.creature("corvaria-ghoul", [5.0, 0.0]);
    field.order(hero, Order::Attack(Some(dinner))).until(|field| !field[dinner].is_alive());
    wound(field.order(hero, Order::Target(None)), ghoul, 0.3);
    assert!(field.wait(8.0)[ghoul].fighter.health_share() > 0.6);
    assert_eq!(field.strikes_of("devour"), 1);
}

#[test]
fn a_salamander_leaves_lava_that_burns_whoever_steps_in_it() {
    let (mut field, hero, salamander) = meeting("lava-salamander", [8.0, 0.0]);
    field.until(|field| !all_of(field, "lava-pool").is_empty()).remove(salamander);
    let pool = field[all_of(&field, "lava-pool")[0]].at();
    assert!(!has(field.wait(2.5), hero, "burning"));
    assert!(has(field.walk(hero, pool.into()).wait(3.0), hero, "burning"));
}

#[test]
fn a_scorpion_feels_footsteps_but_not_one_who_stands_or_sneaks() {
    let (mut field, hero, scorpion) = meeting("sand-scorpion", [0.0, 2.0]);
    assert_eq!(field.wait(5.0)[scorpion].stance, Stance::Buried);
    assert!(field.cast(hero, "sneak").walk(hero, [3.0, 0.0]).wait(3.0)[scorpion].target.is_none());
    assert!(field.cast(hero, "sneak").walk(hero, [-2.0, 0.0]).wait(4.0).damage_taken(hero) > 0.0);
}

#[test]
fn a_cave_worm_splits_in_two_as_it_dies() {
    let (mut field, hero, worm) = meeting("cave-worm", [3.0, 0.0]);
    field.wait(1.0).order(hero, Order::Attack(Some(worm))).until(|field| !field[worm].is_alive());
    let halves = all_of(field.order(hero, Order::Target(None)).wait(5.0), "cave-wormling");
    assert_eq!(halves.iter().filter(|&&half| field.hits_on(hero).any(|hit| hit.by == Some(half))).count(), 2);
}

#[test]
fn a_golden_toad_poisons_whoever_strikes_it_and_not_whoever_jars_it() {
    let (mut field, hero, toad) = meeting_after("sneak", "golden-toad", [2.5, 0.0]);
    strike(&mut field, hero, "heavy-blow", toad);
    assert!(has(&field, hero, "poisoned"));
    let (mut field, hero, toad) = meeting_after("sneak", "golden-toad", [5.0, 0.0]);
    assert!(handle(&mut field, hero, "gather", toad) && field.damage_taken(hero) == 0.0);
}

#[test]
fn a_shark_hunts_a_wader_and_loses_them_ashore() {
    let (mut field, water, way): (Scenario, _, _) = waterside("coral-shallows");
    let (shore, shark) = (water + way * 6.0, field.creature("reef-shark", (water - way * 2.0).into()));
    let hero = field.sturdy_hero("warrior", shore.into());
    assert_eq!(field.wait(5.0).damage_taken(hero), 0.0);
    assert!(field.walk(hero, water.into()).wait(6.0).damage_taken(hero) > 0.0);
    assert!(field.walk(hero, shore.into()).wait(5.0)[shark].target.is_none());
}
