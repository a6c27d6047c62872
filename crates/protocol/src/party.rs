//! Parties, and the channels of chat. Players are known to one another by their names, which are unique.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{Class, Id, Job, Point, Ticks, land::Island};

use crate::{UnitKey, Vitals};

/// Who hears a line of chat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    /// Those nearby.
    Local,
    /// Everyone on the speaker's island.
    Island,
    /// The speaker's party, wherever they are.
    Party,
}

/// A name may be written in any case.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PartyRequest {
    /// For a leader, or someone with no party, who becomes the leader of a new one.
    Invite {
        name: String,
    },
    Accept {
        from: String,
    },
    Decline {
        from: String,
    },
    Leave,
    /// For the leader.
    Dismiss {
        name: String,
    },
    /// Hands over the lead.
    Promote {
        name: String,
    },
    /// Looks for others with the same aim, the id of a dungeon or a boss, and joins them as soon as there are any.
    /// It is for a leader, or someone with no party. Without an aim, it stops looking. A `search` answers it.
    Seek {
        aim: Option<String>,
    },
    /// Asks for a `search`, and changes nothing.
    Browse,
    /// Marks a place or a unit for those of the party who are on the same island.
    Ping {
        at: Point,
        unit: Option<UnitKey>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Party {
    pub leader: String,
    /// In the order in which they joined, the player included.
    pub members: Vec<Member>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Member {
    pub name: String,
    /// A member who drops keeps their place for a while.
    pub online: bool,
}

/// Where a member's field hero is, and how it fares.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "MemberStanding")]
pub struct Standing {
    pub class: Id<Class>,
    pub job: Option<Id<Job>>,
    pub level: u32,
    pub vitals: Vitals,
    pub mana: u32,
    pub max_mana: u32,
    pub island: Id<Island>,
    /// To the nearest unit, and up to a second old.
    pub at: Point,
    /// It names the hero on that island only, and is of use only while that is in sight.
    pub unit: UnitKey,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Invitation {
    pub from: String,
    pub lapses_in: Ticks,
}
