//! Who a player is: their name, their password and the tokens that they are signed in with.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use yvaldis_protocol::api::Ban;
use yvaldis_realm::AccountId;

use crate::{Store, Unavailable, store::take_turn_at, unix_seconds};

/// The store never sees a token itself, so a copy of the database signs no one in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(pub [u8; 32]);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    /// A guest has none.
    pub password_hash: Option<String>,
    pub is_admin: bool,
    /// These two are Unix times.
    pub muted_until: i64,
    pub(crate) banned_until: i64,
    pub(crate) ban_reason: String,
}

#[derive(Debug, Clone, Copy)]
pub struct NewAccount<'a> {
    pub name: &'a str,
    /// The same for all names that read alike.
    pub skeleton: &'a str,
    pub document: &'a str,
    pub token: TokenHash,
}

type Row = (i64, String, Option<String>, i64, i64, i64, String);

/// A statement that gives a [`Row`] between its two parts.
macro_rules! rows {
    ($before:literal, $after:literal) => {
        concat!($before, " id, name, password_hash, is_admin, muted_until, banned_until, ban_reason ", $after)
    };
}

impl Account {
    pub fn ban(&self, now: SystemTime) -> Option<Ban> {
        let until = Some(self.banned_until).filter(|&until| until < i64::MAX);
        (self.banned_until > unix_seconds(now)).then(|| Ban { until, reason: self.ban_reason.clone() })
    }
}

impl From<Row> for Account {
    fn from((id, name, password_hash, is_admin, muted_until, banned_until, ban_reason): Row) -> Self {
        let (id, is_admin) = (AccountId(id), is_admin != 0);
        Self { id, name, password_hash, is_admin, muted_until, banned_until, ban_reason }
    }
}

impl Store {
    /// Creates a guest who is signed in. Returns `None` if the name is taken.
    pub async fn create_account(&self, new: NewAccount<'_>) -> Result<Option<Account>, Unavailable> {
        let mut transaction = self.write().await?;
        let row: Option<Row> = sqlx::query_as(rows!(
            "INSERT INTO accounts (name, skeleton, document) VALUES ($1, $2, $3)
             ON CONFLICT (skeleton) DO NOTHING RETURNING",
            ""
        ))
        .bind(new.name)
        .bind(new.skeleton)
        .bind(new.document)
        .fetch_optional(&mut *transaction)
        .await?;
        let Some(account) = row.map(Account::from) else { return Ok(None) };
        insert_token(&mut transaction, &account, new.token).await?;
        transaction.commit().await?;
        Ok(Some(account))
    }

    pub async fn account_named(&self, skeleton: &str) -> Result<Option<Account>, Unavailable> {
        // PostgreSQL would call this an error.
        if skeleton.contains('\0') {
            return Ok(None);
        }
        let query = sqlx::query_as::<_, Row>(rows!("SELECT", "FROM accounts WHERE skeleton = $1"));
        Ok(query.bind(skeleton).fetch_optional(self.read()).await?.map(Account::from))
    }

    pub async fn account_holding(&self, token: TokenHash) -> Result<Option<Account>, Unavailable> {
        let query = sqlx::query_as::<_, Row>(rows!(
            "SELECT",
            "FROM accounts JOIN tokens ON account = id WHERE hash = $1"
        ));
        Ok(query.bind(&token.0[..]).fetch_optional(self.read()).await?.map(Account::from))
    }

    /// The admins, and those who are muted or banned.
    pub async fn accounts_of_note(&self, now: SystemTime) -> Result<Vec<Account>, Unavailable> {
        let query = sqlx::query_as::<_, Row>(rows!(
            "SELECT",
            "FROM accounts WHERE is_admin <> 0 OR muted_until > $1 OR banned_until > $1 ORDER BY name"
        ));
        Ok(query
            .bind(unix_seconds(now))
            .fetch_all(self.read())
            .await?
            .into_iter()
            .map(Account::from)
            .collect())
    }

    /// Signs in. Returns `false`, and does nothing, if the password has changed since `account`
    /// was read.
    pub async fn add_token(&self, account: &Account, token: TokenHash) -> Result<bool, Unavailable> {
        let mut transaction = self.write().await?;
        take_turn_at(&mut transaction, account.id).await?;
        let added = insert_token(&mut transaction, account, token).await?;
        transaction.commit().await?;
        Ok(added)
    }

    pub async fn remove_token(&self, token: TokenHash) -> Result<(), Unavailable> {
        let mut transaction = self.write().await?;
        sqlx::query("DELETE FROM tokens WHERE hash = $1")
            .bind(&token.0[..])
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// Removes every token but `keep`, and returns those removed. Returns `None`, and does
    /// nothing, if the password has changed since `account` was read.
    pub async fn set_password(
        &self,
        account: &Account,
        password_hash: &str,
        keep: TokenHash,
    ) -> Result<Option<Vec<TokenHash>>, Unavailable> {
        let mut transaction = self.write().await?;
        let changed = sqlx::query(
            "UPDATE accounts SET password_hash = $1 WHERE id = $2 AND password_hash IS NOT DISTINCT FROM $3",
        )
        .bind(password_hash)
        .bind(account.id.0)
        .bind(&account.password_hash)
        .execute(&mut *transaction)
        .await?;
        if changed.rows_affected() == 0 {
            return Ok(None);
        }
        let removed: Vec<Vec<u8>> =
            sqlx::query_scalar("DELETE FROM tokens WHERE account = $1 AND hash <> $2 RETURNING hash")
                .bind(account.id.0)
                .bind(&keep.0[..])
                .fetch_all(&mut *transaction)
                .await?;
        transaction.commit().await?;
        Ok(Some(removed.into_iter().flat_map(TryInto::try_into).map(TokenHash).collect()))
    }
}

async fn insert_token(
    transaction: &mut AnyConnection,
    account: &Account,
    token: TokenHash,
) -> sqlx::Result<bool> {
    let inserted = sqlx::query(
        "INSERT INTO tokens (hash, account)
         SELECT $1, id FROM accounts WHERE id = $2 AND password_hash IS NOT DISTINCT FROM $3",
    )
    .bind(&token.0[..])
    .bind(account.id.0)
    .bind(&account.password_hash)
    .execute(transaction)
    .await?;
    Ok(inserted.rows_affected() > 0)
}
