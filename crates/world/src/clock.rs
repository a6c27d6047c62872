//! The world's clock, from which the hour, weather, moon, tide and season all follow.

use serde::{Deserialize, Serialize};
use yvaldis_account::Today;
use yvaldis_pack::{
    Calendar, Conditions, Id, Moon, Period, Season, Ticks, Tide, Weather, WeatherOdds, land::Island,
};
use yvaldis_sim::Stream;

/// How far into its first period of full day a new world starts, and a sandbox's jump lands, as a share.
const EARLY: f64 = 0.1;
const MIDWAY: f64 = 0.5;
/// A forecast looks this many spells ahead for a change in the weather.
const OUTLOOK: u32 = 100;
/// Just past a boundary, in days.
const MOMENT: f64 = 1e-9;

/// Every zone has a copy, and all tick alike.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    seed: u64,
    /// In days from the midnight before the world began, when `ticks` was zero.
    origin: f64,
    ticks: u64,
    day_length: Ticks,
    pub pins: Pins,
    /// How many times faster than usual a sandbox is ticked.
    pub speed: u32,
}

/// What a sandbox holds still.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Pins {
    pub weather: Option<Weather>,
    pub moon: Option<Moon>,
    pub tide: Option<Tide>,
    pub season: Option<Season>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Forecast {
    pub next: Conditions,
    /// How long until the period, weather, moon, tide and season turn. A pinned one never does.
    pub waits: [Option<Ticks>; 5],
}

/// A value, and the day on which it ends.
type Spell<T> = (T, f64);

impl Clock {
    /// For a world that is `age` days old.
    pub fn new(calendar: &Calendar, seed: u64, age: f64, day_length: Ticks) -> Self {
        Self {
            seed,
            origin: age + moment_in(calendar, Period::Day, EARLY),
            ticks: 0,
            day_length,
            pins: Pins::default(),
            speed: 1,
        }
    }

    /// A new world's, with days as long as the pack makes them.
    pub fn first_morning(calendar: &Calendar, seed: u64) -> Self {
        Self::new(calendar, seed, 0.0, Ticks::from_seconds(calendar.minutes.total() * 60))
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
    }

    pub fn days(&self) -> f64 {
        self.origin + self.ticks as f64 / f64::from(self.day_length.0)
    }

    /// `conditions` are an island's, which lag the clock by up to a second.
    pub fn today(&self, calendar: &Calendar, conditions: Conditions) -> Today {
        let days = self.days();
        Today {
            day: days as u32 + 1,
            dusks: (days + 1.0 - moment_in(calendar, Period::Dusk, 0.0)) as u32,
            conditions,
        }
    }

    pub fn day_length(&self) -> Ticks {
        self.day_length
    }

    pub fn set_day_length(&mut self, day_length: Ticks) {
        (self.origin, self.ticks, self.day_length) = (self.days(), 0, day_length);
    }

    /// Goes forward to the middle of a period.
    pub fn skip_to(&mut self, calendar: &Calendar, period: Period) {
        self.origin += (moment_in(calendar, period, MIDWAY) - self.days()).rem_euclid(1.0);
    }

    /// Goes to the period of these conditions, and holds the rest of them still.
    pub fn hold_at(
        &mut self,
        calendar: &Calendar,
        Conditions { period, weather, moon, tide, season }: Conditions,
    ) {
        self.skip_to(calendar, period);
        self.pins = Pins { weather: Some(weather), moon: Some(moon), tide: Some(tide), season: Some(season) };
    }

    pub fn conditions(&self, calendar: &Calendar, island: Id<Island>) -> Conditions {
        let (days, pins) = (self.days(), self.pins);
        Conditions {
            period: period(calendar, days).0,
            weather: pins.weather.unwrap_or_else(|| self.weather(calendar, island, days).0),
            moon: pins.moon.unwrap_or(moon(calendar, days).0),
            tide: pins.tide.unwrap_or(tide(calendar, days).0),
            season: pins.season.unwrap_or(season(calendar, days).0),
        }
    }

