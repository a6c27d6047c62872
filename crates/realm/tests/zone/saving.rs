//! Nothing confirmed is lost, and nothing half-loaded is written.

use glam::Vec2;
use yvaldis_protocol::{Action, Farewell, Request, Update};
use yvaldis_realm::{Input, rehearsal::Rehearsal};

use crate::{kill_a_rat, sandbox, told};

#[test]
fn loot_is_shown_only_once_it_is_stored_and_then_survives_a_crash() {
    let mut zone = sandbox();
    let player = zone.join("warrior");
    kill_a_rat(&mut zone, player);
    zone.wait(0.2).store.is_stalled = true;
    zone.ask(player, Request::Loot { pile: None }).wait(1.0);
    assert_eq!(zone.belongings(player).gold, 0);

    zone.store.is_stalled = false;
    zone.until(|zone| zone.updates(player).any(|update| matches!(update, Update::Gained(_))));
    let shown = zone.belongings(player).clone();
    assert!(shown.gold > 0);
    let mut zone = Rehearsal::open(zone.pack, zone.store, 0, false);
    let player = zone.enter(player.account);
    assert_eq!(zone.belongings(player), &shown);
}

#[test]
fn the_stored_place_is_never_two_seconds_behind_and_an_idle_hero_is_not_written() {
    let mut zone = sandbox();
    let player = crate::rested(&mut zone, "warrior");
    zone.wait(2.0).act(player, Action::Steer { direction: [0.0, -1.0] });
    for _ in 0..100 {
        let stored = Vec2::from(zone.tick().stored(player).whereabouts.unwrap().at);
        assert!(stored.distance(zone.hero(player).unwrap().at()) < 10.0);
    }
    let writes = zone.act(player, Action::Steer { direction: [0.0, 0.0] }).wait(3.0).store.applied.len();
    assert_eq!(zone.wait(20.0).store.applied.len(), writes);
}

#[test]
fn a_failing_store_is_reported_refuses_dealings_and_is_retried_until_nothing_is_lost() {
    let mut zone = sandbox();
    let player = zone.join("warrior");
    zone.store.is_down = true;
    zone.say(player, "/give gold 50").wait(5.0).ask(player, Request::SortBag);
    assert_eq!(
        (told(&zone, player, "news-cannot-save"), zone.last_refusal(player)),
        (1, Some("refusal-cannot-save"))
    );
    assert_eq!(zone.belongings(player).gold, 0);

    zone.store.is_down = false;
    zone.wait(2.0);
    assert_eq!((told(&zone, player, "news-saving-again"), zone.belongings(player).gold), (1, 50));
    assert_eq!(zone.stored(player).gold.0, 50);
}

#[test]
fn a_load_that_fails_or_cannot_be_read_never_becomes_a_new_hero() {
    for (is_down, document) in
        [(true, None), (false, Some("{")), (false, Some(r#"{"version":99,"account":{}}"#))]
    {
        let mut zone = sandbox();
        let account = zone.sign_up("mage");
        zone.store.is_down = is_down;
        if let Some(document) = document {
            zone.store.accounts.get_mut(&account).unwrap().document = document.into();
        }
        let player = zone.connect(account);
        zone.wait(0.5).store.is_down = false;
        assert_eq!(zone.wait(5.0).farewells[&player.session], Farewell::LoadFailed);
        assert!(zone.store.applied.is_empty() && zone.hero(player).is_none());
    }
}

#[test]
fn a_player_who_returns_before_their_last_save_has_landed_gets_the_newer_account() {
    let mut zone = sandbox();
    let player = zone.join("mage");
    zone.store.is_stalled = true;
    zone.say(player, "/level 7").disconnect(player).wait(3.0);
    let player = zone.enter(player.account);
    assert_eq!(zone.hero(player).unwrap().fighter.level, 7);
}

#[test]
fn an_account_claimed_elsewhere_is_dropped_unwritten_and_its_neighbours_are_still_saved() {
    let mut zone = sandbox();
    let (stale, neighbour) = (zone.join("mage"), zone.join("mage"));
    zone.store.is_stalled = true;
    zone.say(stale, "/give gold 9").say(neighbour, "/give gold 9").say(stale, "/give gold 9");
    zone.store.accounts.get_mut(&stale.account).unwrap().epoch.0 += 1;
    zone.store.is_stalled = false;
    zone.wait(1.0);
    assert_eq!((zone.stored(stale).gold.0, zone.stored(neighbour).gold.0), (0, 9));
    assert_eq!((zone.farewells[&stale.session], zone.realm.census().players), (Farewell::Replaced, 1));
}

#[test]
fn closing_dismisses_everyone_and_ends_only_when_all_is_stored() {
    let mut zone = sandbox();
    let player = zone.join("mage");
    zone.store.is_stalled = true;
    zone.say(player, "/level 7").input(Input::Close).wait(1.0);
    assert_eq!((zone.farewells[&player.session], zone.realm.is_closed()), (Farewell::Restarting, false));
    zone.store.is_stalled = false;
    assert!(zone.wait(0.3).realm.is_closed());
    assert_eq!(zone.stored(player).level, 7);
}

#[test]
fn whoever_comes_back_while_saves_are_failing_is_told_so_in_any_mode() {
    for command in ["/goto lumen", "/arena", "/stronghold"] {
        let mut realm = sandbox();
        let player = realm.join("warrior");
        realm.say(player, command).wait(1.0).store.is_down = true;
        let back = realm.say(player, "/give gold 1").enter(player.account);
        assert_eq!(told(realm.wait(0.25), back, "news-cannot-save"), 1, "{command}");
    }
}
