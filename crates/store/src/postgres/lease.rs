//! What a node does under its lease: it holds accounts and zones, and writes them.
//!
//! A holder keeps them for as long as it is among the `live_nodes`. Each transaction here ends by checking that
//! its own node is, and the epochs of the accounts and the zone fence it as well.

use std::time::SystemTime;

use yvaldis_realm::{AccountId, Claim, Epoch, NodeId, Transaction, ZoneId};

use crate::{CommitError, Store, Unavailable, ZoneClaim, store, zones};

/// In choosing the least busy node, a zone counts as so many players.
const ZONE_WEIGHT: i64 = 20;

/// One run of one node. Its id is never used again, so a lease that has been lost stays lost.
#[derive(Debug, Clone)]
pub struct Lease {
    pub store: Store,
    pub node: NodeId,
}

#[derive(Debug, Clone)]
pub enum Held<T> {
    Here(T),
    At(NodeId),
}

impl Lease {
    /// Claims an account, unless another node holds it.
    pub async fn claim_account(&self, account: AccountId) -> Result<Held<Claim>, Unavailable> {
        let mut transaction = self.store.write().await?;
        let query = sqlx::query_scalar(
            "UPDATE accounts SET node = coalesce((SELECT id FROM live_nodes WHERE id = accounts.node), $2)
             WHERE id = $1 RETURNING node",
        );
        let holder = NodeId(query.bind(account.0).bind(self.node.0).fetch_one(&mut *transaction).await?);
        if holder != self.node {
            return Ok(Held::At(holder));
        }
        let claim = zones::claim_account(&mut transaction, account).await?;
        self.seal(transaction).await?.ok_or_else(lapsed)?;
        Ok(Held::Here(claim))
    }

    /// Hands on an account that was claimed at `epoch`, and that no zone has.
    pub async fn consign(&self, account: AccountId, epoch: Epoch, to: NodeId) -> Result<(), Unavailable> {
        let mut transaction = self.store.write().await?;
        let query =
            sqlx::query("UPDATE accounts SET node = $3, epoch = epoch + 1 WHERE id = $1 AND epoch = $2");
        query.bind(account.0).bind(epoch.0).bind(to.0).execute(&mut *transaction).await?;
        self.seal(transaction).await?.ok_or_else(lapsed)
    }

    /// Claims a zone that is not running here. One that no node holds goes to the least busy, and so
    /// does one that this node is draining of, if any node is staying.
    pub async fn claim_zone(&self, zone: ZoneId) -> Result<Held<ZoneClaim>, Unavailable> {
        let (mut transaction, name) = (self.store.write().await?, self.name_of(zone));
        let mut holder = self.node;
        if !zone.is_lodge() {
            let query =
                sqlx::query("INSERT INTO zones (id, epoch, serial) VALUES ($1, 0, 0) ON CONFLICT DO NOTHING");
            query.bind(&name).execute(&mut *transaction).await?;
            let query = sqlx::query_scalar(
                "UPDATE zones SET placed_at = clock_timestamp(), node = coalesce(
                     (SELECT id FROM live_nodes WHERE id = zones.node
                      AND NOT (is_draining AND id = $2 AND EXISTS (SELECT FROM live_nodes WHERE NOT is_draining))),
                     (SELECT id FROM live_nodes ORDER BY is_draining,
                          players + $3 * (SELECT count(*) FROM zones WHERE node = live_nodes.id), id <> $2, id
                      LIMIT 1),
                     $2)
                 WHERE id = $1 RETURNING node",
            );
            let query = query.bind(&name).bind(self.node.0).bind(ZONE_WEIGHT);
            holder = NodeId(query.fetch_one(&mut *transaction).await?);
        }
        let held = match holder == self.node {
            true => Held::Here(zones::claim_zone(&mut transaction, &name).await?),
            false => Held::At(holder),
        };
        self.seal(transaction).await?.ok_or_else(lapsed)?;
        Ok(held)
    }

    /// As [`Store::commit`], and only while the lease holds.
    pub async fn commit(&self, work: &Transaction, now: SystemTime) -> Result<(), CommitError> {
        let mut transaction = self.store.write().await?;
        zones::write(&mut transaction, &self.name_of(work.id.zone), work, now).await?;
        self.seal(transaction).await?.ok_or(CommitError::ZoneLost)
    }

    /// Each node has lodges of its own.
    fn name_of(&self, zone: ZoneId) -> String {
        if zone.is_lodge() { format!("{zone}/{}", self.node.0) } else { zone.to_string() }
    }

    /// Commits, unless the lease has lapsed.
    async fn seal(&self, mut transaction: store::Transaction) -> sqlx::Result<Option<()>> {
        let query = sqlx::query("SELECT 1 FROM live_nodes WHERE id = $1").bind(self.node.0);
        match query.fetch_optional(&mut *transaction).await? {
            Some(_) => transaction.commit().await.map(Some),
            None => Ok(None),
        }
    }
}

fn lapsed() -> Unavailable {
    Unavailable::because("this node's lease has lapsed")
}
