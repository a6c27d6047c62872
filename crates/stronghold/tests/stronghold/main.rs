//! The Stronghold, played on the built-in pack.

mod adventurers;
mod boons;
mod bounties;
mod building;
mod director;
mod instants;
mod kit;
mod lairs;
mod saving;
mod structures;
mod threats;
