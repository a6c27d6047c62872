//! Players hurt one another only in the contest's place and hours, and only if both have opted in.

use yvaldis_pack::{Id, Stat};
use yvaldis_protocol::{Action, Intent, PartyRequest, Request, Update};
use yvaldis_realm::rehearsal::{Client, Rehearsal};
use yvaldis_sim::Kind;

use crate::{key_of, sandbox, told};

/// At dusk in the mine, opted in. They are far too strong for what lives there.
fn rivals(levels: [u32; 2]) -> (Rehearsal<'static>, [Client; 2]) {
    let mut realm = sandbox();
    let both = levels.map(|level| {
        let client = realm.join("warrior");
        realm
            .say(client, &format!("/level {level}"))
            .say(client, "/gear")
            .say(client, "/goto mina-velha")
            .ask(client, Request::Contest { on: true });
        client
    });
    realm.say(both[0], "/time dusk");
    (realm, both)
}

fn attack(realm: &mut Rehearsal, [one, other]: [Client; 2]) {
    let unit = key_of(realm.wait(1.5), one, &format!("Player {}", other.account.0));
    realm.act(one, Action::Attack { unit });
}

fn can_hurt(realm: &mut Rehearsal, both: [Client; 2]) -> bool {
    attack(realm, both);
    let [one, other] = both.map(|client| realm.hero(client).unwrap().serial);
    realm.wait(2.0).updates(both[1]).any(|update| matches!(update, Update::Hit(hit) if hit.unit.0 == other && hit.by.is_some_and(|by| by.0 == one)))
}

#[test]
fn it_takes_the_place_the_hour_both_their_consent_and_different_parties() {
    type Change = fn(&mut Rehearsal, [Client; 2]);
    let changes: [Change; 6] = [
        |_, _| {},
        |realm, [one, _]| _ = realm.say(one, "/time night"),
        |realm, both| both.into_iter().for_each(|client| _ = realm.say(client, "/goto firefly-meadow")),
        |realm, [one, _]| _ = realm.ask(one, Request::Contest { on: false }),
        |realm, [_, other]| _ = realm.ask(other, Request::Contest { on: false }),
        |realm, both| {
            both.into_iter().for_each(|client| {
                _ = realm.send(client, Intent::Party(PartyRequest::Seek { aim: Some("antler-king".into()) }))
            })
        },
    ];
    let outcomes = changes.map(|change| {
        let (mut realm, both) = rivals([50, 50]);
        change(&mut realm, both);
        can_hurt(&mut realm, both)
    });
    assert_eq!(outcomes, [true, false, false, false, false, false]);
}

#[test]
fn opting_out_is_no_way_out_of_a_fight() {
    let (mut realm, both) = rivals([50, 50]);
    assert!(can_hurt(&mut realm, both));
    assert_eq!(
        realm.ask(both[1], Request::Contest { on: false }).last_refusal(both[1]),
        Some("refusal-in-fight")
    );
}

#[test]
fn bullying_costs_karma_a_fair_fight_none_and_felling_a_villain_earns_some_back() {
    let karma = |levels, victims_karma: i32| {
        let (mut realm, both) = rivals(levels);
        realm.say(both[0], "/karma -20").say(both[1], &format!("/karma {victims_karma}"));
        attack(&mut realm, both);
        realm.until(|realm| !realm.hero(both[1]).unwrap().is_alive()).wait(1.0).stored(both[0]).standing.karma
    };
    assert_eq!([karma([50, 40], 0), karma([50, 46], 0), karma([50, 40], -90)], [-50, -20, -5]);
}

#[test]
fn it_is_announced_ahead_and_the_golem_is_stronger_while_it_lasts() {
    let mut realm = sandbox();
    let client = realm.join("mage");
    let might = |realm: &Rehearsal| {
        let mut golems = realm
            .world()
            .field()
            .units()
            .filter(|(_, unit)| unit.kind() == Kind::Creature(Id::new("rubble-golem")));
        golems.next().unwrap().1.fighter.stat(Stat::Attack)
    };
    let usual = might(realm.say(client, "/time day").say(client, "/day 2"));
    let heard = |key: &'static str| move |realm: &Rehearsal| told(realm, client, key) == 1;
    assert_eq!(might(realm.until(heard("news-contest-soon"))), usual);
    assert!((might(realm.until(heard("news-contest-open"))) / usual - 1.4).abs() < 0.01);
    assert_eq!(might(realm.until(heard("news-contest-over"))), usual);
}
