//! Lairs press harder with time, and a reign is won or lost.

use yvaldis_pack::{Id, testing};
use yvaldis_stronghold::{Cheat, Ending, Event, News, Refusal, Request, Task};

use crate::kit::Game;

#[test]
fn raids_grow_larger_and_their_monsters_stronger() {
    let mut game = Game::of(testing::pack(), 1);
    let mut raiders = |seconds| {
        let first = game.monsters.iter().map(|one| one.body.key).max().unwrap();
        let mut levels = std::collections::BTreeMap::new();
        for _ in 0..seconds {
            game.hurt(game.seat(), 1.0);
            levels.extend(
                game.wait(1)
                    .creatures("valley-wolf")
                    .iter()
                    .filter(|one| one.serial > first)
                    .map(|one| (one.serial, one.fighter.level)),
            );
        }
        (levels.len(), levels.into_values().max().unwrap())
    };
    let (early, late) = (raiders(450), raiders(450));
    assert!(late.0 > 2 * early.0 && late.1 > early.1, "{early:?}, {late:?}");
}

#[test]
fn a_lair_is_hidden_until_it_is_found_and_each_reign_spreads_them_anew() {
    let [mut game, other] = [1, 2].map(|seed| Game::of(testing::pack(), seed));
    assert_ne!(game.buildings("crypt")[0].at(), other.buildings("crypt")[0].at());
    let shown = |game: &Game| {
        game.field
            .units()
            .filter(|(_, unit)| unit.side == yvaldis_sim::Side::Beasts && game.shows(unit))
            .count()
    };
    assert_eq!(shown(&game), 0);
    assert!(shown(game.cheat(Cheat::Reveal)) > 5);
    assert_eq!(game.news().filter(|news| matches!(news, News::Found { .. })).count(), 5);
}

#[test]
fn a_lair_that_is_stormed_breeds_faster_and_its_fall_wakes_the_others() {
    let mut game = Game::of(testing::pack(), 1);
    game.cheat(Cheat::Adventurers(3)).cheat(Cheat::Level(20)).cheat(Cheat::Reveal);
    let (den, door) = game.buildings("wolf-den").first().map(|one| (one.body.key, one.at() * 0.9)).unwrap();
    let (wolves, trolls) = (game.monsters.last().unwrap().body.key, game.creatures("stone-troll").len());
    game.all(|one| one.body.unit).into_iter().for_each(|unit| game.put(unit, door));
    game.offer(Task::Attack(den), 900);
    let (mut stormed, unit) = (game.clone(), game.holding(den).unwrap().body.unit);
    for _ in 0..60 {
        stormed.wait(1).hurt(unit, 1.0);
    }
    assert!(
        stormed.tally.slain as usize
            + stormed.creatures("valley-wolf").iter().filter(|one| one.serial > wolves).count()
            > 3
    );
    assert!(game.until(|game| game.holding(den).is_none()) < 200.0);
    assert!(game.wait(6).creatures("stone-troll").len() > trolls);
}

#[test]
fn razing_the_last_lair_wins_and_stops_the_reign() {
    let mut game = Game::of(testing::pack(), 1);
    game.cheat(Cheat::Adventurers(40)).cheat(Cheat::Level(25)).cheat(Cheat::Reveal);
    while let Some(lair) = game.holdings.iter().find(|one| one.is_rooted()).map(|one| one.body.key) {
        assert_eq!(game.ending, None);
        game.offer(Task::Attack(lair), 3000);
        game.until(|game| game.holding(lair).is_none());
    }
    let end = game.now;
    assert_eq!((game.wait(5).now, game.ending), (end, Some(Ending::Won)));
    assert!(game.events.contains(&Event::Ended(Ending::Won)));
}

#[test]
fn losing_the_castle_ends_the_reign_and_it_stays_ended() {
    let mut game = Game::calm();
    game.hurt(game.seat(), 0.001);
    let raider = game.event("elite-mutation").monsters.last().unwrap().body.unit;
    game.put(raider, glam::Vec2::Y);
    game.until(|game| game.ending.is_some());
    assert_eq!(game.reload().ending, Some(Ending::Lost));
    assert_eq!(game.ask(Request::Build(Id::new("house"), glam::Vec2::X * 20.0)), Err(Refusal::ReignOver));
}
