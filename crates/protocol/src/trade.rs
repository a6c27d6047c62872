//! Trading face to face.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ItemKey, ItemView, UnitKey};

/// The most stacks that one side may offer.
pub const TRADE_SLOTS: usize = 6;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TradeRequest {
    /// Asks a hero nearby to trade. If they have asked the same, the trade opens.
    Propose { unit: UnitKey },
    /// Replaces all that the player offers.
    Offer { items: Vec<Lot>, gold: u32 },
    /// Agrees to the trade as it stood at this revision. When both have, it happens.
    Accept { revision: u32 },
    /// Ends the trade, or withdraws or declines a proposal.
    Cancel,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Lot {
    pub item: ItemKey,
    pub count: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Trade {
    pub partner: UnitKey,
    pub name: String,
    pub stage: TradeStage,
    /// Rises with every change to either side, which also undoes both acceptances.
    pub revision: u32,
    /// Its items have their keys in the player's bag.
    pub mine: TradeSide,
    pub theirs: TradeSide,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TradeStage {
    /// The player has proposed it.
    Asking,
    /// The partner has.
    Asked,
    Open,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct TradeSide {
    pub items: Vec<ItemView>,
    pub gold: u32,
    pub accepted: bool,
}
