//! A player on the island: an account, and the unit that stands for it.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::{Account, Whereabouts};
use yvaldis_pack::Pack;
use yvaldis_sim::{Field, Stream, UnitId};

use crate::{Bout, ferry::landfall};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PartyId(pub u64);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub unit: UnitId,
    pub account: Account,
    pub(crate) party: Option<PartyId>,
    pub(crate) loot: Stream,
    pub(crate) smithing: Stream,
    pub(crate) bout: Option<Bout>,
    /// The townsperson last spoken to, and the line that they said.
    pub(crate) conversation: Option<(UnitId, usize)>,
}

impl Player {
    pub(crate) fn new(id: PlayerId, unit: UnitId, account: Account, seed: u64) -> Self {
        let (loot, smithing) = (Stream::new(seed, "loot"), Stream::new(seed, "smithing"));
        Self { id, unit, account, party: None, loot, smithing, bout: None, conversation: None }
    }

    /// Copies into the account where the team stands and how it fares.
    pub(crate) fn record(&mut self, field: &Field) {
        let unit = &field[self.unit];
        self.account.whereabouts = field.island().map(|island| Whereabouts { island, at: unit.at().into() });
        self.account.condition.record(unit, field.now());
    }

    /// Brings the unit in line with the account, keeping its health and cooldowns.
    pub(crate) fn refit(&mut self, pack: &Pack, field: &mut Field) {
        self.record(field);
        self.resume(pack, field);
    }

    /// Brings the unit in line with the account, stored health and cooldowns included.
    pub(crate) fn resume(&self, pack: &Pack, field: &mut Field) {
        let now = field.now();
        let unit = &mut field[self.unit];
        self.account.condition.refit(pack, unit, &self.account.lineup(pack), now);
        if let Some(team) = unit.team_mut() {
            team.supplies = self.account.supplies(pack);
        }
    }

    /// Fills the health and mana of both heroes.
    pub(crate) fn restore(&self, field: &mut Field) {
        let unit = &mut field[self.unit];
        unit.fighter.fill();
        unit.team_mut().into_iter().flat_map(|team| &mut team.reserve).for_each(|reserve| reserve.fill());
    }
}

/// Where someone at `from` arrives in the nearest town.
pub(crate) fn nearest_town(pack: &Pack, field: &Field, from: Vec2) -> Option<Vec2> {
    let towns = pack.places.iter().filter(|place| place.safe && Some(place.island) == field.island());
    let arrivals = towns.map(|town| Vec2::from(landfall(pack, town).at));
    arrivals.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
}
