//! Vale de Lumen. The rat, the wolf and the boar are tested beside the behaviours that they show.

use yvaldis_pack::Stance;
use yvaldis_sim::{Event, Order, scenario::Scenario};

use crate::*;

#[test]
fn a_rabbit_flees_in_a_zigzag() {
    let (mut field, hero, rabbit) = meeting("clover-rabbit", [3.0, 0.0]);
    field.steer(hero, [1.0, 0.0]);
    let steps: Vec<Vec2> =
        (0..80).map(|_| field.tick()[rabbit].moved).filter(|&step| step != Vec2::ZERO).collect();
    let turns: Vec<f32> =
        steps.windows(2).map(|pair| pair[0].angle_to(pair[1])).filter(|turn| turn.abs() > 0.6).collect();
    assert!(turns.len() >= 3 && turns.windows(2).all(|pair| pair[0] * pair[1] < 0.0), "{turns:?}");
    assert!(apart(&field, hero, rabbit) > 3.0);
}

#[test]
fn a_rabbit_is_gathered_from_only_by_one_who_sneaks() {
    let (mut field, hero, rabbit) = meeting("clover-rabbit", [8.0, 0.0]);
    assert!(!handle(&mut field, hero, "gather", rabbit));
    let (mut field, hero, rabbit) = meeting_after("sneak", "clover-rabbit", [8.0, 0.0]);
    assert!(handle(&mut field, hero, "gather", rabbit));
}

#[test]
fn crows_wheel_out_of_reach_dive_for_seed_and_rise_again() {
    let (mut field, hero, crow) = meeting("scarecrow-crow", [7.0, 0.0]);
    assert_eq!(field[crow].stance, Stance::Aloft);
    field.until(|field| field.damage_taken(hero) > 0.0);
    assert!(is_up(&field, crow));
    assert!(
        field
            .events()
            .any(|event| matches!(event, Event::Robbed { item: Some(item), .. } if item.as_str() == "seed"))
    );
    field.until(|field| field[crow].stance == Stance::Aloft);
    assert_eq!(field.order(hero, Order::Attack(Some(crow))).wait(1.0).damage_taken(crow), 0.0);
}

#[test]
fn a_cub_trails_the_pack_and_leaves_it_for_bait() {
    let mut field = Scenario::new();
    let hero = field.hero("warrior", [0.0, 26.0]);
    let (wolf, cub) = (field.creature("valley-wolf", [0.0, 0.0]), field.creature("wolf-cub", [0.0, 13.0]));
    assert!(apart(field.wait(10.0), cub, wolf) < 5.0);
    field.remove(wolf).walk(hero, [0.0, 14.0]).wait(3.0).cast(hero, "bait").wait(9.0);
    assert!(apart(&field, cub, all_of(&field, "bait")[0]) < 2.0);
}

#[test]
fn bandits_surround_a_caravan_as_it_goes() {
    let mut field = Scenario::new();
    field.hero("warrior", [50.0, 0.0]);
    let mule = field.creature("caravan", [0.0, 0.0]);
    let gang = flock(&mut field, "road-bandit", 5, [-12.0, 0.0]);
    field.wait(20.0);
    assert!(field[mule].at().length() > 5.0 && gang.iter().all(|&one| apart(&field, one, mule) < 8.0));
    let pull: Vec2 = gang.iter().map(|&one| (field[one].at() - field[mule].at()).normalize()).sum();
    assert!(pull.length() < 2.0, "they stand on every side of it");
}

#[test]
fn a_bandit_fights_on_until_a_fifth_of_its_health_and_then_runs() {
    for (health, runs) in [(0.25, false), (0.2, true)] {
        let (mut field, hero, bandit) = meeting("road-bandit", [5.0, 0.0]);
        wound(field.wait(3.0), bandit, health - 1e-4);
        assert_eq!(apart(field.wait(4.0), hero, bandit) > 13.0, runs);
    }
}

