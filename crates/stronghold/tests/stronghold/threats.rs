//! Each of the twenty threats does what its row says.

use glam::Vec2;
use yvaldis_pack::{Activity, Commodity, Id, Rate, Stat};
use yvaldis_sim::{Cause, Kind, Side};
use yvaldis_stronghold::{Breed, Cheat, News, Task};

use crate::kit::{Game, assert_near};

#[test]
fn an_invasion_sends_stronger_monsters_from_the_edge_against_the_castle() {
    let mut game = Game::calm();
    let natives = game.monsters.len();
    let invaders: Vec<_> =
        game.event("monster-invasion").monsters[natives..].iter().map(|one| one.body.unit).collect();
    assert!(!invaders.is_empty());
    for &unit in &invaders {
        assert!(game.field[unit].at().length() > 85.0);
        assert_eq!(game.field[unit].fighter.level, game.monster_level(game.pack) + 3);
    }
    game.until(|game| game.field[invaders[0]].at().length() < 35.0);
}

#[test]
fn an_invasion_grows_with_the_adventurers() {
    let invaders = |adventurers| Game::peopled(adventurers, 1).event("monster-invasion").monsters.len() - 3;
    assert_eq!([invaders(0), invaders(10), invaders(30)], [2, 4, 8]);
}

#[test]
fn a_blood_moon_makes_monsters_half_again_as_strong_and_keeps_more_coming() {
    let mut game = Game::calm();
    let keeper = game.monsters[0].body.unit;
    assert_near(game.factor("blood-moon", keeper, Stat::Attack), 1.5);
    let before = game.event("blood-moon").monsters.len();
    let newcomer = game.wait(31).monsters.last().unwrap().body.unit;
    assert_eq!(game.monsters.len() + game.tally.slain as usize, before + 3);
    assert_eq!(game.field[newcomer].fighter.stacks(Id::new("blood-moon")), 1);
}

#[test]
fn an_undead_raid_raises_skeletons_and_zombies_beside_the_castle() {
    let mut game = Game::peopled(60, 1);
    for undead in ["skeleton", "zombie"]
        .map(|kind| game.event("undead-raid").creatures(kind).iter().map(|one| one.at()).collect::<Vec<_>>())
    {
        assert!(!undead.is_empty() && undead.iter().all(|at| at.length() < 31.0));
    }
}

#[test]
fn goblins_rob_a_shop_and_their_death_gives_the_gold_back() {
    let mut game = Game::calm();
    let shop = game.raise("bazaar");
    let (shop, door) = game.holding(shop).map(|one| (one.body.unit, one.at() * 1.6)).unwrap();
    let goblin = game.event("goblin-plunder").monsters.last().unwrap().body.unit;
    game.put(goblin, door);
    game.guards
        .iter()
        .map(|one| one.body.unit)
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|guard| game.put(guard, -door * 3.0));
    game.until(|game| game.monsters.iter().any(|one| one.swag > 0));
    assert!(game.health(shop) < 1.0 && game.treasury < 900 + game.tally.taxes);
    game.until(|game| game.running.is_empty() && game.creatures("goblin").is_empty());
    assert_eq!(game.treasury, 900 + game.tally.taxes);
}

#[test]
fn a_cursed_night_feeds_monsters_and_makes_cowards() {
    let mut game = Game::peopled(1, 10);
    let (keeper, hero) = (game.monsters[0].body.unit, game.adventurers[0].body.unit);
    game.skirmish().until(|game| game.field[hero].is_fighting(game.now));
    game.hurt(hero, 0.38);
    let [mut cursed, mut spared] = game.fork("cursed-night");
    assert_eq!([cursed.stat(keeper, Stat::Lifesteal), spared.stat(keeper, Stat::Lifesteal)], [0.5, 0.0]);
    let is_running = |game: &mut Game| game.wait(1).adventurers[0].plan.activity == Activity::Fleeing;
    assert!(is_running(&mut cursed) && !is_running(&mut spared));
}

#[test]
fn spies_pass_for_adventurers_and_leave_with_what_they_steal() {
    let mut game = Game::calm();
    game.guards.clear();
    let spy = game.event("spy-infiltration").spies[0].body.unit;
    assert!(matches!(game.field[spy].kind(), Kind::Hero(_)) && game.shows(&game.field[spy]));
    game.until(|game| game.spies.first().is_some_and(|spy| spy.swag > 0));
    game.see_out().wait(1);
    assert!(game.spies.is_empty() && game.field.unit(spy).is_none());
}

