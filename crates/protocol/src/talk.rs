//! A conversation with a townsperson.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{Band, Course, Id, Item, Mood, Period, Quest, TextKey, look::Recording};

use crate::{ItemKey, Notice};

/// What goes with a townsperson's line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Talk {
    pub mood: Mood,
    pub recording: Option<Id<Recording>>,
    /// Two to four, of which the last is a farewell. There are none when the talk is over.
    pub choices: Vec<Choice>,
    /// The quest that this line offers, whose reward should be shown.
    pub offering: Option<Id<Quest>>,
    pub affinity: i32,
    pub band: Band,
    /// Why they will not serve the player, if they will not.
    pub refusal: Option<Notice>,
    /// When their shop opens, if it is shut.
    pub shut_until: Option<Period>,
    /// What they pay for one of each stack in the bag, if their shop is open.
    pub bids: Vec<Bid>,
    /// What their prices are multiplied by.
    pub markup: f32,
    pub takes_gift: bool,
    /// The chance that a theft from their shop would go unseen, if one can be tried today.
    pub unseen: Option<f32>,
    /// What they ask in alms, if they take them and the player has karma to work off.
    pub alms: Option<u32>,
    pub courses: Vec<Tuition>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Choice {
    pub line: TextKey,
    pub kind: ChoiceKind,
    /// For a request.
    pub quest: Option<Id<Quest>>,
    /// What an attitude needs.
    pub mind: u32,
    pub luck: u32,
    /// Whether the player has what it needs.
    pub open: bool,
    /// Whether the player has yet to hear its answer.
    pub fresh: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ChoiceKind {
    Information,
    Request,
    Attitude,
    Farewell,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Bid {
    pub item: ItemKey,
    pub price: u32,
}

/// A trainer's course, as it stands for this player.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Tuition {
    pub course: Id<Course>,
    /// Why the next rank cannot be learnt now.
    pub refusal: Option<Notice>,
}

/// Why a ware is on the counter.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    Usual,
    /// Today's only.
    Special,
    /// For friends of the town.
    Cellar,
}

/// How a cast line fares.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Angling {
    /// The float lies there.
    Cast([f32; 2]),
    /// Ask to fish again, at once.
    Bite,
    Landed(Id<Item>),
    /// The strike came too early or too late.
    Lost,
    /// The hero has moved, or is in a fight.
    Reeled,
}
