//! All that is kept of one account, as JSON. Its password's hash and its tokens are left out.

use serde_json::{Value, json};
use sqlx::{AnyConnection, FromRow, any::AnyRow};
use yvaldis_realm::AccountId;

use crate::{Store, Unavailable};

impl Store {
    pub async fn export(&self, account: AccountId) -> Result<Value, Unavailable> {
        // One transaction, so that the ledger ends where the document stands.
        let mut transaction = self.snapshot().await?;
        let mut rows = Rows(&mut transaction, account);
        let query = sqlx::query_as(
            "SELECT name, created_at, accounts.document, reigns.document FROM accounts
             LEFT JOIN reigns ON account = id WHERE id = $1",
        );
        let (name, created_at, document, reign): (String, i64, String, Option<String>) =
            query.bind(account.0).fetch_one(&mut *rows.0).await?;
        let ledger = rows.each(
            "SELECT created_at, kind, detail FROM ledger WHERE account = $1 ORDER BY id",
            |(at, kind, detail): (i64, String, String)| json!({ "at": at, "kind": kind, "detail": inline(detail) }),
        );
        let ledger = ledger.await?;
        let orders = rows.each(
            "SELECT created_at, state, lux, currency, amount, refunded FROM orders WHERE account = $1 ORDER BY id",
            |(at, state, lux, currency, amount, refunded): (i64, String, i64, String, i64, i64)| {
                json!({ "at": at, "state": state, "lux": lux, "currency": currency, "amount": amount, "refunded": refunded })
            },
        );
        let orders = orders.await?;
        let scores = rows.each(
            "SELECT span, board, score FROM scores WHERE account = $1 ORDER BY span, board",
            |(span, board, score): (String, String, i64)| json!({ "span": span, "board": board, "score": score }),
        );
        let scores = scores.await?;
        let acts = rows.each(
            "SELECT created_at, act, detail FROM admin_log WHERE account = $1 AND act <> 'resolve' ORDER BY id",
            |(at, act, detail): (i64, String, String)| json!({ "at": at, "act": act, "detail": inline(detail) }),
        );
        let acts = acts.await?;
        transaction.commit().await?;
        Ok(json!({
            "name": name, "created_at": created_at, "document": inline(document), "reign": reign.map(inline),
            "ledger": ledger, "orders": orders, "scores": scores, "acts": acts,
            "blocks": self.names_blocked_by(account).await?,
        }))
    }
}

struct Rows<'a>(&'a mut AnyConnection, AccountId);

impl Rows<'_> {
    async fn each<R: for<'r> FromRow<'r, AnyRow> + Send + Unpin>(
        &mut self,
        sql: &'static str,
        show: impl Fn(R) -> Value,
    ) -> sqlx::Result<Value> {
        Ok(sqlx::query_as(sql).bind(self.1.0).fetch_all(&mut *self.0).await?.into_iter().map(show).collect())
    }
}

/// A damaged document is given as the text that it is.
fn inline(document: String) -> Value {
    serde_json::from_str(&document).unwrap_or(Value::String(document))
}
