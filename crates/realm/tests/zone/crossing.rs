//! From one island to another, whatever goes wrong on the way.

use yvaldis_account::Whereabouts;
use yvaldis_pack::{Id, Ticks};
use yvaldis_protocol::{Action, Farewell, Intent, Request, Update};
use yvaldis_realm::{
    Input, ZoneId,
    rehearsal::{Client, Rehearsal},
};

use crate::{board, island_of, key_of, line, sail, sandbox};

/// More than a crossing takes, to an island that must first be opened.
const STEPS: u32 = 7;

fn welcomes<'a>(realm: &'a Rehearsal, client: Client) -> Vec<&'a str> {
    let updates = realm.frames(client).iter().flat_map(|frame| &frame.updates);
    updates
        .filter_map(|update| if let Update::Welcome(one) = update { Some(one.island.as_str()) } else { None })
        .collect()
}

fn zone(island: &str) -> ZoneId {
    Id::new(island).into()
}

/// Starts a crossing with a gain that is not yet stored, and stops it after each of its ticks in turn.
fn at_each_step(mut befall: impl FnMut(Rehearsal<'static>, Client)) {
    for step in 0..=STEPS {
        let mut realm = sandbox();
        let player = realm.join("warrior");
        let ferry = board(realm.say(player, "/give gold 50"), player);
        realm.send(player, line("/give gold 5"));
        realm.send(player, Intent::Ask(Request::Sail { ferry, island: "geleira".into() }));
        (0..step).for_each(|_| _ = realm.tick());
        assert!(step < STEPS || welcomes(&realm, player).len() == 2, "the last step is after the arrival");
        befall(realm, player);
    }
}

/// Where a player ends up, and with how much gold. They come back if they were sent away.
fn outcome(realm: &mut Rehearsal, player: Client) -> (&'static str, u64) {
    realm.wait(3.0);
    let player =
        if realm.farewells.contains_key(&player.session) { realm.enter(player.account) } else { player };
    let (island, stored) = (island_of(realm.wait(2.0), player), realm.stored(player));
    assert_eq!(welcomes(realm, player).last(), Some(&island));
    assert_eq!(stored.whereabouts.unwrap().island.as_str(), island);
    assert_eq!((realm.belongings(player).gold, realm.realm.census().players), (stored.gold.0, 1));
    (island, stored.gold.0)
}

#[test]
fn the_ferry_lands_a_hero_in_the_port_with_a_new_welcome_on_the_same_socket() {
    let mut realm = sandbox();
    let [traveller, left_behind] = ["mage", "warrior"].map(|class| realm.join(class));
    board(&mut realm, left_behind);
    let bag = realm.belongings(traveller).bag.clone();
    sail(&mut realm, traveller, "geleira").wait(0.5);

    assert_eq!(welcomes(&realm, traveller), ["bosque", "geleira"]);
    assert!(
        realm.updates(traveller).any(|update| *update
            == Update::Sailing { island: Id::new("geleira"), arena: false, stronghold: false })
    );
    assert!(realm.world_of(traveller).unwrap().field().is_safe(realm.hero(traveller).unwrap().at()));
    assert!(realm.farewells.is_empty() && realm.belongings(traveller).bag == bag);
    let unit = key_of(&realm, left_behind, "Player 1").unwrap();
    assert!(realm.updates(left_behind).any(|update| *update == Update::Gone { unit }));

    let landed = realm.hero(traveller).unwrap().at();
    realm.act(traveller, Action::Steer { direction: [1.0, 0.0] }).wait(0.5);
    assert_ne!(realm.hero(traveller).unwrap().at(), landed);
}

#[test]
fn every_island_can_be_reached_and_left_again() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    for island in ["planalto", "ermo", "geleira", "bosque"] {
        assert_eq!(island_of(sail(&mut realm, player, island), player), island);
    }
}

