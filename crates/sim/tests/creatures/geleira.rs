//! Geleira.

use yvaldis_sim::Order;

use crate::*;

#[test]
fn a_white_wolf_falls_back_after_each_bite() {
    let (mut field, hero, wolf) = meeting("white-wolf", [6.0, 0.0]);
    field.until(|field| field.strikes_of("hamstring") == 1).wait(0.7);
    assert!(apart(&field, hero, wolf) > 3.5);
    assert_eq!(field.wait(2.0).strikes_of("hamstring"), 2);
}

#[test]
fn a_polar_bear_smells_only_the_wounded_from_afar() {
    for (health, comes) in [(1.0, false), (0.5, true)] {
        let (mut field, hero, bear) = meeting("polar-bear", [19.0, 0.0]);
        wound(&mut field, hero, health);
        assert_eq!(field.wait(1.0)[bear].target.is_some(), comes);
    }
}

#[test]
fn an_ice_giants_berg_lies_where_it_fell_and_bursts_under_a_jump() {
    for (verb, is_hit) in [(None, true), (Some("jump"), false)] {
        let (mut field, hero, giant) = meeting("ice-giant", [10.0, 0.0]);
        meet_next_move(&mut field, hero, None);
        let berg = all_of(field.remove(giant), "fallen-berg")[0];
        assert_eq!(meet_next_move(&mut field, hero, verb) > 0.0, is_hit);
        assert!(has_left(field.wait(3.0), berg));
    }
}

#[test]
fn a_wendigo_moves_only_while_the_hero_looks_away() {
    let (mut field, hero, wendigo) = meeting("wendigo", [0.0, -18.0]);
    assert_eq!(field.wait(6.0)[wendigo].at().y, -18.0);
    assert!(field.walk(hero, [0.0, 0.5]).wait(1.0)[wendigo].at().y > -13.0);
    let frozen = field.walk(hero, [0.0, 0.0]).wait(0.5)[wendigo].at();
    assert_eq!(field.wait(5.0)[wendigo].at(), frozen);
}

#[test]
fn a_mammoth_walks_its_round_and_shelters_whoever_is_beside_it() {
    let (mut field, hero, mammoth) = meeting("tamed-mammoth", [3.0, 0.0]);
    assert!(has(field.wait(1.0), hero, "sheltered"));
    field.until(|field| field[mammoth].at().x > 15.0).until(|field| field[mammoth].at().x < -10.0);
    assert!(!has(&field, hero, "sheltered"));
}

#[test]
fn a_mammoth_stops_on_its_round_to_be_gathered_from() {
    let (mut field, hero, mammoth) = meeting("tamed-mammoth", [8.0, 0.0]);
    field
        .wait(1.0)
        .order(hero, Order::Handle(Id::new("gather"), mammoth))
        .until(|field| field[hero].is_casting());
    let at = field[mammoth].at();
    assert_eq!(field.until(|field| field.strikes_of("gather") == 1)[mammoth].at(), at);
}

#[test]
fn blows_pass_through_a_ghost_except_in_lantern_light() {
    let (mut field, hero, ghost) = meeting("ship-ghost", [3.0, 0.0]);
    let in_the_dark = strike(&mut field, hero, "heavy-blow", ghost);
    field.cast(hero, "lantern").wait(2.0);
    assert!(strike(&mut field, hero, "heavy-blow", ghost) > in_the_dark * 10.0);
}

#[test]
fn a_sirens_song_draws_a_hero_to_her_tail_which_is_jumped() {
    let (mut field, hero, siren) = meeting("corrupted-siren", [11.0, 0.0]);
    field.until(|field| apart(field, hero, siren) < 3.5);
    assert!(field[hero].at().x > 6.0);
    assert_eq!(meet_next_move(field.order(hero, Order::Target(None)), hero, Some("jump")), 0.0);
}
