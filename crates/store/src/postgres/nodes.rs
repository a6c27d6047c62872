//! The nodes of a world: how one joins, keeps its lease alive, and leaves.

use serde::Serialize;
use yvaldis_realm::{Muster, NodeId};

use super::Lease;
use crate::{By, Store, Unavailable, admin, store::take_turn};

/// Lapsed leases go for good, so that no restart of PostgreSQL can revive them.
const TIDY_LEASES: &str = "
    UPDATE nodes SET renewed_at = clock_timestamp() WHERE renewed_at < pg_postmaster_start_time();
    DELETE FROM nodes WHERE NOT EXISTS (SELECT FROM live_nodes WHERE id = nodes.id)";

#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error("the database failed: {0}")]
    Store(#[from] Unavailable),
    #[error("the node {0} runs another pack or version of the game")]
    OtherEdition(String),
    #[error("the world in this database is {}a sandbox", if *.is_sandbox { "" } else { "not " })]
    OtherKind { is_sandbox: bool },
}

impl From<sqlx::Error> for JoinError {
    fn from(cause: sqlx::Error) -> Self {
        Self::Store(cause.into())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Node {
    pub id: NodeId,
    pub name: String,
    pub players: i64,
    pub zones: Vec<String>,
    pub is_draining: bool,
    pub keeps_parties: bool,
}

/// What a node learns each time that it renews its lease.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Renewal {
    pub peers: Vec<NodeId>,
    /// The node that keeps the parties.
    pub steward: NodeId,
    pub is_draining: bool,
    /// Whether another node could take its zones.
    pub has_heir: bool,
}

impl Store {
    /// Takes out a new lease. Nodes pass one another's frames on unread, so all must have one `edition`.
    pub async fn join(&self, name: &str, edition: &str, is_sandbox: bool) -> Result<Lease, JoinError> {
        sqlx::raw_sql(TIDY_LEASES).execute(&mut *self.connection().await?).await?;
        let mut transaction = self.write().await?;
        take_turn(&mut transaction).await?;
        let query = sqlx::query_scalar(
            "UPDATE server SET is_sandbox = coalesce(is_sandbox, $1) RETURNING is_sandbox",
        );
        if query.bind(is_sandbox).fetch_one(&mut *transaction).await.map(|found: bool| found != is_sandbox)? {
            return Err(JoinError::OtherKind { is_sandbox: !is_sandbox });
        }
        let query = sqlx::query_scalar("SELECT name FROM live_nodes WHERE edition <> $1").bind(edition);
        if let Some(other) = query.fetch_optional(&mut *transaction).await? {
            return Err(JoinError::OtherEdition(other));
        }
        let sweep = "DELETE FROM rolls WHERE called_at < unix_time() - 3600";
        sqlx::raw_sql(sweep).execute(&mut *transaction).await?;
        let query = sqlx::query_scalar("INSERT INTO nodes (name, edition) VALUES ($1, $2) RETURNING id");
        let node = NodeId(query.bind(name).bind(edition).fetch_one(&mut *transaction).await?);
        transaction.commit().await?;
        Ok(Lease { store: self.clone(), node })
    }

    /// Those whose leases hold, the oldest first.
    pub async fn nodes(&self) -> Result<Vec<Node>, Unavailable> {
        if !self.is_shared() {
            return Ok(Vec::new());
        }
        type Row = (i64, String, i64, Option<String>, bool, bool);
        let query = sqlx::query_as(
            "SELECT id, name, players, (SELECT string_agg(id, ' ' ORDER BY id) FROM zones WHERE node = live_nodes.id),
                    is_draining, EXISTS (SELECT FROM parties WHERE node = id)
             FROM live_nodes ORDER BY id",
        );
        let node = |(id, name, players, zones, is_draining, keeps_parties): Row| {
            let zones = zones.unwrap_or_default().split_whitespace().map(Into::into).collect();
            Node { id: NodeId(id), name, players, zones, is_draining, keeps_parties }
        };
        Ok(query.fetch_all(self.read()).await?.into_iter().map(node).collect())
    }

