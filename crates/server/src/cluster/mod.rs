//! What makes a server one node of several: its lease in PostgreSQL, and its traffic over NATS.
//!
//! Nothing of value passes over NATS. A message that is lost costs a player a reconnection at most.

mod beacon;
mod bus;
mod exchange;
mod links;
mod node;

use std::sync::Arc;

use tokio::sync::watch;
use yvaldis_pack::Pack;
use yvaldis_store::{Lease, Store};

pub use self::bus::{Bus, BusError, Cry};
use self::{beacon::Beacon, node::Node};
use crate::{OpenError, Rules, realm::Pulse};

/// Raise it with any change to what nodes send one another, or to the frames that they pass on.
const DIALECT: u32 = 1;

/// The host's side of a node.
pub struct Cluster {
    pub bus: Bus,
    /// As the host will see it listed.
    pub name: String,
}

/// It outlasts a restart of the realm, which takes a new lease each time.
pub(crate) struct Membership {
    pub cluster: Cluster,
    pub is_leaving: watch::Receiver<bool>,
}

impl Membership {
    /// Takes a lease, and makes the realm a node under it.
    pub async fn enlist(
        &self,
        (store, pack, is_sandbox): (&Store, &Pack, bool),
        pulse: Arc<Pulse>,
        realm: Box<dyn Rules>,
    ) -> Result<(Box<dyn Rules>, Lease), OpenError> {
        let edition = format!("{DIALECT} {}", pack.hash);
        let lease = store.join(&self.cluster.name, &edition, is_sandbox).await?;
        let line = self.cluster.bus.line(lease.node).await?;
        let beacon = Beacon::light(lease.clone(), self.is_leaving.clone()).await?;
        tracing::info!(node = lease.node.0, "joined the cluster");
        Ok((Box::new(Node::new(realm, lease.node, line, beacon, pulse)), lease))
    }
}
