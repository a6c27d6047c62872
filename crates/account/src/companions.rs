//! The creatures that a player has tamed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Creature, Id, Pack};

use crate::Denial;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Companions {
    pub tamed: BTreeSet<Id<Creature>>,
    at_heel: Option<Id<Creature>>,
}

impl Companions {
    pub fn adopt(&mut self, creature: Id<Creature>) {
        self.tamed.insert(creature);
        self.at_heel = Some(creature);
    }

    pub fn call(&mut self, creature: Option<Id<Creature>>) -> Result<(), Denial> {
        if creature.is_some_and(|creature| !self.tamed.contains(&creature)) {
            return Err(Denial::NotTamed);
        }
        self.at_heel = creature;
        Ok(())
    }

    /// The one that is with the player. One that the pack no longer has lies dormant.
    pub fn at_heel<'a>(&self, pack: &'a Pack) -> Option<&'a Creature> {
        pack.creatures.get(self.at_heel?)
    }
}
