//! Bosque Alto.

use yvaldis_pack::Stance;
use yvaldis_sim::{Event, Order, scenario::Scenario};

use crate::*;

#[test]
fn a_squirrel_glides_aloft_and_comes_down_for_loot_on_the_ground() {
    let (mut field, _, squirrel) = meeting("gliding-squirrel", [8.0, 0.0]);
    field.until(|field| field[squirrel].at().distance(Vec2::new(8.0, 0.0)) > 2.0);
    assert_eq!(field[squirrel].stance, Stance::Aloft);
    let at = Vec2::new(5.0, 5.0);
    field.trinkets.push(at);
    field.until(|field| field.events().any(|event| *event == Event::Pilfered { unit: squirrel, at }));
    assert!(is_up(&field, squirrel));
    assert_eq!(field.wait(5.0)[squirrel].stance, Stance::Aloft);
}

#[test]
fn a_canopy_spider_drops_behind_a_hero() {
    let (mut field, hero, spider) = meeting("canopy-spider", [0.0, -6.0]);
    field.creature("spider-rope", [0.0, -7.0]);
    field.until(|field| is_up(field, spider));
    assert!(field[hero].facing.dot(field[spider].at()) < 0.0);
}

#[test]
fn canopy_spiders_go_when_their_rope_is_cut() {
    let (mut field, hero, rope) = meeting("spider-rope", [5.0, 0.0]);
    let nest = flock(&mut field, "canopy-spider", 10, [6.0, 0.0]);
    assert!(field.wait(5.0).damage_taken(hero) > 0.0);
    assert!(handle(&mut field, hero, "cut", rope));
    assert!(nest.iter().all(|&spider| has_left(&field, spider)));
}

#[test]
fn a_weavers_web_stays_and_slows_whoever_is_in_it() {
    let (mut field, hero, weaver) = meeting("weaver-spider", [8.0, 0.0]);
    field.until_warned();
    field.until_impact().remove(weaver).wait(8.0);
    assert!(field[hero].speed() <= 2.0);
    assert_eq!(field.walk(hero, [8.0, 0.0]).wait(5.0)[hero].speed(), 5.0);
}

#[test]
fn a_shove_topples_a_weaver_and_no_other_elite() {
    for (creature, topples) in [("weaver-spider", true), ("root-bear", false)] {
        let (mut field, hero, beast) = meeting(creature, [3.0, 0.0]);
        let dealt = strike(&mut field, hero, "shove", beast);
        assert_eq!((dealt > 0.0, field.wait(2.0)[beast].fighter.is_stunned()), (topples, topples));
    }
}

#[test]
fn a_jay_wakes_its_neighbours_unless_the_hero_sneaks_with_no_light() {
    for (verbs, wakes) in [(&[][..], true), (&["sneak"], false), (&["sneak", "lantern"], true)] {
        let mut field = Scenario::new();
        let hero = field.hero("warrior", [0.0, 0.0]);
        verbs.iter().for_each(|verb| _ = field.cast(hero, verb).tick());
        field.creature("bell-jay", [10.0, 0.0]);
        let bear = field.creature("root-bear", [22.0, 0.0]);
        assert_eq!(field.wait(2.0)[bear].target == Some(hero), wakes, "{verbs:?}");
    }
}

#[test]
fn a_root_bear_strikes_ahead_and_a_parry_opens_its_flank() {
    let [stood, parried] = [None, Some("parry")].map(|verb| {
        let (mut field, hero, bear) = meeting("root-bear", [0.0, -4.0]);
        let taken = meet_next_move(&mut field, hero, verb);
        (taken, strike(field.wait(2.0), hero, "pinpoint", bear))
    });
    assert!(stood.0 > 0.0 && parried.0 == 0.0);
    assert!(parried.1 > stood.1 * 1.4, "{stood:?} {parried:?}");
}

