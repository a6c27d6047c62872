//! The load that a server is measured under.

use yvaldis_pack::TICKS_PER_SECOND;
use yvaldis_protocol::Update;
use yvaldis_sim::Kind;

use crate::sandbox;

#[test]
fn a_throng_runs_at_five_units_a_second_within_sight_and_a_tenth_change_health_each_second() {
    let mut realm = sandbox();
    let player = realm.join("warrior");
    realm.say(player, "/throng 100 18").say(player, "/throng 100 18").wait(30.0);
    realm.take_frames(player);
    realm.wait(10.0);

    let (hero, field) = (realm.hero(player).unwrap().at(), realm.world().field());
    let creatures: Vec<_> =
        field.near(hero, 60.0).filter(|(_, unit)| matches!(unit.kind(), Kind::Creature(_))).collect();
    let speeds = creatures.iter().map(|(_, unit)| unit.moved.length() * TICKS_PER_SECOND as f32);
    let mean = speeds.sum::<f32>() / creatures.len() as f32;
    assert!(
        (95..=100).contains(&creatures.len()) && (4.5..5.5).contains(&mean),
        "{} at {mean}",
        creatures.len()
    );
    let changes = realm.updates(player).filter(|update| matches!(update, Update::Vitals { .. })).count();
    assert!((85..=105).contains(&changes), "{changes}");
}