#[test]
fn a_guard_or_a_bounty_unmasks_a_spy() {
    let mut game = Game::calm();
    let spy = game.event("spy-infiltration").spies[0].body.clone();
    let mut watched = game.clone();
    watched.put(spy.unit, game.field[game.guards[0].body.unit].at());
    game.offer(Task::Attack(spy.key), 50);
    for game in [&game, watched.wait(1)] {
        assert_eq!((game.spies.len(), game.creatures("spy").len()), (0, 1));
    }
    assert_eq!(game.bounties[0].task, Task::Attack(game.monsters.last().unwrap().body.key));
}

/// How many it sends while its event lasts, and in as long again from a little later.
fn broods(event: &str, creature: &str) -> [usize; 2] {
    let mut game = Game::peopled(0, 1);
    let seconds = game.pack.events[Id::new(event)].duration / 5;
    assert!(game.event(event).buildings(event)[0].at().length() > 50.0);
    let sent = |game: &mut Game, seconds| {
        let first = game.monsters.last().unwrap().body.key;
        let mut keys = Vec::new();
        for _ in 0..seconds {
            game.hurt(game.seat(), 1.0);
            keys.extend(
                game.wait(1).creatures(creature).iter().map(|one| one.serial).filter(|&key| key > first),
            );
        }
        keys.sort_unstable();
        keys.dedup();
        keys.len()
    };
    let early = sent(&mut game, seconds);
    sent(&mut game, 30);
    [early, sent(&mut game, seconds)]
}

#[test]
fn a_rebel_guild_arms_rebels_and_goes_on_at_half_its_rate() {
    let [early, late] = broods("rebel-guild", "rebel");
    assert!(early >= 5 && (2..=3).contains(&late), "{early}, {late}");
}

#[test]
fn a_nest_hatches_dragons_and_goes_on_at_half_its_rate() {
    assert_eq!(broods("dragon-nest", "dragon"), [3, 1]);
}

#[test]
fn a_nest_that_is_razed_hatches_no_more_and_wins_nothing() {
    let mut game = Game::peopled(12, 12);
    let nest = game.event("dragon-nest").buildings("dragon-nest")[0].body.key;
    game.offer(Task::Attack(nest), 800);
    game.until(|game| game.holding(nest).is_none() && game.creatures("dragon").is_empty());
    let slain = game.tally.slain;
    assert!(
        game.wait(120).creatures("dragon").is_empty() && game.tally.slain == slain && game.ending.is_none()
    );
}

#[test]
fn a_sandstorm_shortens_sight_and_leaves_the_map_known() {
    let [storm, clear] = Game::calm().fork("sandstorm");
    assert!(storm.visible_cells() * 3 < clear.visible_cells());
    assert_eq!(storm.known_cells(), clear.known_cells());
}

#[test]
fn a_dense_fog_hides_what_was_explored_until_it_lifts() {
    let mut game = Game::peopled(0, 1);
    let known = game.known_cells();
    assert_eq!(game.event("dense-fog").known_cells(), game.visible_cells());
    assert!(
        game.visible_cells() < Game::calm().visible_cells()
            && !game.shows(game.unit_of(game.buildings("troll-cave")[0].body.key).unwrap())
    );
    assert_eq!(game.see_out().wait(1).known_cells(), known);
}

#[test]
fn corrosive_rain_eats_at_every_building_for_as_long_as_it_falls() {
    let mut game = Game::calm();
    let health =
        |game: &Game| game.royal(game.pack).map(|one| game.health(one.body.unit)).collect::<Vec<_>>();
    let (early, late) = (health(game.event("acid-rain").wait(10)), health(game.see_out()));
    assert!(early.iter().zip(&late).all(|(early, late)| late < early && *early < 1.0));
    assert_eq!(health(game.wait(10)), late);
}

#[test]
fn a_cursed_blade_gives_back_three_tenths_of_each_blow_and_kills_no_one() {
    let mut game = Game::peopled(1, 20);
    let hero = game.event("cursed-blade").skirmish().adventurers[0].body.unit;
    game.until(|game| game.hits().any(|hit| hit.by == Some(hero)));
    let dealt = game.hits().find(|hit| hit.by == Some(hero)).unwrap().amount;
    let curse =
        |game: &Game| game.hits().find(|hit| hit.cause == Cause::Event(Id::new("cursed-blade"))).copied();
    assert_eq!(
        curse(&game).map(|hit| (hit.unit, hit.amount + hit.absorbed)),
        Some((hero, (dealt * 0.3).round()))
    );
    game.events.clear();
    game.hurt(hero, 0.01);
    game.until(|game| game.field.unit(hero).is_none_or(|hero| !hero.is_alive()) || game.running.is_empty());
    let is_fatal = |event: &_| {
        matches!(
            event,
            yvaldis_stronghold::Event::Field(yvaldis_sim::Event::Died { cause: Cause::Event(_), .. })
        )
    };
    assert!(!game.events.iter().any(is_fatal));
}

