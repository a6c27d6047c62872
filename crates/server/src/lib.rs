//! HTTP, sockets and the clock: what connects the realm to the outside.

mod accounts;
mod http;
mod realm;
mod server;
mod socket;

pub use realm::{Founding, OpenError, Opener, Rules};
pub use server::{ClientFiles, Server, Settings};
pub use yvaldis_realm::DAY_MINUTES;
