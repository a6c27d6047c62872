//! What thieves have taken, which goes back to its owners when they are caught.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::{Account, Gold, Haul, Pile};
use yvaldis_pack::{Id, Item, Line, Pack};
use yvaldis_sim::{Field, UnitId};

use crate::{Event, PlayerId, players::Players};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Swag(BTreeMap<UnitId, BTreeMap<PlayerId, Haul>>);

/// What a thief of `level` finds in a player's pockets.
pub(crate) fn pick_pocket(
    pack: &Pack,
    account: &mut Account,
    level: u32,
    gold: Option<Line>,
    item: Option<Id<Item>>,
) -> Haul {
    let gold = account.gold.min(Gold(gold.map_or(0, |gold| gold.at(level) as u64)));
    account.gold.0 -= gold.0;
    Haul { gold, goods: item.and_then(|item| account.bag.use_one(pack, item).ok()).into_iter().collect() }
}

/// What a scavenger finds in a player's pile at `at`.
pub(crate) fn rifle_pile(pack: &Pack, field: &Field, account: &mut Account, at: Vec2) -> Haul {
    let is_it = |pile: &Pile| Some(pile.island) == field.island() && Vec2::from(pile.at) == at;
    Haul { goods: Pile::pilfer(pack, account, is_it).into_iter().collect(), ..Haul::default() }
}

impl Swag {
    pub fn stash(
        &mut self,
        field: &Field,
        thief: UnitId,
        player: PlayerId,
        haul: Haul,
        events: &mut Vec<Event>,
    ) {
        if haul.is_empty() {
            return;
        }
        let held = self.0.entry(thief).or_default().entry(player).or_default();
        held.gold.earn(haul.gold);
        held.goods.extend(&haul.goods);
        events.push(Event::upkeep(player));
        events.push(Event::Robbed { player, thief: field[thief].kind(), haul });
    }

    /// Leaves each victim's goods where the thief is, whoever has caught it.
    pub fn give_back(
        &mut self,
        field: &Field,
        thief: UnitId,
        players: &mut Players,
        events: &mut Vec<Event>,
    ) {
        for (id, haul) in self.0.remove(&thief).unwrap_or_default() {
            if let Some((player, island)) = players.get_mut(id).zip(field.island()) {
                Pile::leave(&mut player.account, island, field[thief].at().into(), false, haul);
                events.push(Event::upkeep(id));
                events.push(Event::Recovered { player: id, thief: field[thief].kind() });
            }
        }
    }

    /// Writes off whatever has left the field with its thief.
    pub fn write_off(&mut self, field: &Field) {
        self.0.retain(|&thief, _| field.unit(thief).is_some());
    }
}
