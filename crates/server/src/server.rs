//! Starting and stopping the whole server.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::serve::ListenerExt;
use tokio::{
    net::TcpListener,
    sync::watch,
    task::JoinSet,
    time::{Instant, timeout_at},
};
use yvaldis_pack::Pack;
use yvaldis_realm::{Policy, Reel};
use yvaldis_store::Store;

use crate::{
    OpenError, Opener, Publisher,
    accounts::Accounts,
    http::{self, App, CookieJar, Hosting, Library, Links, Pages, Site},
    payments::{Merchant, Payments},
    realm::{self, Charter, Gate, Running},
};

/// Together these stay under the five seconds that a stop may take.
const TIME_TO_SAVE: Duration = Duration::from_millis(3_500);
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);

/// The built client, by path from its root.
pub type ClientFiles = BTreeMap<String, Cow<'static, [u8]>>;

pub struct Settings {
    pub pack: Arc<Pack>,
    pub client: ClientFiles,
    pub store: Store,
    /// Allows the sandbox's commands, and lifts the limit on sign-ups.
    pub sandbox: bool,
    /// Without it, a day is as long as the pack makes it.
    pub day_minutes: Option<u32>,
    /// Sets this server's cookie apart from those of others on the same host.
    pub cookie_suffix: String,
    /// The only peers whose `X-Forwarded-*` headers are believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// Without one, no payments are taken.
    pub merchant: Option<Merchant>,
    pub premium_for_all: bool,
    pub links: Links,
    pub opener: Opener,
    /// A fight of the lab, which whoever connects is shown first.
    pub feature: Option<Reel>,
}

pub struct Server {
    realm: Running,
    gate: Gate,
    library: Arc<Library>,
    store: Store,
    /// Work that repeats for as long as the server runs.
    rounds: JoinSet<()>,
    /// Turns true to stop accepting connections.
    stopping: watch::Sender<bool>,
    /// Each open socket subscribes to this, so that a stop can wait for them to say farewell.
    sockets: watch::Sender<()>,
}

impl Server {
    /// Opens the realm, then serves `listener` in the background.
    pub async fn start(listener: TcpListener, settings: Settings) -> Result<Self, OpenError> {
        let Settings {
            pack,
            client,
            store,
            sandbox,
            day_minutes,
            cookie_suffix,
            trusted_proxies,
            merchant,
            premium_for_all,
            links,
            opener,
            feature,
        } = settings;
        let day_minutes = day_minutes.unwrap_or(pack.calendar.minutes.total());
        let policy = Policy { is_sandbox: sandbox, gives_premium: premium_for_all };
        let payments =
            merchant.map(|merchant| Payments::new(store.clone(), merchant)).transpose()?.map(Arc::new);
        let charter = Charter { pack: pack.clone(), store: store.clone(), policy, day_minutes, opener };
        let (gate, realm) = realm::start(charter).await?;
        if let Some(reel) = feature {
            gate.feature(reel.into()).await;
        }
        let mut rounds = JoinSet::new();
        rounds.spawn(realm::deliver_grants(store.clone(), gate.clone()));
        if let Some(payments) = &payments {
            rounds.spawn(payments.clone().keep_up());
        }
        let sockets = watch::Sender::new(());
        let hosting = Hosting { takes_payments: payments.is_some(), gives_premium: premium_for_all, links };
        let library = Arc::new(Library::new(pack));
        let routes = http::routes(App {
            site: Site::new(&library.newest(), client),
            pages: Pages::new(store.clone(), hosting),
            accounts: Accounts::new(store.clone(), gate.clone(), sandbox),
            cookies: CookieJar::new(&cookie_suffix),
            sockets: sockets.clone(),
            payments,
            premium_for_all,
            library: library.clone(),
            gate: gate.clone(),
            sandbox,
            trusted_proxies,
        });

        // Frames are small and urgent. This fails only for a connection that has already ended.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let (stopping, mut stop) = watch::channel(false);
        let serving = axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>())
            .with_graceful_shutdown(async move { drop(stop.wait_for(|&stopping| stopping).await) });
        tokio::spawn(serving.into_future());
        Ok(Self { realm, gate, library, store, rounds, stopping, sockets })
    }

    /// Use only one: each pack is published as a change from the last.
    pub fn publisher(&self) -> Publisher {
        Publisher { library: self.library.clone(), gate: self.gate.clone() }
    }

    /// Dismisses everyone and saves. Returns whether everything was saved in time.
    #[must_use]
    pub async fn stop(mut self) -> bool {
        self.rounds.abort_all();
        self.stopping.send_replace(true);
        let saved = timeout_at(Instant::now() + TIME_TO_SAVE, self.realm.close()).await.unwrap_or(false);
        let closed = async { tokio::join!(self.sockets.closed(), self.store.close()) };
        timeout_at(Instant::now() + TIME_TO_CLOSE, closed).await.ok();
        saved
    }
}
