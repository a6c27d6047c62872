//! Creatures, loot, death and the townspeople.

use yvaldis_pack::Id;
use yvaldis_protocol::{Action, Request, UnitKind, Update};
use yvaldis_realm::rehearsal::Rehearsal;
use yvaldis_sim::Kind;

use crate::{key_of, kill_a_rat, sandbox};

fn rats(zone: &Rehearsal) -> usize {
    let units = zone.world().field().units();
    units.filter(|(_, unit)| unit.kind() == Kind::Creature(Id::new("barn-rat")) && unit.is_alive()).count()
}

#[test]
fn a_habitats_dead_are_replaced() {
    let mut zone = sandbox();
    let (player, full) = (zone.join("warrior"), rats(&zone));
    zone.say(player, "/goto lumen-barns")
        .act(player, Action::Auto { on: true })
        .until(|zone| rats(zone) < full);
    assert_eq!(rats(zone.say(player, "/goto lumen").wait(40.0)), full);
}

#[test]
fn a_pile_is_its_owners_alone_and_must_be_within_reach() {
    let mut zone = sandbox();
    let (hunter, other) = (zone.join("warrior"), zone.join("warrior"));
    kill_a_rat(&mut zone, hunter);
    let pile = Some(zone.wait(0.2).belongings(hunter).piles[0].pile);
    assert!(zone.belongings(other).piles.is_empty());
    assert_eq!(zone.ask(other, Request::Loot { pile }).last_refusal(other), Some("refusal-gone"));
    zone.say(hunter, "/goto lumen").ask(hunter, Request::Loot { pile });
    assert_eq!((zone.last_refusal(hunter), zone.belongings(hunter).gold), (Some("refusal-too-far"), 0));
}

#[test]
fn kills_bring_a_level_which_fills_health_and_teaches_a_skill() {
    let mut zone = sandbox();
    let player = zone.join("warrior");
    while zone.hero(player).unwrap().fighter.level == 1 {
        kill_a_rat(&mut zone, player);
    }
    assert!(zone.updates(player).any(|update| matches!(update, Update::LevelledUp { level: 2, .. })));
    let fighter = &zone.hero(player).unwrap().fighter;
    assert!(fighter.health_share() > 0.95 && fighter.skills.len() == 2);
}

#[test]
fn a_death_names_the_killer_lasts_through_a_relog_and_costs_only_the_walk() {
    let mut zone = sandbox();
    let player = zone.join("mage");
    zone.say(player, "/give gold 9")
        .say(player, "/goto alpha-wolf")
        .act(player, Action::Steer { direction: [0.0, -1.0] });
    let owned = zone.wait(2.5).belongings(player).clone();
    zone.act(player, Action::Steer { direction: [0.0, 0.0] })
        .until(|zone| !zone.hero(player).unwrap().is_alive());
    let killer = Some(UnitKind::Boss { id: Id::new("alpha-wolf") });
    assert!(
        zone.updates(player)
            .any(|update| matches!(update, Update::Fell { killer: by, cause: Some(_) } if *by == killer))
    );

    zone.disconnect(player).wait(15.0);
    let player = zone.enter(player.account);
    assert!(zone.updates(player).any(|update| matches!(update, Update::Fell { .. })));
    zone.ask(player, Request::Revive);
    let hero = zone.hero(player).unwrap();
    assert!(hero.fighter.health_share() == 1.0 && zone.world().field().is_safe(hero.at()));
    assert_eq!(zone.belongings(player), &owned);
    assert_eq!(zone.ask(player, Request::Revive).last_refusal(player), Some("refusal-not-dead"));
}

#[test]
fn a_merchant_trades_only_her_own_wares_face_to_face_and_each_deal_is_in_the_ledger() {
    let mut zone = sandbox();
    let player = zone.join("mage");
    let merchant =
        key_of(zone.say(player, "/give gold 40").say(player, "/goto ferrao"), player, "amora").unwrap();
    let buy = |item: &str| Request::Buy { merchant, item: item.into(), count: 2 };
    assert_eq!(zone.ask(player, buy("mana-potion")).last_refusal(player), Some("refusal-too-far"));
    zone.say(player, "/goto amora");
    assert_eq!(zone.ask(player, buy("copper")).last_refusal(player), Some("refusal-not-for-sale"));

    let bought = zone.ask(player, buy("mana-potion")).belongings(player).bag.last().unwrap().clone();
    assert_eq!((bought.item.as_str(), bought.count, zone.belongings(player).gold), ("mana-potion", 2, 10));
    assert_eq!(
        zone.ask(player, Request::Sell { merchant, item: bought.key, count: 1 }).belongings(player).gold,
        15
    );
    let kinds: Vec<&str> =
        zone.store.applied.iter().flat_map(|one| &one.ledger).map(|entry| entry.kind).collect();
    assert_eq!(kinds, ["purchase", "sale"]);
}

#[test]
fn a_swap_and_a_potion_are_mirrored_in_what_is_stored() {
    let mut zone = sandbox();
    let player = zone.join("warrior");
    zone.say(player, "/level 5")
        .say(player, "/give mana-potion 2")
        .ask(player, Request::ChooseReserve { class: "mage".into() });
    zone.act(player, Action::Swap)
        .wait(0.5)
        .act(player, Action::Cast { skill: "frost-nova".into() })
        .wait(0.5);
    let stored = zone.act(player, Action::Drink { item: "mana-potion".into() }).wait(0.5).stored(player);
    assert_eq!((stored.field.class, stored.bag.count(Id::new("mana-potion"))), (Id::new("mage"), 1));
}
