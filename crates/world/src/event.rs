//! What happened on an island in a step.

use yvaldis_account::{Batch, Denial, Gold, Goods, Haul, Whereabouts, Work};
use yvaldis_pack::{Boss, Brew, Creature, Id, land::Place};
use yvaldis_sim::{Kind, UnitId};

use crate::{Bout, PlayerId};

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Field(yvaldis_sim::Event),
    /// What a player owns has changed. It must be stored before they are shown it.
    Changed {
        player: PlayerId,
        dealing: Dealing,
    },
    Experience {
        player: PlayerId,
        gained: u32,
    },
    LevelledUp {
        unit: UnitId,
    },
    /// A townsperson says the line at this index of theirs.
    Said {
        player: PlayerId,
        npc: UnitId,
        line: usize,
    },
    Denied {
        player: PlayerId,
        why: Denial,
    },
    /// The player is to be taken from this island, and put down there.
    Sailed {
        player: PlayerId,
        to: Whereabouts,
    },
    /// How a player's bout with a practice target stands: once a second, and when it ends.
    Practised {
        player: PlayerId,
        bout: Bout,
    },
    /// The hour, weather, moon, tide or season has turned, or the clock has been set.
    Turned,
    Tamed {
        player: PlayerId,
        creature: Id<Creature>,
    },
    /// A townsperson has put a brew in the player's book.
    Hinted {
        player: PlayerId,
        brew: Id<Brew>,
    },
    Robbed {
        player: PlayerId,
        thief: Kind,
        haul: Haul,
    },
    /// What a thief took from the player lies where it was caught.
    Recovered {
        player: PlayerId,
        thief: Kind,
    },
    /// The tide has started to drive the player out of a place.
    Flooded {
        player: PlayerId,
        place: Id<Place>,
    },
    BossFell {
        boss: Id<Boss>,
    },
    BossReturned {
        boss: Id<Boss>,
    },
}

impl Event {
    pub(crate) fn upkeep(player: PlayerId) -> Self {
        Self::Changed { player, dealing: Dealing::Upkeep }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Dealing {
    /// Nothing was gained that the player should be told of.
    Upkeep,
    BossReward {
        boss: Id<Boss>,
        haul: Haul,
    },
    PickedUp(Haul),
    Bought {
        goods: Goods,
        paid: Gold,
    },
    Forged(Work),
    Brewed(Batch),
    Sold {
        goods: Goods,
        paid: Gold,
    },
}
