//! `yvaldis serve`: from options to a link, and from a signal to a saved game.

use std::{
    io::{self, ErrorKind, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    num::NonZeroU16,
    panic,
    path::Path,
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, anyhow, ensure};
use tokio::{net::TcpListener, runtime::Runtime};
use tracing::Level;
use tracing_subscriber::{filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};
use yvaldis_pack::{Loader, Pack};
use yvaldis_realm::Reel;
use yvaldis_server::{Backups, DAY_MINUTES, Links, Opener, Server, Settings};
use yvaldis_store::{OpenError, Store};

use crate::{
    BadUsage,
    cluster::{self, Services},
    content,
    options::{LogForm, Options},
    payments, saved,
    watch::Watch,
};

const DEFAULT_ADDRESS: &str = "127.0.0.1:7878";
const DEFAULT_PLAYERS: usize = 2_000;
const DEFAULT_ISLAND_PLAYERS: Option<NonZeroU16> = NonZeroU16::new(300);
const DEFAULT_BACKUPS: u16 = 7;
/// For the database, the pack and the log.
const OTHER_FILES: usize = 64;
/// How long work that no longer matters, such as a download, may delay the exit.
const TIME_TO_EXIT: Duration = Duration::from_millis(200);

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    host(options.with_config()?, None)
}

/// Serves a fight of the lab, which whoever joins is shown first.
pub fn show(options: Options, pack: Pack, reel: Reel) -> anyhow::Result<ExitCode> {
    host(options, Some((pack, reel)))
}

fn host(options: Options, feature: Option<(Pack, Reel)>) -> anyhow::Result<ExitCode> {
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    // These two would report each try at reconnecting.
    let quiet = Targets::new()
        .with_default(Level::INFO)
        .with_targets([("async_nats", Level::WARN), ("sqlx", Level::WARN)]);
    match options.log {
        Some(LogForm::Json) => log.json().flatten_event(true).finish().with(quiet).init(),
        _ => log.finish().with(quiet).init(),
    }
    panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    let runtime = Runtime::new()?;
    let outcome = runtime.block_on(serve(options, feature));
    runtime.shutdown_timeout(TIME_TO_EXIT);
    outcome.map(|()| ExitCode::SUCCESS)
}

async fn serve(mut options: Options, feature: Option<(Pack, Reel)>) -> anyhow::Result<()> {
    let stop = stop_signal()?;
    let sandbox = options.sandbox.unwrap_or(false);
    if let Some(minutes) = options.day_minutes.filter(|minutes| !DAY_MINUTES.contains(minutes)) {
        let (least, most) = DAY_MINUTES.into_inner();
        return Err(
            BadUsage(format!("--day-minutes takes a number from {least} to {most}, not {minutes}")).into()
        );
    }
    if options.watch == Some(true) && options.pack.is_none() {
        let help = "name a pack or a mod with --pack DIR; `yvaldis pack new DIR` starts one";
        return Err(BadUsage(format!("--watch has no files to watch\n  help: {help}")).into());
    }
    if options.seed.is_some() && !sandbox {
        return Err(BadUsage(
            "--seed is only for a --sandbox, since it lets players foresee their luck".into(),
        )
        .into());
    }
    let merchant = payments::merchant(&options).map_err(BadUsage)?;
    let services = Services::of(&options)?;
    let payments = merchant.is_some();
    let listener = listen("--listen", options.listen.as_deref().unwrap_or(DEFAULT_ADDRESS)).await?;
    let metrics = match &options.metrics {
        Some(address) => Some(listen("--metrics", address).await?),
        None => None,
    };
    let metrics_at = metrics.as_ref().map(TcpListener::local_addr).transpose()?.map(tracing::field::display);
    let address = listener.local_addr()?;
    let page = if feature.is_some() { "?replay" } else { "" };
    let (pack, feature) = feature.unzip();
    let (pack, watch) = pack.map_or_else(|| load_pack(&options, address), |pack| Ok((pack, None)))?;
    let client = content::load_client(options.client.as_deref())?;

    let throwaway =
        (sandbox && options.data.is_none() && services.is_none()).then(tempfile::tempdir).transpose();
    let throwaway = throwaway.context("cannot make a temporary folder for the sandbox")?;
    options.data = throwaway.as_ref().map(|folder| folder.path().into()).or(options.data);
    let (store, cluster, backups, database) = match services {
        Some(services) => {
            let (store, cluster) = services.connect(&options, address).await?;
            (store, Some(cluster), None, services.database.to_string())
        }
        None => {
            let file = options.file()?;
            (open_store(&file).await?, None, backups(&options, &file), file.display().to_string())
        }
    };

    let settings = Settings {
        most_players: make_room(options.max_players),
        island_players: options.island_players.or(DEFAULT_ISLAND_PLAYERS.filter(|_| cluster.is_some())),
        cluster,
        backups,
        metrics,
        seed: options.seed,
        pack: pack.into(),
        client,
        // Each throwaway database has a new id, and would leave one more cookie in the browser.
        cookie_suffix: if throwaway.is_some() {
            format!("sandbox-{}", address.port())
        } else {
            store.id().into()
        },
        store,
        sandbox,
        day_minutes: options.day_minutes,
        trusted_proxies: options.trust_proxy.unwrap_or_default(),
        merchant,
        premium_for_all: options.premium_for_all.unwrap_or(false),
        links: Links { support: options.support_link, development: options.development_link },
        opener: Opener::default(),
        feature,
    };
    let server = Server::start(listener, settings).await.map_err(cluster::advise)?;
    watch.into_iter().for_each(|watch| watch.start(server.publisher()));
    tracing::info!(%address, %database, sandbox, payments, metrics = metrics_at, "serving");
    // The game goes on even if no one is reading.
    writeln!(io::stdout(), "Yvaldis is ready: http://{}/{page}", reachable(address)).ok();

    stop.await;
    tracing::info!("saving and stopping");
    ensure!(
        server.stop().await,
        "the last moments of play could not be saved; all that was confirmed is safe"
    );
    Ok(())
}

