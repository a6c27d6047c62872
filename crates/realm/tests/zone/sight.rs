//! A player is sent what their hero can see, and only when it changes.

use glam::Vec2;
use yvaldis_pack::Ticks;
use yvaldis_protocol::{Action, Motion, UnitKey, Update, Warning};
use yvaldis_realm::{
    Input,
    rehearsal::{Client, Rehearsal},
};

use crate::{key_of, sandbox, sightings};

/// Where a client that only extrapolates would have `wanted` now.
fn reckon(zone: &Rehearsal, client: Client, wanted: UnitKey) -> Vec2 {
    let frames =
        zone.frames(client).iter().flat_map(|frame| frame.updates.iter().map(|update| (frame.tick, update)));
    let motion = |(tick, update): (Ticks, &Update)| match *update {
        Update::Moved { unit, motion } | Update::Teleported { unit, motion } if unit == wanted => {
            Some((tick, motion))
        }
        Update::Appeared(ref view) if view.unit == wanted => Some((tick, view.motion)),
        _ => None,
    };
    let (tick, Motion { at, velocity, .. }) = frames.rev().find_map(motion).unwrap();
    Vec2::from(at) + Vec2::from(velocity) * (zone.now() - tick).seconds()
}

fn warning(zone: &Rehearsal, client: Client) -> Option<Warning> {
    zone.updates(client)
        .find_map(|update| if let Update::Warning(warning) = update { Some(*warning) } else { None })
}

/// Runs until the boss starts a telegraph at `bait`.
fn provoke_the_boss(zone: &mut Rehearsal, bait: Client) -> Warning {
    zone.say(bait, "/goto alpha-wolf").act(bait, Action::Steer { direction: [0.0, -1.0] });
    warning(zone.until(|zone| warning(zone, bait).is_some()), bait).unwrap()
}

#[test]
fn players_see_each_other_come_and_go() {
    let mut zone = sandbox();
    let (first, second) = (zone.join("mage"), zone.join("squire"));
    let unit = key_of(zone.wait(0.5), first, "Player 2").unwrap();
    assert!(key_of(&zone, second, "Player 1").is_some());
    assert!(zone.disconnect(second).wait(0.2).updates(first).any(|update| *update == Update::Gone { unit }));
}

#[test]
fn nothing_out_of_sight_is_sent_or_can_be_targeted() {
    let mut zone = sandbox();
    let (townie, scout) = (zone.join("mage"), zone.join("mage"));
    zone.say(scout, "/goto alpha-wolf").wait(1.0);
    let here = zone.hero(townie).unwrap().at();
    assert!(sightings(&zone, townie).all(|view| here.distance(view.motion.at.into()) <= 60.0));

    let boss = key_of(&zone, scout, "alpha-wolf");
    assert!(boss.is_some());
    zone.act(townie, Action::Attack { unit: boss }).tick();
    assert_eq!(
        (zone.last_refusal(townie), zone.hero(townie).unwrap().target),
        (Some("refusal-no-target"), None)
    );
}

#[test]
fn a_quiet_square_sends_no_frames() {
    let still = ["barn-rat", "clover-rabbit", "stubble-boar"]
        .map(|creature| format!("creatures.{creature}.behaviours=[]"));
    let people = yvaldis_pack::testing::pack().npcs.ids();
    let idle =
        people.flat_map(|npc| ["routine.day.rounds", "barks"].map(|field| format!("npcs.{npc}.{field}=[]")));
    let changes: Vec<_> = idle.chain(still).collect();
    let pack = yvaldis_pack::testing::pack_with(&changes.iter().map(String::as_str).collect::<Vec<_>>());
    let mut zone = Rehearsal::sandbox(&pack);
    let player = zone.join("mage");
    zone.act(player, Action::WalkTo { at: [0.0, 165.0] }).wait(5.0);
    let frames = zone.frames(player).len();
    assert_eq!(zone.wait(10.0).frames(player)[frames..], []);
}

