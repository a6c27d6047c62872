//! Renews the lease each time that the realm musters, so that a realm which hangs loses it.

use std::time::Duration;

use tokio::{
    sync::{mpsc, watch},
    time::timeout,
};
use yvaldis_realm::{Muster, NodeId, Steward};
use yvaldis_store::{Lease, Renewal, Unavailable};

/// Leaves time for another try within the lease.
const PATIENCE: Duration = Duration::from_secs(2);
const SIGNALS: usize = 16;

pub(super) enum Signal {
    /// With the steward, if that has changed.
    Renewed(Renewal, Option<Steward>),
    Lapsed,
}

/// Its task ends once this is dropped.
pub(super) struct Beacon {
    pub musters: watch::Sender<Muster>,
    pub signals: mpsc::Receiver<Signal>,
}

struct Keeper {
    lease: Lease,
    steward: Option<NodeId>,
    /// The document of the parties that the store has from this node.
    written: Option<String>,
}

impl Beacon {
    /// The first signal is there at once, so that the first tick knows the other nodes.
    pub async fn light(lease: Lease, mut is_leaving: watch::Receiver<bool>) -> Result<Self, Unavailable> {
        let ((musters, mut mustered), (signal, signals)) =
            (watch::channel(Muster::default()), mpsc::channel(SIGNALS));
        let mut keeper = Keeper { lease, steward: None, written: None };
        signal.send(keeper.renew(Muster::default(), false).await?).await.ok();
        tokio::spawn(async move {
            let mut was_failing = false;
            loop {
                tokio::select! {
                    changed = mustered.changed() => if changed.is_err() { return },
                    Ok(()) = is_leaving.changed() => {}
                }
                let (muster, drains) = (mustered.borrow_and_update().clone(), *is_leaving.borrow());
                let renewed = timeout(PATIENCE, keeper.renew(muster, drains)).await;
                let renewed = renewed.unwrap_or_else(|_| Err(Unavailable::because("it does not answer")));
                match (std::mem::replace(&mut was_failing, renewed.is_err()), renewed) {
                    (_, Ok(news)) => _ = signal.send(news).await,
                    (false, Err(error)) => tracing::error!("the lease must wait for the database: {error}"),
                    (true, Err(_)) => {}
                }
            }
        });
        Ok(Self { musters, signals })
    }
}

impl Keeper {
    async fn renew(&mut self, mut muster: Muster, drains: bool) -> Result<Signal, Unavailable> {
        muster.parties.take_if(|document| self.written.as_ref() == Some(document));
        let Some(renewal) = self.lease.renew(&muster, drains).await? else { return Ok(Signal::Lapsed) };
        self.written = muster.parties.or(self.written.take());
        let steward = match renewal.steward {
            same if Some(same) == self.steward => None,
            here if here == self.lease.node => Some(Steward::Here(self.lease.parties().await?)),
            there => Some(Steward::At(there)),
        };
        self.steward = Some(renewal.steward);
        Ok(Signal::Renewed(renewal, steward))
    }
}
