//! What a player has earned and left in the Arena. Its rules are the `arena` crate's.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Ally, Class, Creature, Family, Feature, Halt, Id, Item, Point, Skill, Ticks, Tile};

use crate::{Bag, Gold, Haul, Key, Stack};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    /// Whether the hero is in the Arena, and not at its whereabouts.
    pub is_inside: bool,
    /// The Unix time up to which the hero's stay has been played or settled. It never goes back.
    pub reckoned: u64,
    /// With `tries`, it decides all that is left to chance in the next wave.
    pub seed: u64,
    pub tries: u64,
    /// Ticks of waves and of the rests after them, by which visitors' cooldowns run.
    pub played: u64,
    /// `None` is the first.
    pub selected: Option<u32>,
    /// The highest wave.
    pub cleared: u32,
    pub is_locked: bool,
    /// Waves cleared in a row.
    pub streak: u32,
    /// In a row, on the selected wave.
    pub defeats: u32,
    /// Those that visitors have opened.
    pub features: BTreeSet<Feature>,
    pub leader_tile: Option<Tile>,
    pub contracts: Vec<Contract>,
    /// The oldest first. A class that is not here casts its own rotation.
    pub autocast: BTreeMap<Id<Class>, Vec<Id<Skill>>>,
    /// The ammunition that is shot first.
    pub load: Option<Id<Item>>,
    pub visits: BTreeMap<Id<Ally>, Visits>,
    /// No one visits until `played` has reached this.
    pub quiet_until: u64,
    /// For each star that has been unlocked, how many kills there were then.
    pub stars: BTreeMap<Id<Creature>, Vec<u32>>,
    /// Kills towards each family's boss.
    pub charges: BTreeMap<Id<Family>, u32>,
    pub prey: Option<Id<Creature>>,
    pub prey_cards: u32,
    /// What the shop has besides its staples.
    pub stock: Vec<Stack>,
    pub is_restocked: bool,
    pub vault: Bag,
    pub vault_gold: Gold,
    pub litter: Vec<Litter>,
    pub colours: Vec<u32>,
    /// For the player's client.
    pub remembered: BTreeMap<String, String>,
    /// Until the player has seen it.
    pub summary: Option<Summary>,
}

impl Campaign {
    /// Time that was spent elsewhere is no absence.
    pub fn enter(&mut self, unix_seconds: u64) {
        self.is_inside = true;
        self.reckon(unix_seconds);
    }

    pub fn reckon(&mut self, unix_seconds: u64) {
        self.reckoned = self.reckoned.max(unix_seconds);
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contract {
    pub key: Key,
    pub ally: Id<Ally>,
    /// A veteran's own.
    pub name: Option<String>,
    /// It never changes.
    pub level: u32,
    pub loyalty: u32,
    pub is_fielded: bool,
    pub tile: Tile,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Visits {
    /// Waves in which they could have come, since they last did.
    pub misses: u32,
    /// They stay away until the campaign's `played` has reached this.
    pub away_until: u64,
}

/// A pile on the Arena's ground.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Litter {
    pub key: Key,
    /// From the middle of the board.
    pub at: Point,
    pub age: Ticks,
    pub haul: Haul,
}

/// What a party did while its player was away.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub wave: u32,
    pub fought: Ticks,
    pub cleared: u32,
    pub lost: u32,
    pub kills: u32,
    pub experience: u32,
    pub levels: u32,
    /// Less wages.
    pub gold: i64,
    pub stars: u32,
    /// Found, or if negative used.
    pub items: BTreeMap<Id<Item>, i64>,
    pub halt: Option<Halt>,
}
