//! HTTP, sockets and the clock: what connects the realm to the outside.

mod accounts;
mod http;
mod server;
mod socket;
mod zone;

pub use server::{ClientFiles, Server, Settings};
pub use zone::{OpenError, Opener, Rules};
