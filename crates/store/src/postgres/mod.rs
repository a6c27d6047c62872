//! Opening a PostgreSQL database, which several nodes share.

mod lease;
mod moving;
mod nodes;

use std::time::Duration;

use sqlx::{
    AnyConnection, AnyPool, Connection,
    any::{AnyPoolOptions, install_default_drivers},
};
use tokio::time::timeout;

pub use self::{
    lease::{Held, Lease},
    moving::{MoveError, Moved},
    nodes::{JoinError, Node, Renewal},
};
use crate::{Address, FORMAT, OpenError, Store, store::Dialect};

const WRITERS: u32 = 8;
const READERS: u32 = 4;
const QUEUE_TIMEOUT: Duration = Duration::from_secs(3);
const TIME_TO_CONNECT: Duration = Duration::from_secs(10);
/// A node that is paused in mid-transaction would otherwise keep its rows locked, and could commit them when it
/// woke. This is shorter than a lease. With less than `on`, a crash can undo what a player has seen confirmed.
const SETTINGS: &str = "SET idle_in_transaction_session_timeout = '3s'; SET synchronous_commit = on";
const NO_SUCH_TABLE: &str = "42P01";

static POSTGRES: Dialect = Dialect {
    is_shared: true,
    begin_write: "BEGIN ISOLATION LEVEL READ COMMITTED",
    begin_snapshot: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    // The lock's number spells `yvaldis`.
    prepare_migration: "DO $$ BEGIN
        PERFORM pg_advisory_xact_lock(34188632984414579);
        IF to_regclass('formats') IS NULL THEN CREATE TABLE formats (version BIGINT PRIMARY KEY); END IF;
    END $$",
    migrations: &[(6, include_str!("../../migrations/6-postgres.sql"))],
};

impl Store {
    /// Joins the database, and makes or migrates its tables as needed.
    pub async fn connect(address: &Address) -> Result<Self, OpenError> {
        Self::reach(address, true).await
    }

    /// Likewise, but it never makes or migrates them.
    pub async fn connect_beside(address: &Address) -> Result<Self, OpenError> {
        Self::reach(address, false).await
    }

    async fn reach(address: &Address, migrates: bool) -> Result<Self, OpenError> {
        install_default_drivers();
        let (url, place) = (address.reveal().as_str(), || address.to_string());
        let unreachable = |cause: sqlx::Error| OpenError::Unreachable { place: place(), cause: cause.into() };
        // A pool would try again until its time ran out, and then not say why.
        let probe = timeout(TIME_TO_CONNECT, AnyConnection::connect(url)).await;
        let probe = probe.unwrap_or_else(|elapsed| Err(sqlx::Error::Io(elapsed.into())));
        probe.map_err(unreachable)?.close().await.map_err(unreachable)?;

        let [writers, readers] = [WRITERS, READERS].map(|most| pool(most, url).map_err(unreachable));
        let mut store = Self::new(&POSTGRES, writers?, readers?, None);
        match store.settle(migrates).await {
            Ok(FORMAT) => Ok(store),
            Ok(found) => Err(OpenError::of_format(address, found)),
            Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(NO_SUCH_TABLE) => {
                Err(OpenError::Missing { place: place() })
            }
            Err(cause) => Err(OpenError::Unreadable { place: place(), cause: cause.into() }),
        }
    }
}

fn pool(connections: u32, url: &str) -> sqlx::Result<AnyPool> {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(QUEUE_TIMEOUT)
        .after_connect(|connection, _| {
            Box::pin(async move { sqlx::raw_sql(SETTINGS).execute(connection).await.map(drop) })
        })
        .connect_lazy(url)
}
