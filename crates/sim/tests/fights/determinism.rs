//! A field is a value: it can be saved and resumed, and one fight disturbs no other.

use yvaldis_sim::{Field, Order, UnitId, hash, scenario::Scenario};

fn brawl() -> (Scenario<'static>, UnitId) {
    let mut field = Scenario::new();
    let hero = field.sturdy_hero("mage", [0.0, 0.0]);
    field.boss("alpha-wolf", [9.0, 0.0]);
    for creature in ["valley-wolf", "valley-wolf", "barn-rat", "barn-rat", "stubble-boar"] {
        field.creature(creature, [-4.0, 1.0]);
    }
    field.order(hero, Order::Auto(true));
    (field, hero)
}

#[test]
fn a_fight_saved_at_any_second_and_resumed_ends_in_the_same_state() {
    let whole = hash(&**brawl().0.wait(20.0));
    for second in 1..20 {
        let saved = postcard::to_stdvec::<Field>(brawl().0.wait(second as f32)).unwrap();
        let mut resumed = Scenario::on(yvaldis_pack::testing::pack(), postcard::from_bytes(&saved).unwrap());
        assert_eq!(hash(&**resumed.wait(20.0 - second as f32)), whole, "saved at {second} s");
    }
    assert_ne!(hash(&**brawl().0.wait(20.05)), whole);
}

#[test]
fn a_fight_elsewhere_changes_no_roll() {
    let (mut alone, hero) = brawl();
    let (mut crowded, _) = brawl();
    let stranger = crowded.hero("warrior", [300.0, 0.0]);
    crowded.creature("stubble-boar", [305.0, 0.0]);
    crowded.order(stranger, Order::Auto(true));
    assert!(alone.wait(30.0).hits_on(hero).eq(crowded.wait(30.0).hits_on(hero)));
    assert!(crowded.damage_taken(stranger) > 0.0);
}
