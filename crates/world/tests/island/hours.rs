//! Who is about when, and how they come and go.

use std::collections::{BTreeMap, BTreeSet};

use yvaldis_pack::{Conditions, Creature, Moon, OffHours, Period, Role, Season, Stance, Tide, Weather};
use yvaldis_sim::SIGHT;
use yvaldis_world::Pins;

use crate::*;

/// Longer than it takes the last of a group to linger, walk home and leave.
const SETTLING: u32 = 32;

fn census(world: &World) -> BTreeMap<Id<Creature>, Vec<&Unit>> {
    let mut census = BTreeMap::<_, Vec<_>>::new();
    for (_, unit) in world.field().units() {
        if let Kind::Creature(id) = unit.kind() {
            census.entry(id).or_default().push(unit);
        }
    }
    census
}

/// The fewest of a creature that its habitats on an island hold in these conditions.
fn due(creature: &Creature, island: Id<yvaldis_pack::land::Island>, now: Conditions) -> usize {
    let is_about = creature.when.include(now) || creature.off_hours == OffHours::Weaker;
    let here = creature.habitats.iter().filter(|one| pack().places[one.place].island == island);
    let open = here.filter(|habitat| is_about && habitat.when.include(now));
    open.map(|habitat| (habitat.groups * habitat.group_size[0]) as usize).sum()
}

#[test]
fn over_nine_days_every_creature_is_about_in_its_hours_and_absent_or_weaker_outside_them() {
    let mut seen = BTreeSet::new();
    for island in pack().open_islands() {
        let clock = Clock::new(&pack().calendar, 1, 0.0, Ticks::from_seconds(170));
        let mut world = World::new(pack(), island, 1, clock, |_| Ticks(0));
        // An incident brings its own creatures, which take a while to leave.
        let mut excused_until = BTreeMap::new();
        for second in 0..9 * 170 {
            (0..Ticks::from_seconds(1).0).for_each(|_| world.step(pack(), &[], &mut Vec::new()));
            let (now, census) = (world.field().conditions, census(&world));
            let waves = world.incidents().flat_map(|incident| &pack().incidents[incident].waves);
            let bystanders = world.incidents().flat_map(|incident| &pack().incidents[incident].bystanders);
            excused_until.extend(
                waves
                    .flat_map(|wave| &wave.troops)
                    .chain(bystanders)
                    .map(|troop| (troop.creature, second + SETTLING)),
            );
            let is_held_to_hours = |creature: &&Creature| {
                !creature.habitats.is_empty()
                    && excused_until.get(&creature.id).is_none_or(|&until| second > until)
            };
            for creature in pack().creatures.iter().filter(is_held_to_hours) {
                let (about, due) =
                    (census.get(&creature.id).map_or(&[][..], Vec::as_slice), due(creature, island, now));
                assert!(
                    about.len() >= due && (due > 0 || about.is_empty()),
                    "{} of {}, {now:?}",
                    about.len(),
                    creature.id
                );
                let is_weak = |unit: &&Unit| unit.fighter.stacks(pack().ladder.wilds.off_hours) > 0;
                assert!(
                    about.iter().all(|unit| is_weak(unit) != creature.when.include(now)),
                    "{}",
                    creature.id
                );
                seen.extend((!about.is_empty() && creature.when.include(now)).then_some(creature.id));
            }
        }
    }
    let unseen = pack().creatures.iter().filter(|one| !one.habitats.is_empty() && !seen.contains(&one.id));
    assert_eq!(unseen.map(|one| one.id).collect::<Vec<_>>(), []);
}

