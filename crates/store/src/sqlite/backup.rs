//! Copies of a SQLite database: taken while a server runs on it, and put back while none does.

use std::{
    ffi::OsString,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::NamedTempFile;

use crate::{FORMAT, OpenError, Store, format};

/// What the name of a copy starts with until it is whole.
pub const PARTIAL: &str = ".partial-";
/// SQLite's code for a damaged file.
const CORRUPT: &str = "11";

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("{} is there already", .0.display())]
    Exists(PathBuf),
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("{} is not a whole backup of Yvaldis: {cause}", path.display())]
    Unsound { path: PathBuf, cause: String },
}

impl Store {
    /// Copies the database at `from`, in whatever format, to a new file. That file is whole or absent.
    pub async fn back_up(from: &Path, to: &Path) -> Result<(), BackupError> {
        if to.exists() {
            return Err(BackupError::Exists(to.into()));
        }
        let (copy, _) = copy_beside(from, to).await?;
        copy.persist_noclobber(to).map_err(|error| unwritable(to, error.error))?;
        sync_folder_of(to)
    }

    /// Makes a backup the database at `to`. Returns where it has put the one that was there.
    pub async fn restore(backup: &Path, to: &Path) -> Result<Option<PathBuf>, BackupError> {
        let _lock = super::lock(to)?;
        let (copy, found) = copy_beside(backup, to).await?;
        if found > FORMAT {
            return Err(OpenError::of_format(backup.display(), found).into());
        }
        let aside =
            (1..).map(|n| to.with_extension(format!("replaced-{n}.sqlite"))).find(|path| !path.exists());
        let aside = aside.filter(|_| to.metadata().is_ok_and(|file| file.len() > 0));
        // A log that stayed would be replayed into the wrong database.
        for suffix in ["", "-wal", "-shm"] {
            let named = |path: &Path| PathBuf::from(OsString::from_iter([path.as_os_str(), suffix.as_ref()]));
            let moved = match &aside {
                _ if !named(to).exists() => Ok(()),
                Some(aside) => fs::rename(named(to), named(aside)),
                None => fs::remove_file(named(to)),
            };
            moved.map_err(|cause| unwritable(to, cause))?;
        }
        copy.persist(to).map_err(|error| unwritable(to, error.error))?;
        sync_folder_of(to).map(|()| aside)
    }
}

/// A checked and synced copy under a temporary name in the folder of `to`, with its format.
async fn copy_beside(from: &Path, to: &Path) -> Result<(NamedTempFile, i64), BackupError> {
    if !from.is_file() {
        return Err(OpenError::Missing { place: from.display().to_string() }.into());
    }
    let unsound = |cause| match OpenError::of(from, cause) {
        OpenError::Unreadable { cause, .. } => {
            BackupError::Unsound { path: from.into(), cause: cause.to_string() }
        }
        other => other.into(),
    };
    let mut source = read(from).await.map_err(unsound)?;
    let found = sqlx::query_scalar(format::STORED).fetch_one(&mut source).await.map_err(unsound)?;
    let copy = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(folder_of(to));
    let copy = copy.map_err(|cause| unwritable(to, cause))?;
    let copied = sqlx::query("VACUUM INTO $1").bind(copy.path().to_string_lossy()).execute(&mut source).await;
    source.close().await.map_err(unsound)?;
    copied.map_err(|cause| match cause.as_database_error().and_then(|error| error.code()).as_deref() {
        Some(CORRUPT) => unsound(cause),
        _ => unwritable(to, io::Error::other(cause)),
    })?;

    let mut copied = read(copy.path()).await.map_err(unsound)?;
    let verdict = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)").fetch_one(&mut copied).await;
    copied.close().await.map_err(unsound)?;
    match verdict.map_err(unsound)? {
        verdict if verdict != "ok" => Err(BackupError::Unsound { path: from.into(), cause: verdict }),
        _ => copy.as_file().sync_all().map(|()| (copy, found)).map_err(|cause| unwritable(to, cause)),
    }
}

async fn read(path: &Path) -> sqlx::Result<SqliteConnection> {
    SqliteConnectOptions::new().filename(path).read_only(true).connect().await
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// So that a new name outlasts a power cut. Windows cannot open a folder, and needs no such step.
fn sync_folder_of(path: &Path) -> Result<(), BackupError> {
    let synced =
        if cfg!(unix) { File::open(folder_of(path)).and_then(|folder| folder.sync_all()) } else { Ok(()) };
    synced.map_err(|cause| unwritable(path, cause))
}

fn unwritable(path: &Path, cause: io::Error) -> BackupError {
    BackupError::Unwritable { path: path.into(), cause }
}
