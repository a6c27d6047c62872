//! Moving a world from SQLite to PostgreSQL.

use sqlx::{AssertSqlSafe, Row};
use yvaldis_store::MoveError;

use super::*;

/// Each row's values in the named columns, as text.
async fn contents(place: &Place, table: &str, columns: &str) -> Vec<String> {
    let query = sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {table}")));
    let rows = query.fetch_all(&mut place.connect().await).await.unwrap();
    let values = |row: &sqlx::any::AnyRow| {
        let value = |index| {
            let (whole, real) = (row.try_get::<i64, _>(index).ok(), row.try_get::<f64, _>(index).ok());
            (whole, real, row.try_get::<String, _>(index).ok(), row.try_get::<Vec<u8>, _>(index).ok())
        };
        format!("{:?}", (0..row.len()).map(value).collect::<Vec<_>>())
    };
    let mut rows: Vec<_> = rows.iter().map(values).collect();
    rows.sort();
    rows
}

#[tokio::test]
async fn every_value_of_every_table_arrives_and_no_id_is_given_again() {
    let (file, database) = (Place::file(), Place::database());
    file.execute(FORMATS[FORMATS.len() - 1]).await;
    let (from, to) = (file.store().await, database.store().await);
    for _ in 0..2 {
        from.enact(HOST, AccountId(1), &Measure::Grant(Grant::Lux(1))).await.unwrap();
    }
    let last = from.inboxes().await.unwrap()[&AccountId(1)].last().unwrap().0;
    file.execute("DELETE FROM inbox WHERE id = (SELECT max(id) FROM inbox)").await;
    to.move_in(&from, false).await.unwrap();

    let listing = "SELECT t.name || ' ' || group_concat(c.name) FROM sqlite_master t, pragma_table_info(t.name) c
                   WHERE t.type = 'table' AND t.name NOT IN ('formats', 'rolls', 'sqlite_sequence') GROUP BY t.name";
    for line in file.texts(listing).await {
        let (table, columns) = line.split_once(' ').unwrap();
        let rows = contents(&file, table, columns).await;
        assert!(!rows.is_empty(), "the dump has nothing in {table}");
        assert_eq!(contents(&database, table, columns).await, rows, "{table}");
    }
    to.enact(HOST, AccountId(1), &Measure::Grant(Grant::Lux(2))).await.unwrap();
    assert!(to.inboxes().await.unwrap()[&AccountId(1)].last().unwrap().0 > last);
    assert!(sign_up(&to, "Newcomer", token(9)).await.is_some());
    assert!(matches!(to.move_in(&from, false).await, Err(MoveError::Occupied)));
}