fn load_pack(options: &Options, address: SocketAddr) -> anyhow::Result<(Pack, Option<Watch>)> {
    let Some(folder) = options.pack.as_deref().filter(|_| options.watch == Some(true)) else {
        return Ok((content::load_pack(options.pack.as_deref(), &[])?, None));
    };
    let (source, mut loader) = (content::pack_source(Some(folder))?, Loader::default());
    let pack = loader.load(&source, &[])?;
    // A fault quotes files that the host has not published, so strangers are not shown it.
    let is_private = address.ip().is_loopback() && options.trust_proxy.as_ref().is_none_or(Vec::is_empty);
    let shows_faults = is_private || options.sandbox == Some(true);
    Ok((pack, Some(Watch::new(folder, loader, source, shows_faults)?)))
}

/// Asks the system for enough open files, of which the usual allowance is too few for a thousand sockets.
fn make_room(max_players: Option<NonZeroU16>) -> usize {
    let players = max_players.map_or(DEFAULT_PLAYERS, |players| players.get().into());
    let wanted = (Server::connections_for(players) + OTHER_FILES) as u64;
    if let Some(allowed) = rlimit::increase_nofile_limit(wanted).ok().filter(|&allowed| allowed < wanted) {
        tracing::warn!(
            allowed,
            wanted,
            "too few open files are allowed: raise `ulimit -Hn`, or lower --max-players"
        );
    }
    players
}

fn backups(options: &Options, database: &Path) -> Option<Backups> {
    let is_sandbox = options.sandbox == Some(true);
    let kept = NonZeroU16::new(options.backups.unwrap_or(if is_sandbox { 0 } else { DEFAULT_BACKUPS }))?;
    let folder = options.backup_dir.clone().unwrap_or_else(|| database.with_file_name("backups"));
    // A sandbox's must never take the place of the real game's.
    let folder = if is_sandbox { folder.join("sandbox") } else { folder };
    Some(Backups { database: database.into(), folder, kept })
}

async fn listen(flag: &str, address: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| {
        let help = match error.kind() {
            ErrorKind::AddrInUse => {
                format!("stop the program that has that port, or choose another with {flag}")
            }
            ErrorKind::PermissionDenied => format!("choose a port above 1023 with {flag}"),
            ErrorKind::InvalidInput => {
                return BadUsage(format!(
                    "{flag} takes a host and a port, like {DEFAULT_ADDRESS}, not `{address}`"
                ))
                .into();
            }
            _ => format!("give {flag} one of this machine's own addresses, or 0.0.0.0 for all of them"),
        };
        anyhow!("cannot listen on {address}: {error}\n  help: {help}")
    })
}

async fn open_store(database: &Path) -> anyhow::Result<Store> {
    Store::open(database).await.map_err(|error| {
        let help = match error {
            OpenError::Unwritable { .. } => "choose a folder that you can write to with --data DIR",
            OpenError::InUse { .. } => {
                "stop that server, or give this one a folder of its own with --data DIR"
            }
            OpenError::Disk { .. } => saved::MAKE_ROOM,
            OpenError::TooNew { .. } => "upgrade Yvaldis, or start a new world with --data DIR",
            _ => "put back a backup with `yvaldis restore FILE`, or start a new world with --data DIR",
        };
        anyhow!("{error}\n  help: {help}")
    })
}

/// Browsers do not open the address that means "all of them".
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    address
}

/// Listens from the call on, so that a signal during start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    /// SIGXFSZ, on Linux, macOS and the BSDs.
    const FILE_TOO_LARGE: i32 = 25;
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Once this is listened for, a limit on the size of files fails a save and no longer kills the process.
    drop(signal(SignalKind::from_raw(FILE_TOO_LARGE))?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}
