//! What heroes do with their orders.

use yvaldis_pack::{Id, Seconds, Stat};
use yvaldis_sim::{Cause, Event, Kind, Order, Refusal, UnitId, scenario::Scenario};

fn at_the_dummy(class: &str, distance: f32) -> (Scenario<'static>, UnitId, UnitId) {
    let mut field = Scenario::new();
    let (hero, dummy) = (field.hero(class, [0.0, 0.0]), field.creature("training-dummy", [distance, 0.0]));
    (field, hero, dummy)
}

#[test]
fn one_order_closes_in_and_repeats_the_basic_attack_for_no_mana() {
    let (mut field, hero, dummy) = at_the_dummy("warrior", 10.0);
    field.order(hero, Order::Attack(None)).wait(10.0);
    assert!(field.hits_on(dummy).count() >= 6);
    assert_eq!(field[hero].fighter.mana_share(), 1.0);
}

#[test]
fn moving_cancels_a_cast_and_gives_back_its_mana() {
    let (mut field, mage, _) = at_the_dummy("mage", 10.0);
    field.cast(mage, "fireball").wait(0.3).steer(mage, [0.0, 1.0]).tick();
    assert!(field.events().any(|event| *event == Event::Interrupted { unit: mage }));
    assert_eq!(field[mage].fighter.mana_share(), 1.0);
    assert_eq!(field.wait(2.0).strikes_of("fireball"), 0);
}

#[test]
fn a_fireball_lands_on_arrival_and_burns_everything_near_its_target() {
    let (mut field, mage, dummy) = at_the_dummy("mage", 10.0);
    let [beside, away] = [2.0, 6.0].map(|z| field.creature("training-dummy", [10.0, z]));
    field.cast(mage, "fireball").until(|field| field.strikes_of("fireball") == 1);
    assert_eq!(field.damage_taken(dummy), 0.0);
    field.wait(6.0);
    let burns = field.hits_on(beside).filter(|hit| hit.cause == Cause::Status(Id::new("burning")));
    assert_eq!(burns.count(), 4);
    assert_eq!(field.damage_taken(away), 0.0);
}

#[test]
fn a_refused_order_says_why() {
    let (mut field, mage, _) = at_the_dummy("mage", 40.0);
    let mut refusal = |order| field.order(mage, order).wait(1.0).last_refusal();
    assert_eq!(refusal(Order::Attack(None)), Some(Refusal::NoTarget));
    assert_eq!(refusal(Order::Cast(Id::new("heavy-blow"))), Some(Refusal::NotLearnt));
    assert_eq!(refusal(Order::Swap), Some(Refusal::NoReserve));
    assert_eq!(refusal(Order::Drink(Id::new("health-potion"))), Some(Refusal::NoPotion));
    refusal(Order::Cast(Id::new("frost-nova")));
    assert_eq!(refusal(Order::Cast(Id::new("frost-nova"))), Some(Refusal::NotReady));

    let (mut field, mage, _) = at_the_dummy("mage", 5.0);
    assert_eq!(
        field.steer(mage, [0.0, 1.0]).cast(mage, "fireball").wait(1.5).last_refusal(),
        Some(Refusal::Moving)
    );
    field[mage].fighter.mana = 0.0;
    assert_eq!(field.cast(mage, "fireball").tick().last_refusal(), Some(Refusal::NoMana));
}

#[test]
fn a_skill_is_not_known_before_its_level() {
    let mut field = Scenario::new();
    let novice = field.team(yvaldis_sim::Build { level: 3, ..field.build("warrior") }, None, [0.0, 0.0]);
    assert_eq!(field.cast(novice, "war-cry").tick().last_refusal(), Some(Refusal::NotLearnt));
}

#[test]
fn a_heavy_blow_recharges_in_1_2_seconds_however_fast_the_key_is_pressed() {
    let (mut field, hero, _) = at_the_dummy("warrior", 2.0);
    (0..200).for_each(|_| _ = field.cast(hero, "heavy-blow").tick());
    let gaps: Vec<_> = field.times_of("heavy-blow").windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(gaps.iter().min(), Some(&Seconds(1.2).ticks()));
}

#[test]
fn mana_comes_back_by_one_a_second_on_the_field_and_two_in_reserve() {
    let mut field = Scenario::new();
    let team = field.team(field.build("warrior"), Some(field.build("mage")), [0.0, 0.0]);
    field[team].fighter.mana = 0.0;
    field[team].team_mut().unwrap().reserve.as_mut().unwrap().mana = 0.0;
    field.wait(10.0);
    assert_eq!(field[team].fighter.mana, 10.0);
    assert_eq!(field[team].team().unwrap().reserve.as_ref().unwrap().mana, 20.0);
}

#[test]
fn a_shield_bash_slows_and_paints_the_weapons_aura_and_both_wear_off_without_a_trace() {
    let mut field = Scenario::new();
    let (squire, boar) = (field.hero("squire", [0.0, 0.0]), field.creature("stubble-boar", [1.5, 0.0]));
    let before = field[boar].fighter.stats();
    field.cast(squire, "shield-bash").until(|field| field.strikes_of("shield-bash") == 1);
    let statuses: Vec<&str> = field[boar].fighter.statuses().iter().map(|one| one.status.as_str()).collect();
    assert_eq!(statuses, ["earth-aura", "slowed"]);
    assert!(field[boar].fighter.stat(Stat::Speed) < before[Stat::Speed]);
    assert_eq!(field.order(squire, Order::Target(None)).wait(6.1)[boar].fighter.stats(), before);
}

