//! The Stronghold as a part of the realm: the way in and out, its pace, its saves, and what it pays.

use yvaldis_pack::{Id, Motive, Ticks, testing};
use yvaldis_protocol::{
    self as protocol, Action, ArenaRequest, CrownView, Intent, Request, StrongholdRequest as Ask, Task,
    UnitKey, UnitKind, UnitView, Update,
};
use yvaldis_realm::rehearsal::{Client, Rehearsal, Store};
use yvaldis_stronghold::Reign;

use crate::{entries, sandbox};

macro_rules! latest {
    ($realm:expr, $client:expr, $variant:ident) => {
        $realm
            .updates($client)
            .find_map(|update| if let Update::$variant(one) = update { Some(one) } else { None })
            .unwrap()
    };
}

fn ask<'a, 'b>(realm: &'a mut Rehearsal<'b>, client: Client, asked: Ask) -> &'a mut Rehearsal<'b> {
    realm.ask(client, Request::Stronghold(asked))
}

fn enter(realm: &mut Rehearsal, client: Client) {
    realm.send(client, Intent::Ask(Request::Stronghold(Ask::Enter)));
    realm.until(|realm| realm.realm.reign(client.account).is_some()).wait(0.25);
}

fn ruler(realm: &mut Rehearsal) -> Client {
    let client = realm.join("warrior");
    enter(realm, client);
    client
}

fn reign<'a>(realm: &'a Rehearsal, client: Client) -> &'a Reign {
    realm.realm.reign(client.account).expect("the player is in the Stronghold")
}

fn shown<'a>(realm: &'a Rehearsal, client: Client) -> &'a protocol::Reign {
    latest!(realm, client, Reign)
}

fn crown<'a>(realm: &'a Rehearsal, client: Client) -> &'a CrownView {
    realm.belongings(client).crown.as_ref().expect("the player is in the Stronghold")
}

fn stored(realm: &Rehearsal, client: Client) -> Reign {
    Reign::from_document(realm.pack, realm.store.accounts[&client.account].reign.as_ref().unwrap()).unwrap()
}

#[test]
fn it_opens_out_of_a_fight_and_the_hero_comes_back_as_it_left() {
    let mut realm = sandbox();
    let client = realm.join("warrior");
    realm.say(client, "/level 5").say(client, "/goto firefly-meadow").say(client, "/spawn stubble-boar");
    realm.act(client, Action::Attack { unit: None }).wait(3.0).act(client, Action::Attack { unit: None });
    realm.until(|realm| realm.hero(client).unwrap().fighter.health_share() < 0.65);
    assert_eq!(ask(&mut realm, client, Ask::Enter).last_refusal(client), Some("refusal-in-fight"));
    assert_eq!(ask(&mut realm, client, Ask::Leave).last_refusal(client), Some("refusal-only-in-stronghold"));

    realm
        .say(client, "/goto lumen")
        .until(|realm| !realm.hero(client).unwrap().is_fighting(realm.world().field().now()));
    enter(&mut realm, client);
    let left = realm.stored(client);
    assert!(realm.hero(client).is_none() && latest!(realm, client, Welcome).stronghold);
    ask(&mut realm, client, Ask::Pace { pace: 4 })
        .say(client, "/adventurers 1")
        .say(client, "/event soul-curse")
        .wait(5.0);
    realm
        .send(client, Intent::Ask(Request::Stronghold(Ask::Leave)))
        .until(|realm| realm.hero(client).is_some());
    let (hero, back) = (realm.hero(client).unwrap(), realm.stored(client));
    assert!(hero.fighter.health_share() < 0.95 && hero.fighter.statuses().is_empty());
    assert_eq!((back.whereabouts, &back.condition), (left.whereabouts, &left.condition));
}

#[test]
fn a_reign_opens_paused_runs_at_its_pace_and_waits_for_its_ruler() {
    let mut realm = sandbox();
    let (client, other) = (ruler(&mut realm), ruler(&mut realm));
    for pace in [0, 1, 2, 4] {
        let before = reign(ask(&mut realm, client, Ask::Pace { pace }), client).now;
        assert_eq!(reign(realm.wait(1.0), client).now - before, Ticks(20 * pace));
        assert_eq!(latest!(realm, client, Almanac).speed, pace);
    }
    assert_eq!(
        ask(&mut realm, client, Ask::Pace { pace: 3 }).last_refusal(client),
        Some("refusal-no-such-pace")
    );
    assert_eq!(reign(&realm, other).now, Ticks(0));
    let left_at = reign(realm.disconnect(client).tick(), client).now;
    realm.until(|realm| realm.realm.reign(client.account).is_none());
    let client = realm.enter(client.account);
    assert_eq!((reign(realm.wait(1.0), client).now, shown(&realm, client).pace), (left_at, 0));
}

