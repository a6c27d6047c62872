//! Costa das Marés.

use yvaldis_pack::{Moon, Stance};
use yvaldis_sim::{Event, Order, scenario::Scenario};

use crate::*;

#[test]
fn crabs_boil_out_of_the_sand_and_only_an_overhead_blow_gets_through_their_shells() {
    let (mut field, hero, crab) = meeting("tide-crab", [3.0, 0.0]);
    assert_eq!(field[crab].stance, Stance::Buried);
    field.wait(3.0);
    strike(&mut field, hero, "heavy-blow", crab);
    assert!(field[crab].fighter.health_share() > 0.65 && field.hits_on(crab).all(|hit| hit.glancing));
    strike(&mut field, hero, "overhead-blow", crab);
    assert!(!field[crab].is_alive());
}

#[test]
fn a_gull_picks_a_pocket_and_flaps_out_of_reach() {
    let (mut field, hero, gull) = meeting("thief-gull", [7.0, 0.0]);
    field.until(|field| {
        field
            .events()
            .any(|event| matches!(event, Event::Robbed { unit, gold: Some(_), .. } if *unit == hero))
    });
    assert!(is_up(&field, gull));
    assert_eq!(field.wait(4.5)[gull].stance, Stance::Aloft);
}

#[test]
fn a_hero_takes_up_the_attack_again_when_a_gull_comes_back_down() {
    let (mut field, hero, gull) = meeting("thief-gull", [7.0, 0.0]);
    field.until(|field| is_up(field, gull)).wait(3.5).order(hero, Order::Attack(Some(gull)));
    field.until(|field| !is_up(field, gull)).until(|field| !field[gull].is_alive());
}

#[test]
fn a_jellyfish_paralyses_at_a_touch_and_is_jarred_from_arms_length() {
    let (mut field, hero, _) = meeting("light-jellyfish", [3.0, 0.0]);
    field.walk(hero, [3.0, 0.0]).until(|field| field[hero].fighter.is_stunned());
    let (mut field, hero, jellyfish) = meeting("light-jellyfish", [5.0, 0.0]);
    assert!(handle(&mut field, hero, "gather", jellyfish));
    assert_eq!(field.strikes_of("numbing-touch"), 0);
}

#[test]
fn a_turtle_nests_only_under_a_full_moon() {
    for (moon, nests) in [(Moon::Waning, 0), (Moon::Full, 1)] {
        let (mut field, ..) = meeting("shell-turtle", [10.0, 0.0]);
        field.conditions.moon = moon;
        assert_eq!(all_of(field.wait(30.0), "turtle-nest").len(), nests);
    }
}

#[test]
fn the_drowned_come_in_a_file() {
    let mut field = Scenario::new();
    let hero = field.sturdy_hero("archer", [0.0, 0.0]);
    let file = flock(&mut field, "drowned", 4, [18.0, 0.0]);
    field.order(hero, Order::Attack(Some(file[0]))).until(|field| field.damage_taken(file[0]) > 0.0);
    field.order(hero, Order::Target(None)).walk(hero, [-6.0, 0.0]).wait(6.0);
    assert!(file.windows(2).all(|pair| field[pair[0]].at().x + 1.0 < field[pair[1]].at().x));
    assert!(file.iter().all(|&one| field[one].at().y.abs() < 1.0 && field[one].target == Some(hero)));
}

#[test]
fn one_of_the_drowned_drags_its_catch_towards_the_sea() {
    let (mut field, water, way) = waterside("drowned-shore");
    let hero = field.sturdy_hero("warrior", (water + way * 13.0).into());
    field.creature("drowned", (water + way * 7.0).into());
    field.until(|field| has(field, hero, "held")).until(|field| !has(field, hero, "held"));
    assert!(field[hero].at().distance(water) < 8.0);
}

#[test]
fn an_octopus_holds_a_hero_until_the_tips_of_its_arms_are_struck() {
    let (mut field, hero, _) = meeting("cave-octopus", [9.0, 0.0]);
    field.until(|field| has(field, hero, "held")).wait(3.0);
    assert_eq!(field[hero].speed(), 0.0);
    for tip in all_of(&field, "tentacle") {
        field.order(hero, Order::Attack(Some(tip))).until(|field| !field[tip].is_alive());
    }
    assert!(!has(field.tick(), hero, "held"));
}

#[test]
fn a_salt_claw_breaks_any_shield() {
    let (mut field, hero, _) = meeting("salt-claw", [4.0, 0.0]);
    meet_next_move(&mut field, hero, None);
    assert!(field[hero].fighter.shield.is_none() && field[hero].fighter.health_share() < 0.9);
}

#[test]
fn a_salt_claws_eyes_can_be_struck_only_after_its_blow() {
    let (mut field, hero, claw) = meeting("salt-claw", [7.0, 0.0]);
    let scratch = strike(&mut field, hero, "pinpoint", claw);
    meet_next_move(&mut field, hero, None);
    assert!(strike(field.wait(1.5), hero, "pinpoint", claw) > scratch * 6.0);
}

#[test]
fn a_bell_gulls_cry_speeds_whoever_hears_it() {
    for (distance, is_guided) in [(15.0, true), (40.0, false)] {
        let (mut field, hero, _) = meeting("bell-gull", [distance, 0.0]);
        assert_eq!(field.wait(3.0)[hero].speed() > 5.0, is_guided);
    }
}
