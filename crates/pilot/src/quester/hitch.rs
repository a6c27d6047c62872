//! Why something cannot be done, or not now.

use std::fmt;

use yvaldis_pack::{Id, Npc, Times};

use super::Doing;

#[derive(Debug, Clone, PartialEq)]
pub enum Hitch {
    /// It can be done only at these times.
    Hour(Times),
    Level(u32),
    Gold,
    /// Today's talk and gift have been had, and they are not enough.
    Affinity(Id<Npc>),
    /// A boss is dead, and has yet to return.
    Respawn,
    /// Nothing that it knows of gives that.
    NoSource(&'static str),
    /// Someone does not offer what the pack says that they do.
    NotOffered(&'static str),
    NoWay(Doing),
    /// It keeps dying.
    Outmatched(Doing),
    /// It has gone on for long with nothing to show. With the key of the latest refusal.
    Stalled(Doing, Option<String>),
}

impl Hitch {
    /// Whether time and play are sure to mend it. Any other is worth a designer's look.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Hour(_) | Self::Level(_) | Self::Gold | Self::Affinity(_) | Self::Respawn)
    }
}

impl fmt::Display for Hitch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hour(_) => write!(formatter, "it waits for another hour, weather or tide"),
            Self::Level(level) => write!(formatter, "it waits for level {level}"),
            Self::Gold => write!(formatter, "it has too little gold"),
            Self::Affinity(npc) => write!(formatter, "{npc} does not like it enough yet"),
            Self::Respawn => write!(formatter, "it waits for the boss to return"),
            Self::NoSource(what) => write!(formatter, "it knows no way to come by {what}"),
            Self::NotOffered(what) => write!(formatter, "{what} was not offered"),
            Self::NoWay(doing) => write!(formatter, "it found no way while {doing}"),
            Self::Outmatched(doing) => write!(formatter, "it kept dying while {doing}"),
            Self::Stalled(doing, None) => write!(formatter, "nothing came of {doing}"),
            Self::Stalled(doing, Some(refusal)) => write!(formatter, "nothing came of {doing} ({refusal})"),
        }
    }
}
