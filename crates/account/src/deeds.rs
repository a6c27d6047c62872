//! What a player has done, for their journal and bestiary.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Boss, Creature, Id, land::Island};
use yvaldis_sim::Kind;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Deeds {
    /// Kills, of those in which the player took a real part.
    pub bosses: BTreeMap<Id<Boss>, u32>,
    pub creatures: BTreeMap<Id<Creature>, u32>,
    /// Those visited.
    pub islands: BTreeSet<Id<Island>>,
    /// Pieces of gear.
    pub forged: u32,
}

impl Deeds {
    pub fn note_kill(&mut self, kind: Kind) {
        let kills = match kind {
            Kind::Boss(boss) => self.bosses.entry(boss).or_default(),
            Kind::Creature(creature) => self.creatures.entry(creature).or_default(),
            Kind::Hero(_) | Kind::Npc(_) => return,
        };
        *kills = kills.saturating_add(1);
    }
}
