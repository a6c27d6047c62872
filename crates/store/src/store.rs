//! The connections to one world's database, whichever it is.

use std::{fs::File, sync::Arc};

use sqlx::{Any, AnyConnection, AnyPool, pool::PoolConnection};
use yvaldis_realm::AccountId;

use crate::{FORMAT, format};

pub(crate) type Transaction = sqlx::Transaction<'static, Any>;

/// What is said differently to each database.
#[derive(Debug)]
pub(crate) struct Dialect {
    /// Whether nodes share it.
    pub is_shared: bool,
    pub begin_write: &'static str,
    /// After it, every read sees the same moment.
    pub begin_snapshot: &'static str,
    /// Keeps out any other server that is starting, and makes sure of the table `formats`.
    pub prepare_migration: &'static str,
    /// Each with the format that it leads to.
    pub migrations: &'static [(i64, &'static str)],
}

/// One world's database. Clones share its connections.
#[derive(Debug, Clone)]
pub struct Store {
    id: Arc<str>,
    dialect: &'static Dialect,
    writers: AnyPool,
    readers: AnyPool,
    /// On a file that is this server's alone.
    lock: Option<Arc<File>>,
}

impl Store {
    pub(crate) fn new(
        dialect: &'static Dialect,
        writers: AnyPool,
        readers: AnyPool,
        lock: Option<File>,
    ) -> Self {
        Self { id: Arc::default(), dialect, writers, readers, lock: lock.map(Arc::new) }
    }

    /// Returns the format that the data is then in. Only in [`FORMAT`] is the store ready.
    pub(crate) async fn settle(&mut self, migrates: bool) -> sqlx::Result<i64> {
        let mut transaction = self.write().await?;
        if migrates {
            format::migrate(&mut transaction, self.dialect).await?;
        }
        let found = sqlx::query_scalar(format::STORED).fetch_one(&mut *transaction).await?;
        if found == FORMAT {
            let id = sqlx::query_scalar::<_, String>("SELECT id FROM server").fetch_one(&mut *transaction);
            self.id = id.await?.into();
        }
        transaction.commit().await.map(|()| found)
    }

    /// Drawn at random when the database was created. It tells this world from others.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_shared(&self) -> bool {
        self.dialect.is_shared
    }

    /// Waits for work in hand, then leaves the database to the next server.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
        // Should this fail, the lock still ends with the process.
        if let Some(lock) = &self.lock {
            lock.unlock().ok();
        }
    }

    pub(crate) fn read(&self) -> &AnyPool {
        &self.readers
    }

    /// For writes that need no transaction.
    pub(crate) async fn connection(&self) -> sqlx::Result<PoolConnection<Any>> {
        self.writers.acquire().await
    }

    pub(crate) async fn snapshot(&self) -> sqlx::Result<Transaction> {
        self.readers.begin_with(self.dialect.begin_snapshot).await
    }

    pub(crate) async fn write(&self) -> sqlx::Result<Transaction> {
        self.writers.begin_with(self.dialect.begin_write).await
    }
}

/// Waits for any other transaction that has called this.
pub(crate) async fn take_turn(transaction: &mut AnyConnection) -> sqlx::Result<()> {
    sqlx::query("UPDATE server SET id = id").execute(transaction).await.map(drop)
}

/// Likewise, among those that concern one account.
pub(crate) async fn take_turn_at(transaction: &mut AnyConnection, account: AccountId) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE accounts SET epoch = epoch WHERE id = $1").bind(account.0);
    query.execute(transaction).await.map(drop)
}

/// The two databases share only signed numbers of 64 bits.
pub(crate) fn narrow<T: TryFrom<i64>>(number: i64) -> sqlx::Result<T> {
    number.try_into().map_err(|_| sqlx::Error::Decode(format!("{number} is out of range").into()))
}
