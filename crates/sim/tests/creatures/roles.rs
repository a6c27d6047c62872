//! What follows from a creature's role, and the verbs that every hero has.

use yvaldis_pack::{Id, Role, Ticks, Trait, testing::pack};
use yvaldis_sim::{Event, Order, Unit, scenario::Scenario};

use crate::*;

#[test]
fn at_most_six_of_a_horde_strike_one_hero_at_once_and_the_rest_take_their_turn() {
    let mut field = Scenario::new();
    let hero = field.sturdy_hero("warrior", [0.0, 0.0]);
    let crabs = flock(&mut field, "tide-crab", 30, [5.0, 0.0]);
    assert_eq!(attackers(field.wait(20.0), hero), 6);
    assert!(crabs.iter().all(|&crab| field[crab].target == Some(hero)));

    let striker = field.hits_on(hero).last().and_then(|hit| hit.by).unwrap();
    assert_eq!(attackers(field.remove(striker).wait(8.0), hero), 7);
}

#[test]
fn a_horde_warns_of_at_most_two_moves_at_once() {
    let mut field = Scenario::new();
    field.sturdy_hero("warrior", [0.0, 0.0]);
    flock(&mut field, "walking-fungus", 12, [4.0, 0.0]);
    assert_eq!((0..400).map(|_| field.tick().warnings().count()).max(), Some(2));
}

#[test]
fn every_horde_is_met_somewhere_in_groups_of_ten_to_thirty() {
    for horde in pack().creatures.iter().filter(|creature| creature.role == Role::Horde) {
        assert!(horde.habitats.iter().any(|habitat| habitat.group_size[0] >= 10), "{}", horde.id);
    }
}

#[test]
fn what_is_collectable_or_passive_never_attacks() {
    for creature in
        pack().creatures.iter().filter(|one| matches!(one.role, Role::Collectable | Role::Passive))
    {
        let mut field = Scenario::new();
        let (hero, beast) =
            (field.hero("archer", [0.0, 0.0]), field.creature(creature.id.as_str(), [6.0, 0.0]));
        field.order(hero, Order::Attack(Some(beast))).wait(1.0).order(hero, Order::Target(None)).wait(8.0);
        assert_eq!(field.damage_taken(hero), 0.0, "{}", creature.id);
    }
}

#[test]
fn auto_combat_leaves_the_harmless_alone() {
    let (mut field, hero, turtle) = meeting("shell-turtle", [3.0, 0.0]);
    assert_eq!(field.order(hero, Order::Auto(true)).wait(5.0).damage_taken(turtle), 0.0);
}

#[test]
fn a_parry_turns_an_elites_blow_only_from_the_front() {
    for (turns_away, is_hit) in [(false, false), (true, true)] {
        let (mut field, hero, captain) = meeting("band-captain", [0.0, -3.0]);
        let warning = field.until_warned();
        field.until(|field| (warning.impact() - field.now()).seconds() < 0.2);
        if turns_away {
            field.steer(hero, [0.0, 1.0]);
        }
        let before = field.cast(hero, "parry").damage_taken(hero);
        assert_eq!(field.until_impact().damage_taken(hero) > before, is_hit);
        assert_eq!(has(&field, captain, "staggered"), !is_hit);
    }
}

#[test]
fn a_parry_is_no_use_against_the_weak_or_a_horde() {
    for creature in ["stubble-boar", "living-root"] {
        let (mut field, hero, _) = meeting(creature, [0.0, -5.5]);
        assert!(meet_next_move(&mut field, hero, Some("parry")) > 0.0, "{creature}");
    }
}

#[test]
fn only_an_elite_parries_basic_attacks() {
    for (creature, parries) in [("root-bear", true), ("polar-bear", false)] {
        let (mut field, hero, beast) = meeting(creature, [2.0, 0.0]);
        for _ in 0..90 {
            field.order(hero, Order::Attack(Some(beast))).wait(1.0)[beast].fighter.fill();
        }
        assert_eq!(field.events().any(|event| matches!(event, Event::Parried { .. })), parries, "{creature}");
    }
}

#[test]
fn a_lantern_stays_lit_through_a_swap_and_goes_out_at_a_second_press() {
    let mut field = Scenario::new();
    let hero = field.team(field.build("warrior"), Some(field.build("mage")), [0.0, 0.0]);
    assert!(field.cast(hero, "lantern").order(hero, Order::Swap).wait(60.0)[hero].fighter.has(Trait::Lit));
    assert!(!field.cast(hero, "lantern").tick()[hero].fighter.has(Trait::Lit));
}

#[test]
fn sneaking_is_slow_and_ends_with_the_first_blow() {
    let (mut field, hero, boar) = meeting_after("sneak", "stubble-boar", [5.0, 0.0]);
    assert!(field[hero].speed() < 3.0);
    strike(&mut field, hero, "pinpoint", boar);
    assert_eq!(field[hero].speed(), 5.0);
}

#[test]
fn a_companion_deals_under_fifteen_percent_of_its_owners_damage_and_nothing_by_itself() {
    let (mut field, hero, dummy) = meeting("training-dummy", [2.0, 0.0]);
    let cub = field.add(Unit::companion(pack(), &pack().creatures[Id::new("wolf-cub")], hero, Vec2::ZERO));
    field.order(hero, Order::Attack(Some(dummy))).wait(60.0);
    let dealt = |field: &Wilds, by| {
        field.hits_on(dummy).filter(|hit| hit.by == Some(by)).map(|hit| hit.amount).sum::<f32>()
    };
    assert!((0.08..=0.15).contains(&(dealt(&field, cub) / dealt(&field, hero))));

    field.order(hero, Order::Target(None)).wait(3.0);
    assert!(
        (field[cub].at() - field[hero].at()).perp_dot(field[hero].facing).abs() > 0.8,
        "it waits to one side"
    );
    let (boar, since) = (field.creature("stubble-boar", [0.0, 5.0]), field.now());
    field.until(|field| field.now() > since + Ticks::from_seconds(20));
    assert_eq!((field.damage_taken(boar), field.damage_taken(cub)), (0.0, 0.0));
    assert!(field.damage_taken(hero) > 0.0);
}

#[test]
fn a_creature_whose_time_is_up_breaks_off_a_fight_unless_it_is_hurt() {
    for (health, leaves) in [(1.0, true), (0.5, false)] {
        let (mut field, hero, bone) = meeting("wandering-bone", [3.0, 0.0]);
        wound(field.until(|field| field.damage_taken(hero) > 0.0), bone, health);
        field[bone].retire(Ticks(0));
        assert_eq!(has_left(field.wait(5.0), bone), leaves);
    }
}

#[test]
fn only_walking_off_stops_a_hero_on_the_way_to_a_herb() {
    let orders =
        [(Order::Target(None), true), (Order::Steer(Vec2::ZERO), true), (Order::Steer(Vec2::Y), false)];
    for (order, gathers) in orders {
        let (mut field, hero, herb) = meeting("lavender", [9.0, 0.0]);
        field.order(hero, Order::Handle(Id::new("gather"), herb)).wait(0.2).order(hero, order).wait(6.0);
        assert_eq!(has_left(&field, herb), gathers, "{order:?}");
    }
}