#[test]
fn a_squire_has_15_percent_more_health_a_15_percent_shield_and_half_again_its_defence_for_six_seconds() {
    let (mut field, squire, _) = at_the_dummy("squire", 40.0);
    let base = field.build("squire").stats;
    let health = field[squire].fighter.stat(Stat::Health);
    assert_eq!(health, (base[Stat::Health] * 1.15).round());
    assert_eq!(
        field.cast(squire, "bellow").wait(1.0)[squire].fighter.shield.unwrap().amount,
        (health * 0.15).round()
    );
    field.cast(squire, "stand-firm").until(|field| field.strikes_of("stand-firm") == 1);
    assert_eq!(field.wait(5.9)[squire].fighter.stat(Stat::Defence), base[Stat::Defence] * 1.5);
    assert_eq!(field.wait(0.1)[squire].fighter.stat(Stat::Defence), base[Stat::Defence]);
}

#[test]
fn potions_of_one_group_share_a_cooldown() {
    let (mut field, hero, _) = at_the_dummy("warrior", 40.0);
    let [small, great, mana] = ["health-potion", "greater-health-potion", "mana-potion"].map(Id::new);
    field[hero].team_mut().unwrap().supplies = vec![(small, 1), (great, 1), (mana, 1)];
    (field[hero].fighter.health, field[hero].fighter.mana) = (1.0, 1.0);
    field
        .order(hero, Order::Drink(small))
        .order(hero, Order::Drink(great))
        .order(hero, Order::Drink(mana))
        .tick();
    assert_eq!(field[hero].team().unwrap().supplies, [(small, 0), (great, 1), (mana, 0)]);
    assert!((field[hero].fighter.health_share() - 0.35).abs() < 0.01);
}

#[test]
fn the_reserve_enters_when_the_field_hero_falls_and_the_team_dies_with_the_second() {
    let mut field = Scenario::new();
    let team = field.team(field.build("warrior"), Some(field.build("mage")), [0.0, 0.0]);
    field.boss("alpha-wolf", [3.0, 0.0]);
    field.until(|field| field[team].kind() == Kind::Hero(Id::new("mage"))).tick();
    assert_eq!(field.strikes_of("arcane-arrival"), 1);
    assert_eq!(field.order(team, Order::Swap).tick().last_refusal(), Some(Refusal::ReserveDown));
    field.until(|field| !field[team].is_alive());
    assert_eq!(field.events().filter(|event| matches!(event, Event::Died { .. })).count(), 1);
}

#[test]
fn auto_combat_clears_a_pack_by_itself_and_leaves_the_dummy_alone() {
    let (mut field, hero, dummy) = at_the_dummy("warrior", 3.0);
    let wolves = [12.0, 13.0].map(|z| field.creature("valley-wolf", [0.0, z]));
    field.order(hero, Order::Auto(true)).wait(30.0);
    assert!(wolves.iter().all(|&wolf| !field[wolf].is_alive()));
    assert!(field.hits_on(dummy).all(|hit| hit.cause == Cause::Skill(Id::new("whirlwind"))));
}

#[test]
fn selecting_a_friend_ends_the_attack_and_keeps_the_selection() {
    let (mut field, hero, _) = at_the_dummy("warrior", 2.0);
    let friend = field.hero("mage", [0.0, 3.0]);
    field.order(hero, Order::Attack(None)).wait(1.0).order(hero, Order::Target(Some(friend))).wait(3.0);
    assert_eq!((field[hero].target, field.strikes_of("sword-slash")), (Some(friend), 1));
}

#[test]
fn a_warrior_has_70_mana_and_cheap_blows_and_an_arcane_missile_costs_five() {
    let (mut field, mage, _) = at_the_dummy("mage", 5.0);
    let full = field[mage].fighter.mana;
    assert_eq!(field.cast(mage, "arcane-missile").tick()[mage].fighter.mana, full - 5.0);
    let warrior = &field.pack.classes[Id::new("warrior")];
    assert_eq!(warrior.mana.base, 70.0);
    assert!(warrior.skills.iter().all(|lesson| field.pack.skills[lesson.skill].mana < 5.0));
}

#[test]
fn a_fireball_takes_1_6_plain_hits_and_a_shot_that_misses_takes_nothing() {
    for (miss_chance, hits) in [(0, 1.6), (1, 0.0)] {
        let chance = format!("skills.fireball.miss_chance={miss_chance}");
        let pack = yvaldis_pack::testing::pack_with(&["ladder.damage_spread=0", &chance]);
        let mut field = Scenario::on(&pack, <_>::default());
        let (mage, dummy) = (field.hero("mage", [0.0, 0.0]), field.creature("training-dummy", [5.0, 0.0]));
        field.cast(mage, "fireball").wait(3.0);
        let fireballs = field.hits_on(dummy).filter(|hit| hit.cause == Cause::Skill(Id::new("fireball")));
        let plain_hit = pack.ladder.expected_hit(8, pack.ladder.creature_defence);
        assert_eq!(fireballs.map(|hit| hit.amount).sum::<f32>(), (hits * plain_hit).round());
        assert_eq!(field.events().any(|event| matches!(event, Event::Missed { .. })), hits == 0.0);
    }
}
