//! The Stronghold's random events. Each is made of what holds while it lasts, and of acts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Building, Class, Commodity, Creature, Emblem, Id, Seconds, Status, TextKey, Ticks, look::EventLook,
};

/// When events are drawn. Its spans are in event ticks.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Director {
    /// How long an event tick is.
    pub tick: Seconds,
    /// No event comes sooner.
    pub grace: u32,
    /// From one check to the next.
    #[schemars(range(min = 1, max = 100_000))]
    pub beat: u32,
    /// That a check brings an event.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub chance: f32,
    /// The least from one event's start to the next's.
    pub gap: u32,
    /// What each adventurer adds to an intensity of 1. It multiplies the counts and sums of acts.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub intensity: f32,
}

impl Director {
    pub fn span(self, event_ticks: u32) -> Ticks {
        Ticks(self.tick.ticks().0.saturating_mul(event_ticks))
    }
}

/// Something that the Stronghold's director makes happen.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct RandomEvent {
    pub id: Id<RandomEvent>,
    /// How it is announced.
    pub kind: EventKind,
    /// Its icon.
    pub emblem: Emblem,
    /// Its odds against the other events.
    #[schemars(range(min = 0, max = 1000))]
    pub weight: u32,
    /// In event ticks, or 0 for an instant.
    #[serde(default)]
    #[schemars(range(min = 0, max = 100_000))]
    pub duration: u32,
    /// While it lasts.
    #[serde(default)]
    pub decrees: Vec<Decree>,
    /// While it lasts.
    #[serde(default)]
    pub influences: Vec<Influence>,
    /// At its start.
    #[serde(default)]
    pub acts: Vec<Act>,
    /// Again and again while it lasts.
    #[serde(default)]
    pub repeats: Vec<Repeat>,
    /// One of these, at random, at its start.
    #[serde(default)]
    pub twists: Vec<Twist>,
    /// How it is seen and heard.
    #[serde(default)]
    pub look: EventLook,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    Threat,
    Boon,
    Instant,
    Structure,
}

/// Changes one of the kingdom's rates. Those that set it apply first, and the highest of them counts.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Decree {
    /// Which one.
    pub rate: Rate,
    /// What it is set to.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub to: Option<f32>,
    /// What it is multiplied by.
    #[serde(default = "crate::scalar::one")]
    #[schemars(range(min = 0.0, max = 100.0))]
    pub times: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Rate {
    Tax,
    /// Of building, upgrading and repairing.
    Costs,
    /// Of what adventurers buy.
    Prices,
    /// All that adventurers are healed by.
    Healing,
    Experience,
    /// How fast guilds recruit.
    Recruiting,
    /// How fast buildings rise and are repaired.
    Work,
    /// The chance that a monster leaves a chest.
    Drops,
    Sight,
    /// Of every adventurer.
    Courage,
    /// The share of the damage that an adventurer deals that they also take, short of death. Usually 0.
    Recoil,
    /// The share of one adventurer's experience that every other also gains. Usually 0.
    Sharing,
    /// Above 0, its usual figure, the fog covers all that no one sees at the moment.
    Fog,
}

