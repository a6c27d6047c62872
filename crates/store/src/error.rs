//! How the store fails.

use std::{io, path::PathBuf};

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
    #[error("cannot open the database {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: Unavailable },
}

impl From<serde_json::Error> for Unavailable {
    fn from(cause: serde_json::Error) -> Self {
        Self(sqlx::Error::Decode(cause.into()))
    }
}
