//! What outlasts a player's reigns in the Stronghold. The reign itself is stored beside the account.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Id, Kingdom, Pack};

use crate::{Account, Gold};

const SECONDS_A_DAY: u64 = 86_400;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Crown {
    /// Whether the player is in the Stronghold, while the hero waits at its whereabouts.
    pub is_inside: bool,
    pub won: BTreeSet<Id<Kingdom>>,
    /// The latest UTC day that has been seen. It never goes back, so no day pays twice.
    day: u64,
    /// What has been paid in that day.
    pub tithe: u32,
    /// For the player's client.
    pub guide: u32,
}

impl Crown {
    /// The first map, and each that follows one that has been won.
    pub fn open(&self, pack: &Pack) -> Vec<Id<Kingdom>> {
        let mut kingdoms: Vec<_> = pack.kingdoms.iter().collect();
        kingdoms.sort_by_key(|kingdom| kingdom.order);
        let furthest = kingdoms.iter().rposition(|kingdom| self.won.contains(&kingdom.id));
        kingdoms.iter().take(furthest.map_or(1, |index| index + 2)).map(|kingdom| kingdom.id).collect()
    }

    /// Returns whether a new day has begun.
    pub fn note_time(&mut self, unix_seconds: u64) -> bool {
        let is_new = unix_seconds / SECONDS_A_DAY > self.day;
        if is_new {
            (self.day, self.tithe) = (unix_seconds / SECONDS_A_DAY, 0);
        }
        is_new
    }
}

impl Account {
    pub fn tithe_cap(&self, pack: &Pack) -> u32 {
        pack.stronghold.tithe.daily.at(self.level) as u32
    }

    /// Takes as much of `due` as the day's cap allows, and returns that.
    pub fn take_tithe(&mut self, pack: &Pack, due: u32) -> Gold {
        let paid = due.min(self.tithe_cap(pack).saturating_sub(self.crown.tithe));
        self.crown.tithe += paid;
        self.gold.0 = self.gold.0.saturating_add(paid.into());
        Gold(paid.into())
    }
}