/// A status that some bear, newcomers among them.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Influence {
    /// Who bears it.
    #[schemars(length(min = 1))]
    pub on: Vec<Circle>,
    /// Narrows adventurers to those of a class.
    pub class: Option<Id<Class>>,
    /// Which one.
    pub status: Id<Status>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Circle {
    Adventurers,
    Guards,
    /// The ruler's.
    Buildings,
    Monsters,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Repeat {
    /// In event ticks.
    #[schemars(range(min = 5, max = 100_000))]
    pub every: u32,
    /// What happens each time.
    pub act: Act,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Twist {
    /// What the ruler is told.
    pub text: TextKey,
    /// What happens.
    pub acts: Vec<Act>,
}

/// Each `count`, `gold` and `damage` is multiplied by the intensity. A count is rounded, to 1 at least.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Act {
    /// Monsters come against the kingdom.
    Spawn {
        /// Without any, those of the map's lairs.
        #[serde(default)]
        creatures: Vec<Id<Creature>>,
        /// How many.
        #[schemars(range(min = 0.0, max = 50.0))]
        count: f32,
        /// Where they come from.
        from: Approach,
        /// How far they are above the map's monsters.
        #[serde(default)]
        #[schemars(range(min = 0, max = 50))]
        levels_above: u32,
        /// With this, they go for shops, and each blow on a building takes this much from the treasury.
        #[serde(default)]
        steals: u32,
    },
    /// Monsters walk in as adventurers. Each takes `steals` a second from the treasury while in town,
    /// until a guard comes near or a bounty is put on them.
    Infiltrate {
        /// What they really are.
        creature: Id<Creature>,
        /// How many.
        #[schemars(range(min = 0.0, max = 50.0))]
        count: f32,
        /// Gold a second.
        steals: u32,
    },
    /// A lair stays until it is razed. Anything else goes when the event ends.
    Raise {
        /// What rises.
        building: Id<Building>,
        /// How many.
        #[schemars(range(min = 1, max = 4))]
        copies: u32,
        /// The least and the most from the seat, as shares of the map's radius.
        #[schemars(inner(range(min = 0.1, max = 0.95)))]
        distance: [f32; 2],
    },
    /// Harms each of the ruler's buildings, and fells none.
    Batter {
        /// To each.
        #[schemars(range(min = 0.0, max = 1e5))]
        damage: f32,
    },
    /// The ruler's buildings are whole again.
    Mend,
    /// So are the adventurers.
    Heal,
    /// An adventurer joins the monsters.
    Betray,
    /// Adventurers leave, but never the last one.
    Desert {
        /// How many.
        #[schemars(range(min = 0.0, max = 50.0))]
        count: f32,
    },
    /// Adventurers come, above the mean level. Those of a timed event leave when it ends.
    Join {
        /// Without it, one.
        #[schemars(range(min = 0.0, max = 50.0))]
        count: Option<f32>,
        /// How far they are above the mean level.
        #[serde(default)]
        #[schemars(range(min = 0, max = 50))]
        levels_above: u32,
    },
    /// An adventurer is doubled, all but their purse.
    Duplicate,
    /// Gives every adventurer ranks, or takes them.
    Endow {
        /// Of what.
        commodity: Commodity,
        /// How many are given, or taken if negative.
        #[schemars(range(min = -100, max = 100))]
        ranks: i32,
    },
    /// One adventurer or monster gains levels and a status, for life.
    Exalt {
        /// Among whom one is chosen.
        on: Circle,
        /// How many are gained.
        #[schemars(range(min = 0, max = 50))]
        levels: u32,
        /// What they then bear.
        status: Id<Status>,
    },
    /// Chests appear on the map.
    Chests {
        /// How many.
        #[schemars(range(min = 0.0, max = 50.0))]
        count: f32,
        /// The least and the most from the seat, as shares of the map's radius.
        #[schemars(inner(range(min = 0.1, max = 0.95)))]
        distance: [f32; 2],
    },
    /// Lifts the fog from every chest.
    Reveal,
    /// Gold for each of a circle: into buildings' tills, or adventurers' purses.
    Enrich {
        /// Who gains.
        on: Circle,
        /// For each.
        gold: u32,
    },
    /// Into the treasury, or out of it.
    Treasury {
        /// Gained, or lost if negative.
        gold: i32,
    },
    /// Sends every adventurer to a random place.
    Scatter,
    /// Spreads each adventurer's gifts anew. They keep their total.
    ShuffleGifts,
    /// Deals the adventurers' levels out again.
    ShuffleLevels,
    /// Pairs the adventurers at random.
    Entwine {
        /// What each pair shares.
        bond: Bond,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Approach {
    /// From the rim of the map.
    Edge,
    /// Out of the ground near the seat.
    Seat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Bond {
    /// Each takes the other's place and temperament.
    Exchange,
    /// The lesser rises halfway to the greater's level.
    Tutelage,
    /// Each has the higher of their ranks of gear, and half of their gold.
    Fellowship,
}

impl RandomEvent {
    /// Whenever and however they come.
    pub fn every_act(&self) -> impl Iterator<Item = &Act> {
        let twisted = self.twists.iter().flat_map(|twist| &twist.acts);
        self.acts.iter().chain(self.repeats.iter().map(|repeat| &repeat.act)).chain(twisted)
    }
}
