//! Coming, going, and coming back.

use yvaldis_pack::{Ticks, testing};
use yvaldis_protocol::{Action, Channel, Farewell, Intent, Update};
use yvaldis_realm::rehearsal::{Rehearsal, Store};
use yvaldis_sim::Side;

use crate::{key_of, sandbox};

fn heroes(zone: &Rehearsal) -> usize {
    zone.world().field().units().filter(|(_, unit)| unit.side == Side::Heroes).count()
}

#[test]
fn a_new_player_is_welcomed_first_and_stands_in_lumen() {
    let mut zone = sandbox();
    let player = zone.join("squire");
    assert!(matches!(zone.frames(player)[0].updates[0], Update::Welcome(_)));
    assert!(key_of(&zone, player, "orvalho").is_some());
    assert!(zone.world().field().is_safe(zone.hero(player).unwrap().at()));
}

#[test]
fn a_second_socket_takes_over_the_same_hero_and_the_first_is_told_why() {
    let mut zone = sandbox();
    let first = zone.join("mage");
    let serial = zone.hero(first).unwrap().serial;
    let second = zone.enter(first.account);
    assert_eq!(zone.farewells[&first.session], Farewell::Replaced);
    zone.disconnect(first).act(first, Action::Steer { direction: [1.0, 0.0] }).wait(1.0);
    let hero = zone.hero(second).unwrap();
    assert_eq!((hero.serial, hero.moved.length(), zone.realm.census().players), (serial, 0.0, 1));
}

#[test]
fn two_sign_ins_at_once_leave_one_live_hero() {
    let mut zone = sandbox();
    let account = zone.sign_up("mage");
    let [first, second] = [(); 2].map(|()| zone.connect(account));
    zone.wait(1.0);
    assert_eq!((heroes(&zone), zone.farewells.get(&first.session)), (1, Some(&Farewell::Replaced)));
    assert!(!zone.frames(second).is_empty());
}

#[test]
fn a_socket_that_drops_while_its_account_loads_leaves_no_hero() {
    let mut zone = sandbox();
    let account = zone.sign_up("mage");
    let client = zone.connect(account);
    assert_eq!(heroes(zone.disconnect(client).wait(1.0)), 0);
}

#[test]
fn leaving_in_a_fight_leaves_the_hero_there_for_ten_seconds() {
    let mut zone = sandbox();
    let (calm, fighter) = (zone.join("squire"), zone.join("squire"));
    zone.say(fighter, "/goto lumen-barns").say(fighter, "/spawn stubble-boar");
    zone.until(|zone| zone.hero(fighter).unwrap().is_fighting(zone.now()));
    zone.disconnect(calm).disconnect(fighter).wait(9.9);
    assert!(zone.hero(calm).is_none() && zone.hero(fighter).is_some());
    assert!(zone.wait(0.2).hero(fighter).is_none());
}

#[test]
fn an_action_applies_at_the_tick_that_it_is_dated_but_cannot_wait_for_ever() {
    let mut zone = sandbox();
    let player = zone.join("mage");
    for (ahead, applied) in [(5, 5), (10_000, 20)] {
        let sent = zone.act(player, Action::Steer { direction: [0.0, 0.0] }).tick().now();
        zone.act_at(player, sent + Ticks(ahead), Action::Steer { direction: [0.0, 1.0] });
        zone.until(|zone| zone.hero(player).unwrap().moved.length() > 0.0);
        assert_eq!(zone.now() - sent, Ticks(applied));
    }
}

#[test]
fn sandbox_commands_are_refused_on_a_real_server() {
    let mut zone = Rehearsal::open(testing::pack(), Store::default(), 0, false);
    let player = zone.join("mage");
    zone.say(player, "/level 60");
    assert_eq!(
        (zone.last_refusal(player), zone.hero(player).unwrap().fighter.level),
        (Some("refusal-sandbox-only"), 1)
    );
}

#[test]
fn a_sandbox_command_works_at_once_or_says_what_is_wrong() {
    let mut zone = sandbox();
    let player = zone.join("mage");
    zone.say(player, "/level 999")
        .say(player, "/class squire")
        .say(player, "/gear")
        .say(player, "/give grain 3");
    let shown = zone.belongings(player);
    assert_eq!(
        (shown.field.class.as_str(), shown.field.worn.len(), shown.field.proficiency),
        ("squire", 7, 60)
    );
    assert!(shown.bag.iter().any(|stack| (stack.item.as_str(), stack.count) == ("grain", 3)));
    assert_eq!(zone.say(player, "/goto nowhere").last_refusal(player), Some("refusal-sandbox-unknown"));
    assert_eq!(zone.say(player, "/level -1").last_refusal(player), Some("refusal-sandbox-usage"));
}

#[test]
fn chat_reaches_everyone_as_plain_text_within_its_limits() {
    let mut zone = sandbox();
    let (speaker, far) = (zone.join("mage"), zone.join("mage"));
    zone.say(far, "/goto pine-ridge").say(speaker, " <b>poção</b>\n\u{202e}");
    let heard = Update::Chat {
        name: "Player 1".into(),
        unit: None,
        text: "<b>poção</b>".into(),
        channel: Channel::Island,
    };
    assert!(zone.updates(far).any(|update| *update == heard));

    assert_eq!(zone.say(speaker, &"ã".repeat(201)).last_refusal(speaker), Some("refusal-chat-too-long"));
    (0..20)
        .fold(&mut zone, |zone, _| zone.send(speaker, Intent::Chat { text: "hi".into(), channel: None }))
        .tick();
    assert_eq!(zone.last_refusal(speaker), Some("refusal-chat-too-fast"));
    assert_eq!(zone.updates(far).filter(|update| matches!(update, Update::Chat { .. })).count(), 5);
}
