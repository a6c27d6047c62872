//! Orders of Lux, and the grants that follow from what becomes of them.

use sqlx::{FromRow, Row, any::AnyRow};
use yvaldis_protocol::api::OrderState;
use yvaldis_realm::{AccountId, Grant};

use crate::{Store, Unavailable, inbox, store::narrow};

const STATES: [OrderState; 6] = {
    use OrderState::*;
    [Open, Processing, Expired, Failed, Held, Paid]
};

#[derive(Debug, Clone, Copy)]
pub struct NewOrder<'a> {
    pub account: AccountId,
    pub reference: &'a str,
    pub session: &'a str,
    pub url: &'a str,
    pub currency: &'a str,
    pub amount: u32,
    pub lux: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Order {
    pub id: i64,
    pub account: AccountId,
    /// Stripe's name for it.
    pub session: String,
    /// Where the player pays.
    pub url: String,
    pub currency: String,
    /// In the currency's smallest unit, as is `refunded`.
    pub amount: u32,
    pub refunded: u32,
    pub lux: u32,
    pub state: OrderState,
    pub created_at: i64,
}

impl Order {
    /// The Lux that is paid for and not refunded.
    pub fn credit(&self) -> i64 {
        let kept = if self.state == OrderState::Paid { self.amount - self.refunded } else { 0 };
        (u64::from(self.lux) * u64::from(kept) / u64::from(self.amount)).cast_signed()
    }
}

impl Store {
    pub async fn place_order(&self, new: NewOrder<'_>) -> Result<Order, Unavailable> {
        let mut transaction = self.write().await?;
        let order = sqlx::query_as(
            "INSERT INTO orders (account, reference, session, url, currency, amount, lux)
             VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *",
        )
        .bind(new.account.0)
        .bind(new.reference)
        .bind(new.session)
        .bind(new.url)
        .bind(new.currency)
        .bind(i64::from(new.amount))
        .bind(i64::from(new.lux))
        .fetch_one(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(order)
    }

    /// The newest first.
    pub async fn orders_of(&self, account: AccountId, most: u32) -> Result<Vec<Order>, Unavailable> {
        let query = sqlx::query_as("SELECT * FROM orders WHERE account = $1 ORDER BY id DESC LIMIT $2");
        Ok(query.bind(account.0).bind(i64::from(most)).fetch_all(self.read()).await?)
    }

    /// Those that may yet be paid.
    pub async fn pending_orders(&self) -> Result<Vec<Order>, Unavailable> {
        let query = sqlx::query_as("SELECT * FROM orders WHERE state IN ($1, $2) ORDER BY id");
        let query = query.bind(name(OrderState::Open)).bind(name(OrderState::Processing));
        Ok(query.fetch_all(self.read()).await?)
    }

    /// Lets `revise` set an order's state and refund, and in the same transaction grants or takes back the
    /// difference that this makes to its credit. Returns the order if there is one and it changed.
    pub async fn revise_order(
        &self,
        reference: &str,
        revise: impl FnOnce(&mut Order),
    ) -> Result<Option<Order>, Unavailable> {
        let mut transaction = self.write().await?;
        // An update that changes nothing, because in any database it also locks the row.
        let query = sqlx::query_as("UPDATE orders SET state = state WHERE reference = $1 RETURNING *");
        let before: Option<Order> = query.bind(reference).fetch_optional(&mut *transaction).await?;
        let Some(before) = before else { return Ok(None) };
        let mut order = before.clone();
        revise(&mut order);
        if order == before {
            return Ok(None);
        }
        let query = sqlx::query("UPDATE orders SET state = $1, refunded = $2 WHERE id = $3");
        query
            .bind(name(order.state))
            .bind(i64::from(order.refunded))
            .bind(order.id)
            .execute(&mut *transaction)
            .await?;
        let owed = order.credit() - before.credit();
        if owed != 0 {
            inbox::post(&mut transaction, order.account, Grant::Lux(owed)).await?;
        }
        transaction.commit().await?;
        Ok(Some(order))
    }
}

fn name(state: OrderState) -> &'static str {
    match state {
        OrderState::Open => "open",
        OrderState::Processing => "processing",
        OrderState::Expired => "expired",
        OrderState::Failed => "failed",
        OrderState::Held => "held",
        OrderState::Paid => "paid",
    }
}

impl FromRow<'_, AnyRow> for Order {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let stored: String = row.try_get("state")?;
        let state = STATES.into_iter().find(|&state| name(state) == stored);
        Ok(Self {
            id: row.try_get("id")?,
            account: AccountId(row.try_get("account")?),
            session: row.try_get("session")?,
            url: row.try_get("url")?,
            currency: row.try_get("currency")?,
            amount: narrow(row.try_get("amount")?)?,
            refunded: narrow(row.try_get("refunded")?)?,
            lux: narrow(row.try_get("lux")?)?,
            state: state.ok_or_else(|| sqlx::Error::Decode(format!("no order is `{stored}`").into()))?,
            created_at: row.try_get("created_at")?,
        })
    }
}
