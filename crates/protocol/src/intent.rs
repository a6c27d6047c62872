//! What a client sends: intentions only. The server decides what comes of them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{Attribute, Point, Slot, Ticks};

use crate::{
    ArenaRequest, Channel, ItemKey, PartyRequest, PileKey, ReplayRequest, StrongholdRequest, Task,
    TradeRequest, UnitKey,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// Asks for a `synced`, by which the client sets its clock.
    Sync {
        stamp: u32,
    },
    /// Applies before the step of `tick`, or at once if that has passed. `serial` counts up, and
    /// comes back in the hero's footing.
    Act {
        serial: u32,
        tick: Ticks,
        action: Action,
    },
    Ask(Request),
    /// In a sandbox, a line that starts with `/` is a command.
    Chat {
        text: String,
        /// Without one, the whole island hears.
        #[ts(optional)]
        channel: Option<Channel>,
    },
    Party(PartyRequest),
    Replay(ReplayRequest),
}

/// What the hero does on the field.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Walks that way until told otherwise. Only the direction counts, and `[0, 0]` stops.
    Steer {
        direction: Point,
    },
    /// Walks there, round whatever is in the way.
    WalkTo {
        at: Point,
    },
    /// Selects a unit, or nothing, without attacking.
    Target {
        unit: Option<UnitKey>,
    },
    /// Closes in and repeats the basic attack: on `unit`, or else the target, or else the nearest.
    Attack {
        unit: Option<UnitKey>,
    },
    /// Uses a skill: on the target, or else on the nearest enemy.
    Cast {
        skill: String,
    },
    Drink {
        item: String,
    },
    /// Auto-combat fights and drinks by itself, and never dodges.
    Auto {
        on: bool,
    },
    /// Changes places with the hero in reserve.
    Swap,
}

/// What the player does with what they own, and with townspeople.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Picks up one pile, or every pile in reach.
    Loot {
        pile: Option<PileKey>,
    },
    Equip {
        item: ItemKey,
    },
    Unequip {
        slot: Slot,
    },
    Discard {
        item: ItemKey,
    },
    SortBag,
    SpendPoints {
        attribute: Attribute,
        points: u32,
    },
    ChooseReserve {
        class: String,
    },
    /// For the hero on the field. Once chosen, it can be changed only in a town.
    ChooseJob {
        job: String,
    },
    Talk {
        unit: UnitKey,
    },
    Buy {
        merchant: UnitKey,
        item: String,
        count: u32,
    },
    Sell {
        merchant: UnitKey,
        item: ItemKey,
        count: u32,
    },
    /// Has a recipe made `count` times. For gear, `piece` says which, and `with_key` gives a craft key
    /// for each.
    Forge {
        smith: UnitKey,
        recipe: String,
        piece: Option<String>,
        with_key: bool,
        count: u32,
    },
    /// Takes the ferry. A new `welcome` follows.
    Sail {
        ferry: UnitKey,
        island: String,
    },
    /// Sends a fallen team to the nearest town.
    Revive,
    /// Walks up to a creature and takes what it yields alive.
    Gather {
        unit: UnitKey,
    },
    /// Walks up to a creature that is at bait or worn down, and makes it the player's companion.
    Tame {
        unit: UnitKey,
    },
    /// Walks up to a rope or a web, and cuts it away.
    Cut {
        unit: UnitKey,
    },
    /// Brews `count` potions, each from one of each of these stacks. A stack may be named again, for
    /// more of it, up to four in all.
    Brew {
        ingredients: Vec<ItemKey>,
        count: u32,
    },
    /// Calls a creature that the player has tamed, or with none sends their companion away.
    CallCompanion {
        creature: Option<String>,
    },
    /// Picks one of the choices that came with the last `said`, counting from 0.
    Reply {
        choice: u32,
    },
    /// Gives a townsperson one of a stack.
    Give {
        unit: UnitKey,
        item: ItemKey,
    },
    /// Tries to take one of a merchant's wares without paying.
    Steal {
        merchant: UnitKey,
        item: String,
    },
    /// Attacks a townsperson, which can be done only outside a town.
    Assault {
        unit: UnitKey,
    },
    GiveAlms {
        unit: UnitKey,
    },
    /// Gives up a quest that is not of the main line.
    Abandon {
        quest: String,
    },
    WearTitle {
        title: Option<String>,
    },
    /// Buys the next rank of a course.
    Learn {
        trainer: UnitKey,
        course: String,
    },
    /// Puts a technique on the field hero's hotbar, in place of the oldest if it is full, or takes it off.
    Ready {
        technique: String,
        on: bool,
    },
    Craft {
        craft: String,
        count: u32,
    },
    /// Casts a line into water nearby, or strikes if one is out.
    Fish,
    /// Takes the player's own boat to an island's port.
    Launch {
        island: String,
    },
    Trade(TradeRequest),
    Arena(ArenaRequest),
    Stronghold(StrongholdRequest),
    /// Enters a dungeon, from beside its gate. With `mercenaries`, those of the player's Arena fill the party's empty places.
    Delve {
        dungeon: String,
        mercenaries: bool,
    },
    /// Leaves a dungeon for its gate, out of a fight.
    Surface,
    /// Opts in to fighting other players where and when that is allowed, or out.
    Contest {
        on: bool,
    },
}

impl Intent {
    pub(crate) fn is_finite(&self) -> bool {
        match self {
            Self::Act {
                action: Action::Steer { direction: point } | Action::WalkTo { at: point }, ..
            }
            | Self::Party(PartyRequest::Ping { at: point, .. })
            | Self::Ask(Request::Stronghold(
                StrongholdRequest::Survey { at: point, .. }
                | StrongholdRequest::Build { at: point, .. }
                | StrongholdRequest::Offer {
                    task: Task::Explore { at: point } | Task::Defend { at: point },
                    ..
                },
            )) => point.iter().all(|number| number.is_finite()),
            _ => true,
        }
    }
}
