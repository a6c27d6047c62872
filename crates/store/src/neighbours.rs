//! What players do about one another: blocks, and reports to the admins.

use std::time::SystemTime;

use serde::Serialize;
use serde_json::json;
use yvaldis_protocol::limits::BLOCKS;
use yvaldis_realm::{AccountId, Muffling};

use crate::{By, Store, Unavailable, admin, store::take_turn_at, unix_seconds};

#[derive(Debug, Clone, Copy)]
pub struct NewReport<'a> {
    pub reporter: AccountId,
    pub accused: AccountId,
    pub reason: &'a str,
    pub lines: &'a [String],
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Report {
    pub id: i64,
    pub at: i64,
    pub reporter: String,
    pub accused: String,
    pub reason: String,
    /// What the accused had last said.
    pub lines: Vec<String>,
}

impl Store {
    /// Returns `false`, and does nothing, if that would be one block too many.
    pub async fn block(&self, account: AccountId, other: AccountId, on: bool) -> Result<bool, Unavailable> {
        let mut transaction = self.write().await?;
        take_turn_at(&mut transaction, account).await?;
        let sql = match on {
            true => "INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM blocks WHERE account = $1 AND blocked = $2",
        };
        sqlx::query(sql).bind(account.0).bind(other.0).execute(&mut *transaction).await?;
        let count =
            sqlx::query_scalar::<_, i64>("SELECT count(*) FROM blocks WHERE account = $1").bind(account.0);
        let fits = count.fetch_one(&mut *transaction).await? <= BLOCKS as i64;
        if fits {
            transaction.commit().await?;
        }
        Ok(fits)
    }

    pub async fn names_blocked_by(&self, account: AccountId) -> Result<Vec<String>, Unavailable> {
        let query = sqlx::query_scalar(
            "SELECT name FROM blocks JOIN accounts ON id = blocked WHERE account = $1 ORDER BY name",
        );
        Ok(query.bind(account.0).fetch_all(self.read()).await?)
    }

    pub async fn muffling(&self, account: AccountId) -> Result<Muffling, Unavailable> {
        let query = sqlx::query_as(
            "SELECT muted_until, blocked FROM accounts LEFT JOIN blocks ON account = id WHERE id = $1",
        );
        let rows: Vec<(i64, Option<i64>)> = query.bind(account.0).fetch_all(self.read()).await?;
        Ok(Muffling {
            muted_until: rows.first().map_or(0, |&(until, _)| until.cast_unsigned()),
            blocked: rows.into_iter().filter_map(|(_, blocked)| blocked.map(AccountId)).collect(),
        })
    }

    pub async fn report(&self, new: NewReport<'_>, now: SystemTime) -> Result<(), Unavailable> {
        let mut transaction = self.write().await?;
        sqlx::query(
            "INSERT INTO reports (reporter, accused, reason, lines, created_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (reporter, accused) DO UPDATE SET reason = $3, lines = $4, created_at = $5",
        )
        .bind(new.reporter.0)
        .bind(new.accused.0)
        .bind(new.reason)
        .bind(serde_json::to_string(new.lines)?)
        .bind(unix_seconds(now))
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// The oldest first.
    pub async fn reports(&self, most: u32) -> Result<Vec<Report>, Unavailable> {
        type Row = (i64, i64, String, String, String, String);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT reports.id, reports.created_at, one.name, other.name, reason, lines FROM reports
             JOIN accounts one ON one.id = reporter JOIN accounts other ON other.id = accused
             ORDER BY reports.id LIMIT $1",
        )
        .bind(i64::from(most))
        .fetch_all(self.read())
        .await?;
        let report = |(id, at, reporter, accused, reason, lines): Row| {
            Ok(Report { id, at, reporter, accused, reason, lines: serde_json::from_str(&lines)? })
        };
        rows.into_iter().map(report).collect()
    }

    /// Takes a report off the list. Returns whether there was one.
    pub async fn resolve_report(&self, by: By<'_>, id: i64) -> Result<bool, Unavailable> {
        let mut transaction = self.write().await?;
        let query = sqlx::query_as("DELETE FROM reports WHERE id = $1 RETURNING accused, reason");
        let row: Option<(i64, String)> = query.bind(id).fetch_optional(&mut *transaction).await?;
        let Some((accused, reason)) = row else { return Ok(false) };
        let entry = ("resolve", json!({ "report": id, "reason": reason }));
        admin::log(&mut transaction, by, Some(AccountId(accused)), entry).await?;
        transaction.commit().await?;
        Ok(true)
    }
}
