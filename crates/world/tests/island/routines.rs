//! Townspeople through the day.

use glam::Vec2;
use yvaldis_pack::{Npc, Period, Stance, Station};

use crate::*;

fn people_of(town: &str) -> impl Iterator<Item = &'static Npc> {
    pack().npcs.iter().filter(move |npc| npc.place.as_str() == town && npc.has_feelings())
}

fn unit_of<'a>(island: &'a Island, npc: &Npc) -> &'a Unit {
    &island.world.field()[island.find(Kind::Npc(npc.id))]
}

fn first_spot(npc: &Npc, period: Period) -> Vec2 {
    yvaldis_world::Marker::of(pack(), npc.id, period).at
}

/// Goes through each period with a player in every town, and returns who was put down rather than walking.
#[track_caller]
fn live(island: &mut Island, periods: usize, mut pester: impl FnMut(&mut Island)) -> Vec<(Id<Npc>, Period)> {
    let here = island.world.island();
    let is_resident = |npc: &&Npc| npc.station != Station::Ward && pack().places[npc.place].island == here;
    let people: Vec<_> =
        pack().npcs.iter().filter(is_resident).map(|npc| (npc, island.find(Kind::Npc(npc.id)))).collect();
    let mut carried = Vec::new();
    let before = island.world.field().conditions.period;
    island.until(|island| island.world.field().conditions.period != before);
    for _ in 0..periods {
        let (period, mut expected) = (island.world.field().conditions.period, people.clone());
        while island.world.field().conditions.period == period {
            let field = island.world.field();
            expected.retain(|&(npc, unit)| field[unit].at().distance(first_spot(npc, period)) > 1.0);
            for &(npc, id) in &people {
                let jump = Event::Field(yvaldis_sim::Event::Teleported { unit: id });
                let is_seen = field.near(field[id].at(), 40.0).any(|(_, unit)| unit.side.is_heroes());
                carried.extend((is_seen && island.events.contains(&jump)).then_some((npc.id, period)));
            }
            island.events.clear();
            pester(island);
            island.wait(1);
        }
        let late: Vec<_> = expected.iter().map(|(npc, _)| npc.id).collect();
        assert_eq!(late, [], "they never reached their shift in {period:?}");
    }
    carried
}

fn watched(name: &str, day_minutes: u32) -> Island {
    let mut island = Island { world: open(name, 1), events: Vec::new(), players: 0 };
    for town in pack().places.iter().filter(|place| place.safe && place.island.as_str() == name) {
        island.join("warrior", 60, Spot::Place(town.id));
    }
    island.set_clock(|clock| clock.set_day_length(Ticks::from_seconds(day_minutes * 60)));
    island
}

#[test]
fn everyone_walks_to_every_shift_in_plain_view_and_no_one_has_to_be_put_there() {
    for name in ["bosque", "geleira", "ermo", "planalto"] {
        let mut island = watched(name, 14);
        assert_eq!(live(&mut island, 6, |_| {}), []);
    }
}

#[test]
fn on_a_very_short_day_everyone_still_arrives_for_days_on_end() {
    live(&mut watched("bosque", 1), 15, |_| {});
}

#[test]
fn a_player_who_stands_in_the_tavern_door_and_talks_to_everyone_makes_no_one_late() {
    let mut island = watched("bosque", 8);
    let player = island.join("mage", 1, Spot::Npc(Id::new("bras")));
    live(&mut island, 5, |island| {
        let near = island.world.field().near(island.hero(player).at(), 5.0);
        let people: Vec<_> =
            near.filter(|(_, unit)| matches!(unit.kind(), Kind::Npc(_))).map(|(id, _)| id).collect();
        people.into_iter().for_each(|npc| _ = island.command(player, Command::Request(Request::Talk(npc))));
    });
}

fn started_in(period: Period) -> Island {
    let mut clock = Clock::first_morning(&pack().calendar, 1);
    clock.skip_to(&pack().calendar, period);
    Island {
        world: World::new(pack(), Id::new("bosque"), 1, clock, |_| Ticks(0)),
        events: Vec::new(),
        players: 0,
    }
}

#[test]
fn a_server_that_restarts_at_any_hour_finds_everyone_at_their_shift() {
    for &period in Period::ALL {
        let island = started_in(period);
        for npc in people_of("lumen") {
            let (unit, shift) = (unit_of(&island, npc), npc.shift(period));
            assert_eq!((unit.at(), unit.mien.chore), (first_spot(npc, period), shift.doing), "{}", npc.id);
            assert_eq!(unit.stance == Stance::Indoors, shift.indoors);
        }
    }
}

#[test]
fn lumen_keeps_the_towns_hours() {
    let names = |period, is_so: fn(&Npc, Period) -> bool| {
        let in_town = people_of("lumen").filter(|npc| npc.id.as_str() != "marco");
        in_town.filter(|npc| is_so(npc, period)).map(|npc| npc.id.as_str()).collect::<Vec<_>>()
    };
    let (is_out, sells) = (|npc: &Npc, at| !npc.shift(at).indoors, |npc: &Npc, at| !npc.stock(at).is_empty());
    assert_eq!(names(Period::SmallHours, is_out), ["coruja", "nuno", "orvalho"]);
    assert_eq!(names(Period::SmallHours, sells), ["bras"]);
    assert_eq!(names(Period::Night, sells), ["bras", "clara"]);
    assert!(names(Period::Day, sells).len() >= 5 && people_of("lumen").count() >= 15);

    let night = started_in(Period::Night);
    let [smith, innkeeper] = ["bigorna", "bras"].map(|id| unit_of(&night, &pack().npcs[Id::new(id)]));
    assert!(smith.at().distance(innkeeper.at()) < 10.0 && smith.mien.chore == Some(Id::new("drinking")));
}

#[test]
fn every_town_has_its_people_a_guard_and_potions_at_all_hours() {
    for town in pack()
        .places
        .iter()
        .filter(|place| place.safe && pack().dungeon_on(place.island).is_none())
        .map(|place| place.id.as_str())
    {
        let is_home = pack().places[Id::new(town)].island.as_str() == "bosque";
        assert!(people_of(town).count() >= if is_home { 6 } else { 4 }, "{town}");
        assert!(people_of(town).any(|npc| npc.station == Station::Guard), "{town}");
        for &period in Period::ALL {
            assert!(
                people_of(town).any(|npc| npc.stock(period).contains(&Id::new("health-potion"))),
                "{town} {period:?}"
            );
        }
    }
}

#[test]
fn someone_indoors_comes_out_for_a_knock_and_goes_back_in_when_left_alone() {
    let mut island = started_in(Period::SmallHours);
    let player = island.join("mage", 1, Spot::Npc(Id::new("amora")));
    let amora = island.find(Kind::Npc(Id::new("amora")));
    assert_eq!(island.denial(player, Request::Talk(amora)), None);
    island.wait(5);
    let (unit, hero) = (&island.world.field()[amora], island.hero(player));
    assert!(unit.stance == Stance::Upright && unit.facing.dot(unit.heading_to(hero.at())) > 0.99);
    island.command(player, Command::Cheat(Cheat::GoTo(place("lumen-fields"))));
    island.wait(2);
    assert_eq!(island.world.field()[amora].stance, Stance::Indoors);
}