#[test]
fn the_ferry_takes_no_one_from_afar_nor_to_where_it_already_is() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    let ferry = board(&mut realm, player);
    for island in ["bosque", "atlantis"] {
        realm.ask(player, Request::Sail { ferry, island: island.into() });
        assert_eq!(realm.last_refusal(player), Some("refusal-no-crossing"));
    }
    realm.say(player, "/goto lumen").ask(player, Request::Sail { ferry, island: "ermo".into() });
    assert_eq!((island_of(&realm, player), realm.last_refusal(player)), ("bosque", Some("refusal-gone")));
}

#[test]
fn two_tickets_bought_at_once_make_one_crossing() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    let ferry = board(&mut realm, player);
    for island in ["ermo", "geleira"] {
        realm.send(player, Intent::Ask(Request::Sail { ferry, island: island.into() }));
    }
    assert_eq!(welcomes(realm.wait(2.0), player), ["bosque", "ermo"]);
}

#[test]
fn a_crash_at_any_step_leaves_the_hero_whole_on_one_island_or_the_other() {
    let mut outcomes = Vec::new();
    at_each_step(|realm, player| {
        let mut realm = realm.crash(1);
        let player = realm.enter(player.account);
        outcomes.push(outcome(&mut realm, player));
    });
    outcomes.dedup();
    assert_eq!(outcomes, [("bosque", 50), ("geleira", 55)]);
}

#[test]
fn no_other_island_gets_a_hero_until_the_store_has_it() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    let ferry = board(&mut realm, player);
    realm.wait(2.0).store.is_stalled = true;
    realm.ask(player, Request::Sail { ferry, island: "ermo".into() }).wait(5.0);
    assert!(realm.hero(player).is_none());

    realm.store.is_stalled = false;
    let mut realm = realm.crash(1);
    let player = realm.enter(player.account);
    assert_eq!(island_of(&realm, player), "bosque");
}

#[test]
fn a_store_that_fails_stalls_or_loses_its_answers_at_any_step_only_delays_the_crossing() {
    let faults: [fn(&mut Rehearsal, bool); 3] = [
        |realm, on| realm.store.is_down = on,
        |realm, on| realm.store.is_stalled = on,
        |realm, on| realm.store.loses_answers = on,
    ];
    for fault in faults {
        at_each_step(|mut realm, player| {
            fault(&mut realm, true);
            fault(realm.wait(2.5), false);
            assert_eq!(outcome(&mut realm, player), ("geleira", 55));
            assert!(realm.farewells.is_empty());
        });
    }
}

#[test]
fn a_store_that_stays_down_ends_the_wait_and_harms_nothing() {
    at_each_step(|mut realm, player| {
        realm.store.is_down = true;
        realm.wait(30.0).store.is_down = false;
        assert!(realm.farewells.values().all(|&why| why == Farewell::LoadFailed));
        assert_eq!(outcome(&mut realm, player), ("geleira", 55));
    });
}

#[test]
fn a_second_sign_in_at_any_step_leaves_one_hero_on_the_newer_socket() {
    at_each_step(|mut realm, first| {
        let second = realm.connect(first.account);
        assert_eq!(outcome(&mut realm, second), ("geleira", 55));
        assert_eq!(Vec::from_iter(realm.farewells), [(first.session, Farewell::Replaced)]);
    });
}

#[test]
fn a_socket_that_drops_at_any_step_leaves_no_hero_and_comes_back_to_the_far_shore() {
    at_each_step(|mut realm, player| {
        assert!(realm.disconnect(player).wait(1.0).hero(player).is_none());
        let player = realm.enter(player.account);
        assert_eq!(outcome(&mut realm, player), ("geleira", 55));
    });
}

#[test]
fn a_stop_at_any_step_ends_with_the_crossing_stored() {
    at_each_step(|mut realm, player| {
        realm.input(Input::Close).until(|realm| realm.realm.is_closed());
        assert_eq!(realm.farewells[&player.session], Farewell::Restarting);
        let mut realm = realm.crash(1);
        let player = realm.enter(player.account);
        assert_eq!(outcome(&mut realm, player), ("geleira", 55));
    });
}

