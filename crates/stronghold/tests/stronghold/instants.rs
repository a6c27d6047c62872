//! Each of the fourteen instants does what its row says.

use std::collections::BTreeMap;

use yvaldis_pack::{Commodity, Stat, testing};
use yvaldis_stronghold::Cheat;

use crate::kit::{Game, assert_near, calm};

/// Adventurers of levels 1 to 6, each with a purse and gear of their own.
fn motley(seed: u64) -> Game {
    let mut game = Game::of(calm(), seed);
    for level in (1..=6).rev() {
        let last = game.cheat(Cheat::Adventurers(1)).adventurers.last_mut().unwrap();
        (last.person.level, last.gold, last.person.ranks) =
            (level, 10 * level, [(Commodity::Gear, level)].into());
    }
    game.reload();
    game
}

/// For each twist of an event, a reign just before it and just after.
fn twists(event: &str) -> BTreeMap<String, [Game; 2]> {
    let forks = (0..24).map(|seed| motley(seed).fork(event));
    forks.map(|[after, before]| (after.chronicle[0].twist.clone().unwrap().0, [before, after])).collect()
}

fn sorted(mut figures: Vec<u32>) -> Vec<u32> {
    figures.sort_unstable();
    figures
}

#[test]
fn a_mutation_makes_one_monster_far_stronger_for_good() {
    let [mut after, before] = Game::calm().fork("elite-mutation");
    let health = |game: &Game| {
        sorted(game.monsters.iter().map(|one| game.stat(one.body.unit, Stat::Health) as u32).collect())
    };
    let (usual, mutated) = (health(&before), health(after.reload()));
    assert!(mutated[..2] == usual[..2] && mutated[2] > 3 * usual[2]);
}

#[test]
fn a_wanderer_joins_for_good() {
    let mut game = Game::peopled(20, 3);
    assert_eq!(game.event("wandering-adventurer").wait(100).all(|one| one.person.level)[20..], [4]);
}

#[test]
fn the_wheel_of_fortune_turns_for_good_and_for_ill() {
    let twists = twists("wheel-of-fortune");
    let change = |twist: &str, figure: fn(&Game) -> u32| {
        let [before, after] = &twists[twist];
        i64::from(figure(after)) - i64::from(figure(before))
    };
    assert_eq!(change("twist-windfall", |game| game.treasury), 480);
    assert_eq!(change("twist-embezzlement", |game| game.treasury), -320);
    assert_eq!(change("twist-largesse", |game| game.adventurers[0].gold), 80);
    assert_eq!(change("twist-ambush", |game| game.monsters.len() as u32), 2);
}

#[test]
fn one_hero_awakens_far_stronger_for_good() {
    let [mut after, before] = Game::peopled(4, 2).fork("heros-awakening");
    let hero = after.wait(200).reload().adventurers.iter().position(|one| one.person.level == 5).unwrap();
    assert_eq!(sorted(after.all(|one| one.person.level)), [2, 2, 2, 5]);
    assert!(after.unit(hero).fighter.stat(Stat::Attack) > 2.0 * before.unit(hero).fighter.stat(Stat::Attack));
}

#[test]
fn a_treasure_map_shows_every_chest() {
    let [after, before] = Game::of(testing::pack(), 1).fork("treasure-map");
    let hidden = |game: &Game| game.chests.iter().filter(|chest| !game.fog.is_known(chest.at)).count();
    assert!(hidden(&before) >= 8 && hidden(&after) == 0 && after.known_cells() < 1000);
}

#[test]
fn entwined_fates_bind_pairs_in_one_of_three_ways() {
    let twists = twists("entwined-fates");
    let [before, after] = &twists["twist-exchange"];
    let place_of =
        |index| (0..6).position(|other| before.unit(other).at() == after.unit(index).at()).unwrap();
    assert!((0..6).all(|index| place_of(index) != index && place_of(place_of(index)) == index));

    let [before, after] = &twists["twist-tutelage"];
    let gains: Vec<_> = (0..6)
        .map(|index| after.adventurers[index].person.level - before.adventurers[index].person.level)
        .collect();
    assert_eq!(gains.iter().filter(|&&gain| gain > 0).count(), 3);

    let [_, after] = &twists["twist-fellowship"];
    let gear = sorted(after.all(|one| one.person.rank(Commodity::Gear)));
    assert!(
        gear.chunks(2).all(|pair| pair[0] == pair[1]) && after.all(|one| one.gold).iter().sum::<u32>() == 210
    );
}

#[test]
fn a_holy_arsenal_gives_everyone_a_rank_of_gear() {
    let game = Game::peopled(3, 5);
    game.adventurers
        .iter()
        .for_each(|one| assert_near(game.factor("holy-arsenal", one.body.unit, Stat::Attack), 1.06));
}

#[test]
fn a_golden_age_fills_every_till_for_the_taxman() {
    let mut game = Game::calm();
    assert!(game.event("golden-age").royal(calm()).all(|one| one.till == 100));
    assert_eq!(game.wait(15).income, 40 + 60);
}

#[test]
fn a_scattering_flings_everyone_somewhere_they_can_stand() {
    let [after, before] = Game::peopled(30, 1).fork("scattering");
    let spread = |game: &Game| (0..30).map(|index| game.unit(index).at().length()).sum::<f32>();
    assert!(spread(&after) > 2.0 * spread(&before));
    for at in (0..30).map(|index| after.unit(index).at()) {
        assert!(at.length() <= 100.0 && after.field.pillars.clear_of(at) == at);
    }
}

#[test]
fn fortification_makes_every_building_whole() {
    let mut game = Game::calm();
    game.event("earthquake").event("fortification");
    assert!(game.royal(game.pack).all(|one| game.health(one.body.unit) == 1.0));
}

#[test]
fn the_fountain_of_life_makes_every_adventurer_whole() {
    let mut game = Game::peopled(3, 5);
    let units = game.all(|one| one.body.unit);
    units.iter().for_each(|&unit| game.hurt(unit, 0.1));
    assert!(units.iter().all(|&unit| game.clone().event("fountain-of-life").health(unit) == 1.0));
}

#[test]
fn the_roulette_spreads_stats_anew_and_keeps_each_total() {
    let [after, before] = Game::peopled(6, 5).fork("stat-roulette");
    assert_eq!(after.all(|one| one.person.gifts.values().sum::<u32>()), [20; 6]);
    assert!(
        (0..6)
            .filter(|&index| after.unit(index).fighter.stats() != before.unit(index).fighter.stats())
            .count()
            >= 5
    );
}

#[test]
fn a_shuffle_deals_the_same_levels_to_others() {
    let [after, before] = motley(1).fork("level-shuffle");
    assert_eq!(sorted(after.all(|one| one.person.level)), [1, 2, 3, 4, 5, 6]);
    assert!((0..6).all(|index| after.unit(index).fighter.level != before.unit(index).fighter.level));
}

#[test]
fn a_clone_is_the_same_person_in_another_body() {
    let mut game = motley(1);
    let double = game.event("clone").adventurers[6].clone();
    let twins: Vec<_> = game.adventurers[..6].iter().filter(|one| one.person == double.person).collect();
    assert_eq!(twins.len(), 1);
    assert_eq!(game.field[twins[0].body.unit].fighter.stats(), game.field[double.body.unit].fighter.stats());
}
