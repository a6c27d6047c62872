//! Townspeople, and their routines.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Id, Item, Period, Point, Saying, Topic,
    land::Place,
    look::{Body, Chore, Manner},
    scalar::one,
};

/// A townsperson, with their routine, lines and wares.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Npc {
    pub id: Id<Npc>,
    /// How it looks.
    pub body: Id<Body>,
    /// How they mumble. Without one they are silent.
    pub manner: Option<Id<Manner>>,
    /// What the pitch of that manner is multiplied by.
    #[serde(default = "one")]
    #[schemars(range(min = 0.3, max = 3.0))]
    pub pitch: f32,
    /// What they are to the town.
    #[serde(default)]
    pub station: Station,
    /// Their home, whose reputation they go by.
    pub place: Id<Place>,
    /// Their post, from the place's centre.
    pub at: Point,
    /// In degrees: 0 is south, 90 east.
    #[serde(default)]
    pub facing: f32,
    #[serde(default)]
    pub routine: Routine,
    /// How they greet a player: each that fits, in turn.
    #[schemars(length(min = 1))]
    pub lines: Vec<Saying>,
    /// What they say unasked, when a player is near.
    #[serde(default)]
    pub barks: Vec<Saying>,
    /// What a player may ask or tell them.
    #[serde(default)]
    pub topics: Vec<Topic>,
    /// The gifts that please them.
    #[serde(default)]
    pub likes: Vec<Id<Item>>,
    /// Whoever sells something also buys loot.
    #[serde(default)]
    pub sells: Vec<Id<Item>>,
    /// One of these is on sale besides, and the next on the next day.
    #[serde(default)]
    pub specials: Vec<Id<Item>>,
    /// Sold only to those with whom their town is at least friendly.
    #[serde(default)]
    pub cellar: Vec<Id<Item>>,
    /// Whether they make every recipe, at any hour.
    #[serde(default)]
    pub forges: bool,
    /// Whether they carry players to any other island where someone ferries, at any hour.
    #[serde(default)]
    pub ferries: bool,
    /// Whether they take alms, which work karma off. They turn no one away.
    #[serde(default)]
    pub absolves: bool,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Station {
    #[default]
    Commoner,
    /// Goes for outlaws, answers alarms, and cannot be hurt.
    Guard,
    /// Is about only while a player escorts them.
    Ward,
    /// Such as a notice board. It is read like a person, and has no feelings.
    Thing,
}

/// A shift for each period of the day. One that is left out is spent at their post.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Routine {
    /// From midnight to dawn.
    pub small_hours: Shift,
    /// At dawn.
    pub dawn: Shift,
    /// By day.
    pub day: Shift,
    /// At dusk.
    pub dusk: Shift,
    /// From dusk to midnight.
    pub night: Shift,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Shift {
    /// Where it is spent, if not at home. It must be on the same island.
    pub place: Option<Id<Place>>,
    /// From that place's centre. Without it, their post.
    pub at: Option<Point>,
    /// In degrees: 0 is south, 90 east.
    pub facing: Option<f32>,
    /// Further spots. They walk from each to the next, pause at each, and start again.
    #[schemars(length(max = 24))]
    pub rounds: Vec<Point>,
    /// What they are seen to do.
    pub doing: Option<Id<Chore>>,
    /// Whether they go in by a door at that spot. They come out for whoever knocks.
    pub indoors: bool,
    /// Whether their shop is shut.
    pub shut: bool,
    /// What they sell in this shift, if not their usual stock.
    pub sells: Option<Vec<Id<Item>>>,
}

impl Npc {
    /// Whether they have an affinity for players.
    pub fn has_feelings(&self) -> bool {
        matches!(self.station, Station::Commoner | Station::Guard)
    }

    pub fn shift(&self, period: Period) -> &Shift {
        match period {
            Period::SmallHours => &self.routine.small_hours,
            Period::Dawn => &self.routine.dawn,
            Period::Day => &self.routine.day,
            Period::Dusk => &self.routine.dusk,
            Period::Night => &self.routine.night,
        }
    }

    /// The place of a shift, and its spots from that place's centre.
    pub fn haunts(&self, period: Period) -> (Id<Place>, impl Iterator<Item = Point>) {
        let shift = self.shift(period);
        let first = shift.at.unwrap_or(self.at);
        (shift.place.unwrap_or(self.place), [first].into_iter().chain(shift.rounds.iter().copied()))
    }

    /// Empty while the shop is shut.
    pub fn stock(&self, period: Period) -> &[Id<Item>] {
        let shift = self.shift(period);
        if shift.shut { &[] } else { shift.sells.as_deref().unwrap_or(&self.sells) }
    }

    /// Everything that they ever sell.
    pub fn wares(&self) -> impl Iterator<Item = Id<Item>> {
        let usual = Period::ALL.iter().flat_map(|&period| self.stock(period));
        usual.chain(&self.specials).chain(&self.cellar).copied()
    }

    /// If their shop is shut, the next period in which it is open.
    pub fn opens_at(&self, now: Period) -> Option<Period> {
        let coming = Period::ALL.iter().cycle().skip(now as usize).take(Period::ALL.len());
        coming.copied().find(|&period| !self.stock(period).is_empty()).filter(|&period| period != now)
    }
}
