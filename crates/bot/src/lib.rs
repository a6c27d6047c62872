//! Scripted players over real sockets. They use nothing that a browser could not.

mod client;
mod connection;
mod content;
mod error;
mod player;
mod report;
mod runner;
mod swarm;
mod wanderer;

pub use client::{Client, ServerUrl};
pub use connection::Connection;
pub use error::Error;
pub use report::Report;
pub use swarm::{Phase, Scenario, Swarm};

use self::{content::Content, wanderer::Wanderer};
pub use yvaldis_pilot::View;
