//! How the store fails.

use std::{
    io,
    path::{Path, PathBuf},
};

/// The database did not answer, or answered with an error. A write may or may not have happened.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.0.as_database_error().map_or(self.0.to_string(), |error| error.message().into()))]
pub struct Unavailable(sqlx::Error);

impl From<sqlx::Error> for Unavailable {
    fn from(cause: sqlx::Error) -> Self {
        Self(cause)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot write to {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("another Yvaldis server is using {}", path.display())]
    InUse { path: PathBuf },
    #[error(
        "{place} was saved by a newer Yvaldis, in format {found}, and this one reads up to format {}",
        crate::FORMAT
    )]
    TooNew { place: String, found: i64 },
    #[error("{place} is in format {found}, from an older Yvaldis")]
    TooOld { place: String, found: i64 },
    #[error("there is no saved game at {place}")]
    Missing { place: String },
    #[error("the disk that holds {} is full or failing: {cause}", path.display())]
    Disk { path: PathBuf, cause: Unavailable },
    #[error("cannot open the database {place}: {cause}")]
    Unreadable { place: String, cause: Unavailable },
    #[error("cannot connect to PostgreSQL at {place}: {cause}")]
    Unreachable { place: String, cause: Unavailable },
}

impl From<serde_json::Error> for Unavailable {
    fn from(cause: serde_json::Error) -> Self {
        Self(sqlx::Error::Decode(cause.into()))
    }
}

impl Unavailable {
    pub fn because(reason: &str) -> Self {
        Self(io::Error::other(reason).into())
    }

    /// Whether SQLite blames the disk, and not what is on it: a failed read or write, or no room.
    fn is_the_disks(&self) -> bool {
        const CODES: [u32; 2] = [10, 13];
        let code = self.0.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
        // Its low byte is the kind.
        code.is_some_and(|code| CODES.contains(&(code & 0xff)))
    }
}

impl OpenError {
    pub(crate) fn of(path: &Path, cause: sqlx::Error) -> Self {
        match Unavailable(cause) {
            cause if cause.is_the_disks() => Self::Disk { path: path.into(), cause },
            cause => Self::Unreadable { place: path.display().to_string(), cause },
        }
    }

    pub(crate) fn of_format(place: impl ToString, found: i64) -> Self {
        let place = place.to_string();
        if found > crate::FORMAT { Self::TooNew { place, found } } else { Self::TooOld { place, found } }
    }
}
