//! What the server and its clients say to each other, over the socket and over HTTP.
//!
//! The JSON form of these types is a promise to other people's programs: add to it, and never
//! rename or remove. The binary form is positional, and belongs to one build.

mod adventurer;
mod almanac;
pub mod api;
mod battle;
mod belongings;
mod campaign;
mod edition;
mod farewell;
mod group;
mod intent;
mod journal;
pub mod limits;
mod motion;
mod party;
mod reign;
mod replay;
mod services;
mod talk;
mod trade;
mod unit;
mod update;
mod wire;

pub use adventurer::*;
pub use almanac::*;
pub use battle::*;
pub use belongings::*;
pub use campaign::*;
pub use edition::*;
pub use farewell::Farewell;
pub use group::*;
pub use intent::*;
pub use journal::*;
pub use motion::Motion;
pub use party::*;
pub use reign::*;
pub use replay::*;
pub use services::*;
pub use talk::*;
pub use trade::*;
pub use unit::*;
pub use update::*;
pub use wire::{Bulletin, Format, Line, Malformed, layout};
