//! The quester's plans, each a function from what it sees to its next step.

mod bag;
mod bosses;
mod brewing;
mod feats;
mod fishing;
mod forge;
mod handling;
mod hunting;
mod lessons;
mod people;
mod quests;
mod shopping;
mod supplies;
mod team;
mod tracking;
mod travel;
mod upkeep;

pub use bag::loot;
pub use bosses::{challenge, unsought};
pub use forge::rearm;
pub use hunting::hunt;
pub use quests::{errands, pursue};
pub use shopping::shop;
pub use upkeep::upkeep;
