//! Copies a whole world from SQLite to PostgreSQL, in one transaction.

use futures_util::TryStreamExt;
use serde_json::{Map, Value};
use sqlx::{Any, AnyConnection, AssertSqlSafe, Column, Database, Row, any::AnyRow};

use crate::{Store, Unavailable, store::take_turn};

/// Each after those that it refers to. The rolls are left behind, since no one is playing.
const TABLES: [&str; 14] = [
    "server",
    "accounts",
    "tokens",
    "reigns",
    "zones",
    "ledger",
    "calendar",
    "inbox",
    "orders",
    "admin_log",
    "seasons",
    "scores",
    "blocks",
    "reports",
];
/// Those whose ids are counted out by the database.
const NUMBERED: [&str; 6] = ["accounts", "ledger", "inbox", "orders", "admin_log", "reports"];
const ROWS_AT_ONCE: usize = 200;

#[derive(Debug, thiserror::Error)]
pub enum MoveError {
    #[error("nothing was moved, because a database failed: {0}")]
    Store(#[from] Unavailable),
    #[error("that database has a world in it already")]
    Occupied,
}

impl From<sqlx::Error> for MoveError {
    fn from(cause: sqlx::Error) -> Self {
        Self::Store(cause.into())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moved {
    pub accounts: u64,
    pub reigns: u64,
    pub rows: u64,
}

impl Store {
    /// Fills a database that has no accounts and no running nodes. `from` is left as it was.
    pub async fn move_in(&self, from: &Self, is_sandbox: bool) -> Result<Moved, MoveError> {
        let (mut source, mut target) = (from.snapshot().await?, self.write().await?);
        sqlx::raw_sql("SET LOCAL idle_in_transaction_session_timeout = 0").execute(&mut *target).await?;
        take_turn(&mut target).await?;
        let query =
            sqlx::query_scalar("SELECT EXISTS (SELECT FROM accounts) OR EXISTS (SELECT FROM live_nodes)");
        if query.fetch_one(&mut *target).await? {
            return Err(MoveError::Occupied);
        }
        sqlx::raw_sql(AssertSqlSafe(format!("TRUNCATE {}", TABLES.join(", ")))).execute(&mut *target).await?;
        let mut moved = Moved { accounts: 0, reigns: 0, rows: 0 };
        for table in TABLES {
            let rows = copy(&mut source, &mut target, table).await?;
            moved.rows += rows;
            match table {
                "accounts" => moved.accounts = rows,
                "reigns" => moved.reigns = rows,
                _ => {}
            }
        }
        for table in NUMBERED {
            carry_on_counting(&mut source, &mut target, table).await?;
        }
        sqlx::query("UPDATE server SET is_sandbox = $1").bind(is_sandbox).execute(&mut *target).await?;
        target.commit().await?;
        Ok(moved)
    }
}

/// By way of JSON, which PostgreSQL fits to the columns by their names.
async fn copy(source: &mut AnyConnection, target: &mut AnyConnection, table: &str) -> sqlx::Result<u64> {
    let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(source);
    let (mut batches, mut copied) = (rows.try_chunks(ROWS_AT_ONCE), 0);
    while let Some(batch) = batches.try_next().await.map_err(|error| error.1)? {
        let batch: Value = batch.iter().map(as_json).collect::<sqlx::Result<_>>()?;
        let insert =
            format!("INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::json)");
        copied += sqlx::query(AssertSqlSafe(insert))
            .bind(batch.to_string())
            .execute(&mut *target)
            .await?
            .rows_affected();
    }
    Ok(copied)
}

fn as_json(row: &AnyRow) -> sqlx::Result<Value> {
    let field = |(index, column): (usize, &<Any as Database>::Column)| {
        let value = (row.try_get::<Option<i64>, _>(index).map(Value::from))
            .or_else(|_| row.try_get::<f64, _>(index).map(Value::from))
            .or_else(|_| row.try_get::<String, _>(index).map(Value::from))
            .or_else(|_| {
                row.try_get::<Vec<u8>, _>(index).map(|bytes| format!("\\x{}", hex::encode(bytes)).into())
            });
        Ok((column.name().to_owned(), value?))
    };
    row.columns().iter().enumerate().map(field).collect::<sqlx::Result<Map<_, _>>>().map(Value::Object)
}

/// From the highest id ever given, which may be of a row that has gone: an account remembers the last grant
/// that it read, and would pass over a new one with a lower id.
async fn carry_on_counting(
    source: &mut AnyConnection,
    target: &mut AnyConnection,
    table: &str,
) -> sqlx::Result<()> {
    let last = format!(
        "SELECT max(coalesce((SELECT max(id) FROM {table}), 0),
                    coalesce((SELECT seq FROM sqlite_sequence WHERE name = $1), 0))"
    );
    let last: i64 = sqlx::query_scalar(AssertSqlSafe(last)).bind(table).fetch_one(source).await?;
    let query = sqlx::query("SELECT setval(pg_get_serial_sequence($1, 'id'), $2 + 1, false)");
    query.bind(table).bind(last).execute(target).await.map(drop)
}
