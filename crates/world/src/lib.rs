//! The open world: one island with its creatures, field bosses, townspeople and players.

mod cheat;
mod event;
mod lair;
mod player;
mod request;
mod spoils;
mod wildlife;
mod world;

pub use cheat::Cheat;
pub use event::{Dealing, Event};
pub use lair::Lair;
pub use player::{Player, PlayerId};
pub use request::{REACH, Request};
pub use world::{Command, World};
