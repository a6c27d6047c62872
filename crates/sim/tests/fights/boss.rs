//! A field boss's figures, and how it chooses and paces its blows.

use yvaldis_pack::{Effect, Id, Seconds, Shape, Stat, Ticks, testing};
use yvaldis_sim::{Cause, Event, Order, Telegraph, UnitId, scenario::Scenario};

fn face_to_face(field: &mut Scenario) -> (UnitId, UnitId) {
    (field.sturdy_hero("warrior", [0.0, 0.0]), field.boss("alpha-wolf", [3.0, 0.0]))
}

/// Takes the boss to just above half, and lets the hero land the blow that tips it over.
fn into_second_phase(field: &mut Scenario, hero: UnitId, boss: UnitId) {
    field[boss].fighter.health = field[boss].fighter.stat(Stat::Health) / 2.0 + 1.0;
    field.order(hero, Order::Attack(Some(boss))).until(|field| field[boss].brain().unwrap().second_phase);
    field.order(hero, Order::Target(None)).until_impact();
    field.log.clear();
}

fn telegraphs(field: &Scenario) -> Vec<Telegraph> {
    let warned = |event: &Event| if let Event::Warned(telegraph) = event { Some(*telegraph) } else { None };
    field.events().filter_map(warned).collect()
}

fn damage_by(field: &Scenario, victim: UnitId, skill: &str) -> Vec<f32> {
    let hits = field.hits_on(victim).filter(|hit| hit.cause == Cause::Skill(Id::new(skill)));
    hits.map(|hit| hit.amount + hit.absorbed).collect()
}

#[test]
fn health_is_250_expected_hits_and_a_player_a_tier_behind_hits_at_the_floor() {
    let ladder = &testing::pack().ladder;
    assert_eq!([8, 30, 60].map(|level| ladder.boss_health(level)), [9_200.0, 24_700.0, 45_900.0]);
    for (boss, behind) in [(15, 1), (30, 15), (60, 30)] {
        let attack = ladder.attack.at(behind);
        assert_eq!(ladder.hit(attack, ladder.bosses.defence * ladder.attack.at(boss)), attack / 3.0);
    }
    let mut field = Scenario::new();
    let (_, boss) = face_to_face(&mut field);
    assert_eq!(field[boss].fighter.health, 9_200.0);
    assert_eq!(field[boss].fighter.stat(Stat::Defence), 0.4 * ladder.attack.at(8));
}

#[test]
fn its_bite_takes_two_and_a_half_times_a_wolfs_and_comes_at_most_every_2_4_seconds() {
    let mut field = Scenario::new();
    let (hero, _) = face_to_face(&mut field);
    let other = field.sturdy_hero("warrior", [200.0, 0.0]);
    field.creature("valley-wolf", [202.0, 0.0]);
    field.wait(300.0);
    let mean = |hits: Vec<f32>| hits.iter().sum::<f32>() / hits.len() as f32;
    let ratio = mean(damage_by(&field, hero, "savage-snap")) / mean(damage_by(&field, other, "bite"));
    assert!((2.35..2.65).contains(&ratio), "{ratio}");
    assert!(field.times_of("savage-snap").windows(2).all(|pair| pair[1] - pair[0] >= Seconds(2.4).ticks()));
}

#[test]
fn a_telegraphed_hit_takes_its_share_of_health_through_any_defence_and_more_in_phase_two() {
    let mut field = Scenario::new();
    let mut build = field.build("warrior");
    (build.stats[Stat::Health], build.stats[Stat::Defence]) = (10_000.0, 1e6);
    let (hero, boss) = (field.team(build, None, [0.0, 0.0]), field.boss("alpha-wolf", [3.0, 0.0]));
    field.until(|field| field.strikes_of("lunge") == 1);
    assert_eq!(damage_by(&field, hero, "lunge"), [3_360.0], "2.8 × 12%");

    into_second_phase(&mut field, hero, boss);
    field[hero].fighter.fill();
    field.until(|field| field.strikes_of("howl-of-the-pack") == 1);
    assert_eq!(damage_by(&field, hero, "howl-of-the-pack"), [3_588.0], "2.6 × 12% × 1.15");
}

#[test]
fn it_heals_by_a_quarter_of_the_damage_that_it_deals() {
    let mut field = Scenario::new();
    let (hero, boss) = face_to_face(&mut field);
    field[boss].fighter.health = 6_000.0;
    let dealt = field.wait(20.0).damage_taken(hero);
    assert!(dealt > 0.0);
    assert_eq!(field[boss].fighter.health, 6_000.0 + dealt / 4.0);
}

