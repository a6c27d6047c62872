//! Adventurers choose for themselves, and can say why.

use glam::Vec2;
use yvaldis_pack::{Activity, Commodity, Motive};
use yvaldis_stronghold::{Cheat, Refusal, Request};

use crate::kit::Game;

fn doing(game: &Game) -> (Activity, Motive) {
    (game.adventurers[0].plan.activity, game.adventurers[0].plan.motive)
}

#[test]
fn each_guild_fills_its_beds_with_its_own_class_and_no_two_share_a_name() {
    let mut game = Game::calm();
    for class in game.pack.classes.ids() {
        game.raise(&format!("{class}s-guild"));
    }
    let mut names = game.wait(150).all(|one| one.person.name.clone());
    names.sort();
    names.dedup();
    assert_eq!(names.len() + game.tally.fallen as usize, game.tally.recruited as usize);
    assert!((16..=18).contains(&names.len()));
    for one in &game.adventurers {
        assert_eq!(
            game.holding(one.home.unwrap()).unwrap().building.as_str(),
            format!("{}s-guild", one.person.class)
        );
    }
}

#[test]
fn the_curious_push_the_fog_back_and_the_loyal_less_so() {
    let [curious, loyal] = ["curious", "loyal"].map(|temperament| {
        let mut game = Game::calm();
        game.cheat(Cheat::Adventurers(1)).cheat(Cheat::Level(20)).temper(temperament).wait(3);
        (doing(&game), game.wait(90).known_cells() - Game::calm().known_cells())
    });
    assert_eq!(curious.0, (Activity::Exploring, Motive::Curiosity));
    assert!(curious.1 > 300 && curious.1 > 2 * loyal.1, "{curious:?}, {loyal:?}");
}

#[test]
fn adventurers_hunt_what_they_see_and_grow_rich_and_strong_by_it() {
    let mut game = Game::peopled(6, 1);
    game.temper("bold")
        .event("goblin-plunder")
        .until(|game| game.all(|one| one.plan.activity).contains(&Activity::Hunting));
    game.until(|game| {
        game.adventurers.iter().any(|one| one.person.level > 1 && one.gold > 30 && one.kills > 0)
    });
    assert!(game.tally.taxes > 40 * (game.now.0 / 300));
}

#[test]
fn the_wary_run_from_a_wound_that_the_bold_fight_on_with() {
    let mut game = Game::peopled(1, 10);
    let hero = game.adventurers[0].body.unit;
    game.skirmish().until(|game| game.field[hero].is_fighting(game.now));
    game.hurt(hero, 0.4);
    assert_eq!(doing(game.clone().temper("wary").wait(1)), (Activity::Fleeing, Motive::Wounds));
    assert_ne!(doing(game.temper("bold").wait(1)).0, Activity::Fleeing);
}

#[test]
fn the_wounded_pay_a_temple_and_are_healed_sooner() {
    let mut game = Game::peopled(1, 5);
    let hero = game.adventurers[0].body.unit;
    game.hurt(hero, 0.1);
    let at_the_castle = game.clone().until(|game| game.health(hero) > 0.9);
    game.raise("temple");
    assert_eq!(doing(game.wait(2)), (Activity::Healing, Motive::Wounds));
    assert!(
        game.until(|game| game.health(hero) > 0.9) < at_the_castle / 2.0 && game.adventurers[0].gold < 30
    );
}

#[test]
fn a_chest_goes_to_one_adventurer_less_the_tax() {
    let mut game = Game::peopled(4, 1);
    let gold: u32 = game.event("treasure-map").chests.iter().map(|chest| chest.gold).sum();
    game.temper("greedy").until(|game| game.chests.is_empty());
    let found = game.all(|one| one.gold).iter().sum::<u32>() - 4 * 30;
    assert!(found.abs_diff(gold * 4 / 5) <= 2);
}

#[test]
fn gold_is_spent_on_all_that_is_for_sale_and_comes_back_as_tax() {
    let mut game = Game::peopled(1, 5);
    let guild = format!("{}s-guild", game.adventurers[0].person.class);
    ["apothecary", "bazaar", "forge", &guild].into_iter().for_each(|shop| _ = game.raise(shop));
    let (mut poor, stats) = (game.clone(), game.unit(0).fighter.stats());
    game.adventurers[0].gold = 5000;
    let person = &game.wait(120).adventurers[0].person;
    assert_eq!(
        [Commodity::Potion, Commodity::Gear, Commodity::Skill, Commodity::Charm].map(|one| person.rank(one)),
        [2; 4]
    );
    assert!(game.unit(0).fighter.stats() != stats && game.tally.taxes > poor.wait(120).tally.taxes + 100);
}

#[test]
fn a_potion_is_drunk_in_a_fight_and_is_gone() {
    let mut game = Game::peopled(1, 10);
    game.adventurers[0].person.ranks = [(Commodity::Potion, 2)].into();
    let hero = game.reload().adventurers[0].body.unit;
    game.temper("bold").skirmish().until(|game| game.field[hero].is_fighting(game.now));
    game.hurt(hero, 0.4);
    assert_eq!(game.wait(2).reload().adventurers[0].person.rank(Commodity::Potion), 1);
}

#[test]
fn the_loyal_run_to_a_building_under_attack() {
    let mut game = Game::peopled(1, 10);
    game.put(game.adventurers[0].body.unit, Vec2::X * 90.0);
    let (house, raider) =
        (game.buildings("house")[0].at(), game.event("elite-mutation").monsters.last().unwrap().body.unit);
    game.put(raider, house * 1.4);
    game.until(|game| game.holdings.iter().any(|one| one.is_under_attack(game.now)));
    let weighed = game.wait(2).adventurers[0].clone();
    assert!([weighed.plan].iter().chain(&weighed.rivals).any(|plan| plan.activity == Activity::Defending));
}

#[test]
fn only_a_veteran_of_ones_own_can_be_released() {
    let mut game = Game::peopled(1, 7);
    let [own, guest] = [0, 1].map({
        let keys = game.event("reinforcements").all(|one| one.body.key);
        move |index| keys[index]
    });
    for key in [own, guest] {
        assert_eq!(game.ask(Request::Release(key)), Err(Refusal::NoVeteran(8)));
    }
    game.cheat(Cheat::Level(8)).ask(Request::Release(own)).unwrap();
    assert!(game.adventurer(own).is_none() && game.adventurer(guest).is_some());
}
