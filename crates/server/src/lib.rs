//! HTTP, sockets and the clock: what connects the realm to the outside.

mod accounts;
pub mod admin;
mod backups;
mod cluster;
mod door;
mod http;
mod metrics;
mod moderation;
mod payments;
mod publisher;
mod realm;
mod server;
mod switchboard;

pub use accounts::skeleton;
pub use backups::Backups;
pub use cluster::{Bus, BusError, Cluster};
pub use http::{BadLink, Link, Links};
pub use payments::{Merchant, Prices, STRIPE_API, Secret, Url, is_private};
pub use publisher::Publisher;
pub use realm::{Founding, OpenError, Opener, Rules};
pub use server::{ClientFiles, Server, Settings};
pub use yvaldis_realm::DAY_MINUTES;
