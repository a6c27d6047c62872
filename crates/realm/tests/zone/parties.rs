//! Parties, and who hears what.

use yvaldis_protocol::{Action, Channel, Intent, PartyRequest, Standing, Update};
use yvaldis_realm::rehearsal::{Client, Rehearsal};

use crate::{key_of, kill_a_rat, line, sail, sandbox, told};

fn name(client: Client) -> String {
    format!("Player {}", client.account.0)
}

/// Returns the refusal, if that is the answer.
fn arrange(realm: &mut Rehearsal, client: Client, request: PartyRequest) -> Option<String> {
    let refusals =
        |realm: &Rehearsal| realm.updates(client).filter(|one| matches!(one, Update::Refused(_))).count();
    let before = refusals(realm);
    realm.send(client, Intent::Party(request)).wait(0.1);
    realm
        .last_refusal(client)
        .filter(|_| refusals(realm) > before)
        .map(|key| key.replace("refusal-party-", ""))
}

fn invite(realm: &mut Rehearsal, host: Client, guest: Client) -> Option<String> {
    arrange(realm, host, PartyRequest::Invite { name: name(guest) })
}

fn accept(realm: &mut Rehearsal, guest: Client, host: Client) -> Option<String> {
    arrange(realm, guest, PartyRequest::Accept { from: name(host) })
}

/// `N` players, of whom the first `members` are in a party that the very first leads.
fn company<const N: usize>(members: usize) -> (Rehearsal<'static>, [Client; N]) {
    let mut realm = sandbox();
    let players = [(); N].map(|()| realm.join("warrior"));
    for &guest in &players[1..members] {
        assert_eq!(
            (invite(&mut realm, players[0], guest), accept(&mut realm, guest, players[0])),
            (None, None)
        );
    }
    (realm, players)
}

/// All that a client has been told since its last welcome, the newest first.
fn known<'a>(realm: &'a Rehearsal, client: Client) -> impl Iterator<Item = &'a Update> {
    realm.updates(client).take_while(|update| !matches!(update, Update::Welcome(_)))
}

/// The party as a player knows it, by number: `*` marks the leader, and `?` those offline.
fn roll(realm: &Rehearsal, client: Client) -> String {
    let party =
        known(realm, client).find_map(|one| if let Update::Party(party) = one { Some(party) } else { None });
    let Some(Some(party)) = party else { return String::new() };
    let marked = party.members.iter().map(|member| {
        let leads = if member.name == party.leader { "*" } else { "" };
        format!("{}{leads}{}", member.name.replace("Player ", ""), if member.online { "" } else { "?" })
    });
    marked.collect::<Vec<_>>().join(" ")
}

fn inviter(realm: &Rehearsal, client: Client) -> Option<String> {
    let last =
        known(realm, client).find_map(|one| if let Update::Invitation(one) = one { Some(one) } else { None });
    last?.as_ref().map(|invitation| invitation.from.clone())
}

fn standings(realm: &Rehearsal, client: Client, of: Client) -> Vec<Standing> {
    let pick = |update: &Update| match update {
        Update::Standing { name: whose, standing } if *whose == name(of) => Some(*standing),
        _ => None,
    };
    known(realm, client).filter_map(pick).collect()
}

fn speak(realm: &mut Rehearsal, client: Client, channel: Channel, text: &str) {
    realm.send(client, Intent::Chat { text: text.into(), channel: Some(channel) }).wait(0.1);
}

fn heard<'a>(realm: &'a Rehearsal, client: Client) -> Vec<&'a str> {
    let updates = realm.frames(client).iter().flat_map(|frame| &frame.updates);
    updates
        .filter_map(|one| if let Update::Chat { text, .. } = one { Some(text.as_str()) } else { None })
        .collect()
}

#[test]
fn an_invitation_by_name_in_any_case_reaches_another_island_and_founds_a_party() {
    let (mut realm, [host, guest]) = company(1);
    sail(&mut realm, guest, "ermo");
    arrange(&mut realm, host, PartyRequest::Invite { name: " pLAYER 2".into() });
    assert_eq!((inviter(&realm, guest), roll(&realm, host)), (Some(name(host)), String::new()));
    accept(&mut realm, guest, host);
    assert_eq!([roll(&realm, host), roll(&realm, guest)], ["1* 2"; 2]);
    assert_eq!(inviter(&realm, guest), None);
    assert_eq!(standings(&realm, host, guest)[0].island.as_str(), "ermo");
    assert_eq!(standings(&realm, guest, host)[0].island.as_str(), "bosque");
}

#[test]
fn an_invitation_ends_when_it_is_declined_or_lapses_or_its_host_leaves() {
    let endings: [fn(&mut Rehearsal, Client, Client); 3] = [
        |realm, host, guest| {
            arrange(realm, guest, PartyRequest::Decline { from: name(host) });
            assert_eq!(told(realm, host, "news-party-declined"), 1);
        },
        |realm, host, guest| {
            assert!(inviter(realm.wait(44.0), guest).is_some());
            assert_eq!(told(realm.wait(2.0), host, "news-party-unanswered"), 1);
        },
        |realm, host, _| _ = realm.disconnect(host).wait(0.1),
    ];
    for end in endings {
        let (mut realm, [host, guest]) = company(1);
        invite(&mut realm, host, guest);
        end(&mut realm, host, guest);
        assert_eq!(inviter(&realm, guest), None);
        assert_eq!(accept(&mut realm, guest, host).unwrap(), "no-invitation");
    }
}