#[test]
fn an_island_or_an_account_taken_by_another_server_at_any_step_is_written_no_more() {
    let takers: [fn(&mut Rehearsal, Client); 2] = [
        |realm, _| realm.store.zones.values_mut().for_each(|zone| zone.epoch += 1),
        |realm, player| realm.store.accounts.get_mut(&player.account).unwrap().epoch.0 += 1,
    ];
    for take in takers {
        let mut outcomes = Vec::new();
        at_each_step(|mut realm, player| {
            take(&mut realm, player);
            outcomes.push(outcome(&mut realm, player));
        });
        outcomes.dedup();
        assert_eq!(outcomes, [("bosque", 50), ("geleira", 55)]);
    }
}

#[test]
fn an_island_that_is_lost_or_damaged_troubles_no_one_on_another() {
    let mut realm = sandbox();
    let [home, away] = ["mage", "mage"].map(|class| realm.join(class));
    sail(&mut realm, away, "ermo");
    let ermo = realm.store.zones.get_mut(&zone("ermo")).unwrap();
    (ermo.epoch, ermo.document) = (ermo.epoch + 1, Some("{".into()));
    realm.say(away, "/give gold 9").wait(2.0);
    let again = realm.connect(away.account);
    realm.wait(30.0).say(home, "/give gold 9");
    let farewells = [(away.session, Farewell::Restarting), (again.session, Farewell::LoadFailed)];
    assert_eq!(realm.farewells, farewells.into());
    assert_eq!((realm.stored(home).gold.0, realm.stored(away).gold.0), (9, 0));
}

#[test]
fn a_hero_whose_island_has_left_the_pack_arrives_at_the_start() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    let mut account = realm.disconnect(player).wait(1.0).stored(player);
    account.whereabouts = Some(Whereabouts { island: Id::new("atlantis"), at: [300.0, 0.0] });
    realm.store.accounts.get_mut(&player.account).unwrap().document = account.to_document();
    let player = realm.enter(player.account);
    assert!(island_of(&realm, player) == "bosque" && key_of(&realm, player, "orvalho").is_some());
}

#[test]
fn an_empty_island_closes_and_whoever_comes_at_any_moment_of_its_closing_gets_in() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    sail(&mut realm, player, "ermo").disconnect(player);
    let left = realm.now();
    let closed = realm.until(|realm| realm.island("ermo").is_none()).now() - left;
    assert!(closed > Ticks::from_seconds(60) && realm.realm.worlds().count() == 0);

    for early in 0..4 {
        let mut realm = sandbox();
        let player = realm.join("mage");
        sail(&mut realm, player, "ermo").disconnect(player);
        realm.until(|realm| realm.now() - left + Ticks(early) >= closed);
        let player = realm.enter(player.account);
        assert_eq!(island_of(realm.wait(1.0), player), "ermo");
    }
}

#[test]
fn an_outer_islands_boss_stays_dead_while_the_island_is_closed_and_through_a_crash() {
    let pack = yvaldis_pack::testing::pack_with(&["ladder.bosses.hits=10"]);
    let wait = |realm: &Rehearsal| {
        let world = realm.island("geleira").unwrap();
        let lair = world.lairs().iter().find(|lair| lair.boss.as_str() == "snow-tiger").unwrap();
        lair.returns_at.map(|at| (at - world.field().now()).seconds())
    };
    let mut realm = Rehearsal::sandbox(&pack);
    let player = realm.join("warrior");
    realm.say(player, "/level 60").say(player, "/gear").say(player, "/goto snow-tiger").wait(0.5);
    realm.act(player, Action::Attack { unit: key_of(&realm, player, "snow-tiger") });
    assert_eq!(wait(realm.until(|realm| wait(realm).is_some())), Some(840.0));

    assert!(realm.disconnect(player).wait(200.0).island("geleira").is_none());
    realm.enter(player.account);
    assert!((639.0..=642.0).contains(&wait(&realm).unwrap()));
    let mut realm = realm.crash(600);
    realm.enter(player.account);
    assert!((39.0..=42.0).contains(&wait(&realm).unwrap()));
    assert!(wait(realm.wait(43.0)).is_none());
}
