//! The names of zones, and which one a hero belongs in.

use std::fmt;

use serde::{Deserialize, Serialize};
use yvaldis_account::Account;
use yvaldis_pack::{Dungeon, Entry, Id, Pack, land::Island};

/// Names a zone, here and in the store.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ZoneId {
    Island(Id<Island>),
    /// A further copy of an island that is full, counted from 2.
    Overflow(Id<Island>, u32),
    /// The copy of a dungeon that goes by an account's number.
    Dungeon(Id<Dungeon>, i64),
    /// It holds the Arena of each player who is in theirs.
    Arenas,
    /// And this, each Stronghold.
    Strongholds,
    /// And this, whoever is watching a replay.
    Theatre,
}

impl ZoneId {
    /// Where an account's hero is: where it was left, or at the start if the pack has no such island.
    pub(crate) fn of(pack: &Pack, account: &Account) -> Self {
        if account.campaign.is_inside {
            return Self::Arenas;
        }
        if account.crown.is_inside {
            return Self::Strongholds;
        }
        let island = Self::home(pack, account);
        pack.dungeon_on(island)
            .map_or(Self::Island(island), |dungeon| Self::Dungeon(dungeon.id, account.delving.copy))
    }

    /// The island that a hero is on, or will go back to.
    pub(crate) fn home(pack: &Pack, account: &Account) -> Id<Island> {
        let last = account.whereabouts.and_then(|last| pack.islands.get(last.island));
        let last = last.filter(|island| !pack.is_kingdom(island.id));
        last.map_or(pack.places[pack.ladder.start].island, |island| island.id)
    }

    /// Whether each player in it is alone, so that every node can have its own.
    pub fn is_lodge(self) -> bool {
        matches!(self, Self::Arenas | Self::Strongholds | Self::Theatre)
    }

    /// The open island that it is a copy of.
    pub(crate) fn island(self) -> Option<Id<Island>> {
        match self {
            Self::Island(island) | Self::Overflow(island, _) => Some(island),
            _ => None,
        }
    }

    /// Where a hero goes if it is full.
    pub(crate) fn overflow(self) -> Option<Self> {
        match self {
            Self::Island(island) => Some(Self::Overflow(island, 2)),
            Self::Overflow(island, copy) => Some(Self::Overflow(island, copy + 1)),
            _ => None,
        }
    }

    /// What it was called before it was renamed. Until it first saves, its document is under one of these.
    pub fn former(self, pack: &Pack) -> Vec<Self> {
        fn ids<T: Entry>(pack: &Pack, id: Id<T>) -> impl Iterator<Item = Id<T>> {
            pack.aliases.former(T::FOLDER, id.as_str()).map(Id::new)
        }
        match self {
            Self::Island(island) => ids(pack, island).map(Self::Island).collect(),
            Self::Overflow(island, copy) => ids(pack, island).map(|id| Self::Overflow(id, copy)).collect(),
            Self::Dungeon(dungeon, copy) => ids(pack, dungeon).map(|id| Self::Dungeon(id, copy)).collect(),
            _ => Vec::new(),
        }
    }
}

impl From<Id<Island>> for ZoneId {
    fn from(island: Id<Island>) -> Self {
        Self::Island(island)
    }
}

impl fmt::Display for ZoneId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // It is the zone's name in the store. No id of a pack has such a sign.
        match self {
            Self::Island(island) => write!(formatter, "{island}"),
            Self::Overflow(island, copy) => write!(formatter, "{island}#{copy}"),
            Self::Dungeon(dungeon, copy) => write!(formatter, "{dungeon}@{copy}"),
            Self::Arenas => write!(formatter, "@arenas"),
            Self::Strongholds => write!(formatter, "@strongholds"),
            Self::Theatre => write!(formatter, "@theatre"),
        }
    }
}
