//! Building, upgrading, repairing, taxes, and the ways that are always left open.

use glam::Vec2;
use yvaldis_pack::{Id, Stat, testing};
use yvaldis_sim::{March, Pillar};
use yvaldis_stronghold::{Cheat, Refusal, Reign, Request};

use crate::kit::{Game, assert_near};

#[test]
fn a_building_is_paid_for_rises_and_only_then_yields() {
    let mut game = Game::calm();
    game.wait(10);
    let house = game.build("house");
    assert_eq!(game.treasury, 900 - 144);
    assert_eq!((game.wait(5).income, game.holding(house).unwrap().rank), (40, 0));
    let unit = game.holding(house).unwrap().body.unit;
    assert!((0.3..0.9).contains(&game.health(unit)));
    assert_eq!((game.wait(15).income, game.holding(house).unwrap().rank, game.health(unit)), (50, 1, 1.0));
}

#[test]
fn a_building_that_cannot_be_placed_or_paid_for_says_why_and_costs_nothing() {
    let mut game = Game::calm();
    let (lake, lair) =
        (game.pack.islands[Id::new("amberfield")].lakes[0].at.into(), game.buildings("troll-cave")[0].at());
    let build = |game: &mut Game, building, at| game.ask(Request::Build(Id::new(building), at));
    let plot = game.plot("forge");
    assert_eq!(build(&mut game, "forge", Vec2::X * 99.0), Err(Refusal::OffMap));
    assert_eq!(build(&mut game, "forge", lake), Err(Refusal::Unexplored));
    assert_eq!(build(&mut game, "forge", Vec2::X * 11.0), Err(Refusal::BlocksTheWay(Id::new("castle"))));
    assert_eq!(build(&mut game, "crypt", plot), Err(Refusal::CannotBuild));
    assert_eq!(build(game.cheat(Cheat::Reveal), "forge", lake), Err(Refusal::GroundTaken));
    let mut round_the_lair = (0..40_u8).map(|step| lair + Vec2::from_angle(step.into()) * 18.0);
    assert!(
        round_the_lair.any(|at| game.survey(game.pack, game.entry("house"), at) == Err(Refusal::NearLair))
    );
    assert_eq!(game.treasury, 900);
    assert_eq!(build(game.cheat(Cheat::Treasury(200)), "forge", plot), Err(Refusal::TreasuryShort(80)));
    assert_eq!((game.treasury, game.royal(game.pack).count()), (200, 3));
}

#[test]
fn an_upgrade_strengthens_a_tower_and_the_third_rank_waits_for_the_castle() {
    let mut game = Game::calm();
    let (tower, seat) = (game.cheat(Cheat::Treasury(9999)).raise("arrow-tower"), game.holdings[0].body.key);
    let attack = |game: &Game| game.unit_of(tower).unwrap().fighter.stat(Stat::Attack);
    let before = attack(&game);
    game.ask(Request::Upgrade(tower)).unwrap();
    assert_eq!(game.ask(Request::Upgrade(tower)), Err(Refusal::WorksUnderWay));
    assert!(attack(game.wait(16)) > 1.5 * before);
    assert_eq!(game.ask(Request::Upgrade(tower)), Err(Refusal::NeedsSeat));
    game.ask(Request::Upgrade(seat)).unwrap();
    game.wait(46).ask(Request::Upgrade(tower)).unwrap();
    assert_eq!(game.wait(21).ask(Request::Upgrade(tower)), Err(Refusal::TopRank));
    assert!(game.guards.iter().all(|guard| game.field[guard.body.unit].fighter.level == 11));
}

#[test]
fn a_repair_costs_by_the_harm_and_takes_time() {
    let mut game = Game::calm();
    let (key, seat) = (game.holdings[0].body.key, game.seat());
    assert_eq!(game.ask(Request::Repair(key)), Err(Refusal::Undamaged));
    game.hurt(seat, 0.6);
    assert_near(game.wait(14).health(seat), 0.6);
    game.ask(Request::Repair(key)).unwrap();
    assert_eq!(game.treasury, 900 - 200);
    assert_near(game.wait(12).health(seat), 0.8);
    assert_eq!(game.wait(13).health(seat), 1.0);
}

#[test]
fn demolishing_frees_the_ground_but_never_of_the_castle_or_a_lair() {
    let mut game = Game::calm();
    let (plot, forge) = (game.plot("forge"), game.build("forge"));
    game.ask(Request::Demolish(forge)).unwrap();
    assert_eq!(game.plot("forge"), plot);
    assert_eq!(game.ask(Request::Demolish(game.holdings[0].body.key)), Err(Refusal::KeepTheSeat));
    assert_eq!(game.ask(Request::Demolish(game.buildings("troll-cave")[0].body.key)), Err(Refusal::NotYours));
}

