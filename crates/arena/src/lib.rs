//! One player's Arena: waves of monsters against a party that holds its tiles.
//!
//! Each wave starts from the account alone, with the party whole, so it goes the same way live,
//! offline, and after a save and a load.

mod aftermath;
mod arena;
pub mod autocast;
pub mod bestiary;
mod board;
mod cheat;
pub mod contracts;
pub mod counter;
mod event;
mod formation;
mod litter;
mod manager;
mod party;
mod plan;
mod quiver;
mod request;
pub mod scenario;
mod scene;
mod settlement;
mod stamina;
mod visit;
pub mod visitors;
mod wardrobe;
mod wave;

pub use arena::{Arena, Attendance, Command};
pub use board::centre as battlefield_centre;
pub use cheat::Cheat;
pub use event::{Dealing, Event, News};
pub use manager::{Control, Phase, is_open, selected};
pub use party::{LEADER, Member};
pub use plan::{Foe, Plan};
pub use quiver::Shot;
pub use request::Request;
pub use settlement::Settlement;
pub use visit::Visit;
pub use wave::Wave;
