//! Where accounts, zones and the ledger are kept.
//!
//! Only `sqlite.rs`, `backup.rs` and the migrations know which database this is. Every other statement is
//! written in the SQL that SQLite and PostgreSQL share.

mod accounts;
mod admin;
mod backup;
mod calendar;
mod error;
mod export;
mod format;
mod inbox;
mod neighbours;
mod orders;
mod rolls;
mod scores;
mod sqlite;
mod zones;

pub use accounts::{Account, NewAccount, TokenHash};
pub use admin::{By, Deed, Measure, Ripple};
pub use backup::{BackupError, PARTIAL};
pub use calendar::WorldAge;
pub use error::{OpenError, Unavailable};
pub use format::FORMAT;
pub use inbox::Inboxes;
pub use neighbours::{NewReport, Report};
pub use orders::{NewOrder, Order};
pub use rolls::ROLL_CALL;
pub use scores::{Board, Leader, Leaderboards, Season, Span};
pub use sqlite::Store;
pub use zones::{CommitError, ZoneClaim};

/// As the store keeps a time.
pub fn unix_seconds(time: std::time::SystemTime) -> i64 {
    time.duration_since(std::time::UNIX_EPOCH).map_or(0, |since| since.as_secs().cast_signed())
}
