//! What a player owns: heroes, gear, a bag, gold, and loot left on the ground.
//!
//! Every change either happens whole or is denied and changes nothing.

mod account;
mod alchemy;
mod bag;
mod boon;
mod campaign;
mod companions;
mod crafting;
mod crown;
mod deeds;
mod delving;
mod denial;
mod document;
mod dormancy;
mod expected;
mod forge;
mod goods;
mod hero;
mod journal;
mod loot;
pub mod names;
mod patronage;
mod shop;
mod stamina;
mod standing;
mod today;
mod trade;
mod training;

pub use account::{Account, Whereabouts};
pub use alchemy::{Batch, Book, Pinch, brew};
pub use bag::Bag;
pub use boon::Boon;
pub use campaign::{Campaign, Contract, Litter, Summary, Visits};
pub use companions::Companions;
pub use crafting::craft;
pub use crown::Crown;
pub use deeds::Deeds;
pub use delving::Delving;
pub use denial::Denial;
pub use document::{DocumentError, FORMAT_VERSION};
pub use dormancy::StoodDown;
pub use expected::{expected_stats, outfit};
pub use forge::{Commission, Quote, Work, forge};
pub use goods::{Gold, Goods, Key, Stack};
pub use hero::Hero;
pub use journal::{Journal, Progress};
pub use loot::{Haul, Pile, roll};
pub use patronage::Patronage;
pub use shop::{buy, sell};
pub use stamina::Stamina;
pub use standing::{Change, Pursuit, Rapport, Remark, Standing};
pub use today::Today;
pub use trade::{Stake, swap};
pub use training::{Ranks, learn, next_rank, ready};
