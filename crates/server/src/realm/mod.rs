//! Runs the realm on a thread of its own, and starts it again from its saved state if it fails.

mod clerk;
mod courier;
mod gate;
mod pulse;
mod reckoner;
mod rules;
mod ticker;
mod transcript;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use tokio::{runtime::Handle, sync::oneshot};
use yvaldis_pack::Pack;
use yvaldis_protocol::Farewell;
use yvaldis_realm::{Policy, ZoneId};
use yvaldis_store::{Store, Unavailable};

use self::{
    clerk::Clerk,
    ticker::{Premises, TICK, Ticker},
};
pub use self::{
    clerk::Seeds,
    courier::{call_roll, deliver_grants, make_rounds},
    gate::{Gate, Letter},
    pulse::{Health, Pulse, Status},
    rules::{Founding, Opener, Rules},
    transcript::Transcript,
};
use crate::{metrics::Metrics, switchboard::Switchboard};

/// Keeps a realm that fails at once, every time, from flooding the log and the store.
const REST_BEFORE_RESTART: Duration = Duration::from_millis(500);
const TIME_TO_PART: Duration = Duration::from_millis(300);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot claim an island in the database: {0}")]
    Store(#[from] Unavailable),
    #[error("cannot open an island from its saved state: {0}")]
    Refused(String),
    #[error("cannot watch sockets: {0}")]
    Sockets(#[from] std::io::Error),
    #[error("cannot set up payments: {0}")]
    Payments(#[from] crate::payments::StripeError),
}

/// All that it takes to open the realm, as often as need be.
pub struct Charter {
    pub pack: Arc<Pack>,
    pub store: Store,
    pub policy: Policy,
    pub day_minutes: u32,
    pub opener: Opener,
    pub seeds: Seeds,
    pub most_players: usize,
}

impl Charter {
    /// Every island is opened, so that the host hears at once of one that cannot be.
    async fn open(&self) -> Result<Box<dyn Rules>, OpenError> {
        let mut openings = Vec::new();
        for island in self.pack.open_islands() {
            let zone = ZoneId::from(island);
            openings.push(clerk::claim_zone(&self.store, self.seeds, zone, zone.former(&self.pack)).await?);
        }
        let clock = clerk::wind_clock(&self.store, self.seeds, &self.pack, self.day_minutes * 60).await?;
        self.opener
            .open(&self.pack, Founding { openings, clock, policy: self.policy })
            .map_err(OpenError::Refused)
    }
}

/// The realm's thread. Dropping this closes the realm too, without waiting for it.
pub struct Running {
    closing: Arc<AtomicBool>,
    saved: oneshot::Receiver<()>,
}

impl Running {
    /// Returns whether the realm saved everything.
    pub async fn close(mut self) -> bool {
        self.closing.store(true, Ordering::Relaxed);
        (&mut self.saved).await.is_ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.closing.store(true, Ordering::Relaxed);
    }
}

pub async fn start(charter: Charter, metrics: Arc<Metrics>) -> Result<(Gate, Running), OpenError> {
    let rules = charter.open().await?;
    let (gate, inbox) = gate::open();
    let closing = Arc::new(AtomicBool::new(false));
    let (report_saved, saved) = oneshot::channel();
    let premises =
        Premises { inbox, switchboard: Switchboard::new(charter.most_players, metrics.clone())?, metrics };
    let mut keeper = Keeper { charter, premises, closing: closing.clone(), runtime: Handle::current() };
    thread::Builder::new()
        .name("realm".into())
        .spawn(move || keeper.keep(rules).then(|| report_saved.send(())))
        .expect("the system can start a thread");
    Ok((gate, Running { closing, saved }))
}

struct Keeper {
    charter: Charter,
    premises: Premises,
    closing: Arc<AtomicBool>,
    runtime: Handle,
}

impl Keeper {
    /// Runs until asked to close. Returns whether everything was saved.
    fn keep(&mut self, mut rules: Box<dyn Rules>) -> bool {
        while !self.run(rules) {
            let Some(reopened) = self.reopen() else { return false };
            rules = reopened;
        }
        true
    }

    /// Returns whether the realm closed in good order. However it ends, its sockets are let go.
    fn run(&mut self, rules: Box<dyn Rules>) -> bool {
        let (clerk, desk) = Clerk::hire(&self.runtime, self.charter.store.clone(), self.charter.seeds);
        let ticker = Ticker::new(&mut self.charter.pack, rules, clerk, &mut self.premises);
        // Nothing that a panic could leave half changed is used again.
        let in_good_order = catch_unwind(AssertUnwindSafe(|| ticker.run(&self.closing))).unwrap_or(false);
        self.hang_up();
        // A transaction that was already on its way is let through before the epoch rises.
        self.runtime.block_on(desk).ok();
        in_good_order
    }

    fn hang_up(&mut self) {
        let (switchboard, until) = (&mut self.premises.switchboard, Instant::now() + TIME_TO_PART);
        switchboard.expel(|_, _| true, Farewell::Restarting, &mut Vec::new());
        while !switchboard.is_empty() && Instant::now() < until {
            thread::sleep(TICK / 5);
            switchboard.listen(&mut Vec::new());
        }
    }

    fn reopen(&self) -> Option<Box<dyn Rules>> {
        while !self.closing.load(Ordering::Relaxed) {
            self.premises.metrics.troubles.inc();
            tracing::error!("the realm has stopped, and restarts from its saved state");
            thread::sleep(REST_BEFORE_RESTART);
            match self.runtime.block_on(self.charter.open()) {
                Ok(rules) => return Some(rules),
                Err(error) => tracing::error!("{error}"),
            }
        }
        None
    }
}
