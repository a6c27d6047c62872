//! The hours, the weather, the moon, the tides and the seasons.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How time passes in the open world.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Calendar {
    /// How long each period lasts. A host who changes the day's length keeps these proportions.
    pub minutes: PeriodLengths,
    /// From one new moon to the next.
    #[schemars(range(min = 1, max = 400))]
    pub moon_days: u32,
    /// How long a season lasts, in game days.
    #[schemars(range(min = 1, max = 400))]
    pub season_days: u32,
    /// How many times a day the tide goes out and comes back.
    #[schemars(range(min = 0.1, max = 50.0))]
    pub tides_a_day: f32,
    /// How many times a day each island's weather is drawn afresh.
    #[schemars(range(min = 1, max = 100))]
    pub spells_a_day: u32,
    /// Each season's chances of each weather, in the order of the seasons from spring.
    pub odds: [WeatherOdds; 4],
    /// What the odds of fog are multiplied by in the small hours and at dawn.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub morning_fog: f32,
    /// The season in which a new world starts.
    pub first_season: Season,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PeriodLengths {
    /// Minutes from midnight to dawn.
    #[schemars(range(min = 1, max = 1440))]
    pub small_hours: u32,
    /// Minutes of dawn.
    #[schemars(range(min = 1, max = 1440))]
    pub dawn: u32,
    /// Minutes of day.
    #[schemars(range(min = 1, max = 1440))]
    pub day: u32,
    /// Minutes of dusk.
    #[schemars(range(min = 1, max = 1440))]
    pub dusk: u32,
    /// Minutes from dusk to midnight.
    #[schemars(range(min = 1, max = 1440))]
    pub night: u32,
}

impl PeriodLengths {
    /// In the order of [`Period::ALL`].
    pub fn in_order(self) -> [u32; 5] {
        [self.small_hours, self.dawn, self.day, self.dusk, self.night]
    }

    pub fn total(self) -> u32 {
        self.in_order().iter().sum()
    }
}

/// Weights, which need not add up to anything.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct WeatherOdds {
    /// The weight of a clear sky.
    #[schemars(range(min = 0.01))]
    pub clear: f32,
    /// The weight of rain.
    #[schemars(range(min = 0.0))]
    pub rain: f32,
    /// The weight of fog.
    #[schemars(range(min = 0.0))]
    pub fog: f32,
    /// The weight of a storm.
    #[schemars(range(min = 0.0))]
    pub storm: f32,
}

/// Declares the values that one part of the calendar goes through, in order.
macro_rules! cycle {
    ($name:ident: $($value:ident),+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($value),+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$value),+];
        }
    };
}

cycle!(Period: SmallHours, Dawn, Day, Dusk, Night);
cycle!(Weather: Clear, Rain, Fog, Storm);
cycle!(Moon: New, Waxing, Full, Waning);
cycle!(Tide: Low, High);
cycle!(Season: Spring, Summer, Autumn, Winter);

/// How the calendar stands on one island.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Conditions {
    pub period: Period,
    pub weather: Weather,
    pub moon: Moon,
    pub tide: Tide,
    pub season: Season,
}

/// A fair day, for a field that follows no calendar.
impl Default for Conditions {
    fn default() -> Self {
        Self {
            period: Period::Day,
            weather: Weather::Clear,
            moon: Moon::Waxing,
            tide: Tide::Low,
            season: Season::Spring,
        }
    }
}

/// Times when something is so. Any one of them is enough, and with none it is always so.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(transparent)]
pub struct Times(pub Vec<Occasion>);

/// It holds when each list that is given has the present value in it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Occasion {
    /// The times of day.
    pub periods: Vec<Period>,
    /// The kinds of weather.
    pub weathers: Vec<Weather>,
    /// The phases of the moon.
    pub moons: Vec<Moon>,
    /// The states of the tide.
    pub tides: Vec<Tide>,
    /// The times of year.
    pub seasons: Vec<Season>,
}

impl Occasion {
    pub fn holds(&self, now: Conditions) -> bool {
        fn allows<T: PartialEq>(list: &[T], value: T) -> bool {
            list.is_empty() || list.contains(&value)
        }
        allows(&self.periods, now.period)
            && allows(&self.weathers, now.weather)
            && allows(&self.moons, now.moon)
            && allows(&self.tides, now.tide)
            && allows(&self.seasons, now.season)
    }
}

impl Times {
    pub fn include(&self, now: Conditions) -> bool {
        self.is_always() || self.0.iter().any(|one| one.holds(now))
    }

    pub fn is_always(&self) -> bool {
        self.0.is_empty()
    }
}
