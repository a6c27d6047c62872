//! Whom a creature goes for.

use yvaldis_sim::{Order, UnitId, scenario::Scenario};

/// A boar that cannot move, so that distances stay as the scenario sets them.
fn with_a_rooted_boar(test: impl Fn(&mut Scenario, UnitId)) {
    let rooted = ["creatures.stubble-boar.speed=0", "creatures.stubble-boar.moves=[]"];
    let pack = yvaldis_pack::testing::pack_with(&rooted);
    let mut field = Scenario::on(&pack, <_>::default());
    let boar = field.creature("stubble-boar", [0.0, 0.0]);
    test(&mut field, boar);
}

#[test]
fn a_squire_draws_it_from_up_to_1_6_times_as_far_as_anyone_else() {
    with_a_rooted_boar(|field, boar| {
        let (mage, squire) = (field.hero("mage", [4.0, 0.0]), field.hero("squire", [-6.3, 0.0]));
        assert_eq!(field.wait(1.0)[boar].target, Some(squire));
        assert_eq!(field.walk(squire, [-6.5, 0.0]).wait(1.0)[boar].target, Some(mage));
    });
}

#[test]
fn a_bellow_holds_it_for_eight_seconds() {
    with_a_rooted_boar(|field, boar| {
        let (mage, squire) = (field.hero("mage", [3.0, 0.0]), field.hero("squire", [-9.0, 0.0]));
        assert_eq!(field.cast(squire, "bellow").wait(8.0)[boar].target, Some(squire));
        assert_eq!(field.wait(0.5)[boar].target, Some(mage));
    });
}

#[test]
fn the_most_recent_taunt_wins() {
    with_a_rooted_boar(|field, boar| {
        let (near, far) = (field.hero("squire", [3.0, 0.0]), field.hero("squire", [-9.0, 0.0]));
        field.cast(near, "bellow").wait(1.0);
        assert_eq!(field.cast(far, "bellow").wait(1.0)[boar].target, Some(far));
    });
}

#[test]
fn a_taunt_ends_when_its_hero_leaves_the_field() {
    with_a_rooted_boar(|field, boar| {
        let near = field.hero("warrior", [3.0, 0.0]);
        let team = field.team(field.build("squire"), Some(field.build("mage")), [-9.0, 0.0]);
        assert_eq!(field.cast(team, "bellow").wait(1.0)[boar].target, Some(team));
        assert_eq!(field.order(team, Order::Swap).wait(0.2)[boar].target, Some(near));
    });
}

#[test]
fn a_squire_who_enters_from_reserve_taunts_for_four_seconds_behind_a_30_percent_shield() {
    with_a_rooted_boar(|field, boar| {
        let near = field.hero("warrior", [3.0, 0.0]);
        let team = field.team(field.build("mage"), Some(field.build("squire")), [-9.0, 0.0]);
        assert_eq!(field.order(team, Order::Swap).wait(3.9)[boar].target, Some(team));
        let squire = &field[team].fighter;
        assert_eq!(squire.shield.unwrap().amount, (squire.health * 0.3).round());
        assert_eq!(field.wait(0.4)[boar].target, Some(near));
    });
}
