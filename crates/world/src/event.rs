//! What happened on an island in a step.

use yvaldis_account::{Batch, Denial, Gold, Goods, Haul, Whereabouts, Work};
use yvaldis_pack::{Boss, Brew, Creature, Id, Incident, land::Place};
use yvaldis_sim::{self as sim, Kind, UnitId};

use crate::{Angling, Bout, PlayerId, Utterance, Window};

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
    /// A player's conversation has a new line.
    Said {
        player: PlayerId,
    },
    /// A townsperson is being dealt with by this hero, or by no one any more.
    Attended {
        npc: UnitId,
        hero: Option<UnitId>,
    },
    Barked {
        player: PlayerId,
        npc: UnitId,
        said: Utterance,
    },
    Alarm {
        npc: UnitId,
    },
    /// A townsperson has been killed, and will stay away for a while.
    Mourned,
    Arrested {
        player: PlayerId,
        fine: Gold,
    },
    /// The player has helped to end an incident.
    Quelled {
        player: PlayerId,
        incident: Id<Incident>,
    },
    Angling {
        player: PlayerId,
        news: Angling,
    },
    /// The player's deal has changed.
    Haggled {
        player: PlayerId,
    },
    DealClosed {
        player: PlayerId,
        is_done: bool,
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
    /// The player is to be taken from this island, and will come back to the same spot.
    Withdrew {
        player: PlayerId,
        to: Mode,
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
    /// Its hours are over.
    BossLeft {
        boss: Id<Boss>,
    },
    /// Counting from 0.
    RoomCleared {
        room: u32,
    },
    Contest(Window),
}

impl Event {
    pub fn on_the_field(&self) -> Option<&sim::Event> {
        if let Self::Field(happening) = self { Some(happening) } else { None }
    }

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
    Crafted(Work),
    /// `source` is the key of the name of a quest, an incident or a person. What was not `taken` is on the ground.
    Rewarded {
        source: String,
        haul: Haul,
        taken: Haul,
    },
    /// To a townsperson.
    Gave(Haul),
    Stole(Haul),
    /// A creature has picked their pocket.
    Robbed(Haul),
    Paid {
        toward: &'static str,
        paid: Gold,
    },
    /// It must be stored along with the partner's, or not at all.
    Traded {
        partner: PlayerId,
        gave: Haul,
        got: Haul,
    },
    Sold {
        goods: Goods,
        paid: Gold,
    },
}

/// Where a player can be while their hero is off its island.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Arena,
    Stronghold,
    /// Watching a replay.
    Theatre,
}
