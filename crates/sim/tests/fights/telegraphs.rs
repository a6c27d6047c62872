//! Whom a telegraph hits, and when.

use yvaldis_pack::Ticks;
use yvaldis_sim::{Event, Order, scenario::Scenario};

/// Whether a hero with `latency` is hit by a lunge, if it is out of the line `late` ticks after the impact.
fn is_hit(latency: u32, late: u32) -> bool {
    // Seven steps of 0.25 clear a line 3.4 wide from its middle.
    const STEPS_OUT: u32 = 7;
    let mut field = Scenario::new();
    let hero = field.hero("warrior", [0.0, 0.0]);
    field.order(hero, Order::Latency(Ticks(latency))).tick();
    field.boss("alpha-wolf", [8.0, 0.0]);
    let sets_off = field.until_warned().impact() + Ticks(late) - Ticks(STEPS_OUT);
    field.until(|field| field.now() == sets_off).steer(hero, [0.0, 1.0]).wait(0.9);
    field.damage_taken(hero) > 0.0
}

#[test]
fn it_tests_the_centre_of_the_body_at_the_tick_of_the_impact() {
    assert!(!is_hit(0, 0));
    assert!(is_hit(0, 1));
}

#[test]
fn it_waits_for_a_slow_connection_for_as_long_as_its_latency() {
    assert!(!is_hit(3, 3));
    assert!(is_hit(3, 4));
}

#[test]
fn feigned_lag_buys_no_more_than_200_ms() {
    assert!(!is_hit(40, 4));
    assert!(is_hit(40, 5));
}

#[test]
fn a_change_of_latency_in_mid_charge_neither_skips_nor_doubles_the_hit() {
    for (before, after) in [(4, 0), (0, 4)] {
        let mut field = Scenario::new();
        let hero = field.sturdy_hero("warrior", [0.0, 0.0]);
        field.order(hero, Order::Latency(Ticks(before))).tick();
        field.boss("alpha-wolf", [8.0, 0.0]);
        field.until_warned();
        field.until_impact().order(hero, Order::Latency(Ticks(after))).wait(0.5);
        assert_eq!(field.hits_on(hero).count(), 1);
    }
}

#[test]
fn it_hits_everyone_inside_knocks_them_back_and_a_shield_absorbs_it() {
    let mut field = Scenario::new();
    let (bare, shielded) = (field.hero("warrior", [0.0, 0.0]), field.sturdy_hero("warrior", [-2.0, 0.0]));
    field.boss("alpha-wolf", [8.0, 0.0]);
    field.until_warned();
    field.until_impact().wait(0.5);
    assert_eq!(field.damage_taken(bare), field.damage_taken(shielded));
    assert!(field[bare].fighter.health_share() < 0.7 && field[shielded].fighter.health_share() == 1.0);
    assert!((field[bare].at().x + 3.0).abs() < 0.01);
}

#[test]
fn the_bosss_death_cancels_it() {
    let mut field = Scenario::new();
    let (hero, boss) = (field.hero("warrior", [0.0, 0.0]), field.boss("alpha-wolf", [3.0, 0.0]));
    let warning = field.until_warned().id;
    field[boss].fighter.health = 1.0;
    field.order(hero, Order::Attack(Some(boss))).wait(3.0);
    assert!(field.events().any(|event| *event == Event::WarningEnded { warning, impact: false }));
    assert_eq!(field.damage_taken(hero), 0.0);
}

#[test]
fn auto_combat_never_steps_out() {
    let mut field = Scenario::new();
    let hero = field.sturdy_hero("warrior", [0.0, 0.0]);
    field.boss("alpha-wolf", [3.0, 0.0]);
    field.order(hero, Order::Auto(true)).wait(40.0);
    let taken = field.hits_on(hero).filter(|hit| hit.absorbed > 40.0).count();
    assert!(taken > 5);
    assert_eq!(taken, field.strikes_of("lunge") + field.strikes_of("rending-bite"));
}

#[test]
fn it_concerns_players_within_one_and_a_half_times_their_sight_plus_its_size() {
    let mut field = Scenario::new();
    field.hero("warrior", [8.0, 0.0]);
    field.boss("alpha-wolf", [0.0, 0.0]);
    let lunge = field.until_warned();
    assert_eq!([105.0, 107.0].map(|z| lunge.concerns([0.0, z].into())), [true, false]);
}
