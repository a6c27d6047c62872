//! Mutes, blocks and announcements, wherever the players are.

use yvaldis_protocol::{Channel, Intent, PartyRequest, Request, TradeRequest, Update};
use yvaldis_realm::{
    Input, Muffling,
    rehearsal::{Client, Rehearsal},
};

use crate::{key_of, sandbox};

fn heard(realm: &Rehearsal, client: Client) -> usize {
    realm.updates(client).filter(|update| matches!(update, Update::Chat { .. })).count()
}

fn block(realm: &mut Rehearsal, client: Client, pest: Client) {
    let muffling = Muffling { blocked: [pest.account].into(), ..Muffling::default() };
    realm.input(Input::Muffling { account: client.account, muffling });
}

fn invite(realm: &mut Rehearsal, host: Client, guest: Client) {
    let name = |client: Client| format!("Player {}", client.account.0);
    realm.send(host, Intent::Party(PartyRequest::Invite { name: name(guest) })).wait(0.1);
    realm.send(guest, Intent::Party(PartyRequest::Accept { from: name(host) })).wait(0.1);
}

#[test]
fn whoever_has_blocked_a_player_hears_them_on_no_channel_and_in_no_mode_but_others_do() {
    let mut realm = sandbox();
    let players @ [pest, ana, bia] = [(); 3].map(|()| realm.join("warrior"));
    [ana, bia].into_iter().for_each(|guest| invite(&mut realm, pest, guest));
    block(&mut realm, ana, pest);
    for channel in [Channel::Local, Channel::Island, Channel::Party] {
        realm.send(pest, Intent::Chat { text: "hey".into(), channel: Some(channel) }).wait(0.1);
    }
    players.into_iter().for_each(|player| _ = realm.say(player, "/arena").wait(0.5));
    realm.say(pest, "hey");
    assert_eq!([ana, bia].map(|player| heard(&realm, player)), [0, 4]);
    assert_eq!(heard(realm.say(ana, "peace at last"), pest), 5);
}

#[test]
fn a_blocked_player_can_neither_invite_nor_propose_a_trade() {
    for is_blocked in [true, false] {
        let mut realm = sandbox();
        let [pest, ana] = [(); 2].map(|()| realm.join("warrior"));
        if is_blocked {
            block(&mut realm, ana, pest);
        }
        let unit = key_of(realm.wait(0.5), pest, "Player 2").unwrap();
        realm.ask(pest, Request::Trade(TradeRequest::Propose { unit }));
        invite(&mut realm, pest, ana);
        let is_bother =
            |update: &&Update| matches!(update, Update::Trade(Some(_)) | Update::Invitation(Some(_)));
        assert_eq!(realm.updates(ana).filter(is_bother).count(), if is_blocked { 0 } else { 2 });
        assert_eq!(realm.last_refusal(pest), is_blocked.then_some("refusal-blocked"));
    }
}

#[test]
fn a_muted_player_is_told_so_and_is_heard_again_when_it_ends() {
    let mut realm = sandbox();
    let [loud, ana] = [(); 2].map(|()| realm.join("warrior"));
    let muffling = Muffling { muted_until: realm.unix_seconds() + 5, ..Muffling::default() };
    realm.input(Input::Muffling { account: loud.account, muffling }).say(loud, "hey");
    assert_eq!((heard(&realm, ana), realm.last_refusal(loud)), (0, Some("refusal-muted")));
    assert_eq!(heard(realm.wait(5.0).say(loud, "sorry"), ana), 1);
}

#[test]
fn an_announcement_reaches_every_mode_and_whoever_is_between_two() {
    let mut realm = sandbox();
    let players @ [_, fighter, ruler, sailor] = [(); 4].map(|()| realm.join("warrior"));
    realm.say(fighter, "/arena").say(ruler, "/stronghold").wait(1.0);
    realm.store.is_stalled = true;
    realm.say(sailor, "/goto porto-geada").input(Input::Announcement("Back in five".into())).tick();
    realm.store.is_stalled = false;
    realm.wait(1.0);
    for player in players {
        assert_eq!(
            realm.updates(player).filter(|update| matches!(update, Update::Announcement { .. })).count(),
            1
        );
    }
}
