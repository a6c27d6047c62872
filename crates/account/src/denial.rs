//! Why a player's request changed nothing.

use yvaldis_pack::{Course, Feature, Id, Item, Period};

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
    /// Until then.
    Shut(Period),
    /// The player is an outlaw.
    Shunned,
    /// The person or their town is hostile.
    Unwelcome,
    NoSuchChoice,
    /// The choice needs more Mind or Luck.
    NotWitty,
    /// A gift or a theft has been tried on them today.
    OnceADay,
    WantsNoGift,
    /// No blow against a person starts in town, or against a guard anywhere.
    UnderProtection,
    NothingToAtone,
    MainQuest,
    NotEarned,
    NothingToTeach,
    NotLearnt,
    MasteryTooLow {
        needed: u32,
    },
    AffinityTooLow {
        needed: i32,
    },
    Untrained(Id<Course>),
    Moving,
    NoWater,
    NothingBites,
    NoShore,
    NoBoat,
    Bound(Id<Item>),
    NoPartner,
    /// One of the two is trading or fighting.
    Busy,
    /// The trade has changed since the player saw it.
    TradeChanged,
    PartnerHasNoRoom,
    /// It must wait for the interval between two waves.
    WaveLive,
    NoWaveLive,
    /// That wave has not been reached, or there is none.
    NoSuchWave,
    Unopened(Feature),
    NeedsPremium,
    NotEnoughLux,
    NoContract,
    PartyFull,
    OffBoard,
    NoCard,
    NoStar,
    VaultFull,
    NothingBetter,
    /// A client has asked for more to be remembered than it may.
    TooMuch,
    OnlyInWorld,
    OnlyInArena,
    OnlyInStronghold,
    NotInADungeon,
    BossFight,
    Settling,
}
