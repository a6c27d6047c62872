//! What a boss's death brings, and how long it stays dead.

use yvaldis_pack::{Id, Pack, Ticks, testing};
use yvaldis_protocol::{Action, Update};
use yvaldis_realm::rehearsal::{Client, Rehearsal};

/// A boss that two heroes on auto-combat outlast.
fn frail() -> Pack {
    testing::pack_with(&["ladder.bosses.hits=30"])
}

fn returns_at(zone: &Rehearsal, client: Client) -> Option<Ticks> {
    zone.updates(client)
        .find_map(|update| if let Update::Lairs(lairs) = update { Some(lairs[0].returns_at) } else { None })?
}

fn slay(zone: &mut Rehearsal, heroes: &[Client]) {
    for &hero in heroes {
        zone.say(hero, "/level 8").say(hero, "/gear").say(hero, "/goto alpha-wolf");
    }
    for &hero in heroes {
        let site = zone.world().lairs()[0].site;
        zone.act(hero, Action::WalkTo { at: site.into() }).act(hero, Action::Auto { on: true });
    }
    zone.until(|zone| returns_at(zone, heroes[0]).is_some());
}

#[test]
fn each_who_took_a_real_part_gets_1600_experience_and_a_pile_of_their_own_in_one_transaction() {
    let pack = frail();
    let mut zone = Rehearsal::sandbox(&pack);
    let [warrior, mage, onlooker] = ["warrior", "mage", "squire"].map(|class| zone.join(class));
    zone.say(onlooker, "/goto alpha-wolf").act(onlooker, Action::Steer { direction: [0.0, 1.0] }).wait(1.0);
    slay(&mut zone, &[warrior, mage]);
    zone.wait(0.5);
    for (hero, is_paid) in [(warrior, true), (mage, true), (onlooker, false)] {
        let gained =
            zone.updates(hero).any(|update| matches!(update, Update::Experience { gained: 1_600, .. }));
        assert_eq!((gained, zone.stored(hero).piles.iter().any(|pile| pile.kept)), (is_paid, is_paid));
    }
    let kill = zone.store.applied.iter().find(|transaction| transaction.zone.is_some()).unwrap();
    assert_eq!(kill.ledger.iter().filter(|entry| entry.kind == "boss_reward").count(), 2);
    let copper = Id::new("copper");
    assert!(
        zone.stored(mage)
            .piles
            .last()
            .unwrap()
            .haul
            .goods
            .iter()
            .any(|one| (one.item, one.count) == (copper, 400))
    );
}

#[test]
fn a_warrior_can_pick_up_the_reward_from_where_the_last_blow_was_struck() {
    let pack = frail();
    let mut zone = Rehearsal::sandbox(&pack);
    let warrior = zone.join("warrior");
    zone.say(warrior, "/level 60").say(warrior, "/gear").say(warrior, "/goto alpha-wolf");
    zone.act(warrior, Action::Attack { unit: crate::key_of(&zone, warrior, "alpha-wolf") });
    zone.until(|zone| !zone.belongings(warrior).piles.is_empty());
    let pile = zone.belongings(warrior).piles[0].at;
    assert!(zone.hero(warrior).unwrap().at().distance(pile.into()) <= yvaldis_world::REACH);
}

#[test]
fn a_scratch_is_not_a_real_part() {
    let pack = testing::pack_with(&["ladder.bosses.hits=30", "ladder.bosses.real_part=0.3"]);
    let mut zone = Rehearsal::sandbox(&pack);
    let [warrior, passer_by] = ["warrior", "mage"].map(|class| zone.join(class));
    zone.say(warrior, "/level 60")
        .say(warrior, "/gear")
        .say(warrior, "/goto alpha-wolf")
        .say(passer_by, "/goto alpha-wolf");
    let boss = crate::key_of(&zone, warrior, "alpha-wolf");
    zone.act(warrior, Action::Attack { unit: boss }).wait(1.0).act(passer_by, Action::Attack { unit: boss });
    zone.until(|zone| returns_at(zone, warrior).is_some()).wait(0.5);
    let passer = crate::key_of(&zone, warrior, "Player 2");
    assert!(zone.updates(warrior).any(|update| matches!(update, Update::Hit(hit) if hit.by == passer)));
    assert_eq!([warrior, passer_by].map(|hero| zone.stored(hero).piles.len()), [1, 0]);
}

#[test]
fn it_returns_after_680_seconds_across_a_restart_and_whatever_the_clock_does() {
    const OPENED: u64 = 1_000_000;
    let pack = frail();
    let mut zone = Rehearsal::open(&pack, <_>::default(), OPENED, true);
    let heroes = ["warrior", "mage"].map(|class| zone.join(class));
    slay(&mut zone, &heroes);
    assert_eq!(returns_at(&zone, heroes[0]), Some(zone.now() + Ticks::from_seconds(680)));
    let died = OPENED + zone.now().seconds().ceil() as u64;
    let store = zone.wait(0.5).store.clone();

    for (clock, left) in [(died + 600, Some(80)), (died + 8 * 3_600, None), (died - 8 * 3_600, Some(680))] {
        let mut zone = Rehearsal::open(&pack, store.clone(), clock, false);
        let player = zone.enter(heroes[0].account);
        assert_eq!(returns_at(&zone, player), left.map(Ticks::from_seconds));
        if left == Some(80) {
            assert!(
                returns_at(zone.wait(79.0), player).is_some() && returns_at(zone.wait(1.0), player).is_none()
            );
        }
    }
}

#[test]
fn no_creature_lives_near_enough_to_join_a_boss_fight() {
    let zone = crate::sandbox();
    let world = zone.world();
    let near = world.field().near(world.lairs()[0].site, 45.0);
    assert_eq!(near.map(|(_, unit)| unit.kind().is_boss()).collect::<Vec<_>>(), [true]);
}
