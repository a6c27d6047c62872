//! A stand-in for Stripe on loopback, which answers as its API reference says that Stripe does.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
    time::SystemTime,
};

use axum::{
    Json, Router,
    extract::{Path, RawQuery, Request, State},
    http::{Method, StatusCode},
    middleware::{Next, from_fn},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::Sha256;
use tokio::{net::TcpListener, sync::Notify};
use yvaldis_server::{Merchant, Prices, Url};

use crate::game::Game;

pub const KEY: &str = "sk_test_mock";
pub const WEBHOOK_SECRET: &str = "whsec_mock";

/// A session, and the form that it was made from.
#[derive(Clone)]
pub struct Checkout {
    pub form: BTreeMap<String, String>,
    pub session: Value,
    pub intent_status: &'static str,
    pub refunded: u32,
}

type Books = Arc<Mutex<Vec<Checkout>>>;

pub struct Stripe {
    url: Url,
    books: Books,
    /// Of each request, whether or not it is authorised.
    pub asked: Arc<Notify>,
}

impl Stripe {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap()).parse().unwrap();
        let (books, asked) = (Books::default(), Arc::new(Notify::new()));
        let bell = asked.clone();
        let routes = Router::new()
            .route("/v1/checkout/sessions", post(create))
            .route("/v1/checkout/sessions/{id}", get(retrieve))
            .route("/v1/refunds", get(refunds))
            .layer(from_fn(move |request, next| {
                bell.notify_one();
                authorise(request, next)
            }))
            .with_state(books.clone());
        tokio::spawn(axum::serve(listener, routes).into_future());
        Self { url, books, asked }
    }

    pub fn merchant(&self, prices: Prices) -> Merchant {
        Merchant {
            key: KEY.parse().unwrap(),
            webhook_secret: WEBHOOK_SECRET.parse().unwrap(),
            api: self.url.clone(),
            public_url: "https://game.test/play/".parse().unwrap(),
            tariff: prices.tariff().unwrap(),
        }
    }

    /// In the order in which they were made.
    pub fn checkouts(&self) -> MutexGuard<'_, Vec<Checkout>> {
        self.books.lock().unwrap()
    }
}

impl Checkout {
    /// Each of these changes the session, and returns the event that tells of it.
    pub fn pay(&mut self) -> Value {
        self.reach("complete", "paid", "succeeded", "checkout.session.completed")
    }

    pub fn promise(&mut self) -> Value {
        self.reach("complete", "unpaid", "requires_action", "checkout.session.completed")
    }

    pub fn pay_late(&mut self) -> Value {
        self.reach("complete", "paid", "succeeded", "checkout.session.async_payment_succeeded")
    }

    pub fn fail(&mut self) -> Value {
        self.reach("complete", "unpaid", "requires_payment_method", "checkout.session.async_payment_failed")
    }

    pub fn expire(&mut self) -> Value {
        self.reach("expired", "unpaid", "canceled", "checkout.session.expired")
    }

    pub fn refund(&mut self, amount: u32) -> Value {
        self.refunded += amount;
        json!({ "type": "charge.refunded", "data": { "object": self.charge() } })
    }

    fn reach(&mut self, status: &str, payment: &str, intent: &'static str, event: &str) -> Value {
        self.session["status"] = status.into();
        self.session["payment_status"] = payment.into();
        self.session["payment_intent"] = "pi_1".into();
        self.session["url"] = Value::Null;
        self.intent_status = intent;
        json!({ "type": event, "data": { "object": self.session } })
    }

    fn charge(&self) -> Value {
        json!({ "amount_refunded": self.refunded, "metadata": metadata(&self.form, "payment_intent_data[metadata]") })
    }
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}

pub async fn deliver(game: &Game, event: &Value) -> StatusCode {
    deliver_signed(game, event, WEBHOOK_SECRET, now()).await
}

pub async fn deliver_signed(game: &Game, event: &Value, secret: &str, time: u64) -> StatusCode {
    let body = format!("{event:#}");
    let mac =
        Hmac::<Sha256>::new_from_slice(secret.as_bytes()).unwrap().chain_update(format!("{time}.{body}"));
    let mut client = game.visitor();
    client
        .headers
        .push(("stripe-signature", format!("t={time},v1={}", hex::encode(mac.finalize().into_bytes()))));
    client.fetch(Method::POST, "api/stripe", Some(("application/json", body.into()))).await.unwrap().status()
}

async fn authorise(request: Request, next: Next) -> Response {
    let given = request.headers()["authorization"].to_str().unwrap();
    if given == format!("Bearer {KEY}") {
        return next.run(request).await;
    }
    let error = json!({ "error": { "message": format!("Invalid API Key provided: {given}") } });
    (StatusCode::UNAUTHORIZED, Json(error)).into_response()
}

async fn create(State(books): State<Books>, body: String) -> Json<Value> {
    let form = pairs(Some(body));
    let mut books = books.lock().unwrap();
    let id = format!("cs_test_{}", books.len());
    let session = json!({
        "id": id,
        "url": format!("https://checkout.test/{id}"),
        "status": "open",
        "payment_status": "unpaid",
        "payment_intent": null,
        "amount_total": form["line_items[0][price_data][unit_amount]"].parse::<u32>().unwrap(),
        "currency": form["line_items[0][price_data][currency]"],
        "metadata": metadata(&form, "metadata"),
    });
    books.push(Checkout { form, session: session.clone(), intent_status: "", refunded: 0 });
    Json(session)
}

async fn retrieve(
    State(books): State<Books>,
    Path(id): Path<String>,
    RawQuery(query): RawQuery,
) -> Json<Value> {
    let books = books.lock().unwrap();
    let checkout = books.iter().find(|checkout| checkout.session["id"] == id).unwrap();
    let mut session = checkout.session.clone();
    if expands(query, "payment_intent") && session["payment_intent"].is_string() {
        session["payment_intent"] = json!({ "status": checkout.intent_status });
    }
    Json(session)
}

async fn refunds(State(books): State<Books>, RawQuery(query): RawQuery) -> Json<Value> {
    let (books, is_expanded) = (books.lock().unwrap(), expands(query, "data.charge"));
    let refund = |checkout: &Checkout| json!({ "charge": if is_expanded { checkout.charge() } else { "ch_1".into() } });
    Json(
        json!({ "data": books.iter().filter(|checkout| checkout.refunded > 0).map(refund).collect::<Value>() }),
    )
}

fn expands(query: Option<String>, field: &str) -> bool {
    pairs(query).get("expand[]").is_some_and(|expanded| expanded == field)
}

fn metadata(form: &BTreeMap<String, String>, under: &str) -> Value {
    form.iter()
        .filter_map(|(key, value)| Some((key.strip_prefix(under)?.trim_matches(['[', ']']), &**value)))
        .collect()
}

fn pairs(encoded: Option<String>) -> BTreeMap<String, String> {
    Url::parse(&format!("form:?{}", encoded.unwrap_or_default()))
        .unwrap()
        .query_pairs()
        .into_owned()
        .collect()
}
