//! Copies of a dungeon: who gets which, what they keep, and when they go.

use yvaldis_account::{Account, Contract};
use yvaldis_pack::{Id, Stat};
use yvaldis_protocol::{Action, Delve, Intent, PartyRequest, Request, Search, Update};
use yvaldis_realm::rehearsal::{Client, Rehearsal};
use yvaldis_sim::Unit;

use crate::{entries, island_of, sandbox, told};

const MINE: &str = "drowned-mine";

fn delve<'a>(realm: &'a Rehearsal, client: Client) -> &'a Delve {
    realm
        .updates(client)
        .find_map(|update| if let Update::Delve(delve) = update { Some(delve) } else { None })
        .unwrap()
}

fn search<'a>(realm: &'a Rehearsal, client: Client) -> &'a Search {
    realm
        .updates(client)
        .find_map(|update| if let Update::Search(one) = update { Some(one) } else { None })
        .unwrap()
}

fn seek(realm: &mut Rehearsal, client: Client, aim: &str) {
    realm.send(client, Intent::Party(PartyRequest::Seek { aim: Some(aim.into()) })).wait(0.1);
}

fn strong(realm: &mut Rehearsal) -> Client {
    let client = realm.join("warrior");
    realm.say(client, "/level 60").say(client, "/gear");
    client
}

fn party<const N: usize>(realm: &mut Rehearsal) -> [Client; N] {
    let clients = [(); N].map(|()| strong(realm));
    clients.into_iter().for_each(|client| seek(realm, client, MINE));
    clients
}

fn go_in(realm: &mut Rehearsal, client: Client) {
    realm.say(client, "/delve drowned-mine").wait(3.5);
}

fn boss<'a>(realm: &'a Rehearsal, client: Client) -> Option<&'a Unit> {
    realm
        .world_of(client)?
        .field()
        .units()
        .map(|(_, unit)| unit)
        .find(|unit| unit.kind().is_boss() && unit.is_alive())
}

fn engage_the_salamander(realm: &mut Rehearsal, client: Client) {
    realm
        .say(client, "/room 3")
        .wait(3.5)
        .act(client, Action::Attack { unit: None })
        .act(client, Action::Auto { on: true });
}

fn kill_the_salamander(realm: &mut Rehearsal, client: Client) {
    engage_the_salamander(realm, client);
    realm.until(|realm| delve(realm, client).cleared == 3).act(client, Action::Auto { on: false }).wait(15.0);
}

fn walk_to_the_gate(realm: &mut Rehearsal, client: Client) {
    let gate = yvaldis_world::gate(realm.pack, &realm.pack.dungeons[Id::new(MINE)]);
    go_in(realm, client);
    realm.ask(client, Request::Surface).wait(1.0);
    assert!(realm.hero(client).unwrap().at().distance(gate.at.into()) < 8.0);
}

#[test]
fn a_dungeon_is_entered_at_its_gate_by_a_hero_near_its_level() {
    let mut realm = sandbox();
    let client = realm.join("mage");
    let enter = |realm: &mut Rehearsal| {
        realm
            .ask(client, Request::Delve { dungeon: MINE.into(), mercenaries: false })
            .wait(1.0)
            .last_refusal(client)
            .map(String::from)
    };
    assert_eq!(enter(&mut realm).as_deref(), Some("refusal-too-far"));
    assert_eq!(realm.ask(client, Request::Surface).last_refusal(client), Some("refusal-not-in-a-dungeon"));
    realm.say(client, "/level 13");
    walk_to_the_gate(&mut realm, client);
    assert_eq!(enter(&mut realm).as_deref(), Some("refusal-level-too-low"));
    enter(realm.say(client, "/level 14"));
    assert_eq!((island_of(&realm, client), delve(&realm, client).cleared), (MINE, 0));
}

#[test]
fn a_party_shares_a_copy_with_tougher_foes_and_a_stranger_has_another() {
    let mut realm = sandbox();
    let ([one, other], stranger) = (party(&mut realm), strong(&mut realm));
    for client in [other, one, stranger] {
        go_in(&mut realm, client);
        realm.say(client, "/room 3").wait(1.5);
    }
    assert_eq!(
        [one, other, stranger].map(|client| realm.world_of(client).unwrap().players().count()),
        [2, 2, 1]
    );
    let health = |client| boss(&realm, client).unwrap().fighter.stat(Stat::Health);
    assert!((health(one) / health(stranger) - 1.7).abs() < 0.01);
}

