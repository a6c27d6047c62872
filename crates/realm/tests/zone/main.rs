//! A real zone, seen as its players and its store see it.

mod bosses;
mod saving;
mod sessions;
mod sight;
mod town;

use yvaldis_protocol::{Action, UnitKey, UnitKind, UnitView, Update};
use yvaldis_realm::rehearsal::{Client, Rehearsal};

fn sandbox() -> Rehearsal<'static> {
    Rehearsal::sandbox(yvaldis_pack::testing::pack())
}

/// The units that a player has been shown, the newest first.
fn sightings<'a>(zone: &'a Rehearsal, client: Client) -> impl Iterator<Item = &'a UnitView> {
    zone.updates(client)
        .filter_map(|update| if let Update::Appeared(view) = update { Some(view) } else { None })
}

fn key_of(zone: &Rehearsal, client: Client, wanted: &str) -> Option<UnitKey> {
    let is_wanted = |view: &&UnitView| match &view.kind {
        UnitKind::Hero { name, .. } => name == wanted,
        UnitKind::Creature { id } => id.as_str() == wanted,
        UnitKind::Boss { id } => id.as_str() == wanted,
        UnitKind::Npc { id } => id.as_str() == wanted,
    };
    sightings(zone, client).find(is_wanted).map(|view| view.unit)
}

/// Takes a hero to the barns, and fights until something has died there.
fn kill_a_rat(zone: &mut Rehearsal, client: Client) {
    let piles =
        |zone: &Rehearsal| zone.zone.world().player(client.account.into()).unwrap().account.piles.len();
    let before = piles(zone);
    zone.say(client, "/goto lumen-barns")
        .say(client, "/spawn barn-rat")
        .act(client, Action::Auto { on: true });
    zone.until(|zone| piles(zone) > before).act(client, Action::Auto { on: false });
    zone.act(client, Action::Target { unit: None }).tick();
}
