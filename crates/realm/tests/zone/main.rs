//! A real realm, seen as its players and its store see it.

mod almanac;
mod arena;
mod bedlam;
mod bosses;
mod contest;
mod crossing;
mod dormancy;
mod dungeons;
mod forge;
mod moderation;
mod overflow;
mod panics;
mod parties;
mod people;
mod reloading;
mod relog;
mod replays;
mod saving;
mod sessions;
mod sight;
mod stronghold;
mod throng;
mod town;

use yvaldis_account::{Account, Stamina};
use yvaldis_protocol::{Action, Intent, Request, UnitKey, UnitKind, UnitView, Update};
use yvaldis_realm::rehearsal::{Client, Rehearsal};

fn sandbox() -> Rehearsal<'static> {
    Rehearsal::sandbox(yvaldis_pack::testing::pack())
}

/// Joins with full stamina, so that time alone changes nothing in the account.
fn rested(realm: &mut Rehearsal, class: &str) -> Client {
    let id = realm.sign_up(class);
    let stored = &mut realm.store.accounts.get_mut(&id).unwrap().document;
    let mut account = Account::from_document(stored).unwrap();
    account.stamina.0 = Stamina::most(realm.pack, false);
    *stored = account.to_document();
    realm.enter(id)
}

/// The units that a player has been shown, the newest first.
fn sightings<'a>(zone: &'a Rehearsal, client: Client) -> impl Iterator<Item = &'a UnitView> {
    zone.updates(client)
        .filter_map(|update| if let Update::Appeared(view) = update { Some(view) } else { None })
}

fn key_of(zone: &Rehearsal, client: Client, wanted: &str) -> Option<UnitKey> {
    let is_wanted = |view: &&UnitView| match &view.kind {
        UnitKind::Hero { name, .. } => name == wanted,
        other => other.name() == wanted,
    };
    sightings(zone, client).find(is_wanted).map(|view| view.unit)
}

/// Takes a hero to a quiet meadow, and fights a rat there until it has died.
fn kill_a_rat(zone: &mut Rehearsal, client: Client) {
    let piles = |zone: &Rehearsal| zone.world().player(client.account.into()).unwrap().account.piles.len();
    let before = piles(zone);
    zone.say(client, "/goto firefly-meadow")
        .say(client, "/spawn barn-rat")
        .act(client, Action::Auto { on: true });
    zone.until(|zone| piles(zone) > before).act(client, Action::Auto { on: false });
    zone.act(client, Action::Target { unit: None }).tick();
}

fn line(text: &str) -> Intent {
    Intent::Chat { text: text.into(), channel: None }
}

/// How often a player has been told this news.
fn told(realm: &Rehearsal, client: Client, key: &str) -> usize {
    realm.updates(client).filter(|update| matches!(update, Update::Told(notice) if notice.key == key)).count()
}

/// How many of this kind the ledger has.
fn entries(realm: &Rehearsal, kind: &str) -> usize {
    realm
        .store
        .applied
        .iter()
        .flat_map(|transaction| &transaction.ledger)
        .filter(|entry| entry.kind == kind)
        .count()
}

fn island_of(realm: &Rehearsal, client: Client) -> &'static str {
    realm.world_of(client).expect("the hero is in a world").island().as_str()
}

/// Whoever runs the ferry on a hero's island.
fn ferryman(realm: &Rehearsal, client: Client) -> &'static str {
    let (pack, here) = (realm.pack, island_of(realm, client));
    let mut crew = pack.npcs.iter().filter(|npc| npc.ferries);
    crew.find(|npc| pack.places[npc.place].island.as_str() == here)
        .expect("the island has a ferry")
        .id
        .as_str()
}

/// Takes a hero to the ferry, and returns who runs it.
fn board(realm: &mut Rehearsal, client: Client) -> UnitKey {
    let ferryman = ferryman(realm, client);
    key_of(realm.say(client, &format!("/goto {ferryman}")), client, ferryman).unwrap()
}

/// Crosses at once, and stops at the very tick of arrival.
fn sail_from_quay(realm: &mut Rehearsal, client: Client, island: &str) {
    let ferry = key_of(realm, client, ferryman(realm, client)).unwrap();
    realm.send(client, Intent::Ask(Request::Sail { ferry, island: island.into() }));
    realm.until(|realm| realm.world_of(client).is_some_and(|world| world.island().as_str() == island));
}

fn sail<'a, 'b>(realm: &'a mut Rehearsal<'b>, client: Client, island: &str) -> &'a mut Rehearsal<'b> {
    board(realm, client);
    sail_from_quay(realm, client, island);
    realm
}
