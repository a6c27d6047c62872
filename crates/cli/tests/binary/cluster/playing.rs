//! Players whose sockets are on different nodes, in one world.

use std::time::Duration;

use tokio::time::timeout;
use yvaldis_bot::Client;
use yvaldis_pack::{Id, testing::pack};
use yvaldis_protocol::{
    Channel, Intent, PartyRequest, Request, TradeRequest, TradeStage, UnitKey, UnitKind, Update,
    api::{Block, Blocks, Complaint},
};

use super::{World, eventually};
use crate::host::Player;

const NAMES: [&str; 3] = ["Ana", "Bia", "Caio"];

/// One through each node.
async fn company(world: &World) -> [Player; 3] {
    let [ana, bia, caio] = [0, 1, 2].map(|index| world.nodes[index].newcomer(NAMES[index]));
    [ana.await, bia.await, caio.await]
}

async fn sight(player: &mut Player, wanted: &str) -> UnitKey {
    let find = |player: &Player| {
        let mut units = player.view.units.values().filter(|_| player.view.welcome.is_some());
        units.find_map(|unit| match &unit.kind {
            UnitKind::Hero { name, .. } => (name == wanted).then_some(unit.unit),
            other => (other.name() == wanted).then_some(unit.unit),
        })
    };
    player.until(|player| find(player).is_some()).await;
    find(player).unwrap()
}

async fn invite(host: &mut Player, guest: &mut Player, name: &str) {
    host.send(Intent::Party(PartyRequest::Invite { name: name.into() })).await;
    let Update::Invitation(Some(asked)) =
        guest.until_update(|update| matches!(update, Update::Invitation(Some(_)))).await
    else {
        unreachable!()
    };
    guest.send(Intent::Party(PartyRequest::Accept { from: asked.from })).await;
    guest.until_update(|update| matches!(update, Update::Party(Some(_)))).await;
}

async fn chat(player: &mut Player, channel: Channel, text: &str) {
    player.send(Intent::Chat { text: text.into(), channel: Some(channel) }).await;
}

async fn hear(player: &mut Player) -> String {
    match player
        .until_update(|update| matches!(update, Update::Chat { .. } | Update::Announcement { .. }))
        .await
    {
        Update::Chat { name, text, .. } => format!("{name}: {text}"),
        other => format!("{other:?}"),
    }
}

async fn arrive(player: &mut Player, island: &str) {
    player
        .until(|player| player.view.welcome.as_ref().is_some_and(|welcome| welcome.island.as_str() == island))
        .await;
}

async fn haggle(player: &mut Player, request: TradeRequest) {
    player.send(Intent::Ask(Request::Trade(request))).await;
}

async fn give_gold(giver: &mut Player, taker: &mut Player, gold: u32) {
    for (player, partner) in [(&mut *giver, NAMES[2]), (&mut *taker, NAMES[1])] {
        let unit = sight(player, partner).await;
        haggle(player, TradeRequest::Propose { unit }).await;
    }
    giver
        .until_update(
            |update| matches!(update, Update::Trade(Some(trade)) if trade.stage == TradeStage::Open),
        )
        .await;
    haggle(giver, TradeRequest::Offer { items: Vec::new(), gold }).await;
    let offered =
        taker.until_update(|update| matches!(update, Update::Trade(Some(trade)) if trade.theirs.gold > 0));
    let Update::Trade(Some(trade)) = offered.await else { unreachable!() };
    for player in [giver, taker] {
        haggle(player, TradeRequest::Accept { revision: trade.revision }).await;
    }
}

