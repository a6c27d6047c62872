//! Each of the fifteen boons does what its row says.

use glam::Vec2;
use yvaldis_pack::{Commodity, Rate, Stat};
use yvaldis_stronghold::{Cheat, Event, News};

use crate::kit::{Game, assert_near};

#[test]
fn a_rain_of_treasure_drops_chests_in_plain_sight_all_the_while() {
    let mut game = Game::calm();
    let first = game.event("treasure-rain").chests.len();
    assert!(first > 0 && game.see_out().chests.len() == 6 * first);
    assert!(game.chests.iter().all(|chest| game.fog.is_known(chest.at)));
}

#[test]
fn a_tax_rise_takes_thirty_parts_for_twenty_and_leaves_the_tithe_alone() {
    let [mut raised, mut usual] = Game::calm().fork("tax-rise");
    assert_eq!([raised.wait(15).income, usual.wait(15).income], [60, 40]);
    let tithes = |game: &mut Game| {
        game.wait(200)
            .events
            .iter()
            .filter(|event| matches!(event, Event::Tithe(_)))
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(tithes(&mut raised), [const { Event::Tithe(16) }; 3]);
    assert_eq!(tithes(&mut usual).len(), 3);
}

#[test]
fn a_building_frenzy_takes_two_fifths_off() {
    let left = Game::calm().fork("building-frenzy").map(|mut game| (game.build("forge"), game.treasury).1);
    assert_eq!(left, [900 - 168, 900 - 280]);
}

#[test]
fn a_temple_blessing_doubles_a_cure() {
    let [mut blessed, mut usual] = Game::peopled(1, 5).fork("temple-blessing");
    assert!(blessed.recovery() > 1.7 * usual.recovery());
}

/// What six adventurers of level 29 have learnt by the first kill. Three are there, and three far off.
fn lessons(event: &str) -> [Game; 2] {
    let mut game = Game::peopled(6, 29);
    game.skirmish().all(|one| one.body.unit)[3..].iter().for_each(|&unit| game.put(unit, Vec2::X * 80.0));
    game.fork(event).map(|mut game| {
        game.until(|game| game.experience() > 0.0);
        game
    })
}

#[test]
fn double_experience_is_double() {
    let [doubled, usual] = lessons("double-xp");
    assert_near(doubled.experience(), 2.0 * usual.experience());
}

#[test]
fn shared_wisdom_teaches_those_who_were_not_there() {
    let [shared, usual] = lessons("shared-wisdom");
    assert_eq!(usual.adventurers[5].experience, 0.0);
    assert_near(shared.adventurers[5].experience, usual.experience() / 4.0);
}

#[test]
fn a_wave_of_recruits_fills_a_guild_four_times_as_fast() {
    let mut game = Game::calm();
    game.raise("mages-guild");
    let [eager, usual] =
        game.fork("recruitment-wave").map(|mut game| game.until(|game| game.adventurers.len() == 3));
    assert!((3.5..4.5).contains(&(usual / eager)), "{usual} s against {eager} s");
}

#[test]
fn the_war_god_strengthens_adventurers_and_no_one_else() {
    let game = Game::peopled(1, 5);
    let units = [game.adventurers[0].body.unit, game.guards[0].body.unit, game.monsters[0].body.unit];
    assert_eq!(
        units.map(|unit| (10.0 * game.factor("war-gods-descent", unit, Stat::Attack)).round()),
        [14.0, 10.0, 10.0]
    );
}

#[test]
fn an_iron_fortress_hardens_people_and_walls() {
    let game = Game::peopled(1, 5);
    for unit in [game.adventurers[0].body.unit, game.guards[0].body.unit, game.seat()] {
        assert_near(game.factor("iron-fortress", unit, Stat::Defence), 1.5);
    }
    let [iron, stone] = game.fork("iron-fortress").map(|mut game| {
        game.event("earthquake");
        1.0 - game.health(game.seat())
    });
    assert_near(iron, 0.7 * stone);
}

#[test]
fn marching_orders_lengthen_every_stride() {
    let [brisk, usual] = Game::peopled(1, 1).fork("marching-orders").map(|mut game| {
        game.put(game.adventurers[0].body.unit, Vec2::X * 35.0);
        game.wait(2).unit(0).moved.length()
    });
    assert!(usual > 0.0);
    assert_near(brisk, 1.5 * usual);
}

#[test]
fn under_a_lucky_star_far_more_monsters_leave_chests() {
    let mut game = Game::peopled(60, 25);
    (0..8).for_each(|_| _ = game.skirmish());
    let [lucky, usual] = game.fork("lucky-star").map(|mut game| {
        let opened = game.wait(30).news().filter(|news| matches!(news, News::Looted { .. })).count();
        (opened + game.chests.len()) as f32 / game.tally.slain as f32
    });
    assert!((0.3..0.5).contains(&lucky) && usual < 0.12, "{lucky} against {usual}");
}

#[test]
fn a_black_market_sells_relics_untaxed_and_packs_up() {
    let mut game = Game::peopled(1, 5);
    game.adventurers[0].gold = 60;
    assert_eq!(game.event("black-market").see_out().adventurers[0].person.rank(Commodity::Relic), 1);
    assert!(game.unit(0).fighter.stat(Stat::Lifesteal) > 0.0 && game.buildings("black-market").is_empty());
    assert_eq!(game.tally.taxes, Game::calm().wait(60).tally.taxes);
}

#[test]
fn reinforcements_come_stronger_and_go_home() {
    let mut game = Game::peopled(5, 4);
    assert_eq!(game.event("reinforcements").all(|one| one.person.level)[5..], [6; 3]);
    assert_eq!(game.see_out().wait(1).adventurers.len(), 5);
}

#[test]
fn a_forge_blessing_sharpens_every_weapon() {
    let game = Game::peopled(1, 5);
    let [blessed, usual] = game.fork("forge-blessing");
    for unit in [game.adventurers[0].body.unit, game.guards[0].body.unit, game.seat()] {
        assert_near(blessed.stat(unit, Stat::Attack), 1.1 * usual.stat(unit, Stat::Attack));
        assert_near(blessed.stat(unit, Stat::Critical) - usual.stat(unit, Stat::Critical), 0.35);
    }
}

#[test]
fn a_time_warp_hastens_masons_and_fighters_and_no_monster() {
    let mut game = Game::peopled(1, 5);
    let forge = game.cheat(Cheat::Treasury(999)).build("forge");
    let [mut warped, mut usual] = game.fork("time-warp");
    assert_eq!(
        [game.seat(), game.monsters[0].body.unit].map(|unit| warped.stat(unit, Stat::Haste)),
        [0.5, 0.0]
    );
    assert_eq!(warped.rates[Rate::Recruiting], 2.0);
    let rise = |game: &mut Game| game.until(|game| game.holding(forge).unwrap().rank == 1).ceil();
    assert_eq!([rise(&mut warped), rise(&mut usual)], [9.0, 18.0]);
}
