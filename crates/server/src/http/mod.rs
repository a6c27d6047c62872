//! Every route, and the headers that all answers carry.

mod api;
mod asset;
mod caller;
mod cookie;
mod library;
mod orders;
mod pages;
mod site;

use std::{net::IpAddr, sync::Arc};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State, WebSocketUpgrade},
    http::{HeaderName, HeaderValue, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use tokio::sync::watch;
use yvaldis_protocol::Farewell;

use self::caller::Caller;
pub use self::{
    cookie::CookieJar,
    library::Library,
    pages::{BadLink, Hosting, Link, Links, Pages},
    site::Site,
};
use crate::{
    accounts::{Accounts, SignedIn},
    payments::Payments,
    realm::{Gate, Status},
    socket::{self, Socket},
};

const BODY_BYTES: usize = 4_096;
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
    pub sockets: watch::Sender<()>,
    pub sandbox: bool,
    pub trusted_proxies: Vec<IpAddr>,
}

type Shared = State<Arc<App>>;

pub fn routes(app: App) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/api/session", get(api::session))
        .route("/api/sign-up", post(api::sign_up))
        .route("/api/sign-in", post(api::sign_in))
        .route("/api/password", post(api::set_password))
        .route("/api/sign-out", post(api::sign_out))
        .route("/api/orders", get(orders::list).post(orders::place))
        .route("/api/stripe", post(orders::webhook).layer(DefaultBodyLimit::max(orders::WEBHOOK_BYTES)))
        .route("/leaderboards", get(pages::leaderboards))
        .route("/faq", get(pages::faq))
        .route("/payment", get(pages::payment))
        // From there, their relative links would lead nowhere.
        .route("/leaderboards/", get(Redirect::permanent("../leaderboards")))
        .route("/faq/", get(Redirect::permanent("../faq")))
        .route("/ws", get(play))
        .fallback(get(site::serve))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(map_response(add_default_headers))
        .with_state(Arc::new(app))
}

async fn health(State(app): Shared) -> impl IntoResponse {
    let health = app.gate.health();
    (if health.status == Status::Ok { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, Json(health))
}

/// A page cannot see why a handshake failed, so even a stranger gets a socket, and then a farewell.
async fn play(State(app): Shared, caller: Caller, upgrade: WebSocketUpgrade) -> Response {
    socket::configure(upgrade).on_upgrade(move |socket| async move {
        let _counted = app.sockets.subscribe();
        let socket = Socket::new(socket);
        match app.accounts.recognise(caller.token).await {
            Ok(Some(SignedIn { account, token })) => {
                let seat = app.gate.join(account.id, token.hash(), socket.format()).await;
                socket.serve(seat).await;
            }
            Ok(None) => socket.dismiss(Farewell::SignedOut).await,
            Err(_) => socket.dismiss(Farewell::LoadFailed).await,
        }
    })
}

async fn add_default_headers(mut response: Response) -> Response {
    for (name, value) in DEFAULT_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
