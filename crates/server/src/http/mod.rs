//! Every route, and the headers that all answers carry.

mod api;
mod asset;
mod caller;
mod cookie;
mod library;
mod neighbours;
mod orders;
mod pages;
mod site;
mod socket;

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderName, HeaderValue, StatusCode, Uri, header},
    middleware::{Next, from_fn},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use tokio::time::timeout;
use yvaldis_store::Store;

use self::caller::Caller;
pub use self::{
    cookie::CookieJar,
    library::Library,
    pages::{BadLink, Hosting, Link, Links, Pages},
    site::Site,
};
use crate::{
    accounts::Accounts,
    moderation::Moderation,
    payments::Payments,
    realm::{Gate, Health, Status},
};

const BODY_BYTES: usize = 4_096;
/// For a body to arrive, and its answer to be ready.
const PATIENCE: Duration = Duration::from_secs(60);
const DEFAULT_HEADERS: [(HeaderName, &str); 6] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    // Not `no-referrer`, under which a page's own requests may carry the origin `null`.
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// What the routes share.
pub struct App {
    pub library: Arc<Library>,
    pub site: Site,
    pub pages: Pages,
    pub accounts: Accounts,
    pub payments: Option<Arc<Payments>>,
    pub premium_for_all: bool,
    pub cookies: CookieJar,
    pub gate: Gate,
    pub store: Store,
    pub moderation: Arc<Moderation>,
    pub sandbox: bool,
    pub trusted_proxies: Vec<IpAddr>,
}

type Shared = State<Arc<App>>;

pub fn routes(app: App) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/readyz", get(async |State(app): Shared| report(app.gate.pulse.readiness())))
        .route("/api/session", get(api::session))
        .route("/api/sign-up", post(api::sign_up))
        .route("/api/sign-in", post(api::sign_in))
        .route("/api/password", post(api::set_password))
        .route("/api/sign-out", post(api::sign_out))
        .route("/api/blocks", get(neighbours::blocks).post(neighbours::block))
        .route("/api/reports", post(neighbours::report))
        .route("/api/orders", get(orders::list).post(orders::place))
        .route("/api/stripe", post(orders::webhook).layer(DefaultBodyLimit::max(orders::WEBHOOK_BYTES)))
        .route("/leaderboards", get(pages::leaderboards))
        .route("/faq", get(pages::faq))
        .route("/payment", get(pages::payment))
        .route("/admin", get(pages::admin::show).post(pages::admin::act))
        // From there, their relative links would lead nowhere.
        .route("/leaderboards/", get(Redirect::permanent("../leaderboards")))
        .route("/faq/", get(Redirect::permanent("../faq")))
        .route("/admin/", get(Redirect::permanent("../admin")))
        .route("/ws", get(socket::open))
        .fallback(get(site::serve))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(from_fn(finish))
        .with_state(Arc::new(app))
}

async fn health(State(app): Shared, uri: Uri) -> impl IntoResponse {
    let seconds = pages::parameter(&uri, "seconds").and_then(|seconds| seconds.parse().ok());
    report(app.gate.pulse.health(seconds.unwrap_or(usize::MAX)))
}

fn report(health: Health) -> impl IntoResponse {
    (if health.status == Status::Ok { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, Json(health))
}

async fn finish(request: Request, next: Next) -> Response {
    let answered = timeout(PATIENCE, next.run(request)).await;
    let mut response = answered.unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response());
    for (name, value) in DEFAULT_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
