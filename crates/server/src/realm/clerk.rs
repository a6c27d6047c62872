//! Takes the realm's claims and transactions to the store, so that the tick never waits.

use std::time::SystemTime;

use futures_util::{StreamExt, stream};
use tokio::{runtime::Handle, sync::mpsc, task::JoinHandle};
use xxhash_rust::xxh3::xxh3_64_with_seed;
use yvaldis_pack::{Pack, Ticks};
use yvaldis_realm::{AccountId, Clock, Epoch, Failure, Input, NodeId, Opening, Tidings, Transaction, ZoneId};
use yvaldis_store::{Held, Store, Unavailable};

use super::vault::Vault;

/// A zone has one errand open at most, so this is about how many players may be loading at once.
const ERRANDS: usize = 4_096;

/// Where the realm's luck comes from: one number, or else the system.
#[derive(Clone, Copy)]
pub struct Seeds(pub Option<u64>);

impl Seeds {
    pub fn draw(self, purpose: &str) -> u64 {
        let fresh = || getrandom::u64().expect("the system has a source of randomness");
        self.0.map_or_else(fresh, |seed| xxh3_64_with_seed(purpose.as_bytes(), seed))
    }
}

pub(super) enum Errand {
    Claim(AccountId),
    Consign(AccountId, Epoch, NodeId),
    /// With its former names.
    Open(ZoneId, Vec<ZoneId>),
    Commit(Transaction),
}

pub(super) struct Clerk {
    errands: mpsc::Sender<Errand>,
    answers: mpsc::Receiver<Input>,
}

impl Clerk {
    /// The task ends when the clerk has been dropped and an errand in hand is done.
    pub fn hire(runtime: &Handle, vault: Vault, seeds: Seeds) -> (Self, JoinHandle<()>) {
        let (errands, mut waiting) = mpsc::channel::<Errand>(ERRANDS);
        let (answer, answers) = mpsc::channel(ERRANDS);
        let desk = runtime.spawn(async move {
            let errands = stream::poll_fn(|context| waiting.poll_recv(context));
            let mut done =
                errands.map(|errand| errand.run(&vault, seeds)).buffer_unordered(vault.errands_at_once());
            while let Some(input) = done.next().await {
                if answer.send(input).await.is_err() {
                    break;
                }
            }
        });
        (Self { errands, answers }, desk)
    }

    /// An errand for which there is no room fails at once.
    pub fn send(&self, errand: Errand, inputs: &mut Vec<Input>) {
        if let Err(refused) = self.errands.try_send(errand) {
            inputs.push(match refused.into_inner() {
                Errand::Claim(account) | Errand::Consign(account, ..) => {
                    Input::Claimed { account, claim: None }
                }
                Errand::Open(zone, _) => Input::Opened { zone, opening: None },
                Errand::Commit(transaction) => Input::Failed(transaction.id, Failure::Unavailable),
            });
        }
    }

    pub fn waiting(&self) -> usize {
        ERRANDS - self.errands.capacity()
    }

    pub fn collect(&mut self, inputs: &mut Vec<Input>) {
        inputs.extend(std::iter::from_fn(|| self.answers.try_recv().ok()));
    }
}

impl Errand {
    async fn run(self, vault: &Vault, seeds: Seeds) -> Input {
        let claimed = |account: AccountId, held| match held {
            Ok(Held::Here(claim)) => Input::Claimed { account, claim: Some(claim) },
            Ok(Held::At(node)) => Input::Cluster(Tidings::AccountAt(account, node)),
            Err(error) => {
                tracing::error!(account = account.0, "a load failed: {error}");
                Input::Claimed { account, claim: None }
            }
        };
        match self {
            Self::Claim(account) => claimed(account, vault.claim_account(account).await),
            Self::Consign(account, epoch, to) => {
                claimed(account, vault.consign(account, epoch, to).await.map(|()| Held::At(to)))
            }
            Self::Open(zone, former) => match claim_zone(vault, seeds, zone, former).await {
                Ok(Held::Here(opening)) => Input::Opened { zone, opening: Some(opening) },
                Ok(Held::At(node)) => Input::Cluster(Tidings::ZoneAt(zone, node)),
                Err(error) => {
                    tracing::error!(%zone, "a load failed: {error}");
                    Input::Opened { zone, opening: None }
                }
            },
            Self::Commit(transaction) => match vault.commit(&transaction).await {
                Ok(()) => Input::Committed(transaction.id),
                Err(error) => {
                    tracing::error!(zone = %transaction.id.zone, "a save failed: {error}");
                    Input::Failed(transaction.id, error.into())
                }
            },
        }
    }
}

pub(super) async fn claim_zone(
    vault: &Vault,
    seeds: Seeds,
    zone: ZoneId,
    former: Vec<ZoneId>,
) -> Result<Held<Opening>, Unavailable> {
    let mut claim = match vault.claim_zone(zone).await? {
        Held::Here(claim) => claim,
        Held::At(node) => return Ok(Held::At(node)),
    };
    for name in former {
        if claim.document.is_none() {
            claim.document = vault.legacy(name).await?;
        }
    }
    Ok(Held::Here(Opening {
        zone,
        epoch: claim.epoch,
        document: claim.document,
        seed: seeds.draw(&format!("{zone} {}", claim.epoch.0)),
        unix_seconds: unix_seconds(),
    }))
}

pub(super) async fn wind_clock(
    store: &Store,
    seeds: Seeds,
    pack: &Pack,
    day_seconds: u32,
) -> Result<Clock, Unavailable> {
    let seed = seeds.draw("calendar") as u32;
    let age = store.age_world(unix_seconds().cast_signed(), day_seconds, seed).await?;
    Ok(Clock::new(&pack.calendar, age.seed.into(), age.days, Ticks::from_seconds(day_seconds)))
}

pub(super) fn unix_seconds() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
