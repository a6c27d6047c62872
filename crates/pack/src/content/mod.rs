//! The entries that decide how the game plays.

mod behaviour;
mod boss;
mod class;
mod creature;
mod effect;
mod item;
mod ladder;
mod loot;
mod npc;
mod recipe;
mod shape;
mod skill;
mod status;

pub use behaviour::*;
pub use boss::*;
pub use class::*;
pub use creature::*;
pub use effect::*;
pub use item::*;
pub use ladder::*;
pub use loot::*;
pub use npc::*;
pub use recipe::*;
pub use shape::*;
pub use skill::*;
pub use status::*;
