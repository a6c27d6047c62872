//! What the host and the admins do. Each act is logged in the transaction that does it, and a running
//! server learns of it from that log.

use std::time::SystemTime;

use serde::Serialize;
use serde_json::{Value, json};
use sqlx::AnyConnection;
use yvaldis_protocol::Farewell;
use yvaldis_realm::{AccountId, Grant};

use crate::{Store, Unavailable, inbox, store::take_turn, unix_seconds};

const MINUTE: i64 = 60;
const DAY: i64 = 86_400;

/// Who acts, and when.
#[derive(Debug, Clone, Copy)]
pub struct By<'a> {
    /// An admin's name. The host, on the command line, has none.
    pub author: Option<&'a str>,
    pub now: SystemTime,
}

/// What is done to one account.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Measure {
    Kick,
    Mute {
        minutes: u32,
    },
    Unmute,
    /// Without `days`, for ever.
    Ban {
        days: Option<u32>,
        reason: String,
    },
    Unban,
    /// It signs out every device.
    Password {
        hash: String,
    },
    Grant(Grant),
    Promote,
    Demote,
    /// It changes nothing, and is only logged.
    Export,
    Delete,
}

/// An entry of the log.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Deed {
    pub id: i64,
    pub at: i64,
    pub author: Option<String>,
    pub act: String,
    pub subject: Option<String>,
    pub detail: Value,
    #[serde(skip)]
    account: Option<AccountId>,
}

/// What an act asks of a running server.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ripple {
    Expel(AccountId, Farewell),
    Muffle(AccountId),
    Announce(String),
}

impl Measure {
    /// Its name and its detail in the log.
    fn entry(&self, account: AccountId) -> (&'static str, Value) {
        match self {
            Self::Kick => ("kick", json!({})),
            Self::Mute { minutes } => ("mute", json!({ "minutes": minutes })),
            Self::Unmute => ("unmute", json!({})),
            Self::Ban { days, reason } => ("ban", json!({ "days": days, "reason": reason })),
            Self::Unban => ("unban", json!({})),
            Self::Password { .. } => ("password", json!({})),
            Self::Grant(Grant::Lux(lux)) => ("lux", json!({ "lux": lux })),
            Self::Grant(Grant::PremiumDays(days)) => ("premium", json!({ "days": days })),
            Self::Promote => ("promote", json!({})),
            Self::Demote => ("demote", json!({})),
            Self::Export => ("export", json!({})),
            Self::Delete => ("delete", json!({ "account": account.0 })),
        }
    }

    async fn apply(&self, transaction: &mut AnyConnection, to: AccountId, now: i64) -> sqlx::Result<()> {
        let change = |sql| sqlx::query(sql).bind(to.0);
        let mute = |until: i64| change("UPDATE accounts SET muted_until = $2 WHERE id = $1").bind(until);
        let rank = |is_admin: i64| change("UPDATE accounts SET is_admin = $2 WHERE id = $1").bind(is_admin);
        let ban = |until: i64| {
            change("UPDATE accounts SET banned_until = $2, ban_reason = $3 WHERE id = $1").bind(until)
        };
        let query = match self {
            Self::Kick | Self::Export => return Ok(()),
            Self::Grant(grant) => return inbox::post(transaction, to, *grant).await,
            Self::Mute { minutes } => mute(now + i64::from(*minutes) * MINUTE),
            Self::Unmute => mute(0),
            Self::Ban { days, reason } => {
                ban(days.map_or(i64::MAX, |days| now + i64::from(days) * DAY)).bind(reason)
            }
            Self::Unban => ban(0).bind(""),
            Self::Promote => rank(1),
            Self::Demote => rank(0),
            Self::Password { hash } => {
                let reset = change("UPDATE accounts SET password_hash = $2 WHERE id = $1").bind(hash);
                reset.execute(&mut *transaction).await?;
                change("DELETE FROM tokens WHERE account = $1")
            }
            Self::Delete => change("DELETE FROM accounts WHERE id = $1"),
        };
        query.execute(transaction).await.map(drop)
    }
}

impl Deed {
    pub fn ripple(&self) -> Option<Ripple> {
        Some(match self.act.as_str() {
            "kick" => Ripple::Expel(self.account?, Farewell::Kicked),
            "ban" => Ripple::Expel(self.account?, Farewell::Banned),
            "password" => Ripple::Expel(self.account?, Farewell::SignedOut),
            "delete" => Ripple::Expel(AccountId(self.detail["account"].as_i64()?), Farewell::SignedOut),
            "mute" | "unmute" => Ripple::Muffle(self.account?),
            "announce" => Ripple::Announce(self.detail["text"].as_str()?.into()),
            _ => return None,
        })
    }
}

impl Store {
    pub async fn enact(&self, by: By<'_>, to: AccountId, measure: &Measure) -> Result<(), Unavailable> {
        let mut transaction = self.write().await?;
        log(&mut transaction, by, Some(to), measure.entry(to)).await?;
        measure.apply(&mut transaction, to, unix_seconds(by.now)).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn announce(&self, by: By<'_>, text: &str) -> Result<(), Unavailable> {
        let mut transaction = self.write().await?;
        log(&mut transaction, by, None, ("announce", json!({ "text": text }))).await?;
        Ok(transaction.commit().await?)
    }

    /// The latest `most` of those that came after the entry `after`, the oldest first.
    pub async fn deeds(&self, after: i64, most: u32) -> Result<Vec<Deed>, Unavailable> {
        type Row = (i64, i64, Option<String>, String, Option<String>, String, Option<i64>);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT id, created_at, author, act, subject, detail, account FROM admin_log
             WHERE id > $1 ORDER BY id DESC LIMIT $2",
        )
        .bind(after)
        .bind(i64::from(most))
        .fetch_all(self.read())
        .await?;
        let deed = |(id, at, author, act, subject, detail, account): Row| {
            let (detail, account) = (serde_json::from_str(&detail)?, account.map(AccountId));
            Ok(Deed { id, at, author, act, subject, detail, account })
        };
        rows.into_iter().rev().map(deed).collect()
    }
}

pub(crate) async fn log(
    transaction: &mut AnyConnection,
    by: By<'_>,
    account: Option<AccountId>,
    (act, detail): (&str, Value),
) -> sqlx::Result<()> {
    // Servers read on from the last id that they saw, so entries must commit in the order of their ids.
    take_turn(transaction).await?;
    sqlx::query(
        "INSERT INTO admin_log (act, account, detail, author, created_at, subject)
         VALUES ($1, $2, $3, $4, $5, (SELECT name FROM accounts WHERE id = $2))",
    )
    .bind(act)
    .bind(account.map(|account| account.0))
    .bind(detail.to_string())
    .bind(by.author)
    .bind(unix_seconds(by.now))
    .execute(transaction)
    .await
    .map(drop)
}
