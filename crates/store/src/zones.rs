//! What a zone asks of the store: claims, and transactions fenced by their epochs.

use std::time::SystemTime;

use sqlx::SqliteConnection;
use yvaldis_realm::{AccountId, AccountWrite, Claim, Epoch, Failure, Transaction};

use crate::{Store, Unavailable, inbox, scores};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ZoneClaim {
    pub epoch: Epoch,
    pub document: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum CommitError {
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
    #[error("these accounts have a newer owner: {0:?}")]
    AccountsLost(Vec<AccountId>),
    #[error("the zone has a newer owner")]
    ZoneLost,
}

impl From<sqlx::Error> for CommitError {
    fn from(cause: sqlx::Error) -> Self {
        Self::Unavailable(cause.into())
    }
}

impl From<CommitError> for Failure {
    fn from(error: CommitError) -> Self {
        match error {
            CommitError::Unavailable(_) => Self::Unavailable,
            CommitError::AccountsLost(accounts) => Self::AccountsLost(accounts),
            CommitError::ZoneLost => Self::ZoneLost,
        }
    }
}

impl Store {
    /// Becomes the zone's owner. Earlier owners can write nothing from here on.
    pub async fn claim_zone(&self, zone: &str) -> Result<ZoneClaim, Unavailable> {
        let mut transaction = self.write().await?;
        let (epoch, document) = sqlx::query_as(
            "INSERT INTO zones (id, epoch, serial) VALUES ($1, 1, 0)
             ON CONFLICT (id) DO UPDATE SET epoch = zones.epoch + 1, serial = 0 RETURNING epoch, document",
        )
        .bind(zone)
        .fetch_one(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(ZoneClaim { epoch: Epoch(epoch), document })
    }

    /// Becomes the account's owner. An account that is missing is an error, never an empty one.
    pub async fn claim_account(&self, account: AccountId) -> Result<Claim, Unavailable> {
        let mut transaction = self.write().await?;
        let (epoch, name, document) = sqlx::query_as(
            "UPDATE accounts SET epoch = epoch + 1 WHERE id = $1 RETURNING epoch, name, document",
        )
        .bind(account.0)
        .fetch_one(&mut *transaction)
        .await?;
        let reign = sqlx::query_scalar("SELECT document FROM reigns WHERE account = $1")
            .bind(account.0)
            .fetch_optional(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(Claim { epoch: Epoch(epoch), name, document, reign })
    }

    /// Writes all of it or none. Sent again, it succeeds and writes nothing. Its scores count as of `now`.
    pub async fn commit(&self, work: &Transaction, now: SystemTime) -> Result<(), CommitError> {
        let mut transaction = self.write().await?;
        // An update that changes nothing, because in any database it also locks the row.
        let applied: Option<i64> = sqlx::query_scalar(
            "UPDATE zones SET epoch = epoch WHERE id = $1 AND epoch = $2 RETURNING serial",
        )
        .bind(work.id.zone.to_string())
        .bind(work.id.epoch.0)
        .fetch_optional(&mut *transaction)
        .await?;
        if work.id.serial <= applied.ok_or(CommitError::ZoneLost)? {
            return Ok(());
        }
        write_accounts(&mut transaction, &work.accounts, now).await?;
        write_ledger(&mut transaction, work).await?;
        sqlx::query("UPDATE zones SET serial = $1, document = coalesce($2, document) WHERE id = $3")
            .bind(work.id.serial)
            .bind(&work.zone)
            .bind(work.id.zone.to_string())
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }
}

async fn write_accounts(
    transaction: &mut SqliteConnection,
    writes: &[AccountWrite],
    now: SystemTime,
) -> Result<(), CommitError> {
    let mut lost = Vec::new();
    for write in writes {
        let written = sqlx::query("UPDATE accounts SET document = $1 WHERE id = $2 AND epoch = $3")
            .bind(&write.document)
            .bind(write.account.0)
            .bind(write.epoch.0)
            .execute(&mut *transaction)
            .await?;
        if written.rows_affected() == 0 {
            lost.push(write.account);
            continue;
        }
        if let Some(scores) = write.scores {
            scores::record(transaction, write.account, scores, now).await?;
        }
        if let Some(reign) = &write.reign {
            sqlx::query(
                "INSERT INTO reigns VALUES ($1, $2) ON CONFLICT (account) DO UPDATE SET document = $2",
            )
            .bind(write.account.0)
            .bind(reign)
            .execute(&mut *transaction)
            .await?;
        }
        inbox::drop_read(transaction, write).await?;
    }
    if lost.is_empty() { Ok(()) } else { Err(CommitError::AccountsLost(lost)) }
}

async fn write_ledger(transaction: &mut SqliteConnection, work: &Transaction) -> sqlx::Result<()> {
    for entry in &work.ledger {
        sqlx::query(
            "INSERT INTO ledger (account, kind, detail, zone, epoch, serial) VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(entry.account.0)
        .bind(entry.kind)
        .bind(&entry.detail)
        .bind(work.id.zone.to_string())
        .bind(work.id.epoch.0)
        .bind(work.id.serial)
        .execute(&mut *transaction)
        .await?;
    }
    Ok(())
}