#[test]
fn neither_a_relog_nor_a_crash_nor_a_new_leader_gives_a_fresh_copy_until_its_time_is_up() {
    let mut realm = sandbox();
    let client = strong(&mut realm);
    go_in(&mut realm, client);
    kill_the_salamander(&mut realm, client);
    realm.disconnect(client).until(|realm| realm.island(MINE).is_none());
    let client = realm.enter(client.account);
    assert_eq!(delve(&realm, client).cleared, 3);

    let mut realm = realm.crash(60);
    let (client, leader) = (realm.enter(client.account), strong(&mut realm));
    assert_eq!((delve(&realm, client).cleared, entries(&realm, "boss_reward")), (3, 1));
    [leader, client].into_iter().for_each(|seeker| seek(&mut realm, seeker, MINE));
    walk_to_the_gate(&mut realm, client);
    go_in(&mut realm, client);
    assert_eq!(delve(&realm, client).cleared, 3);

    let mut realm = realm.crash(1800);
    let client = realm.enter(client.account);
    assert_eq!((island_of(&realm, client), delve(&realm, client).cleared), (MINE, 0));
}

#[test]
fn a_bosss_reward_and_its_rooms_clearing_are_one_write() {
    let mut realm = sandbox();
    let client = strong(&mut realm);
    go_in(&mut realm, client);
    kill_the_salamander(&mut realm, client);
    let paying =
        realm.store.applied.iter().find(|work| work.ledger.iter().any(|entry| entry.kind == "boss_reward"));
    assert!(paying.unwrap().zone.as_ref().is_some_and(|zone| zone.contains(r#""cleared":3"#)));
    assert_eq!(told(&realm, client, "news-room-cleared"), 1);
}

#[test]
fn a_dungeon_is_not_left_in_a_fight_but_as_soon_as_its_last_boss_falls() {
    let mut realm = sandbox();
    let client = strong(&mut realm);
    go_in(&mut realm, client);
    realm.say(client, "/room 4").wait(3.5).act(client, Action::Attack { unit: None });
    realm.act(client, Action::Auto { on: true });
    realm.until(|realm| boss(realm, client).unwrap().fighter.health_share() < 1.0);
    assert_eq!(realm.ask(client, Request::Surface).last_refusal(client), Some("refusal-in-fight"));
    // Setting the level heals a hero who does not dodge.
    (0..100).find(|_| delve(realm.say(client, "/level 60").wait(2.0), client).cleared == 4).unwrap();
    realm.ask(client, Request::Surface).wait(1.0);
    assert_eq!(island_of(&realm, client), "bosque");
}

#[test]
fn a_fifth_player_is_sent_back_to_the_gate() {
    let mut realm = sandbox();
    let [leader, a, b, leaver] = party(&mut realm);
    [leader, a, b, leaver].into_iter().for_each(|client| go_in(&mut realm, client));
    realm.send(leaver, Intent::Party(PartyRequest::Leave));
    let fifth = strong(&mut realm);
    [leader, fifth].into_iter().for_each(|client| seek(&mut realm, client, MINE));
    go_in(&mut realm, fifth);
    assert_eq!(
        (island_of(&realm, fifth), realm.last_refusal(fifth)),
        ("bosque", Some("refusal-dungeon-full"))
    );
}

#[test]
fn the_fallen_get_up_at_the_mouth_but_not_while_a_boss_is_fought() {
    let mut realm = sandbox();
    let (tank, novice) = (strong(&mut realm), realm.join("mage"));
    realm.say(novice, "/level 14");
    [tank, novice].into_iter().for_each(|client| seek(&mut realm, client, MINE));
    [tank, novice].into_iter().for_each(|client| go_in(&mut realm, client));
    realm.say(tank, "/room 3").wait(3.5).say(novice, "/goto salamander");
    let lair = boss(&realm, novice).unwrap().at().into();
    realm.act(novice, Action::WalkTo { at: lair }).until(|realm| !realm.hero(novice).unwrap().is_alive());
    realm
        .act(tank, Action::Auto { on: true })
        .until(|realm| boss(realm, tank).unwrap().fighter.health_share() < 0.8);
    assert_eq!(realm.ask(novice, Request::Revive).last_refusal(novice), Some("refusal-boss-fight"));
    realm.until(|realm| delve(realm, tank).cleared == 3);
    realm.wait(1.0).ask(novice, Request::Revive);
    assert!(realm.world_of(novice).unwrap().field().is_safe(realm.hero(novice).unwrap().at()));
    assert_eq!(entries(&realm, "boss_reward"), 2, "the fallen have their part too");
}

fn employer(realm: &mut Rehearsal, hires: bool) -> Client {
    let id = realm.sign_up("warrior");
    let stored = &mut realm.store.accounts.get_mut(&id).unwrap().document;
    let mut account = Account::from_document(stored).unwrap();
    let contract = |(key, ally)| Contract {
        key,
        ally: Id::new(ally),
        name: None,
        level: 20,
        loyalty: 100,
        is_fielded: true,
        tile: [0, 1],
    };
    account.campaign.contracts =
        (900..).zip(["knight", "druid", "sorcerer", "paladin"]).map(contract).collect();
    *stored = account.to_document();
    let client = realm.enter(id);
    realm.say(client, "/level 26").say(client, "/gear");
    walk_to_the_gate(realm, client);
    realm.ask(client, Request::Delve { dungeon: MINE.into(), mercenaries: hires }).wait(3.0);
    client
}

#[test]
fn mercenaries_fill_the_party_fight_beside_it_lower_its_reward_and_make_room_for_a_player() {
    let mut realm = sandbox();
    let [hirer, loner] = [true, false].map(|hires| employer(&mut realm, hires));
    assert_eq!(
        [hirer, loner]
            .map(|client| (delve(&realm, client).mercenaries.len(), delve(&realm, client).fighters)),
        [(3, 4), (0, 1)]
    );
    let taught = [hirer, loner].map(|client| {
        kill_the_salamander(&mut realm, client);
        let gains = realm.updates(client).filter_map(|update| {
            if let Update::Experience { gained, .. } = *update { Some(gained) } else { None }
        });
        gains.max().unwrap() as f32
    });
    assert!((taught[0] / taught[1] - 0.6).abs() < 0.01, "{taught:?}");
    for mercenary in &delve(&realm, hirer).mercenaries {
        assert!(
            realm
                .updates(hirer)
                .any(|update| matches!(update, Update::Struck { unit, .. } if unit == mercenary))
        );
    }
    let friend = strong(&mut realm);
    [hirer, friend].into_iter().for_each(|client| seek(&mut realm, client, MINE));
    go_in(&mut realm, friend);
    assert_eq!((delve(&realm, friend).mercenaries.len(), delve(&realm, friend).fighters), (2, 4));
}

#[test]
fn mercenaries_win_nothing_for_a_party_that_has_fallen_and_are_back_once_it_rises() {
    let mut realm = sandbox();
    let hirer = employer(&mut realm, true);
    engage_the_salamander(realm.say(hirer, "/level 1").say(hirer, "/gear"), hirer);
    realm.until(|realm| !realm.hero(hirer).unwrap().is_alive()).wait(1.5);
    assert_eq!(delve(&realm, hirer).mercenaries, []);
    assert_eq!(delve(realm.wait(30.0), hirer).cleared, 2);
    assert_eq!(delve(realm.ask(hirer, Request::Revive).wait(1.5), hirer).mercenaries.len(), 3);
}

#[test]
fn one_who_comes_back_in_the_middle_of_an_ordeal_is_shown_it() {
    let mut realm = sandbox();
    let client = realm.join("squire");
    go_in(realm.say(client, "/level 17").say(client, "/gear"), client);
    realm
        .say(client, "/room 4")
        .wait(3.5)
        .act(client, Action::Attack { unit: None })
        .wait(5.0)
        .say(client, "/ordeal");
    let is_shown =
        |realm: &Rehearsal, client| realm.updates(client).any(|update| matches!(update, Update::Ordeal(_)));
    realm.until(|realm| is_shown(realm, client)).disconnect(client);
    let client = realm.enter(client.account);
    assert!(is_shown(&realm, client));
}

#[test]
fn those_with_one_aim_are_put_together_four_at_a_time() {
    let mut realm = sandbox();
    let (elsewhere, [first, _, _, fourth, fifth]) = (strong(&mut realm), party(&mut realm));
    let size = |realm: &Rehearsal, client| {
        let party = realm
            .updates(client)
            .find_map(|update| if let Update::Party(party) = update { party.as_ref() } else { None });
        party.map_or(1, |party| party.members.len())
    };
    seek(&mut realm, elsewhere, "antler-king");
    assert_eq!([first, fourth, fifth, elsewhere].map(|client| size(&realm, client)), [4, 4, 1, 1]);
    assert_eq!([first, fifth].map(|client| search(&realm, client).own.as_deref()), [None, Some(MINE)]);
    assert_eq!(search(&realm, elsewhere).seekers.len(), 2);
    realm.disconnect(fifth).send(first, Intent::Party(PartyRequest::Browse)).wait(0.1);
    assert_eq!(search(&realm, first).seekers.len(), 1);
    seek(&mut realm, elsewhere, "the moon");
    assert_eq!(realm.last_refusal(elsewhere), Some("refusal-no-such-aim"));
}

#[test]
fn a_ping_reaches_the_party_on_the_same_island_and_no_one_else() {
    let mut realm = sandbox();
    let ([one, near, far], stranger) = (party(&mut realm), strong(&mut realm));
    go_in(&mut realm, far);
    realm.send(one, Intent::Party(PartyRequest::Ping { at: [3.0, 4.0], unit: None })).wait(0.1);
    let is_pinged = |client| {
        realm.updates(client).any(|update| matches!(update, Update::Ping(ping) if ping.at == [3.0, 4.0]))
    };
    assert_eq!([one, near, far, stranger].map(is_pinged), [true, true, false, false]);
}