#[test]
fn a_captains_shout_brings_two_bandits_unless_he_is_shoved() {
    for (shoves, helpers) in [(false, 2), (true, 0)] {
        let (mut field, hero, captain) = meeting("band-captain", [2.0, 0.0]);
        let is_shout =
            |event: &Event| matches!(event, Event::WindUp { skill, .. } if skill.as_str() == "call-the-band");
        field.until(|field| field.events().any(is_shout));
        if shoves {
            strike(&mut field, hero, "shove", captain);
        }
        let band = all_of(field.wait(20.0), "road-bandit");
        assert_eq!(band.iter().filter(|&&one| field[one].target == Some(hero)).count(), helpers);
    }
}

#[test]
fn a_scarecrow_rises_in_the_dark_and_drags_its_victim_to_its_pole_until_shoved() {
    let (mut field, hero, scarecrow) = meeting("living-scarecrow", [8.5, 0.0]);
    assert_eq!(field[scarecrow].stance, Stance::Dormant);
    field.until(|field| has(field, hero, "held"));
    assert!(field.steer(hero, [-1.0, 0.0]).wait(2.0)[hero].at().x > 2.0);
    field.steer(hero, [0.0, 0.0]);
    strike(&mut field, hero, "shove", scarecrow);
    assert!(!has(&field, hero, "held"));
}

#[test]
fn a_scarecrow_stays_on_its_pole_for_a_lantern() {
    let (mut field, _, scarecrow) = meeting_after("lantern", "living-scarecrow", [3.0, 0.0]);
    assert_eq!(field.wait(10.0)[scarecrow].stance, Stance::Dormant);
}

#[test]
fn a_moth_ignores_the_dark_attacks_a_lantern_and_prefers_bait() {
    let (mut field, hero, moth) = meeting("lantern-moth", [4.0, 0.0]);
    assert_eq!(field.wait(6.0).damage_taken(hero), 0.0);
    assert!(field.cast(hero, "lantern").wait(6.0).damage_taken(hero) > 0.0);
    let taken = field.cast(hero, "bait").wait(2.0).damage_taken(hero);
    assert_eq!(field.wait(8.0).damage_taken(hero), taken);
    assert!(apart(&field, moth, all_of(&field, "bait")[0]) < 2.5);
}

#[test]
fn a_toad_comes_in_bounds_and_its_tongue_holds_for_a_second() {
    let (mut field, hero, toad) = meeting("marsh-toad", [6.8, 0.0]);
    field.until(|field| field[toad].moved.length() > 0.3).until(|field| has(field, hero, "snared"));
    let caught = field.steer(hero, [-1.0, 0.0]).now();
    assert_eq!((field.until(|field| field[hero].moved.x < 0.0).now() - caught).seconds(), 1.05);
}

#[test]
fn bones_rise_in_a_ring_round_a_hero_who_can_outwalk_them() {
    let mut field = Scenario::new();
    let hero = field.sturdy_hero("warrior", [0.0, 0.0]);
    let bones = flock(&mut field, "wandering-bone", 10, [7.0, 0.0]);
    assert_eq!(field[bones[0]].stance, Stance::Buried);
    let mut risen = Vec::new();
    while risen.len() < bones.len() {
        field.tick();
        let fresh: Vec<_> = bones
            .iter()
            .filter(|&&one| is_up(&field, one) && risen.iter().all(|&(other, _)| other != one))
            .collect();
        risen.extend(fresh.into_iter().map(|&one| (one, field[one].at())));
    }
    assert!(risen.iter().all(|(_, at)| (4.0..7.0).contains(&at.length())), "{risen:?}");
    assert!(risen.iter().map(|(_, at)| at.normalize()).sum::<Vec2>().length() < 2.5);
    assert!(field[bones[0]].fighter.stat(yvaldis_pack::Stat::Speed) < field[hero].speed() / 2.0);
}

#[test]
fn a_firefly_flees_a_lantern_and_is_jarred_in_the_dark() {
    let (mut field, hero, firefly) = meeting_after("lantern", "meadow-firefly", [4.0, 0.0]);
    assert!(!handle(&mut field, hero, "gather", firefly));
    let (mut field, hero, firefly) = meeting("meadow-firefly", [4.0, 0.0]);
    assert!(handle(&mut field, hero, "gather", firefly));
}
