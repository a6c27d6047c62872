//! The players on an island, found by id or by their hero.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_sim::UnitId;

use crate::{Player, PlayerId};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Players {
    by_id: BTreeMap<PlayerId, Player>,
    owners: BTreeMap<UnitId, PlayerId>,
}

impl Players {
    pub fn insert(&mut self, player: Player) {
        self.owners.insert(player.unit, player.id);
        self.by_id.insert(player.id, player);
    }

    pub fn remove(&mut self, id: PlayerId) -> Option<Player> {
        self.by_id.remove(&id).inspect(|player| _ = self.owners.remove(&player.unit))
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.by_id.get(&id)
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.by_id.get_mut(&id)
    }

    pub fn owner(&self, hero: UnitId) -> Option<PlayerId> {
        self.owners.get(&hero).copied()
    }

    pub fn behind(&mut self, hero: UnitId) -> Option<&mut Player> {
        self.get_mut(self.owner(hero)?)
    }

    pub fn pair(&mut self, [first, second]: [PlayerId; 2]) -> Option<[&mut Player; 2]> {
        let mut between =
            self.by_id.range_mut(first.min(second)..=first.max(second)).map(|(_, player)| player);
        let mut pair = [between.next()?, between.next_back()?];
        pair.sort_by_key(|player| player.id != first);
        (pair[0].id == first && pair[1].id == second).then_some(pair)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Player> {
        self.by_id.values()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.by_id.values_mut()
    }
}
