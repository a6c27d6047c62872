//! The open world: one island with its creatures, field bosses, townspeople and players.

mod bout;
mod cheat;
mod event;
mod ferry;
mod lair;
mod player;
mod request;
mod spoils;
mod wildlife;
mod world;

pub use bout::Bout;
pub use cheat::{Cheat, Spot};
pub use event::{Dealing, Event};
pub use ferry::ports_from;
pub use lair::Lair;
pub use player::{PartyId, Player, PlayerId};
pub use request::{REACH, Request};
pub use world::{Command, World};
