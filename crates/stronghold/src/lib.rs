//! One player's Stronghold: a kingdom whose ruler builds and offers bounties, and whose adventurers
//! decide for themselves.
//!
//! The field does all the fighting and walking. This crate only says who is on it, and where they go.

mod adventurer;
mod aftermath;
mod body;
mod bounty;
mod cheat;
mod chest;
mod director;
mod document;
mod dormancy;
mod event;
mod fog;
mod guard;
mod holding;
mod lair;
mod monster;
mod rates;
mod reign;
mod request;
mod scene;
mod spy;
mod terrain;
mod treasury;
mod works;

pub use adventurer::{Adventurer, GIFTS, Person, Plan};
pub use body::{Body, Key};
pub use bounty::{Bounty, Task};
pub use cheat::Cheat;
pub use chest::Chest;
pub use director::{Annal, Running};
pub use document::{DocumentError, FORMAT_VERSION};
pub use dormancy::Shelf;
pub use event::{Event, News};
pub use fog::Fog;
pub use guard::Guard;
pub use holding::Holding;
pub use monster::{Breed, Monster};
pub use rates::Rates;
pub use reign::{Ending, Reign, Tally};
pub use request::{Refusal, Request};
pub use spy::Spy;
pub use works::Works;
