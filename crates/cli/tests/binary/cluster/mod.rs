//! One world on three nodes, a real PostgreSQL and a real NATS.

mod failing;
mod joining;
mod playing;

use std::time::Duration;

use serde_json::Value;
use tokio::time::{sleep, timeout};
use yvaldis_services::{Nats, Postgres};

use crate::host::{Host, Serving};

/// The nodes are dropped first.
struct World {
    nodes: Vec<Serving>,
    host: Host,
    postgres: Postgres,
    nats: Nats,
    database: String,
}

impl World {
    fn without_nodes() -> Self {
        let (postgres, nats) = (Postgres::start().unwrap(), Nats::start().unwrap());
        let (database, mut host) = (postgres.database().unwrap(), Host::new());
        host.saved = format!("--database {database}");
        Self { nodes: Vec::new(), host, postgres, nats, database }
    }

    fn start(flags: &str) -> Self {
        let mut world = Self::without_nodes();
        world.nodes = (0..3).map(|_| world.node(flags)).collect();
        world
    }

    fn node(&self, flags: &str) -> Serving {
        self.host.serve(&format!(
            "--sandbox --seed 1 --database {} --nats {} {flags}",
            self.database,
            self.nats.url()
        ))
    }

    /// Each live node as `yvaldis admin nodes` lists it, with its place in `nodes`.
    fn listed(&self) -> Vec<(usize, Value)> {
        let place = |node: &Value| self.nodes.iter().position(|serving| node["name"] == serving.address());
        let listed = self.host.ask("nodes")["nodes"].as_array().unwrap().clone();
        listed.into_iter().filter_map(|node| Some((place(&node)?, node))).collect()
    }

    /// The place in `nodes` of the one that holds a zone.
    fn holder(&self, zone: &str) -> usize {
        let holds = |(_, node): &(_, Value)| node["zones"].as_array().unwrap().contains(&zone.into());
        self.listed().into_iter().find(holds).expect("a node holds it").0
    }
}

async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !holds().await {
            sleep(Duration::from_millis(200)).await;
        }
    };
    timeout(Duration::from_secs(120), waiting).await.expect("what the test waits for happens");
}
