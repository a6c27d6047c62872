//! A player's last boss fight, watched again, sought in and taken over.

use std::sync::LazyLock;

use yvaldis_pack::{Id, Pack, Ticks, testing};
use yvaldis_protocol::{
    Action, Billing, Intent, Pace, Programme, ReplayRequest, Request, Showing, Subject, Turning, Update,
};
use yvaldis_realm::rehearsal::{Client, Rehearsal};
use yvaldis_sim::{Field, hash};

/// A boss that a hero on auto-combat outlasts.
static FRAIL: LazyLock<Pack> = LazyLock::new(|| testing::pack_with(&["ladder.bosses.hits=30"]));

fn latest<'a, T>(realm: &'a Rehearsal, client: Client, pick: impl Fn(&'a Update) -> Option<T>) -> Option<T> {
    realm.updates(client).find_map(pick)
}

fn billing(realm: &Rehearsal, client: Client) -> Option<Billing> {
    latest(
        realm,
        client,
        |update| if let Update::Replayable(billing) = update { Some(*billing) } else { None },
    )
}

fn showing(realm: &Rehearsal, client: Client) -> Option<Showing> {
    latest(realm, client, |update| if let Update::Showing(showing) = update { Some(*showing) } else { None })
}

fn shown<'a>(realm: &'a Rehearsal, client: Client) -> &'a Field {
    realm.realm.replay(client.account).expect("the player is watching")
}

fn ask<'a, 'b>(
    realm: &'a mut Rehearsal<'b>,
    client: Client,
    request: ReplayRequest,
) -> &'a mut Rehearsal<'b> {
    realm.send(client, Intent::Replay(request)).wait(0.25)
}

fn engage(realm: &mut Rehearsal, hero: Client, level: u32) {
    realm.say(hero, &format!("/level {level}")).say(hero, "/gear").say(hero, "/goto alpha-wolf");
    let site = realm.world().lairs()[0].site;
    realm.act(hero, Action::WalkTo { at: site.into() }).act(hero, Action::Auto { on: true });
}

/// Wins a fight, and lets the hero calm down.
fn after_a_victory() -> (Rehearsal<'static>, Client) {
    let mut realm = Rehearsal::sandbox(&FRAIL);
    let hero = realm.join("warrior");
    engage(&mut realm, hero, 14);
    realm.until(|realm| billing(realm, hero).is_some()).act(hero, Action::Auto { on: false }).wait(10.0);
    (realm, hero)
}

fn open(realm: &mut Rehearsal, client: Client) -> Programme {
    ask(realm, client, ReplayRequest::Open)
        .until(|realm| realm.realm.replay(client.account).is_some())
        .tick();
    let programme =
        |update: &Update| if let Update::Programme(one) = update { Some(*one.clone()) } else { None };
    latest(realm, client, programme).unwrap()
}

/// Each blow that a socket has been shown, with its tick, after the first `skipped` frames.
fn blows(realm: &Rehearsal, client: Client, skipped: usize) -> Vec<(Ticks, Update)> {
    let frames = realm.frames(client)[skipped..].iter();
    let updates = frames.flat_map(|frame| frame.updates.iter().map(|update| (frame.tick, update.clone())));
    updates.filter(|(_, update)| matches!(update, Update::Hit(_))).collect()
}

fn play_out(realm: &mut Rehearsal, client: Client, pace: Pace, last: Ticks) -> Ticks {
    let began = realm.now();
    realm.send(client, Intent::Replay(ReplayRequest::Pace(pace)));
    realm.until(|realm| shown(realm, client).now() == last).now() - began
}

#[test]
fn the_last_boss_fight_shows_the_very_blows_that_were_seen_live_and_stops_at_its_end() {
    let (mut realm, hero) = after_a_victory();
    let (live, frames) = (blows(&realm, hero, 0), realm.frames(hero).len());
    let programme = open(&mut realm, hero);
    assert!(realm.world_of(hero).is_none());
    assert_eq!(
        (programme.billing.subject, programme.billing.won),
        (Subject::Boss(Id::new("alpha-wolf")), true)
    );
    assert_eq!(programme.highlights.last().unwrap().what, Turning::BossFell(Id::new("alpha-wolf")));
    assert!(programme.highlights.iter().any(|one| one.what == Turning::SecondPhase));
    assert_eq!((programme.foe_health[0], programme.foe_health.last()), (100, Some(&0)));

    play_out(&mut realm, hero, Pace::Normal, programme.last);
    let live: Vec<_> = live.into_iter().filter(|(tick, _)| *tick > programme.first).collect();
    assert!(live.len() > 8);
    assert_eq!(blows(&realm, hero, frames), live);
    assert_eq!(shown(realm.wait(1.0), hero).now(), programme.last);
    assert_eq!(showing(&realm, hero).unwrap().pace, Pace::Paused);
}

