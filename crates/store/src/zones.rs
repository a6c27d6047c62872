//! What a zone asks of the store: claims, and transactions fenced by their epochs.

use std::time::SystemTime;

use sqlx::{AnyConnection, AssertSqlSafe};
use yvaldis_realm::{AccountId, AccountWrite, Claim, Epoch, Failure, Transaction, TransactionId};

use crate::{Store, Unavailable, inbox, scores};

const DOCUMENTS_AT_ONCE: usize = 128;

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
        let claim = claim_zone(&mut transaction, zone).await?;
        transaction.commit().await?;
        Ok(claim)
    }

    /// Becomes the account's owner. An account that is missing is an error, never an empty one.
    pub async fn claim_account(&self, account: AccountId) -> Result<Claim, Unavailable> {
        let mut transaction = self.write().await?;
        let claim = claim_account(&mut transaction, account).await?;
        transaction.commit().await?;
        Ok(claim)
    }

    /// Writes all of it or none. Sent again, it succeeds and writes nothing. Its scores count as of `now`.
    pub async fn commit(&self, work: &Transaction, now: SystemTime) -> Result<(), CommitError> {
        let mut transaction = self.write().await?;
        write(&mut transaction, &work.id.zone.to_string(), work, now).await?;
        Ok(transaction.commit().await?)
    }
}

pub(crate) async fn claim_zone(transaction: &mut AnyConnection, zone: &str) -> sqlx::Result<ZoneClaim> {
    let query = sqlx::query_as(
        "INSERT INTO zones (id, epoch, serial) VALUES ($1, 1, 0)
         ON CONFLICT (id) DO UPDATE SET epoch = zones.epoch + 1, serial = 0 RETURNING epoch, document",
    );
    let (epoch, document) = query.bind(zone).fetch_one(transaction).await?;
    Ok(ZoneClaim { epoch: Epoch(epoch), document })
}

pub(crate) async fn claim_account(
    transaction: &mut AnyConnection,
    account: AccountId,
) -> sqlx::Result<Claim> {
    let query =
        sqlx::query_as("UPDATE accounts SET epoch = epoch + 1 WHERE id = $1 RETURNING epoch, name, document");
    let (epoch, name, document) = query.bind(account.0).fetch_one(&mut *transaction).await?;
    let query = sqlx::query_scalar("SELECT document FROM reigns WHERE account = $1");
    let reign = query.bind(account.0).fetch_optional(transaction).await?;
    Ok(Claim { epoch: Epoch(epoch), name, document, reign })
}

pub(crate) async fn write(
    transaction: &mut AnyConnection,
    zone: &str,
    work: &Transaction,
    now: SystemTime,
) -> Result<(), CommitError> {
    let TransactionId { epoch, serial, .. } = work.id;
    let advanced = sqlx::query(
        "UPDATE zones SET serial = $3, document = coalesce($4, document)
         WHERE id = $1 AND epoch = $2 AND serial < $3",
    );
    let advanced = advanced.bind(zone).bind(epoch.0).bind(serial).bind(&work.zone);
    if advanced.execute(&mut *transaction).await?.rows_affected() == 0 {
        let owned = sqlx::query("SELECT 1 FROM zones WHERE id = $1 AND epoch = $2").bind(zone).bind(epoch.0);
        return owned.fetch_optional(transaction).await?.map(drop).ok_or(CommitError::ZoneLost);
    }
    write_documents(transaction, &work.accounts).await?;
    write_annexes(transaction, &work.accounts, now).await?;
    Ok(write_ledger(transaction, zone, work).await?)
}

/// Many to a statement, since passing one to the database costs more than running it.
async fn write_documents(
    transaction: &mut AnyConnection,
    writes: &[AccountWrite],
) -> Result<(), CommitError> {
    let mut written = 0;
    for writes in writes.chunks(DOCUMENTS_AT_ONCE) {
        let rows =
            (0..writes.len()).map(|row| format!("(${}, ${}, ${})", 3 * row + 1, 3 * row + 2, 3 * row + 3));
        let sql = format!(
            "WITH saved (account, owner, document) AS (VALUES {})
             UPDATE accounts SET document = saved.document FROM saved WHERE id = account AND epoch = owner",
            rows.collect::<Vec<_>>().join(", ")
        );
        let query = writes.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, write| {
            query.bind(write.account.0).bind(write.epoch.0).bind(&write.document)
        });
        written += query.persistent(false).execute(&mut *transaction).await?.rows_affected();
    }
    if written == writes.len() as u64 {
        return Ok(());
    }
    let mut lost = Vec::new();
    for write in writes {
        let owned = sqlx::query("SELECT 1 FROM accounts WHERE id = $1 AND epoch = $2");
        let owned = owned.bind(write.account.0).bind(write.epoch.0).fetch_optional(&mut *transaction).await?;
        lost.extend(owned.is_none().then_some(write.account));
    }
    Err(CommitError::AccountsLost(lost))
}

/// What only some writes bring.
async fn write_annexes(
    transaction: &mut AnyConnection,
    writes: &[AccountWrite],
    now: SystemTime,
) -> sqlx::Result<()> {
    for write in writes {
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
    Ok(())
}

async fn write_ledger(transaction: &mut AnyConnection, zone: &str, work: &Transaction) -> sqlx::Result<()> {
    for entry in &work.ledger {
        sqlx::query(
            "INSERT INTO ledger (account, kind, detail, zone, epoch, serial) VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(entry.account.0)
        .bind(entry.kind)
        .bind(&entry.detail)
        .bind(zone)
        .bind(work.id.epoch.0)
        .bind(work.id.serial)
        .execute(&mut *transaction)
        .await?;
    }
    Ok(())
}