    /// Has a node hand on its zones, and take no more. Returns whether there is such a node.
    pub async fn drain(&self, by: By<'_>, node: NodeId) -> Result<bool, Unavailable> {
        if !self.is_shared() {
            return Ok(false);
        }
        let mut transaction = self.write().await?;
        admin::log(&mut transaction, by, None, ("drain", serde_json::json!({ "node": node }))).await?;
        let query = sqlx::query("UPDATE live_nodes SET is_draining = true WHERE id = $1").bind(node.0);
        let is_found = query.execute(&mut *transaction).await?.rows_affected() > 0;
        if is_found {
            transaction.commit().await?;
        }
        Ok(is_found)
    }
}

impl Lease {
    /// Returns `None` once the lease has lapsed. It lets go of the zones that no longer run, and finds the
    /// parties a steward if theirs is dead, or is this node and draining.
    pub async fn renew(&self, muster: &Muster, drains: bool) -> Result<Option<Renewal>, Unavailable> {
        // No transaction, so that no lock which another node holds can keep the lease waiting.
        let (database, node) = (&mut *self.store.connection().await?, self.node.0);
        let query = sqlx::query_scalar(
            "UPDATE live_nodes SET renewed_at = clock_timestamp(), players = $2, is_draining = is_draining OR $3
             WHERE id = $1 RETURNING is_draining",
        );
        let query = query.bind(node).bind(muster.players as i64).bind(drains);
        let Some(is_draining) = query.fetch_optional(&mut *database).await? else { return Ok(None) };

        sqlx::raw_sql(TIDY_LEASES).execute(&mut *database).await?;
        let running: Vec<_> = muster.zones.iter().map(ToString::to_string).collect();
        let query = sqlx::query(
            "UPDATE zones SET node = NULL WHERE id IN (
                 SELECT id FROM zones WHERE node = $1 AND id <> ALL (string_to_array($2, ' '))
                 AND placed_at < clock_timestamp() - interval '10 seconds' FOR UPDATE SKIP LOCKED)",
        );
        query.bind(node).bind(running.join(" ")).execute(&mut *database).await?;
        if let Some(document) = &muster.parties {
            let query = sqlx::query("UPDATE parties SET document = $2 WHERE node = $1");
            query.bind(node).bind(document).execute(&mut *database).await?;
        }
        let query = sqlx::query(
            "UPDATE parties SET node = coalesce((SELECT min(id) FROM live_nodes WHERE NOT is_draining), $1)
             WHERE node = $1 AND $2 OR NOT EXISTS (SELECT FROM live_nodes WHERE id = parties.node)",
        );
        query.bind(node).bind(is_draining).execute(&mut *database).await?;

        let steward = sqlx::query_scalar("SELECT node FROM parties").fetch_one(&mut *database).await?;
        let query = sqlx::query_as("SELECT id, is_draining FROM live_nodes WHERE id <> $1 ORDER BY id");
        let peers: Vec<(i64, bool)> = query.bind(node).fetch_all(database).await?;
        Ok(Some(Renewal {
            has_heir: peers.iter().any(|&(_, is_draining)| !is_draining),
            peers: peers.into_iter().map(|(id, _)| NodeId(id)).collect(),
            steward: NodeId(steward),
            is_draining,
        }))
    }

    /// As their last steward left them.
    pub async fn parties(&self) -> Result<Option<String>, Unavailable> {
        Ok(sqlx::query_scalar("SELECT document FROM parties").fetch_one(self.store.read()).await?)
    }

    /// Frees all that it holds at once, without waiting for the lease to lapse.
    pub async fn surrender(&self) -> Result<(), Unavailable> {
        let query = sqlx::query("DELETE FROM nodes WHERE id = $1").bind(self.node.0);
        query.execute(&mut *self.store.connection().await?).await?;
        Ok(())
    }
}
