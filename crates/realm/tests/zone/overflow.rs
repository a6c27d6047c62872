//! Further copies of an island that is full.

use std::num::NonZeroU16;

use yvaldis_protocol::{Action, Intent, PartyRequest};
use yvaldis_realm::{
    Input, Message, NodeId, Policy, Tidings,
    rehearsal::{Client, Rehearsal, Store},
};

use crate::sail;

/// An island holds two.
fn crowded<const N: usize>() -> (Rehearsal<'static>, [Client; N]) {
    let policy =
        Policy { is_sandbox: true, is_node: true, island_players: NonZeroU16::new(2), ..Policy::default() };
    let mut realm = Rehearsal::under(yvaldis_pack::testing::pack(), Store::default(), 0, policy);
    let players = [(); N].map(|()| realm.join("warrior"));
    (realm, players)
}

fn zones(realm: &Rehearsal) -> String {
    realm.realm.roll().into_iter().filter_map(|attendee| attendee.zone).collect::<Vec<_>>().join(" ")
}

fn unite(realm: &mut Rehearsal, host: Client, guest: Client) {
    let [from, name] = [host, guest].map(|client| format!("Player {}", client.account.0));
    realm.send(host, Intent::Party(PartyRequest::Invite { name })).tick();
    realm.send(guest, Intent::Party(PartyRequest::Accept { from })).wait(2.0);
}

#[test]
fn a_full_island_opens_another_copy_and_a_free_place_is_filled_first() {
    let (mut realm, [first, ..]) = crowded::<5>();
    assert_eq!(zones(&realm), "bosque bosque bosque#2 bosque#2 bosque#3");
    realm.disconnect(first).wait(1.0).join("mage");
    assert_eq!(zones(&realm), "bosque bosque#2 bosque#2 bosque#3 bosque");
}

#[test]
fn a_party_is_brought_together_even_in_a_full_copy_and_again_after_a_crossing() {
    let (mut realm, [leader, _, friend]) = crowded();
    realm.say(friend, "/give gold 500").say(friend, "/level 30");
    unite(&mut realm, leader, friend);
    assert_eq!(zones(&realm), "bosque bosque bosque");
    assert_eq!(realm.belongings(friend).gold, 500);

    let abroad = realm.pack.open_islands().find(|island| island.as_str() != "bosque").unwrap();
    sail(sail(&mut realm, friend, abroad.as_str()), friend, "bosque").wait(2.0);
    assert_eq!(zones(&realm), "bosque bosque bosque");
    assert!(realm.farewells.is_empty());
}

#[test]
fn joining_a_party_is_no_way_out_of_a_fight() {
    let (mut realm, [leader, _, friend]) = crowded();
    realm.say(friend, "/goto firefly-meadow").say(friend, "/spawn stubble-boar");
    realm.act(friend, Action::Auto { on: true });
    let is_fighting = |realm: &Rehearsal| {
        realm.hero(friend).unwrap().is_fighting(realm.world_of(friend).unwrap().field().now())
    };
    unite(realm.until(is_fighting), leader, friend);
    assert!(is_fighting(&realm));
    assert_eq!(zones(&realm), "bosque bosque bosque#2");
    realm.act(friend, Action::Auto { on: false }).say(friend, "/level 50");
    realm.until(|realm| zones(realm) == "bosque bosque bosque");
}

#[test]
fn a_node_passes_over_the_copies_that_another_has_lately_called_full() {
    let ((mut busy, _), (mut other, [])) = (crowded::<5>(), crowded());
    for message in busy.wait(1.0).messages.drain(..) {
        if let Message::Memo(None, memo) = message {
            other.input(Input::Cluster(Tidings::Memo(NodeId(1), memo)));
        }
    }
    other.join("mage");
    other.wait(4.0).join("mage");
    assert_eq!(zones(&other), "bosque#3 bosque");
}