#[test]
fn a_crash_in_the_middle_of_two_events_loses_two_seconds_at_most_and_they_run_out() {
    let mut realm = sandbox();
    let client = ruler(&mut realm);
    let usual = shown(&realm, client).prices.clone();
    ask(&mut realm, client, Ask::Pace { pace: 1 })
        .say(client, "/event inflation")
        .say(client, "/event tax-rise")
        .wait(9.0);
    let crashed_at = reign(&realm, client).now;
    let mut realm = realm.crash(3600);
    let client = realm.enter(client.account);
    assert!(crashed_at - reign(&realm, client).now <= Ticks(40));
    assert_eq!(
        (
            shown(&realm, client).events.len(),
            shown(&realm, client).tax,
            latest!(realm, client, Chronicle).len()
        ),
        (2, 0.3, 2)
    );
    ask(&mut realm, client, Ask::Pace { pace: 4 }).wait(17.0);
    assert_eq!((shown(&realm, client).tax, &shown(&realm, client).prices), (0.2, &usual));
}

#[test]
fn a_survey_and_a_refused_building_say_why() {
    let mut realm = sandbox();
    let client = ruler(&mut realm);
    let (building, at) = ("forge".to_owned(), [10.0, 0.0]);
    ask(&mut realm, client, Ask::Survey { building: building.clone(), at });
    assert_eq!(
        latest!(realm, client, Plot).refusal.as_ref().unwrap().args["building_key"],
        "building-castle"
    );
    assert_eq!(
        ask(&mut realm, client, Ask::Build { building, at }).last_refusal(client),
        Some("refusal-blocks-the-way")
    );
    ask(realm.say(client, "/treasury 0"), client, Ask::Build { building: "forge".into(), at: [0.0, 28.0] });
    assert_eq!(latest!(realm, client, Refused).args["gold"], "280");
}

#[test]
fn a_ruler_is_shown_nothing_of_what_the_fog_hides() {
    let mut realm = sandbox();
    let client = ruler(&mut realm);
    let monsters = |realm: &Rehearsal| {
        let since_welcome = realm.updates(client).take_while(|update| !matches!(update, Update::Welcome(_)));
        since_welcome
            .filter(|update| {
                matches!(update, Update::Appeared(UnitView { kind: UnitKind::Creature { .. }, .. }))
            })
            .count()
    };
    assert_eq!(
        (monsters(&realm), latest!(realm, client, Holdings).len(), shown(&realm, client).chests.len()),
        (0, 3, 0)
    );
    assert!(monsters(realm.say(client, "/reveal")) > 10 && latest!(realm, client, Holdings).len() == 8);
}

#[test]
fn an_inspected_adventurer_says_what_they_do_and_why_and_a_spy_does_not() {
    let mut realm = sandbox();
    let client = ruler(&mut realm);
    realm.say(client, "/adventurers 1").say(client, "/event spy-infiltration");
    let [own, spy] = [0, 1].map(|index| latest!(realm, client, Adventurers)[index].unit);
    ask(&mut realm, client, Ask::Inspect { unit: Some(spy) });
    assert_eq!(latest!(realm, client, Dossier).as_ref().unwrap().choices[0].motive, Motive::Secret);
    ask(&mut realm, client, Ask::Offer { task: Task::Explore { at: [0.0, 60.0] }, gold: 900 });
    ask(ask(&mut realm, client, Ask::Inspect { unit: Some(own) }), client, Ask::Pace { pace: 1 }).wait(2.5);
    let choice = &latest!(realm, client, Dossier).as_ref().unwrap().choices[0];
    assert_eq!(
        (choice.motive, choice.gold, &shown(&realm, client).bounties[0].takers),
        (Motive::Gold, 900, &vec![own])
    );
}

