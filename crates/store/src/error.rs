//! How the store fails.

use std::{
    io,
    path::{Path, PathBuf},
};

/// The database did not answer, or answered with an error. A write may or may not have happened.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Unavailable(#[from] sqlx::Error);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot write to {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("another Yvaldis server is using {}", path.display())]
    InUse { path: PathBuf },
    #[error(
        "{} was saved by a newer Yvaldis, in format {found}, and this one reads up to format {}",
        path.display(),
        crate::FORMAT
    )]
    TooNew { path: PathBuf, found: i64 },
    #[error("{} is in format {found}, from an older Yvaldis", path.display())]
    TooOld { path: PathBuf, found: i64 },
    #[error("there is no saved game at {}", path.display())]
    Missing { path: PathBuf },
    #[error("the disk that holds {} is full or failing: {cause}", path.display())]
    Disk { path: PathBuf, cause: Unavailable },
    #[error("cannot open the database {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: Unavailable },
}

impl From<serde_json::Error> for Unavailable {
    fn from(cause: serde_json::Error) -> Self {
        Self(sqlx::Error::Decode(cause.into()))
    }
}

impl Unavailable {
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
        let (path, cause) = (path.into(), Unavailable(cause));
        if cause.is_the_disks() { Self::Disk { path, cause } } else { Self::Unreadable { path, cause } }
    }
}
