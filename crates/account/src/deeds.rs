//! What a player has done, for their journal and bestiary.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Boss, Creature, Id, Item, land::Island};
use yvaldis_sim::Kind;

use crate::Haul;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Deeds {
    /// Kills, of those in which the player took a real part.
    pub bosses: BTreeMap<Id<Boss>, u32>,
    pub creatures: BTreeMap<Id<Creature>, u32>,
    /// Those visited.
    pub islands: BTreeSet<Id<Island>>,
    /// Pieces of gear.
    pub forged: u32,
    /// The creatures seen close to.
    pub met: BTreeSet<Id<Creature>>,
    /// How often each has been gathered from.
    pub gathered: BTreeMap<Id<Creature>, u32>,
    /// The items that creatures have yielded.
    pub found: BTreeSet<Id<Item>>,
}

impl Deeds {
    pub fn note_finds(&mut self, haul: &Haul) {
        self.found.extend(haul.goods.iter().map(|goods| goods.item));
    }

    pub fn note_gathering(&mut self, creature: Id<Creature>) {
        self.met.insert(creature);
        let times = self.gathered.entry(creature).or_default();
        *times = times.saturating_add(1);
    }

    pub fn note_kill(&mut self, kind: Kind) {
        let kills = match kind {
            Kind::Boss(boss) => self.bosses.entry(boss).or_default(),
            Kind::Creature(creature) => {
                self.met.insert(creature);
                self.creatures.entry(creature).or_default()
            }
            Kind::Hero(_) | Kind::Npc(_) | Kind::Companion(_) | Kind::Ally(_) | Kind::Building(_) => return,
        };
        *kills = kills.saturating_add(1);
    }
}
