//! What townspeople say, and what may be said to them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Band, Brew, Id, Needs, Occasion, Parcel, TextKey, land::Place, look::Recording};

/// The most words in one bubble or choice.
pub const LONGEST_LINE: usize = 25;
/// The most choices at a node, the farewell among them.
pub const MOST_CHOICES: usize = 4;
/// The most choices that lead one from another.
pub const DEEPEST_TOPIC: usize = 2;

/// A row of a person's table of lines.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Saying {
    /// What is said.
    pub line: TextKey,
    #[serde(flatten)]
    pub when: Occasion,
    /// The bands of affinity in which it is said. Without any, in all. Barks ignore this.
    #[serde(default)]
    pub bands: Vec<Band>,
    /// How it is said.
    #[serde(default)]
    pub mood: Mood,
    /// Played in place of mumbling.
    pub recording: Option<Id<Recording>>,
}

/// It colours the mumbling and the gesture.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    #[default]
    Plain,
    Glad,
    Cross,
    Worried,
    Sleepy,
    Sly,
}

/// A player's choice, and the answer. One that needs Mind or Luck is an attitude, and is shown even
/// to those who fall short. Any other is shown only when its needs are met.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Topic {
    /// What the player says.
    pub ask: TextKey,
    /// What they are told.
    pub answer: TextKey,
    /// How the answer is said.
    #[serde(default)]
    pub mood: Mood,
    /// Played in place of mumbling.
    pub recording: Option<Id<Recording>>,
    #[serde(default)]
    pub needs: Needs,
    /// What the first hearing brings.
    #[serde(default)]
    pub brings: Favour,
    /// Each time, the player is shown a secret way to this place, on the same island.
    pub leads_to: Option<Id<Place>>,
    /// The choices that follow it. Without any, the first ones return.
    #[serde(default)]
    #[schemars(length(max = 3))]
    pub then: Vec<Topic>,
}

impl Topic {
    pub fn is_attitude(&self) -> bool {
        self.needs.mind > 0 || self.needs.luck > 0
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Favour {
    /// Gained with the speaker, or lost if negative.
    #[schemars(range(min = -100, max = 100))]
    pub affinity: i32,
    /// Goes in the player's recipe book.
    pub brew: Option<Id<Brew>>,
    /// Given to the player.
    pub gold: u32,
    /// Given to the player.
    pub goods: Vec<Parcel>,
    /// Whether the player has lied. They are found out on a later day.
    pub lie: bool,
}
