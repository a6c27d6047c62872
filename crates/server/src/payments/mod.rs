//! Selling Lux through Stripe Checkout: placing orders, and settling them on Stripe's word alone.

mod news;
mod secret;
mod signature;
mod stripe;
mod tariff;

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, SystemTime},
};

use axum::http::StatusCode;
pub use reqwest::Url;
use yvaldis_protocol::api::{self, OrderState, Tariff};
use yvaldis_store::{Account, NewOrder, Order, Store, Unavailable};

use self::{
    news::News,
    stripe::{Purchase, Stripe},
};
pub use self::{
    secret::Secret,
    stripe::{STRIPE_API, StripeError, is_private},
    tariff::Prices,
};
use crate::accounts::{Refusal, Throttle, household};

/// Where Stripe sends the player afterwards, from the server's link.
const RETURN_PAGE: &str = "payment";
const ORDERS_LISTED: u32 = 20;
const CATCH_UP_EVERY: Duration = Duration::from_secs(300);

/// What the host sets to turn payments on.
#[derive(Debug, Clone)]
pub struct Merchant {
    pub key: Secret,
    pub webhook_secret: Secret,
    pub api: Url,
    /// The game's link, as players have it. It ends in a slash.
    pub public_url: Url,
    pub tariff: Tariff,
}

pub struct Payments {
    store: Store,
    stripe: Stripe,
    webhook_secret: Secret,
    return_to: Url,
    tariff: Tariff,
    orders_of: Throttle<i64>,
    orders_from: Throttle<IpAddr>,
    forgeries_from: Throttle<IpAddr>,
}

impl Payments {
    pub fn new(store: Store, merchant: Merchant) -> Result<Self, StripeError> {
        Ok(Self {
            store,
            stripe: Stripe::new(merchant.api, merchant.key)?,
            webhook_secret: merchant.webhook_secret,
            return_to: merchant.public_url.join(RETURN_PAGE).expect("an http link has a path"),
            tariff: merchant.tariff,
            orders_of: Throttle::new(5, Duration::from_secs(60)),
            orders_from: Throttle::new(30, Duration::from_secs(30)),
            forgeries_from: Throttle::new(10, Duration::from_secs(60)),
        })
    }

    pub fn tariff(&self) -> &Tariff {
        &self.tariff
    }

    pub async fn orders(&self, account: &Account) -> Result<Vec<api::Order>, Refusal> {
        Ok(self.store.orders_of(account.id, ORDERS_LISTED).await?.into_iter().map(shown).collect())
    }

    /// Orders all the whole Lux that `amount` buys, and charges for no more than that.
    pub async fn order(&self, from: IpAddr, account: &Account, amount: u32) -> Result<api::Order, Refusal> {
        let Tariff { currency, lux_price, least, most, .. } = &self.tariff;
        if !(*least..=*most).contains(&amount) {
            return Err(Refusal::Amount { least_lux: least / lux_price, most_lux: most / lux_price });
        }
        self.orders_of.take(&account.id.0)?;
        self.orders_from.take(&household(from))?;
        let lux = amount / lux_price;
        let (amount, reference) = (lux * lux_price, &draw_reference());
        let title = &format!("{lux} Lux · {}", account.name);
        let purchase = Purchase { reference, title, currency, amount, return_to: &self.return_to };
        let (session, page) = self.stripe.open_session(purchase).await.map_err(|error| {
            tracing::error!(account = account.id.0, "an order could not be placed: {error}");
            Refusal::CheckoutUnavailable
        })?;
        // No one can pay before this is stored, because no one else knows the page.
        let (account, session, url) = (account.id, &session, page.as_str());
        let new = NewOrder { account, reference, session, url, currency, amount, lux };
        Ok(shown(self.store.place_order(new).await?))
    }

    /// Takes a webhook. Succeeds only once it is stored, since Stripe tries again until then.
    pub async fn hear(&self, from: IpAddr, signature: &str, body: &[u8]) -> Result<(), Refusal> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        if let Err(untrusted) = signature::verify(&self.webhook_secret, signature, body, now) {
            // Only failures count, so a stranger behind the same proxy cannot shut Stripe out.
            self.forgeries_from.take(&household(from))?;
            tracing::warn!(%from, "a webhook was refused: {untrusted}");
            return Err(Refusal::Unreadable(StatusCode::BAD_REQUEST));
        }
        let news = News::of_event(body).map_err(|error| {
            tracing::error!("a webhook from Stripe cannot be read: {error}");
            Refusal::Unreadable(StatusCode::BAD_REQUEST)
        })?;
        if let Some(news) = news {
            self.settle(&news).await?;
        }
        Ok(())
    }

    /// Asks Stripe what happened, now and then for ever: it gives up on a webhook after about three days.
    pub async fn keep_up(self: Arc<Self>) {
        loop {
            if let Err(error) = self.catch_up().await {
                tracing::error!("the database failed: {error}");
            }
            tokio::time::sleep(CATCH_UP_EVERY).await;
        }
    }

    async fn catch_up(&self) -> Result<(), Unavailable> {
        // Listed before Stripe is waited for. An order that is placed meanwhile has had no webhook to miss.
        let pending = self.store.pending_orders().await?;
        // Refunds first, so that Lux which has been paid back is never there to be spent.
        let charges = self.stripe.refunded_charges().await;
        let charges = charges.inspect_err(|error| tracing::warn!("refunds could not be checked: {error}"));
        for charge in charges.unwrap_or_default() {
            self.settle(&News::Refund(charge)).await?;
        }
        for order in pending {
            match self.stripe.session(&order.session).await {
                Ok(session) => self.settle(&News::Session(session)).await?,
                Err(error) => {
                    tracing::warn!(order = order.id, "an order could not be checked: {error}");
                    if matches!(error, StripeError::Unreachable(_)) {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    async fn settle(&self, news: &News) -> Result<(), Unavailable> {
        let Some(reference) = news.reference() else { return Ok(()) };
        let Some(order) = self.store.revise_order(reference, |order| news.apply(order)).await? else {
            return Ok(());
        };
        let (account, session, lux) = (order.account.0, &order.session, order.credit());
        if order.state == OrderState::Held {
            tracing::error!(
                order = order.id,
                account,
                session,
                "a payment is not what was ordered, and gave no Lux"
            );
        } else {
            tracing::info!(order = order.id, account, state = ?order.state, lux, "an order changed");
        }
        Ok(())
    }
}

/// Random, so that servers which share an account at Stripe never take one another's orders.
fn draw_reference() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    hex::encode(bytes)
}

fn shown(order: Order) -> api::Order {
    api::Order {
        id: order.id,
        state: order.state,
        lux: order.lux,
        decimals: tariff::decimals(&order.currency),
        currency: order.currency,
        amount: order.amount,
        refunded: order.refunded,
        created_at: order.created_at,
        url: (order.state == OrderState::Open).then_some(order.url),
    }
}
