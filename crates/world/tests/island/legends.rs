//! The bosses who keep hours.

use glam::Vec2;
use yvaldis_pack::Period;
use yvaldis_sim::Order;

use super::*;

fn is_about(island: &Island, boss: &str) -> bool {
    island.world.field().units().any(|(_, unit)| unit.kind() == Kind::Boss(Id::new(boss)))
}

fn turn_to(island: &mut Island, period: Period) {
    island.set_clock(|clock| clock.skip_to(&pack().calendar, period));
    island.wait(6);
}

#[test]
fn a_legend_comes_and_goes_by_its_hours_and_is_talked_of_meanwhile() {
    let mut island = Island::new();
    island.join("mage", 1, place("lumen"));
    let boss = &pack().bosses[Id::new("antler-king")];
    let rumours = |island: &Island| {
        island
            .events
            .iter()
            .filter(|event| matches!(event, Event::Barked { said, .. } if boss.rumours.contains(&said.line)))
            .count()
    };
    island.wait(300);
    assert!(!is_about(&island, "antler-king") && rumours(&island) == 0);
    turn_to(&mut island, Period::Dusk);
    island.wait(600);
    assert!(is_about(&island, "antler-king") && rumours(&island) > 0);
    turn_to(&mut island, Period::Day);
    assert!(!is_about(&island, "antler-king") && island.events.contains(&Event::BossLeft { boss: boss.id }));
}

#[test]
fn a_legend_leaves_a_passer_by_alone_and_so_does_their_auto_combat() {
    let mut island = Island::new();
    turn_to(&mut island, Period::Dusk);
    let player = island.join("mage", 40, Spot::Boss(Id::new("antler-king")));
    let legend = island.find(Kind::Boss(Id::new("antler-king")));
    island.command(player, Command::Order(Order::WalkTo(island.world.field()[legend].at())));
    island.wait(5);
    island.command(player, Command::Order(Order::Auto(true)));
    island.wait(5);
    assert!(!island.world.field()[legend].is_fighting(island.world.field().now()));
}

#[test]
fn the_foreman_roams_in_the_small_hours_and_calls_a_golem() {
    let mut island = Island::new();
    assert!(!is_about(&island, "stone-foreman"));
    turn_to(&mut island, Period::SmallHours);
    let player = island.join("squire", 20, Spot::Boss(Id::new("stone-foreman")));
    let foreman = island.find(Kind::Boss(Id::new("stone-foreman")));
    let start = island.world.field()[foreman].at();
    island.until(|island| island.world.field()[foreman].at().distance(start) > 4.0);
    island.command(player, Command::Order(Order::Attack(Some(foreman))));
    island.until(|island| {
        let field = island.world.field();
        field
            .near(field[foreman].at(), 10.0)
            .any(|(_, unit)| unit.kind() == Kind::Creature(Id::new("rubble-golem")))
    });
}

#[test]
fn no_wanderer_makes_its_home_at_a_dungeons_gate_or_in_a_legends_lair() {
    let island = Island::new();
    let (here, field) = (island.world.island(), island.world.field());
    let land = pack().land(here);
    let gates = pack().dungeons.iter().filter(|dungeon| pack().places[dungeon.gate].island == here);
    let gates = gates.map(|dungeon| (land.centre(dungeon.gate) + Vec2::from(dungeon.gate_at), 8.0));
    let lair = (land.site(&pack().bosses[Id::new("antler-king")]), 20.0);
    for (centre, radius) in gates.chain([lair]) {
        let dwellers = field.near(centre, radius).filter_map(|(_, unit)| unit.kind().creature(pack()));
        let fighters: Vec<_> = dwellers.filter(|one| one.role.fights()).map(|one| one.id).collect();
        assert_eq!(fighters, [], "at {centre}");
    }
}
