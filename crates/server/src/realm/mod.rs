//! Runs the realm on a thread of its own, and starts it again from its saved state if it fails.

mod clerk;
mod courier;
mod gate;
mod pulse;
mod reckoner;
mod rules;
mod ticker;
mod transcript;
mod vault;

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
use yvaldis_store::{Held, JoinError, Store, Unavailable};

use self::{
    clerk::Clerk,
    ticker::{Premises, TICK, Ticker},
    vault::Vault,
};
pub use self::{
    clerk::Seeds,
    courier::{call_roll, deliver_grants, make_rounds},
    gate::{Gate, Letter},
    pulse::{Health, Pulse, Standing, Status},
    rules::{Founding, Opener, Rules},
    transcript::Transcript,
};
use crate::{BusError, cluster::Membership, metrics::Metrics, switchboard::Switchboard};

/// Keeps a realm that fails at once, every time, from flooding the log and the store.
const REST_BEFORE_RESTART: Duration = Duration::from_millis(500);
const TIME_TO_PART: Duration = Duration::from_millis(300);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot claim an island in the database: {0}")]
    Store(#[from] Unavailable),
    #[error("cannot open an island from its saved state: {0}")]
    Refused(String),
    #[error("cannot join the cluster: {0}")]
    Join(#[from] JoinError),
    #[error(transparent)]
    Bus(#[from] BusError),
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
    pub membership: Option<Membership>,
}

/// One run of the realm, and the store as it is to use it.
type Run = (Box<dyn Rules>, Vault);

impl Charter {
    /// A lone server opens every island, so that the host hears at once of one that cannot be.
    async fn open(&self, pulse: &Arc<Pulse>) -> Result<Run, OpenError> {
        let (alone, mut openings) = (Vault::Alone(self.store.clone()), Vec::new());
        for zone in self.pack.open_islands().map(ZoneId::from).filter(|_| self.membership.is_none()) {
            if let Held::Here(opening) =
                clerk::claim_zone(&alone, self.seeds, zone, zone.former(&self.pack)).await?
            {
                openings.push(opening);
            }
        }
        let clock = clerk::wind_clock(&self.store, self.seeds, &self.pack, self.day_minutes * 60).await?;
        let founding = Founding { openings, clock, policy: self.policy };
        let rules = self.opener.open(&self.pack, founding).map_err(OpenError::Refused)?;
        let Some(membership) = &self.membership else { return Ok((rules, alone)) };
        let world = (&self.store, &*self.pack, self.policy.is_sandbox);
        let (rules, lease) = membership.enlist(world, pulse.clone(), rules).await?;
        Ok((rules, Vault::Leased(lease)))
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
    let (gate, inbox) = gate::open(charter.membership.as_ref().map(|member| member.cluster.bus.clone()));
    let run = charter.open(&gate.pulse).await?;
    let closing = Arc::new(AtomicBool::new(false));
    let (report_saved, saved) = oneshot::channel();
    let premises =
        Premises { inbox, switchboard: Switchboard::new(charter.most_players, metrics.clone())?, metrics };
    let mut keeper = Keeper { charter, premises, closing: closing.clone(), runtime: Handle::current() };
    thread::Builder::new()
        .name("realm".into())
        .spawn(move || keeper.keep(run).then(|| report_saved.send(())))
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
    fn keep(&mut self, mut run: Run) -> bool {
        // Its subscription to NATS is dropped on this thread, which takes a task.
        let runtime = self.runtime.clone();
        let _context = runtime.enter();
        while !self.run(run) {
            let Some(reopened) = self.reopen() else { return false };
            run = reopened;
        }
        true
    }

    /// Returns whether the realm closed in good order. However it ends, its sockets are let go.
    fn run(&mut self, (rules, vault): Run) -> bool {
        let (clerk, desk) = Clerk::hire(&self.runtime, vault.clone(), self.charter.seeds);
        let ticker = Ticker::new(&mut self.charter.pack, rules, clerk, &mut self.premises);
        // Nothing that a panic could leave half changed is used again.
        let in_good_order = catch_unwind(AssertUnwindSafe(|| ticker.run(&self.closing))).unwrap_or(false);
        self.hang_up();
        // A transaction that was already on its way is let through before the epoch rises.
        self.runtime.block_on(desk).ok();
        self.runtime.block_on(vault.leave());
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

    fn reopen(&self) -> Option<Run> {
        while !self.closing.load(Ordering::Relaxed) {
            self.premises.metrics.troubles.inc();
            tracing::error!("the realm has stopped, and restarts from its saved state");
            thread::sleep(REST_BEFORE_RESTART);
            match self.runtime.block_on(self.charter.open(&self.premises.inbox.pulse)) {
                Ok(run) => return Some(run),
                Err(error) => tracing::error!("{error}"),
            }
        }
        None
    }
}