#[test]
fn every_pace_and_every_way_of_seeking_comes_to_the_same_states() {
    let (mut realm, hero) = after_a_victory();
    let Programme { first, last, .. } = open(&mut realm, hero);
    assert_eq!(shown(realm.wait(1.0), hero).now(), first);
    let middle = first + Ticks(113);
    play_out(&mut realm, hero, Pace::Normal, middle);
    let midway = hash(shown(&realm, hero));
    play_out(&mut realm, hero, Pace::Normal, last);
    let (end, length) = (hash(shown(&realm, hero)), (last - first).0);
    for (pace, ticks) in [(Pace::Quadruple, length.div_ceil(4)), (Pace::Half, length * 2)] {
        ask(&mut realm, hero, ReplayRequest::Seek { tick: Ticks(0) });
        assert!(play_out(&mut realm, hero, pace, last).0.abs_diff(ticks) <= 1);
        assert_eq!(hash(shown(&realm, hero)), end);
    }
    for (tick, state) in [(middle, midway), (Ticks(u32::MAX), end), (middle, midway)] {
        assert_eq!(hash(shown(ask(&mut realm, hero, ReplayRequest::Seek { tick }), hero)), state);
    }
    assert_ne!(midway, end);
}

#[test]
fn a_fight_taken_over_obeys_the_player_and_pays_nothing() {
    let (mut realm, hero) = after_a_victory();
    let Programme { first, .. } = open(&mut realm, hero);
    let (stored, writes) = (realm.store.accounts[&hero.account].document.clone(), realm.store.applied.len());
    let place = |realm: &Rehearsal| {
        shown(realm, hero).units().find(|(_, unit)| unit.team().is_some()).unwrap().1.at()
    };
    ask(&mut realm, hero, ReplayRequest::Seek { tick: first + Ticks(20) });
    let stood = place(&realm);
    assert_eq!(place(realm.act(hero, Action::Steer { direction: [1.0, 0.0] }).wait(1.0)), stood);

    ask(&mut realm, hero, ReplayRequest::TakeOver);
    assert_eq!(showing(&realm, hero).unwrap().taken_over, Some(first + Ticks(20)));
    let stood = place(&realm);
    assert!(place(realm.act(hero, Action::Steer { direction: [1.0, 0.0] }).wait(1.0)).x > stood.x + 3.0);
    realm.act(hero, Action::Steer { direction: [0.0, 0.0] }).act(hero, Action::Attack { unit: None });
    realm
        .until(|realm| shown(realm, hero).units().any(|(_, unit)| unit.kind().is_boss() && !unit.is_alive()));
    realm.ask(hero, Request::Loot { pile: None }).wait(3.0);
    assert_eq!((&realm.store.accounts[&hero.account].document, realm.store.applied.len()), (&stored, writes));

    let left = realm.stored(hero).whereabouts.unwrap().at;
    ask(&mut realm, hero, ReplayRequest::Leave).until(|realm| realm.hero(hero).is_some());
    assert_eq!(realm.hero(hero).unwrap().at().to_array(), left);
}

#[test]
fn the_fallen_can_watch_what_felled_them_but_no_one_leaves_a_fight_for_a_replay() {
    let mut realm = super::sandbox();
    let hero = realm.join("mage");
    assert_eq!(ask(&mut realm, hero, ReplayRequest::Open).last_refusal(hero), Some("refusal-no-replay"));
    engage(&mut realm, hero, 1);
    realm.until(|realm| billing(realm, hero).is_some());
    let programme = open(&mut realm, hero);
    assert_eq!(programme.hero_health[0], 100, "it starts before the first blow lands");
    assert!(!programme.billing.won && matches!(programme.highlights.last().unwrap().what, Turning::Fell(_)));
    ask(&mut realm, hero, ReplayRequest::Seek { tick: programme.last });
    assert_eq!(
        ask(&mut realm, hero, ReplayRequest::TakeOver).last_refusal(hero),
        Some("refusal-replay-fallen")
    );

    ask(&mut realm, hero, ReplayRequest::Leave).until(|realm| realm.hero(hero).is_some());
    assert!(!realm.hero(hero).unwrap().is_alive());
    engage(realm.ask(hero, Request::Revive), hero, 1);
    realm.until(|realm| realm.hero(hero).unwrap().is_fighting(realm.world().field().now()));
    assert!(ask(&mut realm, hero, ReplayRequest::Open).wait(1.0).hero(hero).is_some());
}

#[test]
fn a_socket_that_closes_in_a_replay_comes_back_to_the_world_with_the_fight_still_on_offer() {
    let (mut realm, hero) = after_a_victory();
    open(&mut realm, hero);
    let hero = realm.disconnect(hero).wait(1.0).enter(hero.account);
    assert!(realm.tick().hero(hero).is_some() && billing(&realm, hero).is_some());
}

#[test]
fn a_fight_recorded_with_another_pack_says_so() {
    let (mut realm, hero) = after_a_victory();
    realm.pack = testing::pack();
    ask(&mut realm, hero, ReplayRequest::Open);
    assert_eq!(realm.last_refusal(hero), Some("refusal-replay-of-another-pack"));
}

#[test]
fn a_new_pack_sends_a_viewer_home_and_the_fight_is_forgotten() {
    static TUNED: LazyLock<Pack> = LazyLock::new(|| crate::reloading::changed(&["ladder.bosses.hits=31"]));
    for pack in [&*TUNED, crate::reloading::larger()] {
        let (mut realm, hero) = after_a_victory();
        open(&mut realm, hero);
        realm.reload(pack);
        ask(&mut realm, hero, ReplayRequest::Open);
        assert!(realm.hero(hero).is_some() && realm.last_refusal(hero).is_some());
    }
}
