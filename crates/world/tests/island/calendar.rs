//! The clock, and what follows from it.

use yvaldis_pack::{Conditions, Moon, Period, Season, Tide, Weather};

use crate::*;

/// In days. It keeps each reading off the very moment of a change.
const HALF_A_MINUTE: f64 = 0.5 / 170.0;

/// The conditions at each game minute of so many days.
fn minutes(island: &str, days: u32) -> Vec<Conditions> {
    let mut clock = Clock::new(&pack().calendar, 1, HALF_A_MINUTE, Ticks(170));
    let read = |_| {
        clock.tick();
        clock.conditions(&pack().calendar, Id::new(island))
    };
    (0..days * 170).map(read).collect()
}

/// Each whole spell of one condition, with its length.
fn spells<T: PartialEq>(minutes: &[Conditions], of: impl Fn(&Conditions) -> T) -> Vec<(T, usize)> {
    minutes.chunk_by(|a, b| of(a) == of(b)).skip(1).map(|spell| (of(&spell[0]), spell.len())).collect()
}

#[test]
fn a_day_has_its_five_periods_a_moon_takes_four_days_and_a_season_two() {
    let minutes = minutes("bosque", 12);
    let periods = [
        (Period::Dusk, 17),
        (Period::Night, 51),
        (Period::SmallHours, 25),
        (Period::Dawn, 17),
        (Period::Day, 60),
    ];
    assert_eq!(spells(&minutes, |now| now.period)[..5], periods);
    assert_eq!(
        spells(&minutes, |now| now.moon)[..4],
        [Moon::Waxing, Moon::Full, Moon::Waning, Moon::New].map(|moon| (moon, 170))
    );
    let seasons = [Season::Autumn, Season::Winter, Season::Spring, Season::Summer];
    assert_eq!(spells(&minutes, |now| now.season)[..4], seasons.map(|season| (season, 340)));
    assert_eq!(spells(&minutes, |now| now.tide)[0].1, 20);
}

#[test]
fn a_new_world_starts_in_a_clear_morning_whatever_its_seed() {
    for seed in 0..50 {
        let now =
            Clock::first_morning(&pack().calendar, seed).conditions(&pack().calendar, Id::new("bosque"));
        assert_eq!((now.period, now.weather), (Period::Day, Weather::Clear));
    }
}

#[test]
fn each_island_has_its_own_weather_of_every_kind_and_fog_favours_the_morning() {
    let (home, north) = (minutes("bosque", 80), minutes("geleira", 80));
    assert!(home != north && Weather::ALL.iter().all(|&kind| home.iter().any(|now| now.weather == kind)));
    let foggy = |period| {
        let during = || home.iter().filter(move |now| now.period == period);
        during().filter(|now| now.weather == Weather::Fog).count() as f32 / during().count() as f32
    };
    assert!(foggy(Period::Dawn) > foggy(Period::Day) * 1.5);
}

#[test]
fn the_forecast_comes_true_at_its_tick() {
    let (calendar, island) = (&pack().calendar, Id::new("bosque"));
    for age in 0..40 {
        let clock = Clock::new(calendar, 7, f64::from(age) * 0.37, Ticks(997));
        let (now, forecast) = (clock.conditions(calendar, island), clock.forecast(calendar, island));
        let after = |ticks: u32| {
            let mut later = clock;
            (0..ticks).for_each(|_| later.tick());
            later.conditions(calendar, island)
        };
        let [_, weather, _, tide, _] = forecast.waits.map(|wait| wait.unwrap().0);
        assert_eq!(
            [after(weather - 1).weather, after(weather).weather],
            [now.weather, forecast.next.weather]
        );
        assert_eq!([after(tide - 1).tide, after(tide).tide], [now.tide, forecast.next.tide]);
    }
}

#[test]
fn the_tide_caves_are_open_at_low_tide_and_drive_a_hero_out_at_high() {
    let mut island = Island::new();
    island.set_clock(|clock| clock.pins.tide = Some(Tide::Low));
    let player = island.join("warrior", 20, place("tide-caves"));
    let caves = &pack().places[Id::new("tide-caves")];
    let centre = pack().land(caves.island).centre(caves.id);
    island.command(player, Command::Order(Order::WalkTo(centre)));
    island.wait(12);
    assert!(island.hero(player).at().distance(centre) < caves.radius / 2.0);

    island.set_clock(|clock| clock.pins.tide = Some(Tide::High));
    island.wait(8);
    assert!(island.events.iter().any(|event| matches!(event, Event::Flooded { .. })));
    assert!(island.hero(player).at().distance(centre) < caves.radius / 2.0, "there is a warning first");
    island.wait(14);
    assert!(island.hero(player).at().distance(centre) >= caves.radius);
}
