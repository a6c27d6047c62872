//! Starting and stopping the whole server.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    net::IpAddr,
    num::NonZeroU16,
    sync::Arc,
    time::{Duration, SystemTime},
};

use futures_util::StreamExt;
use tokio::{
    net::TcpListener,
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep, timeout, timeout_at},
};
use yvaldis_pack::Pack;
use yvaldis_realm::{Input, Policy, Reel};
use yvaldis_store::Store;

use crate::{
    Backups, Bus, Cluster, OpenError, Opener, Publisher,
    accounts::Accounts,
    cluster::Membership,
    door::Door,
    http::{self, App, CookieJar, Hosting, Library, Links, Pages, Site},
    metrics::Metrics,
    moderation::Moderation,
    payments::{Merchant, Payments},
    realm::{self, Charter, Gate, Letter, Running, Seeds, Standing},
};

/// Together these stay under the five seconds that a stop may take.
const TIME_TO_SAVE: Duration = Duration::from_millis(3_500);
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);
/// Of the time to save, a node spends up to this on handing its players on.
const TIME_TO_DRAIN: Duration = Duration::from_millis(2_000);
const SPARE_CONNECTIONS: usize = 512;
const SCRAPERS: usize = 16;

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
    /// Decides the weather, and how each zone starts. Without it they are drawn at random.
    pub seed: Option<u64>,
    pub most_players: usize,
    /// Where to serve the metrics, if anywhere.
    pub metrics: Option<TcpListener>,
    pub backups: Option<Backups>,
    /// With so many on it an island is full, and the next goes to a further copy.
    pub island_players: Option<NonZeroU16>,
    /// Makes it one node of several. The store must then be PostgreSQL.
    pub cluster: Option<Cluster>,
}

pub struct Server {
    realm: Running,
    gate: Gate,
    library: Arc<Library>,
    store: Store,
    /// Work that goes on for as long as the server runs.
    rounds: JoinSet<()>,
    /// What its list of who is on is stored under.
    roll: String,
    bus: Option<Bus>,
    is_leaving: watch::Sender<bool>,
}

impl Server {
    /// Opens the realm, then serves `listener` in the background.
    pub async fn start(listener: TcpListener, settings: Settings) -> Result<Self, OpenError> {
        let Settings { pack, store, sandbox, premium_for_all, most_players, trusted_proxies, .. } = settings;
        let payments = settings.merchant.map(|merchant| Payments::new(store.clone(), merchant));
        let (payments, metrics) = (payments.transpose()?.map(Arc::new), Arc::new(Metrics::new()));
        let (bus, is_leaving) =
            (settings.cluster.as_ref().map(|cluster| cluster.bus.clone()), watch::Sender::new(false));
        let (is_node, island_players) = (bus.is_some(), settings.island_players);
        let roll = if is_node { Seeds(None).draw("roll").to_string() } else { store.id().into() };
        let charter = Charter {
            pack: pack.clone(),
            store: store.clone(),
            policy: Policy { is_sandbox: sandbox, gives_premium: premium_for_all, is_node, island_players },
            day_minutes: settings.day_minutes.unwrap_or(pack.calendar.minutes.total()),
            opener: settings.opener,
            seeds: Seeds(settings.seed),
            most_players,
            membership: settings
                .cluster
                .map(|cluster| Membership { cluster, is_leaving: is_leaving.subscribe() }),
        };
        let last_deed = store.deeds(0, 1).await?.pop().map_or(0, |deed| deed.id);
        let (gate, realm) = realm::start(charter, metrics.clone()).await?;
        if let Some(reel) = settings.feature {
            gate.post(Letter::Input(Input::Feature(reel.into()))).await;
        }
        let moderation = Arc::new(Moderation::new(store.clone(), gate.clone()));

        let mut rounds = JoinSet::new();
        rounds.spawn(realm::deliver_grants(store.clone(), gate.clone()));
        rounds.spawn(realm::call_roll(store.clone(), gate.clone(), roll.clone()));
        if let Some(bus) = &bus {
            let (mut cries, gate) = (bus.cries().await?, gate.clone());
            rounds.spawn(async move {
                while let Some(cry) = cries.next().await {
                    gate.hear(cry).await;
                }
            });
        }
        rounds.spawn(moderation.clone().follow_log(last_deed));
        rounds.extend(payments.clone().map(Payments::keep_up));
        rounds.extend(settings.backups.map(|backups| backups.keep_up(metrics.clone())));
        let door = |most| {
            let proxies: Vec<_> = trusted_proxies.iter().map(IpAddr::to_canonical).collect();
            let is_shared = move |peer: IpAddr| {
                sandbox || peer.to_canonical().is_loopback() || proxies.contains(&peer.to_canonical())
            };
            Door { most, is_shared: Box::new(is_shared), refusals: metrics.refused_connections.clone() }
        };
        rounds
            .extend(settings.metrics.map(|listener| door(SCRAPERS).keep(listener, metrics.clone().routes())));
        let door = door(Self::connections_for(most_players));

        let hosting = Hosting {
            takes_payments: payments.is_some(),
            gives_premium: premium_for_all,
            links: settings.links,
        };
        let library = Arc::new(Library::new(pack));
        let routes = http::routes(App {
            site: Site::new(&library.newest(), settings.client),
            pages: Pages::new(store.clone(), hosting),
            accounts: Accounts::new(store.clone(), gate.clone(), sandbox),
            cookies: CookieJar::new(&settings.cookie_suffix),
            store: store.clone(),
            moderation,
            payments,
            premium_for_all,
            library: library.clone(),
            gate: gate.clone(),
            sandbox,
            trusted_proxies,
        });
        rounds.spawn(door.keep(listener, routes));
        Ok(Self { realm, gate, library, store, rounds, roll, bus, is_leaving })
    }

    /// The most that it holds open: one socket for each player, and the rest for pages and files.
    pub fn connections_for(players: usize) -> usize {
        2 * players + SPARE_CONNECTIONS
    }

    /// Use only one: each pack is published as a change from the last.
    pub fn publisher(&self) -> Publisher {
        Publisher { library: self.library.clone(), gate: self.gate.clone() }
    }

    /// Dismisses everyone and saves. Returns whether everything was saved in time.
    #[must_use]
    pub async fn stop(mut self) -> bool {
        let deadline = Instant::now() + TIME_TO_SAVE;
        if self.bus.is_some() {
            timeout(TIME_TO_DRAIN, self.drain()).await.ok();
        }
        self.rounds.abort_all();
        let saved = timeout_at(deadline, self.realm.close()).await.unwrap_or(false);
        let closing = async {
            if let Some(bus) = &self.bus {
                bus.flush().await;
            }
            self.store.call_roll(&self.roll, &[], SystemTime::now()).await.ok();
            self.store.close().await;
        };
        timeout(TIME_TO_CLOSE, closing).await.ok();
        saved
    }

    /// Waits until only those whose sockets are here have anything to lose by its stopping.
    async fn drain(&self) {
        self.is_leaving.send_replace(true);
        let is_done =
            |standing: Standing| standing.is_draining && (standing.guests == 0 || !standing.has_heir);
        while !is_done(self.gate.pulse.standing()) {
            sleep(Duration::from_millis(20)).await;
        }
    }
}
