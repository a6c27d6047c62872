//! A reign is stored whole, and the same seed always gives the same reign.

use glam::Vec2;
use serde_json::Value;
use yvaldis_pack::{Id, Stat, testing};
use yvaldis_sim::hash;
use yvaldis_stronghold::{Cheat, DocumentError, FORMAT_VERSION, Reign, Request, Task};

use crate::kit::Game;

/// A sample of each format.
const FORMATS: [&str; FORMAT_VERSION as usize] = [include_str!("../format-1.json")];

/// In the middle of everything that a reign can hold.
fn busy() -> Game {
    let mut game = Game::of(testing::pack(), 7);
    game.cheat(Cheat::Adventurers(4)).cheat(Cheat::Level(3)).raise("mages-guild");
    game.offer(Task::Defend(Vec2::Y * 20.0), 90);
    for event in [
        "dragon-nest",
        "blood-moon",
        "spy-infiltration",
        "traitor",
        "heros-awakening",
        "entwined-fates",
        "goblin-plunder",
        "dimensional-rift",
        "soul-curse",
    ] {
        game.event(event);
    }
    game.wait(2).build("forge");
    game.wait(2);
    game
}

/// Without the dice of those on the field, who are stood up afresh, and with health to a hundredth.
fn essence(document: &str) -> Value {
    fn round(value: &mut Value) {
        match value {
            Value::Array(values) => values.iter_mut().for_each(round),
            Value::Object(fields) => fields.values_mut().for_each(round),
            _ if value.is_f64() => *value = (value.as_f64().unwrap() * 100.0).round().into(),
            _ => {}
        }
    }
    let mut document: Value = serde_json::from_str(document).unwrap();
    document["reign"]["dice"]["luck"].take();
    round(&mut document);
    document
}

#[test]
fn a_reign_comes_back_whole_with_its_events_running() {
    let mut game = busy();
    let (before, document) = (game.clone(), game.write_document());
    assert_eq!(essence(&game.reload().write_document()), essence(&document));
    assert_eq!((game.rates, game.running.len(), game.fog.known()), (before.rates, 6, before.fog.known()));
    for (one, same) in before.monsters.iter().zip(&game.monsters) {
        assert_eq!(before.stat(one.body.unit, Stat::Attack), game.stat(same.body.unit, Stat::Attack));
    }
}

#[test]
fn loading_does_not_change_what_the_director_will_draw_or_when() {
    let mut game = Game::of(testing::pack(), 3);
    let mut loaded = game.wait(290).clone();
    let first = |game: &mut Game| (game.until(|game| !game.chronicle.is_empty()), game.chronicle[0].event);
    assert_eq!(first(loaded.reload()), first(&mut game));
}

#[test]
fn a_reign_of_every_format_opens_whole_and_plays_on() {
    for stored in FORMATS {
        let mut game = Game { reign: Reign::from_document(testing::pack(), stored).unwrap(), ..Game::calm() };
        let [opened, stored] = [&game.write_document(), stored].map(|document| {
            let mut reign = essence(document)["reign"].take();
            // What is seen as it opens goes by the pack of the day.
            reign["fog"].take();
            reign
        });
        assert_eq!(opened, stored);
        game.pack = testing::pack();
        assert!(game.see_out().tally.taxes > 0);
    }
}

#[test]
fn a_newer_or_a_damaged_reign_is_refused_and_one_plays_on_without_what_the_pack_has_lost() {
    let (pack, document) = (testing::pack(), busy().write_document());
    let open = |from: &str, to: &str| Reign::from_document(pack, &document.replace(from, to));
    assert!(matches!(open(r#""version":1"#, r#""version":2"#), Err(DocumentError::UnknownVersion(2))));
    assert!(matches!(open("treasury", "hoard"), Err(DocumentError::Damaged(_))));
    assert!(matches!(open("amberfield", "atlantis"), Err(DocumentError::Homeless(_))));
    for gone in [r#""forge""#, r#""goblin""#, r#""blood-moon""#, r#""mages-guild""#, r#""heros-awakening""#] {
        Game { pack, reign: open(gone, r#""gone""#).unwrap(), events: Vec::new() }.see_out();
    }
}

#[test]
fn a_building_that_comes_back_to_find_its_spot_taken_stands_beside_it() {
    let (pack, mut game) = (testing::pack(), Game::of(testing::pack(), 7));
    game.treasury = 10_000;
    let forge = game.build("forge");
    let spot = game.holding(forge).unwrap().at();
    let mut rename = |from: &str, to: &str, then: &dyn Fn(&mut Game)| {
        game.reign = Reign::from_document(pack, &game.write_document().replace(from, to)).unwrap();
        then(&mut game);
    };
    rename(r#""forge""#, r#""gone""#, &|game| game.ask(Request::Build(Id::new("forge"), spot)).unwrap());
    rename(r#""gone""#, r#""forge""#, &|_| {});
    let back = game.holding(forge).unwrap().outline(pack);
    assert!(back.centre != spot && back.centre.distance(spot) < 20.0);
    let mut others = game.holdings.iter().filter(|one| one.body.key != forge);
    assert!(others.all(|one| one.outline(pack).gap_to(back) > 0.0));
}

#[test]
fn a_reign_whose_map_comes_back_is_resumed_and_the_one_played_meanwhile_waits_on_its_own() {
    let pack = testing::pack();
    let other = pack.kingdoms.iter().find(|kingdom| kingdom.id.as_str() != "amberfield").unwrap();
    let mut first = Game::of(pack, 7).wait(3).reign.clone();
    let lost = Reign::from_document(pack, &first.write_document().replace("amberfield", "atlantis"));
    let Err(DocumentError::Homeless(shelf)) = lost else { panic!("its map is gone") };
    let mut meanwhile = Reign::new(pack, other, 1);
    (meanwhile.shelf, meanwhile.treasury) = (shelf, 12_345);

    let document = meanwhile.write_document().replace("atlantis", "amberfield");
    let mut back = Reign::from_document(pack, &document).unwrap();
    assert_eq!((back.kingdom, back.now), (first.kingdom, first.now));
    back = Reign::from_document(pack, &back.write_document()).unwrap();
    back.abdicate(pack, other, 2);
    assert_eq!(back.treasury, 12_345);
    back.abdicate(pack, other, 2);
    assert_eq!(back.treasury, pack.stronghold.treasury);
}

#[test]
fn the_same_seed_gives_the_same_reign() {
    let state = |mut game: Game| hash(&(&game.wait(60).clone().reign, &game.field));
    assert_eq!(state(busy()), state(busy()));
}
