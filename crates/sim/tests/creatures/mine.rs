//! Mina Velha.

use yvaldis_pack::Stance;
use yvaldis_sim::scenario::Scenario;

use crate::*;

#[test]
fn bats_are_heard_before_they_are_seen() {
    let (mut field, _, bat) = meeting("mine-bat", [22.0, 0.0]);
    assert_eq!((field.wait(2.0).strikes_of("chitter"), field[bat].stance), (1, Stance::Buried));
}

#[test]
fn bats_swirl_round_a_hero_and_keep_out_of_lantern_light() {
    let mut field = Scenario::new();
    let hero = field.sturdy_hero("warrior", [0.0, 0.0]);
    let cloud = flock(&mut field, "mine-bat", 5, [6.0, 0.0]);
    field.until(|field| field[cloud[0]].at().x < -1.5);
    let taken = field.cast(hero, "lantern").wait(3.0).damage_taken(hero);
    assert!(taken > 0.0 && field.wait(8.0).damage_taken(hero) == taken);
    assert!(cloud.iter().all(|&bat| apart(&field, hero, bat) > 8.0));
}

#[test]
fn a_stone_worm_shakes_a_line_from_below_and_misses_whoever_leaves_it() {
    for (steps_aside, is_hit) in [(false, true), (true, false)] {
        let (mut field, hero, worm) = meeting("stone-worm", [8.0, 0.0]);
        field.until_warned();
        assert_eq!(field[worm].stance, Stance::Buried);
        if steps_aside {
            field.walk(hero, [0.0, 3.0]);
        }
        assert_eq!(field.until_impact().damage_taken(hero) > 0.0, is_hit);
        assert!(is_up(&field, worm));
        assert!(field.wait(0.5)[worm].at().y.abs() < 0.01, "it keeps to its line");
        field.until(|field| field[worm].stance == Stance::Buried);
    }
}

#[test]
fn a_golem_drops_the_roof_on_a_hero_and_takes_seconds_to_turn_about() {
    let (mut field, hero, golem) = meeting("rubble-golem", [0.0, 7.0]);
    let warning = field.until_warned();
    assert!(field.now().seconds() > 2.5 && field[golem].facing.y < -0.8);
    assert_eq!(warning.centre(), field[hero].at());
}

#[test]
fn a_golem_is_bare_behind() {
    let [front, back] = [-4.0, 4.0].map(|z| {
        let (mut field, hero, golem) = meeting("rubble-golem", [0.0, z]);
        strike(&mut field, hero, "pinpoint", golem)
    });
    assert!(back > front * 2.5, "{front} {back}");
}
