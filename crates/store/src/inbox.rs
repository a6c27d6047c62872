//! Grants that wait for an account's owner to apply them.

use std::collections::BTreeMap;

use sqlx::AnyConnection;
use yvaldis_realm::{AccountId, AccountWrite, Grant, GrantId};

use crate::{Store, Unavailable, store::take_turn_at};

const LUX: &str = "lux";
const PREMIUM_DAYS: &str = "premium_days";

/// Each account's grants, the oldest first.
pub type Inboxes = BTreeMap<AccountId, Vec<(GrantId, Grant)>>;

impl Store {
    pub async fn inboxes(&self) -> Result<Inboxes, Unavailable> {
        let query = sqlx::query_as("SELECT id, account, kind, amount FROM inbox ORDER BY id");
        let rows: Vec<(i64, i64, String, i64)> = query.fetch_all(self.read()).await?;
        let mut inboxes = Inboxes::new();
        for (id, account, kind, amount) in rows {
            // Skipping one would lose it, once a later one had been read.
            let grant = match (kind.as_str(), u32::try_from(amount)) {
                (LUX, _) => Grant::Lux(amount),
                (PREMIUM_DAYS, Ok(days)) => Grant::PremiumDays(days),
                _ => {
                    return Err(
                        sqlx::Error::Decode(format!("row {id} of the inbox is no grant").into()).into()
                    );
                }
            };
            inboxes.entry(AccountId(account)).or_default().push((GrantId(id), grant));
        }
        Ok(inboxes)
    }
}

pub(crate) async fn post(transaction: &mut AnyConnection, to: AccountId, grant: Grant) -> sqlx::Result<()> {
    let (kind, amount) = match grant {
        Grant::Lux(lux) => (LUX, lux),
        Grant::PremiumDays(days) => (PREMIUM_DAYS, days.into()),
    };
    // An account reads on from the last id that it saw, so its grants must commit in the order of their ids.
    take_turn_at(transaction, to).await?;
    let query = sqlx::query("INSERT INTO inbox (account, kind, amount) VALUES ($1, $2, $3)");
    query.bind(to.0).bind(kind).bind(amount).execute(transaction).await.map(drop)
}

pub(crate) async fn drop_read(transaction: &mut AnyConnection, write: &AccountWrite) -> sqlx::Result<()> {
    if write.read_through == GrantId::default() {
        return Ok(());
    }
    let query = sqlx::query("DELETE FROM inbox WHERE account = $1 AND id <= $2");
    query.bind(write.account.0).bind(write.read_through.0).execute(transaction).await.map(drop)
}