#[test]
fn an_invitation_follows_its_guest_across_the_sea() {
    let (mut realm, [host, guest]) = company(1);
    invite(&mut realm, host, guest);
    assert_eq!(inviter(sail(&mut realm, guest, "ermo"), guest), Some(name(host)));
}

#[test]
fn each_refused_invitation_says_why() {
    let (mut realm, [leader, member, stranger, courted]) = company(2);
    assert_eq!(
        arrange(&mut realm, stranger, PartyRequest::Invite { name: "Nobody".into() }).unwrap(),
        "nobody"
    );
    assert_eq!(invite(&mut realm, stranger, stranger).unwrap(), "yourself");
    assert_eq!(invite(&mut realm, stranger, member).unwrap(), "taken");
    assert_eq!(invite(&mut realm, member, courted).unwrap(), "not-leader");
    assert_eq!(invite(&mut realm, leader, courted), None);
    assert_eq!(invite(&mut realm, leader, courted).unwrap(), "already-invited");
    assert_eq!(invite(&mut realm, stranger, courted).unwrap(), "considering");
    assert_eq!(accept(&mut realm, courted, stranger).unwrap(), "no-invitation");
    assert_eq!(inviter(&realm, courted), Some(name(leader)));
}

#[test]
fn invitations_and_other_changes_cannot_be_sent_without_end() {
    let (mut realm, [pest, victim]) = company(1);
    let pester = |realm: &mut Rehearsal| {
        arrange(realm, victim, PartyRequest::Decline { from: name(pest) });
        invite(realm, pest, victim)
    };
    assert!((0..5).all(|_| pester(&mut realm).is_none()));
    assert_eq!(pester(&mut realm).unwrap(), "invites-too-fast");
    assert_eq!(pester(realm.wait(6.0)), None);
    assert_eq!(
        (0..12).filter_map(|_| arrange(&mut realm, pest, PartyRequest::Leave)).last().unwrap(),
        "too-fast"
    );
}

#[test]
fn the_last_place_goes_to_whoever_accepts_first() {
    let (mut realm, [leader, _, _, quick, slow]) = company(3);
    assert_eq!([quick, slow].map(|guest| invite(&mut realm, leader, guest)), [None, None]);
    assert_eq!([quick, slow].map(|guest| accept(&mut realm, guest, leader)), [None, Some("full".into())]);
    assert_eq!(invite(&mut realm, leader, slow).unwrap(), "full");
    assert_eq!((roll(&realm, quick).as_str(), roll(&realm, slow).as_str()), ("1* 2 3 4", ""));
}

#[test]
fn an_invitation_is_void_once_either_side_has_joined_another_party() {
    let (mut realm, [first, second, third]) = company(1);
    for (host, guest) in [(first, second), (second, first), (second, third)] {
        invite(&mut realm, host, guest);
    }
    assert_eq!(accept(&mut realm, second, first), None);
    assert_eq!(accept(&mut realm, first, second).unwrap(), "already-in-one");
    assert_eq!(accept(&mut realm, third, second).unwrap(), "host-not-leader");
    assert_eq!(roll(&realm, first), "1* 2");
}

#[test]
fn only_the_leader_dismisses_and_hands_over_the_lead() {
    let (mut realm, [first, second, third, outsider]) = company(3);
    let dismiss = |client| PartyRequest::Dismiss { name: name(client) };
    assert_eq!(arrange(&mut realm, second, dismiss(third)).unwrap(), "not-leader");
    assert_eq!(arrange(&mut realm, first, dismiss(outsider)).unwrap(), "not-a-member");
    assert_eq!(arrange(&mut realm, first, dismiss(first)).unwrap(), "yourself");
    assert_eq!(arrange(&mut realm, outsider, dismiss(first)).unwrap(), "none");
    arrange(&mut realm, first, PartyRequest::Promote { name: name(third) });
    arrange(&mut realm, third, dismiss(first));
    assert_eq!([first, second].map(|one| roll(&realm, one)), ["", "2 3*"]);
    assert_eq!(told(&realm, first, "news-party-you-were-dismissed"), 1);
}

#[test]
fn a_leader_who_leaves_is_succeeded_and_a_party_of_one_ends() {
    let (mut realm, [first, second, third]) = company(3);
    arrange(&mut realm, first, PartyRequest::Leave);
    assert_eq!(roll(&realm, third), "2* 3");
    arrange(&mut realm, third, PartyRequest::Leave);
    assert_eq!((roll(&realm, second).as_str(), told(&realm, second, "news-party-ended")), ("", 1));
    assert_eq!((invite(&mut realm, third, second), accept(&mut realm, second, third)), (None, None));
}

