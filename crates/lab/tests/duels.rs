//! Whoever dodges wins, and whoever stands loses.

use yvaldis_lab::{Duel, Fight, Profile, Summary, over_seeds};
use yvaldis_pack::{Id, Pack, testing};
use yvaldis_pilot::Dodger;
use yvaldis_protocol::{Action, Update};
use yvaldis_realm::rehearsal::Rehearsal;

const SEEDS: u64 = 40;

fn fights(pack: &Pack, class: &str, profile: Profile, level: u32) -> Vec<Fight> {
    let duel = Duel { boss: Id::new("alpha-wolf"), class: Id::new(class), profile, level, potions: true };
    over_seeds(0..SEEDS, |seed| duel.fight(pack, seed))
}

#[test]
fn a_warrior_or_mage_who_dodges_wins_in_one_to_four_minutes_with_health_to_spare() {
    for class in ["warrior", "mage"] {
        let summary = Summary::of(&fights(testing::pack(), class, Profile::Dodge, 8));
        assert_eq!(summary.won, summary.fights, "{class}: {summary:?}");
        assert!(summary.lowest_health.least >= 0.15, "{class}: {summary:?}");
        assert!(summary.seconds.least >= 60.0 && summary.seconds.most <= 240.0, "{class}: {summary:?}");
    }
}

#[test]
fn dodging_still_wins_two_levels_below() {
    for class in ["warrior", "mage"] {
        assert!(fights(testing::pack(), class, Profile::Dodge, 6).iter().all(|fight| fight.won), "{class}");
    }
}

#[test]
fn every_class_that_stands_loses() {
    for class in testing::pack().classes.ids() {
        let fights = fights(testing::pack(), class.as_str(), Profile::Stand, 8);
        assert!(fights.iter().all(|fight| !fight.won && fight.lowest_health == 0.0), "{class}");
    }
}

#[test]
fn standing_wins_once_telegraphs_stop_hurting() {
    let pack = testing::pack_with(&["ladder.crush_share=0.001"]);
    assert!(fights(&pack, "warrior", Profile::Stand, 8).iter().all(|fight| fight.won));
}

#[test]
fn a_seed_gives_one_fight_on_any_number_of_threads_and_another_seed_another() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| fights(testing::pack(), "warrior", Profile::Dodge, 8))
    };
    let (one, two) = (on(1), on(2));
    assert_eq!(one, two);
    assert!(one.windows(2).all(|pair| pair[0].hash != pair[1].hash));
}

#[test]
fn from_the_same_state_a_live_zone_and_the_lab_fight_the_same_fight() {
    let pack = testing::pack();
    let mut zone = Rehearsal::sandbox(pack);
    let player = zone.join("warrior");
    zone.say(player, "/level 8").say(player, "/gear").say(player, "/goto alpha-wolf");
    zone.act(player, Action::Steer { direction: [0.0, -1.0] }).wait(0.8);
    zone.act(player, Action::Steer { direction: [0.0, 0.0] }).tick();

    let world = zone.zone.world();
    let (field, hero) = (world.field().clone(), world.player(player.account.into()).unwrap().unit);
    let (boss, _) = field.units().find(|(_, unit)| unit.kind().is_boss()).unwrap();
    let (started, mut dodger) = (field.now(), Dodger::new(&pack.ladder).keeping_near(field[boss].at()));
    let in_the_lab = Profile::Dodge.play(pack, field, hero, boss);
    assert!(in_the_lab.won);

    let (mut action, mut telegraphs) = (Some(Action::Auto { on: true }), 0);
    while zone.zone.world().field()[boss].is_alive() && zone.hero(player).unwrap().is_alive() {
        action.into_iter().for_each(|action| _ = zone.act(player, action));
        let now = zone.tick().now();
        for update in zone
            .frames(player)
            .last()
            .filter(|frame| frame.tick == now)
            .iter()
            .flat_map(|frame| &frame.updates)
        {
            if let Update::Warning(warning) = update {
                dodger.warned(now, *warning);
                telegraphs += 1;
            }
        }
        action = dodger.decide(now, zone.hero(player).unwrap().at());
    }
    assert_eq!(((zone.now() - started).seconds(), telegraphs), (in_the_lab.seconds, in_the_lab.telegraphs));
}