#[test]
fn it_picks_the_strongest_move_and_keeps_its_last_for_phase_two_where_that_comes_first() {
    let mut field = Scenario::new();
    let (hero, boss) = face_to_face(&mut field);
    let first_phase: Vec<&str> =
        telegraphs(field.wait(60.0)).iter().map(|one| one.skill().as_str()).collect();
    assert_eq!(first_phase[..2], ["lunge", "rending-bite"]);
    assert!(!first_phase.contains(&"howl-of-the-pack"));

    into_second_phase(&mut field, hero, boss);
    assert_eq!(field.until_warned().skill(), Id::new("howl-of-the-pack"));
}

#[test]
fn phase_two_shortens_charges_and_cooldowns_and_holds_when_it_heals() {
    let pack = testing::pack_with(&["bosses.alpha-wolf.moves.1.cooldown=40"]);
    let mut field = Scenario::on(&pack, <_>::default());
    let (hero, boss) = face_to_face(&mut field);
    assert_eq!(field.until_warned().charge, Seconds(1.1).ticks());

    into_second_phase(&mut field, hero, boss);
    field[boss].fighter.fill();
    let lunges: Vec<_> =
        telegraphs(field.wait(120.0)).into_iter().filter(|one| one.skill() == Id::new("lunge")).collect();
    assert!(lunges.iter().all(|lunge| lunge.charge == Seconds(1.1 * 0.85).ticks()));
    assert!((30.0..38.0).contains(&(lunges[1].started - lunges[0].started).seconds()));
}

#[test]
fn it_pauses_2_2_seconds_after_each_impact() {
    let mut field = Scenario::new();
    let (hero, boss) = face_to_face(&mut field);
    into_second_phase(&mut field, hero, boss);
    let all = telegraphs(field.wait(90.0));
    let shortest = all.windows(2).map(|pair| pair[1].started - pair[0].impact()).min().unwrap();
    assert!((Ticks(44)..=Ticks(46)).contains(&shortest), "{shortest:?}");
}

#[test]
fn while_it_charges_it_stands_still_faces_the_move_and_does_not_bite() {
    let mut field = Scenario::new();
    let (hero, boss) = face_to_face(&mut field);
    let telegraph = field.until_warned();
    field.steer(hero, [0.0, 0.2]).until_impact();
    assert_eq!((field[boss].at(), field[boss].facing), (telegraph.centre(), telegraph.direction()));
    assert_eq!(field.strikes_of("savage-snap"), 0);
}

#[test]
fn neither_a_swap_nor_a_phase_change_resets_it() {
    let mut field = Scenario::new();
    let hero = field.team(field.build("warrior"), Some(field.build("mage")), [0.0, 0.0]);
    let boss = field.boss("alpha-wolf", [3.0, 0.0]);
    into_second_phase(&mut field, hero, boss);
    field.order(hero, Order::Swap).wait(2.0);
    assert_eq!(field[boss].target, Some(hero));
    assert!(field[boss].fighter.health_share() < 0.55);
}

#[test]
fn it_comes_for_a_mage_at_the_edge_of_the_mages_range() {
    let mut field = Scenario::new();
    let (mage, boss) = (field.hero("mage", [14.3, 0.0]), field.boss("alpha-wolf", [0.0, 0.0]));
    field.order(mage, Order::Attack(Some(boss))).wait(4.0);
    assert!(field.damage_taken(mage) > 0.0);
}

#[test]
fn its_body_blocks_no_one_so_the_core_of_its_ring_is_safe() {
    let mut field = Scenario::new();
    let (hero, boss) = face_to_face(&mut field);
    into_second_phase(&mut field, hero, boss);
    let ring = field.until_warned();
    assert_eq!(ring.skill(), Id::new("howl-of-the-pack"));
    field.log.clear();
    field.walk(hero, ring.centre().into()).until_impact();
    assert_eq!(field.damage_taken(hero), 0.0);
}

#[test]
fn every_bosss_moves_keep_to_the_bounds_of_the_design_and_only_its_last_waits_for_phase_two() {
    for boss in testing::pack().field_bosses() {
        let moves = &boss.beast.moves;
        for (index, one) in moves.iter().enumerate() {
            assert!(
                (0.8..=2.0).contains(&one.charge.0) && (1.8..=3.4).contains(&one.strength()),
                "{}",
                one.id
            );
            assert!(
                one.effects.iter().any(|effect| matches!(effect, Effect::Knockback { .. })),
                "{}",
                one.id
            );
            assert_eq!(one.second_phase, index + 1 == moves.len(), "{}", one.id);
        }
    }
    let howl = &testing::pack().skills[Id::new("howl-of-the-pack")];
    assert!(matches!(howl.shape, Some(Shape::Ring { inner: 0.8, .. })));
}
