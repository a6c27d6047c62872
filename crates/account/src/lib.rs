//! What a player owns: heroes, gear, a bag, gold, and loot left on the ground.
//!
//! Every change either happens whole or is denied and changes nothing.

mod account;
mod alchemy;
mod bag;
mod companions;
mod deeds;
mod denial;
mod document;
mod expected;
mod forge;
mod goods;
mod hero;
mod loot;
mod shop;

pub use account::{Account, Whereabouts};
pub use alchemy::{Batch, Book, Pinch, brew};
pub use bag::Bag;
pub use companions::Companions;
pub use deeds::Deeds;
pub use denial::Denial;
pub use document::{DocumentError, FORMAT_VERSION};
pub use expected::outfit;
pub use forge::{Commission, Quote, Work, forge};
pub use goods::{Gold, Goods, Key, Stack};
pub use hero::Hero;
pub use loot::{Haul, Pile, roll};
pub use shop::{buy, sell};
