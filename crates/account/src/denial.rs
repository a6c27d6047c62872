//! Why a player's request changed nothing.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Denial {
    /// The item, pile or person is not there.
    Gone,
    BagFull,
    NotEnoughGold,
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
    Dead,
    NotDead,
}
