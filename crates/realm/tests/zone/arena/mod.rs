//! The Arena as a part of the realm: the way in and out, absences, the clock, and grants.

mod absence;
mod grants;
mod passage;

use yvaldis_arena::{Arena, Phase};
use yvaldis_protocol::{ArenaRequest, Battle, Campaign, Intent, Request, Update};
use yvaldis_realm::rehearsal::{Client, Rehearsal};

use crate::entries;

fn ask<'a, 'b>(realm: &'a mut Rehearsal<'b>, client: Client, asked: ArenaRequest) -> &'a mut Rehearsal<'b> {
    realm.ask(client, Request::Arena(asked))
}

fn enter(realm: &mut Rehearsal, client: Client) {
    realm.send(client, Intent::Ask(Request::Arena(ArenaRequest::Enter)));
    realm.until(|realm| realm.realm.arena(client.account).is_some());
}

/// A strong party in its Arena, which has cleared one wave and waits on the next.
fn veteran(realm: &mut Rehearsal) -> Client {
    let client = realm.join("warrior");
    enter(realm, client);
    ["/level 12", "/gear", "/wave 12", "/stamina 30"].iter().for_each(|line| _ = realm.say(client, line));
    ask(ask(realm, client, ArenaRequest::Play), client, ArenaRequest::Pause { on: true });
    realm.until(|realm| arena(realm, client).phase() == Phase::Preparing).wait(12.0);
    client
}

fn arena<'a>(realm: &'a Rehearsal, client: Client) -> &'a Arena {
    realm.realm.arena(client.account).expect("the player is in the Arena")
}

fn battle<'a>(realm: &'a Rehearsal, client: Client) -> &'a Battle {
    let shown = realm
        .updates(client)
        .find_map(|update| if let Update::Battle(battle) = update { Some(battle) } else { None });
    shown.expect("it comes with the welcome")
}

fn campaign<'a>(realm: &'a Rehearsal, client: Client) -> &'a Campaign {
    realm.belongings(client).campaign.as_ref().expect("the player is in the Arena")
}

/// Closes the socket, and waits until the zone has let the account go.
fn go_away(realm: &mut Rehearsal, client: Client) {
    realm.disconnect(client).until(|realm| realm.realm.arena(client.account).is_none());
}