    pub fn forecast(&self, calendar: &Calendar, island: Id<Island>) -> Forecast {
        let pins = self.pins;
        let period = self.change(None, |days| period(calendar, days));
        let weather = self.change(pins.weather, |days| self.weather(calendar, island, days));
        let moon = self.change(pins.moon, |days| moon(calendar, days));
        let tide = self.change(pins.tide, |days| tide(calendar, days));
        let season = self.change(pins.season, |days| season(calendar, days));
        Forecast {
            next: Conditions {
                period: period.0,
                weather: weather.0,
                moon: moon.0,
                tide: tide.0,
                season: season.0,
            },
            waits: [period.1, weather.1, moon.1, tide.1, season.1],
        }
    }

    /// The next value of a condition that differs from its present one, and how long until it comes.
    fn change<T: Copy + PartialEq>(
        &self,
        pin: Option<T>,
        spell: impl Fn(f64) -> Spell<T>,
    ) -> (T, Option<Ticks>) {
        let (present, mut ends) = spell(self.days());
        for _ in (0..OUTLOOK).take_while(|_| pin.is_none()) {
            let (next, later) = spell(ends + MOMENT);
            if next != present {
                return (
                    next,
                    Some(Ticks(((ends - self.days()) * f64::from(self.day_length.0)).ceil() as u32)),
                );
            }
            ends = later;
        }
        (pin.unwrap_or(present), None)
    }

    /// A world's first day is clear until dusk.
    fn weather(&self, calendar: &Calendar, island: Id<Island>, days: f64) -> Spell<Weather> {
        let length = 1.0 / f64::from(calendar.spells_a_day);
        let index = (days / length).floor();
        let (starts, ends) = (index * length + MOMENT, (index + 1.0) * length);
        if starts < moment_in(calendar, Period::Dusk, 0.0) {
            return (Weather::Clear, ends);
        }
        let WeatherOdds { clear, rain, fog, storm } = calendar.odds[season(calendar, starts).0 as usize];
        let is_early = matches!(period(calendar, starts).0, Period::SmallHours | Period::Dawn);
        let odds = [clear, rain, if is_early { fog * calendar.morning_fog } else { fog }, storm];
        let mut roll = Stream::new(self.seed.wrapping_add(index as u64), island.as_str())
            .between(0.0, odds.iter().sum());
        let drawn = odds.iter().position(|odds| {
            roll -= odds;
            roll < 0.0
        });
        (Weather::ALL[drawn.unwrap_or_default()], ends)
    }
}

/// The share of a day that has gone when `share` of a period has.
fn moment_in(calendar: &Calendar, period: Period, share: f64) -> f64 {
    let minutes = calendar.minutes.in_order().map(f64::from);
    let before: f64 = minutes[..period as usize].iter().sum();
    (before + minutes[period as usize] * share) / f64::from(calendar.minutes.total())
}

fn period(calendar: &Calendar, days: f64) -> Spell<Period> {
    let mut spells =
        Period::ALL.iter().map(|&period| (period, days.floor() + moment_in(calendar, period, 1.0)));
    spells.find(|&(_, ends)| days < ends).expect("the periods fill the day")
}

/// It turns at noon, so that each night has one moon. It is waxing on a world's first night.
fn moon(calendar: &Calendar, days: f64) -> Spell<Moon> {
    let phase = f64::from(calendar.moon_days) / Moon::ALL.len() as f64;
    cycle(Moon::ALL, phase, moment_in(calendar, Period::Day, MIDWAY) - phase, days)
}

fn tide(calendar: &Calendar, days: f64) -> Spell<Tide> {
    cycle(Tide::ALL, 1.0 / f64::from(calendar.tides_a_day) / Tide::ALL.len() as f64, 0.0, days)
}

fn season(calendar: &Calendar, days: f64) -> Spell<Season> {
    let length = f64::from(calendar.season_days);
    cycle(Season::ALL, length, -length * f64::from(calendar.first_season as u8), days)
}

/// Goes round `values`, each for `length` days, the first from the day `start`.
fn cycle<T: Copy>(values: &[T], length: f64, start: f64, days: f64) -> Spell<T> {
    let index = ((days - start) / length).floor();
    (values[index.rem_euclid(values.len() as f64) as usize], start + (index + 1.0) * length)
}
