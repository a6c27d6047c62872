//! Sessions, zones and transactions.

mod port;

pub use port::*;
