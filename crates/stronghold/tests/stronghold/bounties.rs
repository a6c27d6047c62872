//! Bounties are weighed against distance and danger, and paid once.

use glam::Vec2;
use yvaldis_pack::{Activity, Motive};
use yvaldis_stronghold::{Refusal, Request, Task};

use crate::kit::Game;

fn purses(game: &Game) -> u32 {
    game.all(|one| one.gold).iter().sum()
}

#[test]
fn the_first_to_reach_a_flag_is_paid_for_exploring() {
    let mut game = Game::peopled(1, 1);
    game.offer(Task::Explore(Vec2::Y * 45.0), 100);
    assert_eq!(game.wait(2).adventurers[0].plan.motive, Motive::Gold);
    game.until(|game| game.bounties.is_empty());
    assert_eq!(purses(&game), 30 + 100);
}

#[test]
fn of_two_equal_bounties_the_nearer_is_taken_unless_the_other_is_raised() {
    let mut game = Game::peopled(1, 1);
    game.put(game.adventurers[0].body.unit, Vec2::X * 12.0);
    let away = -game.buildings("troll-cave")[0].at().normalize();
    let [near, far] = [40.0, 90.0].map(|distance| game.offer(Task::Explore(away * distance), 60));
    let weighed = game.wait(2).adventurers[0].clone();
    assert_eq!(
        (weighed.plan.about, weighed.rivals[0].about, weighed.rivals[0].motive),
        (Some(near), Some(far), Motive::TooFar)
    );
    game.ask(Request::Raise(far, 600)).unwrap();
    assert_eq!(game.wait(2).adventurers[0].plan.about, Some(far));
}

#[test]
fn no_gold_sends_a_novice_against_trolls_and_they_say_why() {
    let mut game = Game::peopled(1, 1);
    let bounty = game.offer(Task::Attack(game.buildings("troll-cave")[0].body.key), 5000);
    let weighed = game.temper("greedy").wait(4).adventurers[0].clone();
    assert_eq!(weighed.plan.activity, Activity::Idling);
    assert!(
        weighed.rivals.iter().any(|plan| (plan.about, plan.motive) == (Some(bounty), Motive::TooDangerous))
    );
}

#[test]
fn a_lair_is_left_alone_until_a_bounty_is_put_on_it() {
    let mut game = Game::peopled(4, 4);
    let guild = game.event("rebel-guild").buildings("rebel-guild")[0].body.key;
    assert_eq!(game.clone().wait(60).unit_of(guild).map(|unit| unit.fighter.health_share()), Some(1.0));
    game.offer(Task::Attack(guild), 500);
    game.until(|game| game.holding(guild).is_none());
    assert!(game.bounties.is_empty() && purses(&game) > 500 + 300);
}

#[test]
fn a_defence_is_paid_out_over_its_minute() {
    let mut game = Game::peopled(1, 1);
    game.offer(Task::Defend(Vec2::Y * 20.0), 200);
    assert!((80..140).contains(&game.wait(35).bounties[0].gold));
    assert!(game.until(|game| game.bounties.is_empty()) < 40.0 && purses(&game) == 30 + 200);
}

#[test]
fn a_small_bounty_draws_a_few_and_a_large_one_more() {
    let [few, more] = [100, 1000].map(|gold| {
        let mut game = Game::peopled(30, 3);
        let bounty = game.offer(Task::Defend(Vec2::Y * 20.0), gold);
        game.wait(10).takers(bounty).count()
    });
    assert!((1..8).contains(&few) && more > 2 * few, "{few}, {more}");
}

#[test]
fn withdrawing_gives_all_back_unless_someone_has_set_out() {
    let mut game = Game::peopled(1, 1);
    for (seconds, refund) in [(0, 100), (2, 50)] {
        let bounty = game.offer(Task::Explore(Vec2::Y * 60.0), 100);
        let before = game.wait(seconds).treasury;
        game.ask(Request::Withdraw(bounty)).unwrap();
        assert_eq!(
            (game.treasury - before, game.ask(Request::Withdraw(bounty))),
            (refund, Err(Refusal::Gone))
        );
    }
}

#[test]
fn a_bounty_that_guards_earn_goes_back_to_the_treasury() {
    let mut game = Game::calm();
    let undead = game.event("undead-raid").monsters.last().unwrap().body.key;
    game.offer(Task::Attack(undead), 100);
    game.until(|game| game.bounties.is_empty());
    assert_eq!(game.treasury, 900 + 100 + game.tally.taxes);
}

#[test]
fn a_bad_bounty_says_why_and_costs_nothing() {
    let mut game = Game::calm();
    let (hidden, own) = (game.buildings("troll-cave")[0].body.key, game.holdings[0].body.key);
    let here = Task::Explore(Vec2::X * 20.0);
    for (task, gold, why) in [
        (here, 5, Refusal::BountyTooSmall(25)),
        (here, u32::MAX, Refusal::TreasuryShort(u32::MAX - 900)),
        (Task::Defend(Vec2::X * 1e30), 50, Refusal::OffMap),
        (Task::Attack(hidden), 50, Refusal::NoEnemy),
        (Task::Attack(own), 50, Refusal::NoEnemy),
    ] {
        assert_eq!((game.ask(Request::Offer(task, gold)), game.treasury), (Err(why), 900));
    }
    (0..16).for_each(|_| _ = game.offer(here, 25));
    assert_eq!(game.ask(Request::Offer(here, 25)), Err(Refusal::TooManyBounties(16)));
}
