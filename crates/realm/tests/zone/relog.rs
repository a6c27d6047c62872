//! Leaving and coming back is no way to heal, to ready a skill or to keep a buff.

use yvaldis_account::Account;
use yvaldis_pack::{Id, Pack, Stat, Ticks};
use yvaldis_protocol::{Action, Request};
use yvaldis_realm::{
    Input,
    rehearsal::{Client, Rehearsal},
};
use yvaldis_sim::{Fighter, TeamCondition};

use crate::{board, sail_from_quay, sandbox};

/// The most that a hero lives through between the two looks at its condition.
const SLACK: Ticks = Ticks(3);

type Journey = fn(Rehearsal<'static>, Client) -> (Rehearsal<'static>, Client);

const JOURNEYS: [(&str, Journey); 3] = [
    ("a second tab", |mut realm, player| {
        let player = realm.enter(player.account);
        (realm, player)
    }),
    ("a restart", |mut realm, player| {
        realm.input(Input::Close).until(|realm| realm.realm.is_closed());
        relog(realm.crash(60), player)
    }),
    ("a relog", |mut realm, player| {
        realm.disconnect(player).wait(60.0);
        relog(realm, player)
    }),
];

fn relog(mut realm: Rehearsal<'static>, player: Client) -> (Rehearsal<'static>, Client) {
    let player = realm.enter(player.account);
    (realm, player)
}

fn ferry(mut realm: Rehearsal<'static>, player: Client) -> (Rehearsal<'static>, Client) {
    sail_from_quay(&mut realm, player, "geleira");
    (realm, player)
}

fn condition(realm: &Rehearsal, player: Client) -> TeamCondition {
    let mut condition = TeamCondition::default();
    condition.record(realm.hero(player).unwrap(), realm.world_of(player).unwrap().field().now());
    condition
}

fn fresh(pack: &Pack, account: &Account) -> Fighter {
    Fighter::hero(pack, &account.lineup(pack).field)
}

/// A warrior with a mage in reserve, both badly hurt, beside the ferry.
fn wounded_team() -> (Rehearsal<'static>, Client) {
    let mut realm = sandbox();
    let player = realm.join("warrior");
    realm.say(player, "/level 20").ask(player, Request::ChooseReserve { class: "mage".into() });
    board(realm.say(player, "/gear"), player);
    let mut account = realm.disconnect(player).wait(1.0).stored(player);
    account.condition.heroes.values_mut().for_each(|hero| hero.health *= 0.2);
    realm.store.accounts.get_mut(&player.account).unwrap().document = account.to_document();
    relog(realm, player)
}

/// Does a deed before each kind of journey, and checks that the journey changes nothing.
fn across_each_journey(deeds: &[Action], check: impl Fn(&mut Rehearsal, Client)) {
    for (name, journey) in JOURNEYS.into_iter().chain([("the ferry", ferry as Journey)]) {
        let (mut realm, player) = wounded_team();
        deeds.iter().for_each(|deed| _ = realm.act(player, deed.clone()).wait(1.0));
        assert_eq!(realm.last_refusal(player), None);
        let (before, stats) = (condition(&realm, player), realm.hero(player).unwrap().fighter.stats());
        let (mut realm, player) = journey(realm, player);
        assert_carried_over(&before, &condition(&realm, player), name);
        assert_eq!(realm.hero(player).unwrap().fighter.stats(), stats, "{name}");
        check(&mut realm, player);

        let account = realm.wait(30.0).stored(player);
        assert_eq!(
            realm.hero(player).unwrap().fighter.stats(),
            fresh(realm.pack, &account).stats(),
            "{name}"
        );
    }
}

fn assert_carried_over(before: &TeamCondition, after: &TeamCondition, journey: &str) {
    let timers = |team: &TeamCondition| {
        let heroes = team.heroes.values();
        let own = heroes
            .flat_map(|hero| hero.cooldowns.values().chain(hero.statuses.values().map(|(left, _)| left)));
        own.chain(team.potion_cooldowns.values()).chain([&team.swap_cooldown]).copied().collect::<Vec<_>>()
    };
    let (old, new) = (timers(before), timers(after));
    let is_kept =
        old.len() == new.len() && old.iter().zip(&new).all(|(&old, &new)| new <= old && old - new <= SLACK);
    assert!(is_kept, "{journey}: {old:?} became {new:?}");
    assert_eq!((before.heroes.len(), after.heroes.len()), (2, 2));
    for (old, new) in before.heroes.values().zip(after.heroes.values()) {
        // They go on recovering for a tick or two.
        for (old, new) in [(old.health, new.health), (old.mana, new.mana)] {
            assert!((old..=old * 1.1).contains(&new), "{journey}: {old} became {new}");
        }
    }
}

#[track_caller]
fn assert_not_ready(realm: &mut Rehearsal, player: Client, action: Action) {
    assert_eq!(realm.act(player, action).tick().last_refusal(player), Some("refusal-not-ready"));
}

#[test]
fn after_a_potion_it_is_gone_from_the_bag_and_the_next_must_wait() {
    let drink = || Action::Drink { item: "health-potion".into() };
    let (realm, player) = wounded_team();
    let potions = |realm: &Rehearsal, player| realm.stored(player).bag.count(Id::new("health-potion"));
    let full = potions(&realm, player);
    across_each_journey(&[drink()], |realm, player| {
        assert_eq!(potions(realm, player), full - 1);
        assert_not_ready(realm, player, drink());
    });
}

#[test]
fn after_a_cast_the_skill_is_still_cooling() {
    let cast = || Action::Cast { skill: "whirlwind".into() };
    across_each_journey(&[cast()], |realm, player| assert_not_ready(realm, player, cast()));
}

#[test]
fn after_a_swap_the_same_hero_leads_and_the_reserve_keeps_its_own_cooldowns() {
    across_each_journey(&[Action::Cast { skill: "war-cry".into() }, Action::Swap], |realm, player| {
        assert_eq!(realm.belongings(player).field.class.as_str(), "mage");
        assert!(!condition(realm, player).heroes[&Id::new("warrior")].cooldowns.is_empty());
        assert_not_ready(realm, player, Action::Swap);
    });
}

#[test]
fn during_a_buff_it_counts_once_and_then_ends() {
    across_each_journey(&[Action::Cast { skill: "war-cry".into() }], |realm, player| {
        let plain = fresh(realm.pack, &realm.stored(player)).stat(Stat::Attack);
        assert!(realm.hero(player).unwrap().fighter.stat(Stat::Attack) > plain);
    });
}