#[test]
fn one_who_drops_keeps_the_lead_for_half_a_minute_and_a_place_for_three() {
    let (mut realm, [first, second, third]) = company(3);
    assert_eq!(roll(realm.disconnect(first).wait(29.0), second), "1*? 2 3");
    assert_eq!(roll(realm.wait(2.0), second), "1? 2* 3");
    assert_eq!(arrange(&mut realm, second, PartyRequest::Promote { name: name(first) }).unwrap(), "offline");

    let first = realm.enter(first.account);
    assert_eq!([first, second].map(|one| roll(&realm, one)), ["1 2* 3"; 2]);
    assert_eq!(standings(&realm, first, third).len(), 1);
    assert_eq!(roll(realm.disconnect(third).wait(179.0), first), "1 2* 3?");
    assert_eq!(roll(realm.wait(2.0), first), "1 2*");
}

#[test]
fn neither_a_crossing_nor_a_second_tab_shows_a_member_as_offline() {
    let (mut realm, [home, away]) = company(2);
    let away = sail(&mut realm, away, "geleira").enter(away.account);
    assert_eq!(roll(realm.wait(0.2), away), "1* 2");
    assert_eq!(known(&realm, home).filter(|update| matches!(update, Update::Party(_))).count(), 1);
    assert_eq!(standings(&realm, home, away)[0].island.as_str(), "geleira");
}

#[test]
fn a_standing_is_sent_only_on_change_and_a_walk_only_once_a_second() {
    let (mut realm, [watcher, walker]) = company(2);
    assert_eq!(standings(realm.wait(5.0), watcher, walker).len(), 1);
    realm.act(walker, Action::Steer { direction: [0.0, -1.0] }).wait(4.0);
    assert_eq!(standings(&realm, watcher, walker).len(), 5);

    realm
        .act(walker, Action::Steer { direction: [0.0, 0.0] })
        .say(walker, "/class mage")
        .say(walker, "/level 9");
    let (last, hero) = (standings(realm.wait(1.0), watcher, walker)[0], realm.hero(walker).unwrap());
    assert_eq!(
        (last.class.as_str(), last.level, last.vitals.health),
        ("mage", 9, hero.fighter.health as u32)
    );
    assert!(
        hero.at().distance(last.at.into()) < 1.0 && Some(last.unit) == key_of(&realm, watcher, "Player 2")
    );
}

#[test]
fn a_member_nearby_shares_experience_even_after_a_crossing_until_they_leave() {
    let (mut realm, [hunter, friend, stranger]) = company(2);
    sail(sail(&mut realm, friend, "ermo"), friend, "bosque");
    let hunt = |realm: &mut Rehearsal| {
        let gains = |realm: &Rehearsal, client| {
            realm
                .updates(client)
                .filter(|update| matches!(update, Update::Experience { gained: 1.., .. }))
                .count()
        };
        realm.say(friend, "/goto firefly-meadow").say(stranger, "/goto firefly-meadow");
        let before = gains(realm, friend);
        kill_a_rat(realm, hunter);
        (gains(realm, friend) > before, gains(realm, stranger))
    };
    assert_eq!(hunt(&mut realm), (true, 0));
    arrange(&mut realm, friend, PartyRequest::Leave);
    assert_eq!(hunt(&mut realm), (false, 0));
}

#[test]
fn each_channel_reaches_only_its_own_audience() {
    let (mut realm, [speaker, overseas, near, far]) = company(2);
    sail(&mut realm, overseas, "ermo").say(far, "/goto pine-ridge");
    speak(&mut realm, speaker, Channel::Local, "local");
    speak(&mut realm, speaker, Channel::Island, "island");
    speak(&mut realm, speaker, Channel::Party, "party");
    realm.say(speaker, "plain");
    assert_eq!(heard(&realm, speaker), ["local", "island", "party", "plain"]);
    assert_eq!(heard(&realm, near), ["local", "island", "plain"]);
    assert_eq!(heard(&realm, far), ["island", "plain"]);
    assert_eq!(heard(&realm, overseas), ["party"]);

    let bubble = key_of(&realm, near, "Player 1");
    let is_bubble =
        |one: &Update| matches!(one, Update::Chat { channel: Channel::Local, unit, .. } if *unit == bubble);
    assert!(bubble.is_some() && realm.updates(near).any(is_bubble));
    speak(&mut realm, near, Channel::Party, "anyone?");
    assert_eq!(realm.last_refusal(near), Some("refusal-party-none"));
}

#[test]
fn what_the_party_says_during_a_crossing_is_heard_on_arrival() {
    let (mut realm, [home, away]) = company(2);
    realm.store.is_stalled = true;
    realm.send(away, line("/goto porto-alto")).wait(0.5);
    speak(&mut realm, home, Channel::Party, "bring me back a feather");
    assert!(heard(&realm, away).is_empty());
    realm.store.is_stalled = false;
    assert_eq!(heard(realm.wait(1.0), away), ["bring me back a feather"]);
}
