//! Every kind of fight in the lab can be filmed, and its film is that same fight.

use std::sync::Arc;

use yvaldis_lab::{Contender, Duel, Foe, Group, Matchup, Party, Practice, Profile, Venture};
use yvaldis_pack::{Id, goal::Stand, testing::pack};
use yvaldis_protocol::{Action, Intent, ReplayRequest, Update};
use yvaldis_realm::{Input, Reel, rehearsal::Rehearsal};

fn seconds(reel: &Reel) -> f32 {
    assert!(reel.tape.plays_true(pack()));
    (reel.tape.last - reel.tape.first).seconds()
}

fn hero(class: &str, level: u32) -> Contender {
    Contender::new(Id::new(class), level)
}

fn party(venture: Venture) -> Group {
    let classes = ["squire", "acolyte", "mage", "archer"].map(Id::new).into();
    Group { venture, classes, level: venture.level(pack()), heedless: false }
}

fn wave() -> Party {
    Party::new(pack(), Id::new("mage"), Stand { level: 15, wave: 25 })
}

#[test]
fn a_duel_replays_to_the_hash_that_the_lab_reports() {
    let duel = Duel { boss: Id::new("alpha-wolf"), hero: hero("rogue", 8), player: Profile::Dodge.into() };
    let (fight, reel) = (duel.fight(pack(), 7), duel.film(pack(), 7));
    assert_eq!((seconds(&reel), reel.won, reel.tape.hash), (fight.seconds, fight.won, fight.hash));
    assert_ne!(duel.film(pack(), 8).tape.hash, fight.hash);
}

#[test]
fn a_party_and_a_wave_replay_as_they_were_measured() {
    for venture in [Venture::Boss(Id::new("antler-king")), Venture::Dungeon(Id::new("hollow-roots-deep"))] {
        let (foray, reel) = (party(venture).attempt(pack(), 3), party(venture).film(pack(), 2, 3).unwrap());
        assert_eq!((seconds(&reel), reel.won), (foray.seconds, foray.won));
        assert_eq!(reel.parts[0].field.class.as_str(), "mage");
    }
    let (attempt, reel) = (wave().attempt(pack(), 3), wave().film(pack(), 3));
    assert!((seconds(&reel) - attempt.seconds).abs() < 0.1 && reel.won == attempt.won);
}

#[test]
fn whoever_joins_a_server_with_a_feature_is_shown_it_and_can_take_it_over() {
    let practice = Practice { creature: Id::new("training-dummy"), hero: hero("archer", 20) };
    let matchup = Matchup { foe: Foe::Creature(Id::new("valley-wolf")), hero: hero("warrior", 5) };
    let reels =
        [wave().film(pack(), 1), practice.film(pack(), 1), matchup.film(pack(), Profile::Stand.into(), 1)];
    let mut realm = Rehearsal::sandbox(pack());
    for reel in reels {
        let length = seconds(&reel);
        let viewer = realm.input(Input::Feature(Arc::new(reel))).join("squire");
        realm.until(|realm| realm.realm.replay(viewer.account).is_some()).tick();
        assert!(realm.updates(viewer).any(|update| {
            matches!(update, Update::Programme(one) if one.billing.length.seconds() == length && one.seed.is_some())
        }));
        realm.send(viewer, Intent::Replay(ReplayRequest::TakeOver)).wait(0.1);
        realm.act(viewer, Action::Attack { unit: None }).wait(length + 5.0);
        assert!(realm.updates(viewer).any(|update| matches!(update, Update::Hit(_))));
    }
}