#[test]
fn a_tower_shoots_once_it_is_built() {
    let mut game = Game::calm();
    let tower = game.build("arrow-tower");
    let (tower, at) = game.holding(tower).map(|one| (one.body.unit, one.at())).unwrap();
    let shots = |game: &mut Game| {
        game.put(game.monsters[0].body.unit, at * 1.5);
        game.wait(3).hits().filter(|hit| hit.by == Some(tower)).count()
    };
    assert_eq!(shots(game.wait(3)), 0);
    assert!(shots(game.wait(7)) > 0);
}

#[test]
fn a_post_replaces_its_guards_and_they_go_for_what_comes_near() {
    let mut game = Game::calm();
    let post = game.raise("guard-post");
    let fallen = game.wait(51).guards.pop().unwrap();
    game.field.remove(fallen.body.unit);
    assert_eq!((game.residents(post), game.wait(26).residents(post)), (1, 2));
    let guard = game.guards.last().unwrap().body.unit;
    game.event("undead-raid").until(|game| game.hits().any(|hit| hit.by == Some(guard)));
}

/// Walks a unit that takes no other orders, and fails if it stops short or sets foot in anything.
#[track_caller]
fn walk(game: &Game, from: Vec2, to: Vec2) {
    let (mut field, walker) = (game.field.clone(), game.guards[0].body.unit);
    let others: Vec<_> = field.units().map(|(id, _)| id).filter(|&id| id != walker).collect();
    others.into_iter().for_each(|id| _ = field.remove(id));
    let (from, goal) = (field.pillars.clear_of(from), field.pillars.clear_of(to));
    field.teleport(game.pack, walker, from, &mut Vec::new());
    field[walker].march(March { goal, ..March::default() });
    for _ in 0..40 + 8 * from.distance(goal) as u32 {
        field.step(game.pack, [], &mut Vec::new());
        assert_eq!(field.pillars.touching(Pillar { centre: field[walker].at(), radius: 0.2 }), None);
    }
    assert!(
        field[walker].at().distance(goal) < 1.0,
        "from {from} to {goal}, it stops at {}",
        field[walker].at()
    );
}

#[test]
fn a_pass_that_is_built_across_can_still_be_walked() {
    let mut game = Game::peopled(0, 1);
    let lakes = &game.pack.islands[Id::new("amberfield")].lakes;
    let pairs =
        lakes.iter().flat_map(|one| lakes.iter().map(move |other| [one.at, other.at].map(Vec2::from)));
    let [west, east] = pairs.filter(|[a, b]| a != b).min_by_key(|[a, b]| a.distance(*b) as u32).unwrap();
    let (middle, through) = (west.midpoint(east), (east - west).perp().normalize());
    for (row, step) in (-8..=8_i8).flat_map(|row| (0..=100_u8).map(move |step| (row, step))) {
        let at = west.lerp(east, f32::from(step) / 100.0) + through * f32::from(row);
        _ = game.cheat(Cheat::Treasury(u32::MAX)).ask(Request::Build(Id::new("arrow-tower"), at));
    }
    assert!(game.buildings("arrow-tower").len() >= 3);
    walk(&game, middle - through * 20.0, middle + through * 20.0);
}

#[test]
fn a_castle_cannot_be_walled_in() {
    let mut game = Game::peopled(0, 1);
    for step in 0..3000_u16 {
        let at = Vec2::from_angle(f32::from(step) * 0.05) * (10.0 + f32::from(step) / 130.0);
        _ = game.cheat(Cheat::Treasury(u32::MAX)).ask(Request::Build(Id::new("arrow-tower"), at));
    }
    assert_eq!(game.royal(game.pack).count(), 60);
    for bearing in (0..12_u8).map(|step| Vec2::from_angle(step.into())) {
        walk(&game, bearing * 70.0, -bearing * 8.0);
        walk(&game, bearing * 8.0, bearing.perp() * 70.0);
    }
}

#[test]
fn every_map_can_be_crossed_and_no_walker_enters_deep_water() {
    let pack = testing::pack();
    for kingdom in pack.kingdoms.iter() {
        let game = Game { pack, reign: Reign::new(pack, kingdom, 1), events: Vec::new() };
        (0..30_u8)
            .map(|step| Vec2::from_angle(step.into()) * 95.0)
            .for_each(|rim| walk(&game, rim, rim.perp() * 0.8));
        let grid = (-100..=100_i8).flat_map(|z| (-100..=100_i8).map(move |x| Vec2::new(x.into(), z.into())));
        let mut open =
            grid.filter(|&at| at.length() <= kingdom.radius && game.field.pillars.clear_of(at) == at);
        assert_eq!(open.find(|&at| !pack.land(kingdom.island).ground.bears(at)), None, "{}", kingdom.id);
    }
}

#[test]
fn whoever_stands_on_a_plot_steps_aside() {
    let mut game = Game::calm();
    let (plot, guard) = (game.plot("forge"), game.guards[0].body.unit);
    game.put(guard, plot);
    game.build("forge");
    assert!(game.field[guard].at().distance(plot) > 3.0);
}
