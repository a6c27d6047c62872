//! What players are told of the time, and the sandbox's hold on it.

use yvaldis_pack::{Period, Ticks, Weather};
use yvaldis_protocol::{Action, Almanac, Update};
use yvaldis_realm::rehearsal::{Client, Rehearsal};

use crate::{sail, sandbox};

fn almanac(realm: &Rehearsal, client: Client) -> Almanac {
    let latest = realm.updates(client).find_map(|update| match update {
        Update::Almanac(almanac) => Some(*almanac),
        _ => None,
    });
    latest.expect("an almanac comes with the welcome")
}

#[test]
fn a_sandbox_can_be_sped_up_within_limits_and_its_players_are_told() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    realm.say(player, "/speed 4").say(player, "/speed 0").say(player, "/speed 9");
    assert_eq!((realm.realm.speed(), realm.last_refusal(player)), (4, Some("refusal-sandbox-usage")));
    assert!(
        realm.updates(player).any(|update| matches!(update, Update::Almanac(almanac) if almanac.speed == 4))
    );
}

#[test]
fn a_player_is_told_the_time_on_arrival_and_again_when_it_turns() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    assert_eq!((almanac(&realm, player).day, almanac(&realm, player).now.period), (1, Period::Day));
    let first = almanac(realm.say(player, "/day 2").tick(), player);
    assert_eq!((first.day_length, first.next.period), (Ticks::from_seconds(120), Period::Dusk));
    realm.until(|realm| almanac(realm, player).now.period == Period::Dusk);
    assert!(realm.now() >= first.turns_at.period.unwrap() - Ticks(1));
    assert!(realm.now() <= first.turns_at.period.unwrap() + Ticks::from_seconds(2));
}

#[test]
fn an_island_that_opens_later_keeps_the_same_time() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    realm.say(player, "/time small-hours").say(player, "/weather fog");
    let there = almanac(sail(&mut realm, player, "geleira").tick(), player);
    assert_eq!(
        (there.now.period, there.now.weather, there.turns_at.weather),
        (Period::SmallHours, Weather::Fog, None)
    );
    assert!(almanac(realm.say(player, "/weather auto").tick(), player).turns_at.weather.is_some());
}

#[test]
fn a_command_that_names_no_such_time_is_refused() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    assert_eq!(realm.say(player, "/time teatime").last_refusal(player), Some("refusal-sandbox-unknown"));
    assert_eq!(realm.say(player, "/day 0").last_refusal(player), Some("refusal-sandbox-usage"));
}

#[test]
fn a_lantern_stays_lit_across_the_sea() {
    let mut realm = sandbox();
    let player = realm.join("mage");
    realm.act(player, Action::Cast { skill: "lantern".into() }).wait(30.0);
    assert!(
        sail(&mut realm, player, "geleira")
            .wait(60.0)
            .hero(player)
            .unwrap()
            .fighter
            .has(yvaldis_pack::Trait::Lit)
    );
}