#[test]
fn an_earthquake_cracks_every_building_and_fells_none() {
    let mut game = Game::calm();
    game.event("earthquake");
    assert_eq!(game.field[game.seat()].fighter.health, 5000.0 - 140.0);
    assert!(game.royal(game.pack).all(|one| game.health(one.body.unit) < 1.0));
    (0..40).for_each(|_| _ = game.event("earthquake"));
    assert_eq!((game.royal(game.pack).count(), game.ending), (3, None));
}

#[test]
fn a_traitor_keeps_their_name_and_level_and_attacks() {
    let mut game = Game::peopled(1, 9);
    let person = game.adventurers[0].person.clone();
    let traitor = game.event("traitor").monsters.last().unwrap().clone();
    assert!(
        game.adventurers.is_empty() && matches!(&traitor.breed, Breed::Turncoat(same) if *same == person)
    );
    assert_eq!(game.field[traitor.body.unit].side, Side::Beasts);
    game.until(|game| game.hits().any(|hit| hit.by == Some(traitor.body.unit)));
}

#[test]
fn inflation_raises_the_rulers_prices_and_the_adventurers() {
    let mut game = Game::peopled(1, 1);
    game.temper("ambitious").raise("apothecary");
    let paid = game.fork("inflation").map(|mut game| {
        let price = game.price(game.pack, game.entry("forge"));
        game.until(|game| game.adventurers[0].gold < 30);
        (price, 30 - game.adventurers[0].gold)
    });
    assert_eq!(paid, [(420, 30), (280, 20)]);
}

#[test]
fn a_mana_seal_halves_the_attack_of_mages_alone() {
    let game = Game::peopled(6, 5);
    for one in &game.adventurers {
        let is_mage = one.person.class.as_str() == "mage";
        assert_near(game.factor("mana-seal", one.body.unit, Stat::Attack), if is_mage { 0.5 } else { 1.0 });
    }
}

#[test]
fn a_soul_curse_takes_health_healing_and_learning() {
    let game = Game::peopled(1, 20);
    assert_near(game.factor("soul-curse", game.adventurers[0].body.unit, Stat::Health), 0.75);
    let [mut cursed, mut spared] = game.fork("soul-curse");
    assert!(cursed.recovery() < 0.7 * spared.recovery());
    assert_eq!(cursed.rates[Rate::Experience], 0.5);
}

#[test]
fn corrosion_takes_a_rank_of_gear_from_everyone() {
    let mut game = Game::peopled(3, 5);
    let attack = game.event("holy-arsenal").unit(0).fighter.stat(Stat::Attack);
    game.event("holy-arsenal").event("gear-corrosion");
    assert_eq!(
        (game.all(|one| one.person.rank(Commodity::Gear)), game.unit(0).fighter.stat(Stat::Attack)),
        (vec![1; 3], attack)
    );
}

#[test]
fn a_memory_wipe_resets_training_and_nothing_else() {
    let mut game = Game::peopled(2, 5);
    game.adventurers
        .iter_mut()
        .for_each(|one| one.person.ranks = [(Commodity::Skill, 4), (Commodity::Gear, 2)].into());
    let haste = game.cheat(Cheat::Level(5)).unit(0).fighter.stat(Stat::Haste);
    assert!(game.event("memory-wipe").unit(0).fighter.stat(Stat::Haste) < haste);
    assert_eq!(
        game.all(|one| (
            one.person.rank(Commodity::Skill),
            one.person.rank(Commodity::Gear),
            one.person.level
        )),
        [(0, 2, 5); 2]
    );
}

#[test]
fn some_deserters_leave_and_are_named() {
    let mut game = Game::peopled(10, 1);
    let gone = game.event("deserters").chronicle[0].names.clone();
    assert_eq!((gone.len(), game.adventurers.len()), (2, 8));
    assert!(game.adventurers.iter().all(|one| !gone.contains(&one.person.name)));
    assert!(game.news().any(
        |news| matches!(news, News::Touched { spots, .. } if spots.len() == 2 && spots[0] != Vec2::ZERO)
    ));
}
