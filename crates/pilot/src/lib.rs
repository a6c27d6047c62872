//! Scripted players. Each sees only the protocol's updates and answers only with its actions, so
//! the same pilot plays in the lab and over a real socket.

mod dodger;

pub use dodger::Dodger;
