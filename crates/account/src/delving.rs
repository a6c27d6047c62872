//! Which copy of each dungeon is a player's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Dungeon, Id};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Delving {
    /// Names the copy that the hero is in, or was last: it is the account of whoever led the way in.
    pub copy: i64,
    /// Whether the player's mercenaries go with them.
    pub hires: bool,
    bindings: BTreeMap<Id<Dungeon>, Binding>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Binding {
    copy: i64,
    /// In Unix time.
    until: u64,
}

impl Delving {
    /// Into the copy of `leader`, unless the player is bound to another.
    pub fn enter(&mut self, dungeon: Id<Dungeon>, leader: i64, unix_seconds: u64) {
        self.bindings.retain(|_, binding| binding.until > unix_seconds);
        self.copy = self.bindings.get(&dungeon).map_or(leader, |binding| binding.copy);
    }

    /// The player has profited from the copy that they are in, and gets no other until then.
    pub fn bind(&mut self, dungeon: Id<Dungeon>, until: u64) {
        self.bindings.insert(dungeon, Binding { copy: self.copy, until });
    }
}
