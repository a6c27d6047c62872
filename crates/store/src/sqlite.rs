//! Opening a SQLite database, and the connections to it.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    sync::Arc,
    time::Duration,
};

use sqlx::{
    Sqlite, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use crate::{FORMAT, OpenError, format};

const READERS: u32 = 2;
const LOG_BYTES: &str = "16777216";
/// How long a write waits for another program, such as a host's `sqlite3`, to let go.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
const QUEUE_TIMEOUT: Duration = Duration::from_secs(10);

/// One server's database. Clones share its connections.
#[derive(Debug, Clone)]
pub struct Store {
    id: Arc<str>,
    /// One connection, so that writers queue here in order and never poll SQLite's lock.
    writer: SqlitePool,
    readers: SqlitePool,
    /// The server's alone.
    lock: Option<Arc<File>>,
}

impl Store {
    /// Opens the database at `path` for this server alone, creating or migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        Self::connect(path, Some(Arc::new(lock(path)?))).await
    }

    /// Opens a database that a server may be running on, and so never creates or migrates it.
    pub async fn open_beside(path: &Path) -> Result<Self, OpenError> {
        if !path.is_file() {
            return Err(OpenError::Missing { path: path.into() });
        }
        Self::connect(path, None).await
    }

    async fn connect(path: &Path, lock: Option<Arc<File>>) -> Result<Self, OpenError> {
        let is_server = lock.is_some();
        let unreadable = |cause| OpenError::of(path, cause);
        let options = SqliteConnectOptions::new()
            .filename(path)
            .journal_mode(SqliteJournalMode::Wal)
            // With anything less, a power cut can undo what a player has seen confirmed.
            .synchronous(SqliteSynchronous::Full)
            .foreign_keys(true)
            // A backup holds checkpoints off, and the log would keep the size that it then reached.
            .pragma("journal_size_limit", LOG_BYTES)
            .busy_timeout(if is_server { BUSY_TIMEOUT } else { QUEUE_TIMEOUT });
        let mut store = Self {
            id: Arc::default(),
            writer: pool(1, options.clone()),
            readers: pool(READERS, options.read_only(true)),
            lock,
        };

        let mut transaction = store.write().await.map_err(unreadable)?;
        let found = if is_server {
            format::migrate(&mut transaction).await
        } else {
            format::stored(&mut transaction).await
        };
        let found = found.map_err(unreadable)?;
        if found < FORMAT && !is_server {
            return Err(OpenError::TooOld { path: path.into(), found });
        }
        if found > FORMAT {
            return Err(OpenError::TooNew { path: path.into(), found });
        }
        let id = sqlx::query_scalar::<_, String>("SELECT id FROM server").fetch_one(&mut *transaction);
        store.id = id.await.map_err(unreadable)?.into();
        transaction.commit().await.map_err(unreadable)?;
        Ok(store)
    }

    /// Drawn at random when the database was created. It tells this server from others.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Waits for work in hand, then leaves the database to the next server.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        // Should this fail, the lock still ends with the process.
        if let Some(lock) = &self.lock {
            lock.unlock().ok();
        }
    }

    pub(crate) fn read(&self) -> &SqlitePool {
        &self.readers
    }

    /// Takes the write lock at once, so that what the transaction reads still holds when it writes.
    pub(crate) async fn write(&self) -> sqlx::Result<sqlx::Transaction<'static, Sqlite>> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }
}

fn pool(connections: u32, options: SqliteConnectOptions) -> SqlitePool {
    SqlitePoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(QUEUE_TIMEOUT)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
        .connect_lazy_with(options)
}

/// The system drops the lock when its process dies, so a crash leaves nothing to clear away.
pub(crate) fn lock(path: &Path) -> Result<File, OpenError> {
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
