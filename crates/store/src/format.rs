//! The stored format's version, and the migrations that lead to it.

use sqlx::SqliteConnection;

/// Format N is what the first N make. Never edit one that has been released: add another, and a
/// dump of the new format to `tests/formats`.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/1-sqlite.sql"),
    include_str!("../migrations/2-sqlite.sql"),
    include_str!("../migrations/3-sqlite.sql"),
    include_str!("../migrations/4-sqlite.sql"),
    include_str!("../migrations/5-sqlite.sql"),
    include_str!("../migrations/6-sqlite.sql"),
];

/// The format that this build writes.
pub const FORMAT: i64 = MIGRATIONS.len() as i64;

/// Brings older data up to date, and leaves newer data alone. Returns the format that it found.
pub(crate) async fn migrate(transaction: &mut SqliteConnection) -> sqlx::Result<i64> {
    sqlx::query("CREATE TABLE IF NOT EXISTS formats (version INTEGER PRIMARY KEY)")
        .execute(&mut *transaction)
        .await?;
    let found = stored(transaction).await?;
    for (version, &migration) in (1_i64..).zip(MIGRATIONS).filter(|&(version, _)| version > found) {
        sqlx::raw_sql(migration).execute(&mut *transaction).await?;
        sqlx::query("INSERT INTO formats VALUES ($1)").bind(version).execute(&mut *transaction).await?;
    }
    Ok(found)
}

pub(crate) async fn stored(transaction: &mut SqliteConnection) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM formats").fetch_one(transaction).await
}
