//! What happened on an island in a step.

use yvaldis_account::{Denial, Gold, Goods, Haul, Whereabouts, Work};
use yvaldis_pack::{Boss, Id};
use yvaldis_sim::UnitId;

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
    BossFell {
        boss: Id<Boss>,
    },
    BossReturned {
        boss: Id<Boss>,
    },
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
    Sold {
        goods: Goods,
        paid: Gold,
    },
}