#[test]
fn a_straight_walk_is_one_update_and_a_watcher_can_follow_any_walk_from_the_updates_alone() {
    let mut zone = sandbox();
    let (walker, watcher) = (zone.join("mage"), zone.join("mage"));
    zone.say(walker, "/goto alpha-wolf").say(watcher, "/goto alpha-wolf");
    let key = key_of(&zone, watcher, "Player 1").unwrap();
    zone.act(walker, Action::Steer { direction: [1.0, 0.0] }).wait(1.5);
    assert_eq!(
        zone.updates(watcher)
            .filter(|update| matches!(update, Update::Moved { unit, .. } if *unit == key))
            .count(),
        1
    );

    for tick in 0..200 {
        zone.act(walker, Action::Steer { direction: Vec2::from_angle(tick as f32 * 0.03).into() }).tick();
        assert!(reckon(&zone, watcher, key).distance(zone.hero(walker).unwrap().at()) < 0.06);
    }
}

#[test]
fn a_warning_reaches_one_who_arrives_or_reconnects_in_mid_charge_and_no_one_far_away() {
    let mut zone = sandbox();
    let [bait, latecomer, far] = [(); 3].map(|()| zone.join("squire"));
    let id = provoke_the_boss(&mut zone, bait).warning;
    zone.say(latecomer, "/goto alpha-wolf").disconnect(bait);
    let bait = zone.enter(bait.account);
    assert_eq!(
        [bait, latecomer, far].map(|one| warning(&zone, one).map(|shown| shown.warning)),
        [Some(id), Some(id), None]
    );

    let ended = Update::WarningEnded { warning: id, impact: true };
    zone.wait(2.0);
    assert_eq!([latecomer, far].map(|one| zone.updates(one).any(|update| *update == ended)), [true, false]);
}

#[test]
fn a_warning_carries_a_grace_of_the_round_trip_plus_a_tick_and_at_most_200_ms() {
    for (round_trip_ms, grace) in [(2, 1), (100, 3), (150, 4), (5_000, 4)] {
        let mut zone = sandbox();
        let bait = zone.join("squire");
        zone.input(Input::Latency { session: bait.session, round_trip_ms });
        assert_eq!(provoke_the_boss(&mut zone, bait).grace, Ticks(grace));
    }
}

#[test]
fn a_player_is_told_the_corners_of_a_way_before_the_hero_turns_them() {
    let mut zone = sandbox();
    let player = zone.join("mage");
    zone.act(player, Action::WalkTo { at: [-18.0, 128.0] }).tick();
    let footing = zone.updates(player).find_map(|update| match update {
        Update::Footing(footing) => Some(footing.clone()),
        _ => None,
    });
    let corners = footing.unwrap().corners;
    assert!(!corners.is_empty(), "there are houses in the way");
    for corner in corners {
        zone.until(|zone| zone.hero(player).unwrap().at().distance(corner.into()) < 0.2);
    }
}

#[test]
fn news_of_a_distant_unit_can_wait_and_that_of_a_near_one_or_of_ones_own_hero_cannot() {
    let mut zone = sandbox();
    let (walker, watcher) = (zone.join("mage"), zone.join("mage"));
    zone.say(walker, "/goto firefly-meadow")
        .say(watcher, "/goto firefly-meadow")
        .say(walker, "/level 50")
        .say(watcher, "/level 50");
    let start = zone.hero(watcher).unwrap().at();
    let turn_can_wait = |zone: &mut Rehearsal, direction| {
        zone.act(walker, Action::Steer { direction }).tick();
        [walker, watcher]
            .map(|one| zone.unhurried.contains(&(one.session, zone.frames(one).last().unwrap().tick)))
    };
    assert_eq!(turn_can_wait(&mut zone, [0.0, 1.0]), [false, false]);
    zone.act(walker, Action::WalkTo { at: (start + Vec2::Y * 45.0).into() });
    zone.until(|zone| zone.hero(walker).unwrap().at().distance(start) > 35.0);
    assert_eq!(turn_can_wait(&mut zone, [0.0, 0.0]), [false, true]);
}