#[test]
fn over_several_days_nothing_appears_or_vanishes_abruptly_in_a_players_sight() {
    let mut island = Island::new();
    let towns = ["lumen", "galho-velho", "porto-sal", "espelho", "ramalta"];
    let watchers = towns.map(|town| island.join("warrior", 60, place(town)));
    island.set_clock(|clock| clock.set_day_length(Ticks::from_seconds(300)));
    let stances = |island: &Island| -> BTreeMap<u32, (Stance, bool)> {
        let is_seen =
            |unit: &Unit| watchers.iter().any(|&one| island.hero(one).at().distance(unit.at()) <= SIGHT);
        island.world.field().units().map(|(_, unit)| (unit.serial, (unit.stance, is_seen(unit)))).collect()
    };
    let (mut before, mut comings, mut goings) = (stances(&island), 0, 0);
    for _ in 0..3 * 300 {
        island.wait(1);
        let after = stances(&island);
        for (_, &(stance, _)) in
            after.iter().filter(|&(unit, &(_, is_seen))| is_seen && !before.contains_key(unit))
        {
            assert!(matches!(stance, Stance::Arriving | Stance::Buried), "{stance:?}");
            comings += 1;
        }
        for (_, &(stance, _)) in
            before.iter().filter(|&(unit, &(_, is_seen))| is_seen && !after.contains_key(unit))
        {
            assert!(matches!(stance, Stance::Leaving | Stance::Buried), "{stance:?}");
            goings += 1;
        }
        before = after;
    }
    assert!(comings > 10 && goings > 10, "{comings} came and {goings} went");
}

#[test]
fn night_creatures_leave_at_dawn_one_by_one_while_a_player_watches() {
    let mut island = Island::new();
    island.set_clock(|clock| clock.skip_to(&pack().calendar, Period::Night));
    island.wait(1);
    island.join("warrior", 60, place("galho-velho"));
    island.join("warrior", 60, place("lumen"));
    let moths = |island: &Island| census(&island.world).get(&Id::new("lantern-moth")).map_or(0, Vec::len);
    let at_night = moths(&island);
    island.join("warrior", 60, place("caravan-road"));
    island.set_clock(|clock| clock.skip_to(&pack().calendar, Period::Dawn));
    let count = |_| {
        island.wait(1);
        moths(&island)
    };
    let counts: Vec<_> = (0..SETTLING).map(count).collect();
    assert!(
        at_night > 0 && BTreeSet::from_iter(&counts).len() > 2 && counts.last() == Some(&0),
        "{counts:?}"
    );
}

#[test]
fn there_are_more_fireflies_under_a_new_moon_and_none_in_the_rain() {
    let fireflies = |moon, weather| {
        let mut island = Island::new();
        island.set_clock(|clock| {
            clock.skip_to(&pack().calendar, Period::Dusk);
            clock.pins =
                Pins { moon: Some(moon), weather: Some(weather), season: Some(Season::Summer), tide: None };
        });
        island.wait(1);
        census(&island.world).get(&Id::new("meadow-firefly")).map_or(0, Vec::len)
    };
    assert!(fireflies(Moon::New, Weather::Clear) > fireflies(Moon::Full, Weather::Clear) * 3 / 2);
    assert_eq!(fireflies(Moon::New, Weather::Rain), 0);
}

#[test]
fn every_level_has_something_to_hunt_at_every_hour_and_tide() {
    for (&period, &tide) in
        Period::ALL.iter().flat_map(|period| Tide::ALL.iter().map(move |tide| (period, tide)))
    {
        let now = Conditions { period, tide, ..Conditions::default() };
        let quarry = pack().creatures.iter().filter(|one| one.role.fights() && !one.practice);
        let about = quarry.filter(|one| one.when.include(now) || one.off_hours == OffHours::Weaker);
        let open: Vec<_> = about.flat_map(|one| &one.habitats).filter(|one| one.when.include(now)).collect();
        for level in 1..=pack().ladder.max_level {
            assert!(
                open.iter().any(|one| (one.levels[0]..=one.levels[1]).any(|own| own.abs_diff(level) <= 2)),
                "{level}, {now:?}"
            );
        }
    }
}

#[test]
fn creatures_are_of_their_islands_levels_and_the_starting_fields_hold_no_horde_or_elite() {
    for creature in pack().creatures.iter().filter(|one| !one.practice) {
        for habitat in &creature.habitats {
            let [lowest, highest] = pack().islands[pack().places[habitat.place].island].levels.unwrap();
            assert!(lowest <= habitat.levels[0] && habitat.levels[1] <= highest, "{}", creature.id);
            let is_starting = ["lumen-barns", "lumen-fields", "old-mill", "stubble-pasture"]
                .contains(&habitat.place.as_str());
            assert!(!is_starting || !matches!(creature.role, Role::Horde | Role::Elite), "{}", creature.id);
        }
    }
}
