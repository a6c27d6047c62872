//! Auras, and what happens when two of them meet.

use yvaldis_pack::{Id, Stat};
use yvaldis_sim::{Build, Cause, Event, Order, UnitId, scenario::Scenario};

/// A swordsman whose every blow paints `element`, and who strikes once.
fn paint(field: &mut Scenario, element: &str, victim: UnitId) {
    let build = Build { aura: Some(Id::new(&format!("{element}-aura"))), ..field.build("warrior") };
    let beside = field[victim].at() - glam::Vec2::X * (field[victim].radius + 1.0);
    let painter = field.team(build, None, beside.into());
    let strikes = field.strikes_of("sword-slash");
    field
        .order(painter, Order::Attack(Some(victim)))
        .until(|field| field.strikes_of("sword-slash") > strikes);
    field.remove(painter);
}

fn reactions<'a>(field: &'a Scenario) -> Vec<&'a str> {
    let name = |event: &Event| match event {
        Event::Reacted { reaction, .. } => Some(reaction.as_str()),
        _ => None,
    };
    field.events().filter_map(name).collect()
}

fn has(field: &Scenario, unit: UnitId, status: &str) -> bool {
    field[unit].fighter.stacks(Id::new(status)) > 0
}

#[test]
fn two_auras_react_in_either_order_and_are_both_used_up() {
    let pairs = [
        ("water", "lightning", "electrocute"),
        ("water", "ice", "freeze"),
        ("fire", "water", "steam"),
        ("fire", "ice", "melt"),
        ("fire", "lightning", "overload"),
        ("ice", "lightning", "shatter"),
        ("earth", "fire", "magma"),
        ("earth", "water", "mire"),
    ];
    for (first, second, reaction) in pairs.into_iter().flat_map(|(a, b, name)| [(a, b, name), (b, a, name)]) {
        let mut field = Scenario::new();
        let dummy = field.creature("training-dummy", [0.0, 0.0]);
        paint(&mut field, first, dummy);
        assert!(has(&field, dummy, &format!("{first}-aura")) && reactions(&field).is_empty());
        paint(&mut field, second, dummy);
        assert_eq!(reactions(&field), [reaction]);
        assert!(field.hits_on(dummy).any(|hit| hit.cause == Cause::Skill(Id::new(reaction))), "{reaction}");
        assert!(
            !has(&field, dummy, &format!("{first}-aura")) && !has(&field, dummy, &format!("{second}-aura"))
        );
    }
}

#[test]
fn the_same_aura_twice_or_one_that_has_faded_sets_nothing_off() {
    let mut field = Scenario::new();
    let dummy = field.creature("training-dummy", [0.0, 0.0]);
    field.hero("mage", [20.0, 0.0]);
    paint(&mut field, "water", dummy);
    paint(&mut field, "water", dummy);
    paint(field.wait(6.0), "lightning", dummy);
    assert!(reactions(&field).is_empty());
}

#[test]
fn electrocution_leaps_to_those_nearby() {
    let mut field = Scenario::new();
    let [wet, near, far] = [0.0, 4.0, 8.0].map(|x| field.creature("training-dummy", [x, 0.0]));
    paint(&mut field, "water", wet);
    paint(&mut field, "lightning", wet);
    assert!(field.damage_taken(near) > 0.0);
    assert_eq!(field.damage_taken(far), 0.0);
}

#[test]
fn freezing_stops_a_creature_but_only_slows_a_boss() {
    let mut field = Scenario::new();
    let hero = field.sturdy_hero("mage", [0.0, 6.0]);
    let boar = field.creature("stubble-boar", [0.0, 0.0]);
    field.until_warned();
    paint(&mut field, "water", boar);
    paint(&mut field, "ice", boar);
    let frozen_at = field[boar].at();
    assert_eq!(field.warnings().count(), 0, "its charge is broken off");
    assert_eq!((field.wait(2.4)[boar].at(), field.damage_taken(hero)), (frozen_at, 0.0));
    assert!(field.wait(5.0).damage_taken(hero) > 0.0, "and it thaws");

    let mut field = Scenario::new();
    field.sturdy_hero("mage", [0.0, 6.0]);
    let boss = field.boss("alpha-wolf", [0.0, 0.0]);
    let speed = field[boss].fighter.stat(Stat::Speed);
    paint(&mut field, "water", boss);
    paint(&mut field, "ice", boss);
    assert!(!field[boss].fighter.is_stunned() && field[boss].fighter.stat(Stat::Speed) < speed);
}

#[test]
fn a_sentinels_blows_paint_water_for_a_partners_ice() {
    let mut field = Scenario::new();
    let dummy = field.creature("training-dummy", [0.0, 0.0]);
    let (sentinel, mage) = (field.veteran("sentinel", [2.0, 0.0]), field.hero("mage", [-3.0, 0.0]));
    field.order(sentinel, Order::Attack(None)).wait(1.0);
    assert!(has(&field, dummy, "water-aura") && !has(&field, dummy, "earth-aura"));
    assert_eq!(reactions(field.cast(mage, "frost-nova").wait(0.5)), ["freeze"]);
}
