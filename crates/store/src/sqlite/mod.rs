//! Opening a SQLite database, and the connections to it.

mod backup;

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    time::Duration,
};

use sqlx::{
    AnyConnection, AnyPool, AssertSqlSafe, Connection,
    any::{AnyPoolOptions, install_default_drivers},
};
use url::Url;

pub use self::backup::{BackupError, PARTIAL};
use crate::{FORMAT, OpenError, Store, store::Dialect};

const READERS: u32 = 2;
/// How long a write waits for another program, such as a host's `sqlite3`, to let go.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);
/// With less than `FULL`, a power cut can undo what a player has seen confirmed. A backup holds checkpoints
/// off, and without a limit the log would keep the size that it then reached.
const PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
                       PRAGMA journal_size_limit = 16777216";

static SQLITE: Dialect = Dialect {
    is_shared: false,
    // Takes the write lock at once, so that what the transaction reads still holds when it writes.
    begin_write: "BEGIN IMMEDIATE",
    begin_snapshot: "BEGIN",
    prepare_migration: "CREATE TABLE IF NOT EXISTS formats (version INTEGER PRIMARY KEY)",
    migrations: &[
        (1, include_str!("../../migrations/1-sqlite.sql")),
        (2, include_str!("../../migrations/2-sqlite.sql")),
        (3, include_str!("../../migrations/3-sqlite.sql")),
        (4, include_str!("../../migrations/4-sqlite.sql")),
        (5, include_str!("../../migrations/5-sqlite.sql")),
        (6, include_str!("../../migrations/6-sqlite.sql")),
    ],
};

impl Store {
    /// Opens the database at `path` for this server alone, creating or migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        Self::open_file(path, Some(lock(path)?)).await
    }

    /// Opens a database that a server may be running on, and so never creates or migrates it.
    pub async fn open_beside(path: &Path) -> Result<Self, OpenError> {
        if !path.is_file() {
            return Err(OpenError::Missing { place: path.display().to_string() });
        }
        Self::open_file(path, None).await
    }

    async fn open_file(path: &Path, lock: Option<File>) -> Result<Self, OpenError> {
        let is_server = lock.is_some();
        let unreadable = |cause| OpenError::of(path, cause);
        let whole = fs::canonicalize(path).map_err(|cause| unreadable(cause.into()))?;
        let file = Url::from_file_path(whole).expect("the path is absolute");
        let [writing, reading] = ["rw", "ro"].map(|mode| format!("sqlite://{}?mode={mode}", file.path()));
        let patience = if is_server { BUSY_TIMEOUT } else { QUEUE_TIMEOUT };
        install_default_drivers();
        // A pool would try again until its time ran out, and then not say why.
        let mut probe = AnyConnection::connect(&writing).await.map_err(unreadable)?;
        prepare(&mut probe, patience).await.map_err(unreadable)?;
        probe.close().await.map_err(unreadable)?;
        // One writer, so that writes queue here in order and never poll SQLite's lock.
        let [writer, readers] =
            [(1, writing), (READERS, reading)].map(|(most, url)| pool(most, &url, patience));
        let mut store = Self::new(&SQLITE, writer.map_err(unreadable)?, readers.map_err(unreadable)?, lock);
        match store.settle(is_server).await.map_err(unreadable)? {
            FORMAT => Ok(store),
            found => Err(OpenError::of_format(path.display(), found)),
        }
    }
}

fn pool(connections: u32, url: &str, patience: Duration) -> sqlx::Result<AnyPool> {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(QUEUE_TIMEOUT)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
        .after_connect(move |connection, _| Box::pin(prepare(connection, patience)))
        .connect_lazy(url)
}

async fn prepare(connection: &mut AnyConnection, patience: Duration) -> sqlx::Result<()> {
    let pragmas = format!("PRAGMA busy_timeout = {}; {PRAGMAS}", patience.as_millis());
    sqlx::raw_sql(AssertSqlSafe(pragmas)).execute(connection).await.map(drop)
}

/// The system drops the lock when its process dies, so a crash leaves nothing to clear away.
fn lock(path: &Path) -> Result<File, OpenError> {
    let folder = path.parent().unwrap_or(path);
    let unwritable = |cause| OpenError::Unwritable { path: folder.into(), cause };
    fs::create_dir_all(folder).map_err(unwritable)?;
    let lock = open_private(&path.with_extension("lock")).map_err(unwritable)?;
    match lock.try_lock() {
        Ok(()) => open_private(path).map(|_| lock).map_err(unwritable),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse { path: path.into() }),
        Err(TryLockError::Error(cause)) => Err(unwritable(cause)),
    }
}

/// Creates a missing file for its owner's eyes only. SQLite gives its log the same permissions.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.create(true).append(true).read(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)
}
