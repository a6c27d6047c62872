//! The open world: one island with its creatures, field bosses, townspeople and players.

mod aftermath;
mod bout;
mod cheat;
mod clock;
mod event;
mod ferry;
mod group;
mod handling;
mod homes;
mod lair;
mod player;
mod players;
mod request;
mod spoils;
mod surf;
mod theft;
mod wildlife;
mod world;

pub use bout::Bout;
pub use cheat::{Cheat, Spot};
pub use clock::{Clock, Forecast, Pins};
pub use event::{Dealing, Event};
pub use ferry::ports_from;
pub use handling::Handling;
pub use lair::Lair;
pub use player::{PartyId, Player, PlayerId};
pub use request::{REACH, Request};
pub use world::{Command, World};
