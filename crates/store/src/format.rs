//! The stored format's version, and the migrations that lead to it.

use sqlx::AnyConnection;

use crate::store::Dialect;

/// The format that this build writes. Never edit a migration that has been released: raise this, add one for
/// each database, and add a dump of the new format to `tests/formats`.
pub const FORMAT: i64 = 6;

pub(crate) const STORED: &str = "SELECT coalesce(max(version), 0) FROM formats";

/// Brings older data up to date, and leaves newer data alone.
pub(crate) async fn migrate(transaction: &mut AnyConnection, dialect: &Dialect) -> sqlx::Result<()> {
    sqlx::raw_sql(dialect.prepare_migration).execute(&mut *transaction).await?;
    let found: i64 = sqlx::query_scalar(STORED).fetch_one(&mut *transaction).await?;
    for &(version, migration) in dialect.migrations {
        if version > found {
            sqlx::raw_sql(migration).execute(&mut *transaction).await?;
            sqlx::query("INSERT INTO formats VALUES ($1)").bind(version).execute(&mut *transaction).await?;
        }
    }
    Ok(())
}