#[test]
fn a_glowing_deer_bolts_from_a_walker_and_lets_one_who_sneaks_take_its_moss() {
    let (mut field, hero, deer) = meeting("moss-deer", [8.0, 0.0]);
    assert!(apart(field.wait(2.0), hero, deer) > 15.0);
    let (mut field, hero, deer) = meeting_after("sneak", "moss-deer", [8.0, 0.0]);
    assert!(handle(&mut field, hero, "gather", deer));
    assert!(field.pack.creatures[Id::new("moss-deer")].light.is_some());
}

#[test]
fn fungi_wander_in_a_clump() {
    let mut field = Scenario::new();
    field.hero("warrior", [45.0, 0.0]);
    let clump = flock(&mut field, "walking-fungus", 8, [0.0, 0.0]);
    field.until(|field| field[clump[0]].at().length() > 5.0).wait(2.0);
    assert!(clump.iter().all(|&one| apart(&field, one, clump[0]) < 4.0));
}

#[test]
fn spores_blind_and_a_blind_hero_misses() {
    let (mut field, hero, fungus) = meeting("walking-fungus", [2.0, 0.0]);
    let dummy = field.creature("training-dummy", [-2.0, 0.0]);
    let misses = |field: &Wilds| field.events().filter(|event| matches!(event, Event::Missed { .. })).count();
    field.order(hero, Order::Attack(Some(dummy))).until(|field| has(field, hero, "blinded"));
    assert_eq!(misses(&field), 0);
    assert!(misses(field.wait(60.0)) > 0 && field[fungus].is_alive());
}

#[test]
fn a_pond_fire_leads_a_follower_to_the_water_and_turns_on_them() {
    let (mut field, water, way) = waterside("wisp-marsh");
    let hero = field.sturdy_hero("warrior", (water + way * 14.0).into());
    let wisp = field.creature("pond-fire", (water + way * 9.0).into());
    let start = field[wisp].at();
    for _ in 0..20 {
        let at = field[wisp].at();
        field.walk(hero, at.into()).wait(0.5);
    }
    let ground = &field.pack.land(Id::new("bosque")).ground;
    assert!(field.damage_taken(hero) > 0.0 && ground.height(field[wisp].at()) < ground.height(start));
}

#[test]
fn a_pond_fire_goes_out_when_it_is_not_followed() {
    let (mut field, hero, wisp) = meeting("pond-fire", [10.0, 0.0]);
    assert!(has_left(field.wait(14.0), wisp));
    assert_eq!(field.damage_taken(hero), 0.0);
}

#[test]
fn an_owl_dives_on_a_lantern_and_spares_whoever_puts_it_out() {
    let (mut field, hero, owl) = meeting("lantern-owl", [7.0, 0.0]);
    assert_eq!(field.wait(10.0).damage_taken(hero), 0.0);
    field.cast(hero, "lantern").until(|field| field.damage_taken(hero) > 0.0);
    let taken = field.cast(hero, "lantern").tick().damage_taken(hero);
    assert_eq!((field.wait(15.0).damage_taken(hero), field[owl].stance), (taken, Stance::Aloft));
}

#[test]
fn roots_sprout_together_and_their_sweep_is_jumped() {
    for (verb, is_hit) in [(None, true), (Some("jump"), false)] {
        let (mut field, hero, root) = meeting("living-root", [5.0, 0.0]);
        assert_eq!(field[root].stance, Stance::Buried);
        assert_eq!(meet_next_move(&mut field, hero, verb) > 0.0, is_hit);
        let (mut field, ..) = meeting("living-root", [5.0, 0.0]);
        let further = field.creature("living-root", [11.0, 0.0]);
        assert!(is_up(field.wait(4.0), further));
    }
}

#[test]
fn a_jump_does_not_clear_a_blow_that_is_not_low() {
    let (mut field, hero, _) = meeting("root-bear", [0.0, -4.0]);
    assert!(meet_next_move(&mut field, hero, Some("jump")) > 0.0);
}
