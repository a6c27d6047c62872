//! What nodes may do to one another's accounts and zones.

use yvaldis_realm::{Muster, NodeId, ZoneId};
use yvaldis_store::{Held, JoinError, Lease};

use super::*;

/// The leases do not lapse until a test says so, however slow the machine.
async fn nodes<const N: usize>() -> (Place, Store, [Lease; N]) {
    let place = Place::database();
    let (store, mut leases) = (place.store().await, Vec::new());
    place.execute("CREATE OR REPLACE VIEW live_nodes AS SELECT * FROM nodes WHERE name <> 'lapsed'").await;
    for _ in 0..N {
        leases.push(store.join("node", "edition", false).await.unwrap());
    }
    (place, store, leases.try_into().unwrap())
}

const LAPSE_THE_FIRST: &str = "UPDATE nodes SET name = 'lapsed' WHERE id = 1";

fn island(name: &str) -> ZoneId {
    Id::new(name).into()
}

#[track_caller]
fn here<T>(held: Held<T>) -> T {
    let Held::Here(claim) = held else { panic!("another node holds it") };
    claim
}

async fn holder(asker: &Lease, zone: &str) -> NodeId {
    if let Held::At(node) = asker.claim_zone(island(zone)).await.unwrap() { node } else { asker.node }
}

#[tokio::test]
async fn an_account_stays_with_its_holder_until_it_is_consigned() {
    let (_place, store, [one, two]) = nodes().await;
    let ana = sign_up(&store, "Ana", token(1)).await.unwrap().id;
    let (first, second) = tokio::join!(one.claim_account(ana), two.claim_account(ana));
    let (winner, loser, claim) = match (first.unwrap(), second.unwrap()) {
        (Held::Here(claim), Held::At(node)) if node == one.node => (one, two, claim),
        (Held::At(node), Held::Here(claim)) if node == two.node => (two, one, claim),
        both => panic!("{both:?}"),
    };
    winner.consign(ana, claim.epoch, loser.node).await.unwrap();
    assert!(matches!(winner.claim_account(ana).await.unwrap(), Held::At(node) if node == loser.node));
    assert!(here(loser.claim_account(ana).await.unwrap()).epoch > claim.epoch);
}

#[tokio::test]
async fn past_its_lease_a_node_writes_nothing_though_no_one_has_taken_its_place() {
    let (place, store, [one]) = nodes().await;
    let ana = sign_up(&store, "Ana", token(1)).await.unwrap().id;
    let zone = here(one.claim_zone(island(ISLAND)).await.unwrap()).epoch;
    let owner = (ana, here(one.claim_account(ana).await.unwrap()).epoch);
    one.commit(&save(zone, 1, &[owner], "in time"), NOW).await.unwrap();

    place.execute(LAPSE_THE_FIRST).await;
    assert!(matches!(one.commit(&save(zone, 2, &[owner], "late"), NOW).await, Err(CommitError::ZoneLost)));
    assert!(one.claim_account(ana).await.is_err() && one.claim_zone(island(ISLAND)).await.is_err());
    assert_eq!(one.renew(&Muster::default(), false).await.unwrap(), None);

    let two = store.join("node", "edition", false).await.unwrap();
    assert_eq!(here(two.claim_account(ana).await.unwrap()).document, "in time");
    assert_eq!(here(two.claim_zone(island(ISLAND)).await.unwrap()).document.as_deref(), Some("in time"));
}

#[tokio::test]
async fn zones_spread_over_the_nodes_leave_one_that_drains_and_are_let_go_once_closed() {
    let (place, store, [one, two, three]) = nodes().await;
    for (zone, expected) in [("a", &one), ("b", &two), ("c", &three), ("b", &two)] {
        assert_eq!(holder(&one, zone).await, expected.node);
    }
    assert!(store.drain(HOST, two.node).await.unwrap());
    assert_eq!(holder(&one, "b").await, two.node, "it may still be running there");
    assert_ne!(holder(&two, "b").await, two.node);

    place.execute("UPDATE zones SET placed_at = placed_at - interval '1 minute'").await;
    one.renew(&Muster { zones: vec![island("a")], ..Muster::default() }, false).await.unwrap();
    three.renew(&Muster::default(), false).await.unwrap();
    let zones: Vec<_> = store.nodes().await.unwrap().into_iter().map(|node| node.zones.join(" ")).collect();
    assert_eq!(zones, ["a", "", ""]);
}

#[tokio::test]
async fn the_parties_pass_to_another_node_as_they_were_last_written() {
    let (place, _store, [one, two]) = nodes().await;
    let steward = async |node: &Lease, parties: &str| {
        let muster = Muster { parties: Some(parties.into()), ..Muster::default() };
        node.renew(&muster, false).await.unwrap().unwrap().steward
    };
    assert_eq!(
        [steward(&one, "").await, steward(&one, "kept").await, steward(&two, "not").await],
        [one.node; 3]
    );
    place.execute(LAPSE_THE_FIRST).await;
    assert_eq!(steward(&two, "not").await, two.node);
    assert_eq!(two.parties().await.unwrap().as_deref(), Some("kept"));
}

#[tokio::test]
async fn a_sandbox_never_joins_a_real_world_and_another_pack_waits_for_the_last_to_stop() {
    let (_place, store, [one]) = nodes().await;
    assert!(matches!(
        store.join("new", "edition", true).await,
        Err(JoinError::OtherKind { is_sandbox: false })
    ));
    assert!(matches!(store.join("new", "other", false).await, Err(JoinError::OtherEdition(_))));
    one.surrender().await.unwrap();
    store.join("new", "other", false).await.unwrap();
}

#[tokio::test]
async fn with_every_node_draining_a_zone_is_not_passed_back_and_forth() {
    let (_place, store, [one, two]) = nodes().await;
    assert_eq!(holder(&one, "a").await, one.node);
    for node in [&one, &two] {
        store.drain(HOST, node.node).await.unwrap();
    }
    assert_eq!([holder(&one, "a").await, holder(&two, "a").await], [one.node; 2]);
}

#[tokio::test]
async fn a_steward_that_drains_writes_the_parties_before_it_hands_them_on() {
    let (_place, store, [one, two]) = nodes().await;
    let idle = Muster::default();
    one.renew(&idle, false).await.unwrap();
    store.drain(HOST, one.node).await.unwrap();
    assert_eq!(two.renew(&idle, false).await.unwrap().unwrap().steward, one.node);
    let last = Muster { parties: Some("latest".into()), ..idle };
    assert_eq!(one.renew(&last, false).await.unwrap().unwrap().steward, two.node);
    assert_eq!(two.parties().await.unwrap().as_deref(), Some("latest"));
}