#[test]
fn the_tithe_is_shown_once_it_is_stored_and_is_capped_by_the_day_however_the_clock_steps() {
    let pack = testing::pack_with(&["stronghold.tithe.daily={ base = 40 }", "stronghold.tithe.share=0.5"]);
    let mut realm = Rehearsal::sandbox(&pack);
    let client = ruler(&mut realm);
    let purse = realm.belongings(client).gold;
    let earned = |realm: &mut Rehearsal, seconds| realm.wait(seconds).belongings(client).gold - purse;
    ask(&mut realm, client, Ask::Pace { pace: 4 }).store.is_stalled = true;
    assert_eq!(earned(&mut realm, 4.0), 0);
    realm.store.is_stalled = false;
    assert_eq!((earned(&mut realm, 0.5), earned(&mut realm, 15.0), entries(&realm, "tithe")), (20, 40, 2));
    for (skew, total) in [(-86_400, 40), (0, 40), (86_400, 80), (0, 80), (86_400, 80)] {
        realm.skew = skew;
        assert_eq!(earned(&mut realm, 9.0), total);
    }
}

#[test]
fn a_veteran_leaves_the_reign_and_joins_the_arena_in_one_write_at_the_leaders_level() {
    let mut realm = sandbox();
    let client = ruler(&mut realm);
    realm.say(client, "/adventurers 2").say(client, "/rank 14");
    let [first, second] = [0, 1].map(|index| latest!(realm, client, Adventurers)[index].clone());
    let release = |realm: &mut Rehearsal, unit: UnitKey| {
        ask(realm, client, Ask::Release { unit }).last_refusal(client).map(String::from)
    };
    assert_eq!(release(&mut realm, first.unit).as_deref(), Some("refusal-level-too-low"));

    realm
        .say(client, "/level 11")
        .send(client, Intent::Ask(Request::Stronghold(Ask::Release { unit: first.unit })));
    realm.until(|realm| !realm.stored(client).campaign.contracts.is_empty());
    assert_eq!(stored(&realm, client).adventurers.len(), 1);
    release(&mut realm, second.unit);
    assert_eq!((reign(&realm, client).adventurers.len(), entries(&realm, "veteran")), (1, 1));

    realm
        .send(client, Intent::Ask(Request::Stronghold(Ask::Leave)))
        .until(|realm| realm.hero(client).is_some());
    realm.ask(client, Request::Arena(ArenaRequest::Enter)).wait(1.0);
    let contract = &realm.belongings(client).campaign.as_ref().unwrap().contracts[0];
    assert_eq!(
        (contract.name.as_ref(), contract.level, realm.pack.allies[contract.ally].class),
        (Some(&first.name), 11, first.class)
    );
    assert_eq!(realm.realm.arena(client.account).unwrap().field().units().count(), 2);
    let hire = Request::Arena(ArenaRequest::Hire { ally: contract.ally.to_string() });
    assert_eq!(realm.ask(client, hire).last_refusal(client), Some("refusal-not-for-sale"));
}

#[test]
fn a_victory_opens_the_next_map_and_a_defeat_costs_the_account_nothing() {
    let mut realm = sandbox();
    let client = ruler(&mut realm);
    let before = realm.stored(client);
    assert_eq!(shown(realm.say(client, "/end lost"), client).ending.map(|ending| ending.won), Some(false));
    assert_eq!((realm.stored(client).gold, realm.stored(client).bag), (before.gold, before.bag));
    ask(&mut realm, client, Ask::Begin { kingdom: "amberfield".into() }).say(client, "/end won").wait(2.0);

    let store: Store = realm.store.clone();
    let mut realm = Rehearsal::open(testing::pack(), store, 0, false);
    let client = realm.enter(client.account);
    assert_eq!(crown(&realm, client).open, ["amberfield", "rimeholt"].map(Id::new));
    assert_eq!(
        ask(&mut realm, client, Ask::Begin { kingdom: "cinderwaste".into() }).last_refusal(client),
        Some("refusal-kingdom-shut")
    );
    assert_eq!(realm.say(client, "/event tax-rise").last_refusal(client), Some("refusal-sandbox-only"));
    ask(&mut realm, client, Ask::Begin { kingdom: "rimeholt".into() }).wait(2.0);
    assert_eq!(
        (latest!(realm, client, Welcome).island, stored(&realm, client).kingdom),
        (Id::new("rimeholt"), Id::new("rimeholt"))
    );
}

#[test]
fn a_reign_that_cannot_be_read_is_left_as_it_is_and_its_ruler_is_sent_home() {
    let mut realm = sandbox();
    let client = realm.join("warrior");
    let newer = Some(r#"{"version":99,"reign":{}}"#.to_owned());
    realm.store.accounts.get_mut(&client.account).unwrap().reign.clone_from(&newer);
    ask(&mut realm, client, Ask::Enter).wait(3.0);
    assert_eq!(realm.last_refusal(client), Some("news-reign-unreadable"));
    assert!(realm.hero(client).is_some() && realm.store.accounts[&client.account].reign == newer);
}
