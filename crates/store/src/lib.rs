//! Where accounts, zones and the ledger are kept.
//!
//! Only `sqlite`, `postgres` and the migrations know which database this is. Every other statement is written
//! in the SQL that the two share. In PostgreSQL writers overlap, so whatever needs an order locks a row first.

mod accounts;
mod address;
mod admin;
mod calendar;
mod error;
mod export;
mod format;
mod inbox;
mod neighbours;
mod orders;
mod postgres;
mod rolls;
mod scores;
mod sqlite;
mod store;
mod zones;

pub use accounts::{Account, NewAccount, TokenHash};
pub use address::{Address, BadAddress};
pub use admin::{By, Deed, Measure, Ripple};
pub use calendar::WorldAge;
pub use error::{OpenError, Unavailable};
pub use format::FORMAT;
pub use inbox::Inboxes;
pub use neighbours::{NewReport, Report};
pub use orders::{NewOrder, Order};
pub use postgres::{Held, JoinError, Lease, MoveError, Moved, Node, Renewal};
pub use rolls::ROLL_CALL;
pub use scores::{Board, Leader, Leaderboards, Season, Span};
pub use sqlite::{BackupError, PARTIAL};
pub use store::Store;
pub use zones::{CommitError, ZoneClaim};

/// As the store keeps a time.
pub fn unix_seconds(time: std::time::SystemTime) -> i64 {
    time.duration_since(std::time::UNIX_EPOCH).map_or(0, |since| since.as_secs().cast_signed())
}
