//! What holds for every ordeal. That each must be answered, and can be, is a goal of the lab's.

use std::mem::discriminant;

use yvaldis_pack::{BossRank, Id, Stat, testing};
use yvaldis_sim::{Cause, Event, Kind, Order, UnitId, scenario::Scenario};

/// Two sturdy heroes, at the start of a boss's first ordeal.
fn tried_by(boss: &str) -> (Scenario<'static>, UnitId, [UnitId; 2]) {
    let mut field = Scenario::new();
    let boss = field.boss(boss, [0.0, 0.0]);
    let heroes = [4.0, -4.0].map(|x| field.sturdy_hero("squire", [x, 0.0]));
    heroes.into_iter().for_each(|hero| _ = field.order(hero, Order::Attack(Some(boss))));
    hasten(field.wait(4.0), boss);
    (field, boss, heroes)
}

fn hasten(field: &mut Scenario, boss: UnitId) {
    field.field[boss].hasten_ordeal();
    field.until(|field| !field.field.rites().is_empty());
}

fn verdict(field: &mut Scenario) -> Option<bool> {
    field.until(|field| field.field.rites().is_empty());
    field
        .events()
        .filter_map(
            |event| if let Event::OrdealEnded { answered, .. } = *event { Some(answered) } else { None },
        )
        .last()?
}

#[test]
fn each_dungeons_boss_and_each_legend_has_phases_a_weak_point_and_a_trial_of_its_own() {
    let great = testing::pack()
        .bosses
        .iter()
        .filter(|boss| matches!(boss.rank, BossRank::Dungeon | BossRank::Legend));
    let mut trials = Vec::new();
    for boss in great {
        assert!(
            boss.beast.moves.iter().any(|one| one.second_phase) && !boss.weaknesses.is_empty(),
            "{}",
            boss.id
        );
        assert!(!trials.contains(&discriminant(&boss.ordeals[0].trial)), "{}", boss.id);
        trials.push(discriminant(&boss.ordeals[0].trial));
    }
    assert_eq!(trials.len(), 8);
}

#[test]
fn a_huddle_needs_everyone_and_then_opens_the_weak_point() {
    for (comers, is_answered) in [(1, false), (2, true)] {
        let (mut field, boss, heroes) = tried_by("drowned-captain");
        let circle = field.field.rites()[0].signs[0].at;
        heroes[..comers]
            .iter()
            .for_each(|&hero| _ = field.order(hero, Order::Target(None)).walk(hero, circle.into()));
        assert_eq!(verdict(&mut field), Some(is_answered));
        field.order(heroes[0], Order::Target(Some(boss))).cast(heroes[0], "pinpoint").wait(4.0);
        assert_eq!(field.events().any(|event| matches!(event, Event::Exploited { .. })), is_answered);
    }
}

#[test]
fn each_failure_in_a_row_falls_harder() {
    let (mut field, boss, [hero, _]) = tried_by("pale-warden");
    assert_eq!(verdict(&mut field), Some(false));
    field.field[hero].fighter.fill();
    hasten(&mut field, boss);
    verdict(&mut field);
    let doom = Cause::Skill(testing::pack().bosses[Id::new("pale-warden")].ordeals[0].doom);
    let share = |amount: f32| (100.0 * amount / field[hero].fighter.stat(Stat::Health)).round();
    let dooms: Vec<_> = field
        .hits_on(hero)
        .filter(|hit| hit.cause == doom)
        .map(|hit| share(hit.amount + hit.absorbed))
        .collect();
    assert_eq!(dooms, [42.0, 84.0]);
}

#[test]
fn an_ordeal_that_is_cut_short_leaves_no_one_held_and_no_brood() {
    let (mut field, boss, heroes) = tried_by("salt-octopus");
    assert_eq!(heroes.iter().filter(|&&hero| field[hero].fighter.is_stunned()).count(), 1);
    assert_eq!(verdict(field.remove(boss)), None);
    assert!(heroes.iter().all(|&hero| !field[hero].fighter.is_stunned()));

    let (mut field, boss, _) = tried_by("root-mother");
    let brood = |field: &Scenario| {
        field
            .field
            .units()
            .filter(|(_, unit)| matches!(unit.kind(), Kind::Creature(_)) && unit.is_at_hand())
            .count()
    };
    assert!(brood(field.wait(3.0)) >= 2);
    assert_eq!((verdict(field.remove(boss)), brood(&field)), (None, 0));
}

#[test]
fn an_onlooker_is_put_to_no_ordeal() {
    let (mut field, boss, _) = tried_by("faceless-ringer");
    verdict(&mut field);
    let onlooker = field.sturdy_hero("mage", [25.0, 0.0]);
    hasten(&mut field, boss);
    assert_eq!((field.field.rites()[0].signs.len(), verdict(&mut field)), (2, Some(false)));
    assert_eq!(field.damage_taken(onlooker), 0.0);
}
