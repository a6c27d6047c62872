//! The store as a realm uses it: alone, or under a node's lease.

use std::time::{Duration, SystemTime};

use tokio::time::timeout;
use yvaldis_realm::{AccountId, Claim, Epoch, NodeId, Transaction, ZoneId};
use yvaldis_store::{CommitError, Held, Lease, Store, Unavailable, ZoneClaim};

/// A database across a network can fall silent without closing anything.
const PATIENCE: Duration = Duration::from_secs(5);
const ERRANDS_AT_ONCE_ON_A_NODE: usize = 4;

#[derive(Clone)]
pub(super) enum Vault {
    Alone(Store),
    Leased(Lease),
}

impl Vault {
    pub fn errands_at_once(&self) -> usize {
        if matches!(self, Self::Leased(_)) { ERRANDS_AT_ONCE_ON_A_NODE } else { 1 }
    }

    pub async fn claim_account(&self, account: AccountId) -> Result<Held<Claim>, Unavailable> {
        match self {
            Self::Alone(store) => store.claim_account(account).await.map(Held::Here),
            Self::Leased(lease) => in_time(lease.claim_account(account)).await,
        }
    }

    pub async fn consign(&self, account: AccountId, epoch: Epoch, to: NodeId) -> Result<(), Unavailable> {
        match self {
            Self::Alone(_) => Err(Unavailable::because("there is no other node")),
            Self::Leased(lease) => in_time(lease.consign(account, epoch, to)).await,
        }
    }

    pub async fn claim_zone(&self, zone: ZoneId) -> Result<Held<ZoneClaim>, Unavailable> {
        match self {
            Self::Alone(store) => store.claim_zone(&zone.to_string()).await.map(Held::Here),
            Self::Leased(lease) => in_time(lease.claim_zone(zone)).await,
        }
    }

    /// What a zone stored under a name that it no longer has.
    pub async fn legacy(&self, former: ZoneId) -> Result<Option<String>, Unavailable> {
        let (Self::Alone(store) | Self::Leased(Lease { store, .. })) = self;
        Ok(store.claim_zone(&former.to_string()).await?.document)
    }

    pub async fn commit(&self, work: &Transaction) -> Result<(), CommitError> {
        match self {
            Self::Alone(store) => store.commit(work, SystemTime::now()).await,
            Self::Leased(lease) => in_time(lease.commit(work, SystemTime::now())).await,
        }
    }

    /// Should this fail, a lease still lapses by itself.
    pub async fn leave(&self) {
        if let Self::Leased(lease) = self {
            in_time(lease.surrender()).await.ok();
        }
    }
}

async fn in_time<T, E: From<Unavailable>>(work: impl Future<Output = Result<T, E>>) -> Result<T, E> {
    let outcome = timeout(PATIENCE, work).await;
    outcome.unwrap_or_else(|_| Err(Unavailable::because("the database does not answer").into()))
}
