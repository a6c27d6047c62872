//! Why a player's request changed nothing.

use yvaldis_pack::{Id, Item};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Denial {
    /// The item, pile or person is not there.
    Gone,
    BagFull,
    NotEnoughGold,
    Lacking(Id<Item>),
    BadCount,
    NotGear,
    WrongClass,
    LevelTooLow {
        needed: u32,
    },
    NoPoints,
    UselessAttribute,
    AlreadyOnField,
    NotForSale,
    TooFar,
    InFight,
    OnlyInTown,
    NoCrossing,
    Dead,
    NotDead,
    /// It carries no open essence.
    Inert(Id<Item>),
    /// The mixture makes nothing.
    TooWeak,
    /// The creature cannot be gathered, tamed or cut.
    CannotHandle,
    /// It is neither at bait nor worn down.
    TooWild,
    AlreadyTamed,
    NotTamed,
}