#[tokio::test]
async fn they_see_each_other_party_trade_take_the_ferry_and_enter_a_dungeon_together() {
    let world = World::start("");
    let [mut ana, mut bia, mut caio] = company(&world).await;
    invite(&mut ana, &mut bia, "Bia").await;
    invite(&mut ana, &mut caio, "Caio").await;
    bia.say("/give gold 80").await;
    bia.until(|bia| bia.belongings().gold == 80).await;
    give_gold(&mut bia, &mut caio, 50).await;
    bia.until(|bia| bia.belongings().gold == 30).await;
    caio.until(|caio| caio.belongings().gold == 50).await;

    let home = ana.view.welcome.as_ref().unwrap().island;
    let abroad = pack().open_islands().find(|&island| island != home).unwrap().as_str();
    let ferryman =
        pack().npcs.iter().find(|npc| npc.ferries && pack().places[npc.place].island == home).unwrap().id;
    for player in [&mut bia, &mut caio] {
        player.say("/level 30").await;
        player.say(&format!("/goto {ferryman}")).await;
        let ferry = sight(player, ferryman.as_str()).await;
        player.send(Intent::Ask(Request::Sail { ferry, island: abroad.into() })).await;
        arrive(player, abroad).await;
    }
    sight(&mut bia, "Caio").await;
    assert_ne!(world.holder(abroad), world.holder(home.as_str()));
    chat(&mut caio, Channel::Party, "ashore").await;
    assert_eq!([hear(&mut ana).await, hear(&mut bia).await], ["Caio: ashore"; 2]);

    let dungeon = &pack().dungeons[Id::new("drowned-mine")];
    for player in [&mut ana, &mut bia, &mut caio] {
        player.say(&format!("/delve {}", dungeon.id)).await;
        arrive(player, dungeon.island.as_str()).await;
    }
    sight(&mut caio, "Ana").await;
    sight(&mut caio, "Bia").await;
    let copy = format!("{}@1", dungeon.id);
    eventually(async || world.host.ask("who")["players"].to_string().matches(&copy).count() == 3).await;
    let boards =
        Client::new(world.nodes[0].url.clone()).fetch(Default::default(), "leaderboards", None).await;
    assert!(String::from_utf8_lossy(boards.unwrap().body()).contains("Caio"));
}

#[tokio::test]
async fn chat_blocks_reports_sign_outs_and_the_admins_acts_reach_every_node() {
    let world = World::start("");
    let [mut ana, mut bia, mut caio] = company(&world).await;
    for player in [&mut ana, &mut bia, &mut caio] {
        player.say("/arena").await;
        player.until_update(|update| matches!(update, Update::Welcome(welcome) if welcome.arena)).await;
    }
    eventually(async || world.listed().iter().all(|(_, node)| node["players"] == 1)).await;

    let mut elsewhere = Client { url: world.nodes[0].url.clone(), ..caio.client.clone() };
    elsewhere.submit::<Blocks>("api/blocks", &Block { name: "Bia".into(), on: true }).await.unwrap();
    // It comes the same way as the block, and so after it.
    chat(&mut ana, Channel::Island, "hello").await;
    assert_eq!([hear(&mut bia).await, hear(&mut caio).await, hear(&mut ana).await], ["Ana: hello"; 3]);
    chat(&mut bia, Channel::Island, "rude").await;
    assert_eq!(hear(&mut ana).await, "Bia: rude");
    world.host.ask("announce hush");
    assert!(hear(&mut caio).await.contains("hush"));

    let complaint = Complaint { name: "Bia".into(), reason: "see for yourself".into() };
    elsewhere.submit::<Blocks>("api/reports", &complaint).await.unwrap();
    assert_eq!(world.host.ask("reports")["reports"][0]["lines"][0], "rude");
    world.host.ask("kick Bia");
    assert_eq!(bia.read_to_end().await.as_deref(), Some("kicked"));
    elsewhere.post("api/sign-out", &serde_json::json!({})).await.unwrap();
    assert_eq!(caio.read_to_end().await.as_deref(), Some("signed_out"));
}

#[tokio::test]
async fn a_party_gathers_in_one_copy_of_a_full_island_and_outlasts_the_node_that_had_both() {
    let mut world = World::start("--island-players 2");
    let [ana, mut bia, mut caio] = company(&world).await;
    let home = ana.view.welcome.as_ref().unwrap().island.as_str();
    let first = world.holder(home);
    assert_eq!((first, world.listed()[0].1["keeps_parties"].as_bool()), (0, Some(true)));
    assert_ne!(world.holder(&format!("{home}#2")), first);
    invite(&mut bia, &mut caio, "Caio").await;
    sight(&mut caio, "Bia").await;

    world.host.ask(&format!("drain {}", world.listed()[first].1["id"]));
    for player in [&mut bia, &mut caio] {
        player.until_update(|update| matches!(update, Update::Welcome(_))).await;
    }
    let ready =
        Client::new(world.nodes[first].url.clone()).fetch(Default::default(), "readyz", None).await.unwrap();
    assert!(ready.status().is_server_error() && String::from_utf8_lossy(ready.body()).contains("draining"));
    assert_eq!(world.nodes.remove(first).stop("TERM"), Some(0));

    sight(&mut caio, "Bia").await;
    // A line may be lost until their node knows the new steward.
    eventually(async || {
        chat(&mut bia, Channel::Party, "still here").await;
        timeout(Duration::from_secs(2), hear(&mut caio)).await.is_ok_and(|line| line == "Bia: still here")
    })
    .await;
}
