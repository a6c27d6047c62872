//! Nodes and services that die, pause and come back.

use std::time::{Duration, Instant};

use tokio::{sync::watch, task::JoinSet, time::sleep};
use yvaldis_bot::ServerUrl;
use yvaldis_protocol::{Intent, UnitKind, Update};
use yvaldis_sim::Stream;

use super::{World, eventually};
use crate::{
    host::briefly_or_soaking,
    market::{Market, Stall, stored},
};

/// As the game's own client does at first.
const REST_BEFORE_RECONNECTING: Duration = Duration::from_millis(250);

/// Deals for ever, through each node in turn, as behind a load balancer.
async fn persevere(mut stall: Stall, first: usize, urls: watch::Receiver<Vec<ServerUrl>>) {
    for turn in first.. {
        stall.client.url = urls.borrow()[turn % 3].clone();
        stall.deal((first * 1_000 + turn) as u64).await;
        sleep(REST_BEFORE_RECONNECTING).await;
    }
}

/// Waits until every player is being answered. One answer may have been on its way already.
async fn all_playing(market: &Market) {
    let answers = || market.stalls.iter().map(|stall| stall.diary.borrow().answers);
    let before: Vec<_> = answers().collect();
    eventually(async || answers().zip(&before).all(|(now, before)| now > before + 2)).await;
}

async fn someone_is_told(market: &Market, key: &str) {
    let is_told = |stall: &Stall| stall.diary.borrow().news.iter().any(|news| news == key);
    eventually(async || market.stalls.iter().any(is_told)).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_killed_node_or_service_is_a_pause_and_nothing_confirmed_is_lost_or_duplicated() {
    let mut world = World::start("");
    let market = Market::open(&world.host, &world.nodes).await;
    let urls = watch::Sender::new(world.nodes.iter().map(|node| node.url.clone()).collect::<Vec<_>>());
    let dealers = market
        .stalls
        .iter()
        .enumerate()
        .map(|(index, stall)| persevere(stall.clone(), index, urls.subscribe()));
    let mut dealers: JoinSet<_> = dealers.collect();
    all_playing(&market).await;

    let leases =
        |world: &World| world.listed().into_iter().map(|(_, node)| node["id"].clone()).collect::<Vec<_>>();
    let before = leases(&world);
    world.postgres.kill();
    someone_is_told(&market, "news-cannot-save").await;
    sleep(Duration::from_secs(6)).await;
    world.postgres.resume().unwrap();
    someone_is_told(&market, "news-saving-again").await;
    assert_eq!(leases(&world), before, "it was down for longer than a lease, and no node lost its own");

    world.nats.kill();
    someone_is_told(&market, "news-cut-off").await;
    world.nats.resume().unwrap();
    someone_is_told(&market, "news-linked-again").await;
    all_playing(&market).await;

    let (dice, mut outages) = (&mut Stream::new(1, "kills"), Vec::new());
    for kill in 0..briefly_or_soaking(1, 20) {
        sleep(Duration::from_millis(dice.whole(300, 2_000).into())).await;
        let busiest = world.listed().into_iter().max_by_key(|(_, node)| node["players"].as_u64()).unwrap().0;
        let victim = if kill % 2 == 0 { busiest } else { dice.whole(0, 2) as usize };
        drop(world.nodes.remove(victim));
        let killed = Instant::now();
        all_playing(&market).await;
        outages.push(killed.elapsed());
        world.nodes.insert(victim, world.node(""));
        urls.send_modify(|urls| urls[victim] = world.nodes[victim].url.clone());
    }
    eventually(async || Market::has_seen_every_kind_of_deal(&world.host)).await;
    dealers.shutdown().await;
    world.nodes.drain(..).for_each(|node| assert_eq!(node.stop("TERM"), Some(0)));
    println!("{} entries; all were playing again after {outages:.1?}", market.audit(&world.host));
}

#[tokio::test]
async fn a_node_that_wakes_past_its_lease_writes_nothing_and_two_sign_ins_leave_one_hero() {
    let world = World::start("");
    let mut first = world.nodes[0].newcomer("Ana").await;
    first.say("/give gold 5").await;
    first.until(|ana| ana.belongings().gold == 5).await;
    assert_eq!(world.holder(first.view.welcome.as_ref().unwrap().island.as_str()), 0);

    world.nodes[0].signal("STOP");
    first.say("/give gold 1000").await;
    eventually(async || world.listed().len() == 2).await;
    let mut second = world.nodes[1].welcome_back(&first).await;
    second.say("/give gold 2").await;
    second.until(|ana| ana.belongings().gold == 7).await;
    world.nodes[0].signal("CONT");
    assert!(first.read_to_end().await.is_some());
    assert_eq!(first.belongings().gold, 5);
    eventually(async || world.listed().len() == 3).await;

    let mut third = world.nodes[0].welcome_back(&second).await;
    assert_eq!(second.read_to_end().await.as_deref(), Some("replaced"));
    third.send(Intent::Sync { stamp: 0 }).await;
    third.until_update(|update| matches!(update, Update::Synced { .. })).await;
    let heroes = third.view.units.values().filter(|unit| matches!(unit.kind, UnitKind::Hero { .. }));
    assert_eq!((heroes.count(), third.belongings().gold), (1, 7));
    assert_eq!(stored(&world.host, "Ana").0.gold.0, 7);
}
