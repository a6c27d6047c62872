//! Who is connected. A server writes it down, so that another process can read it.

use std::time::{Duration, SystemTime};

use yvaldis_realm::Attendee;

use crate::{Store, Unavailable, unix_seconds};

/// A server with players says so at least this often. One that has missed three turns is taken to be dead.
pub const ROLL_CALL: Duration = Duration::from_secs(5);

impl Store {
    pub async fn call_roll(
        &self,
        node: &str,
        players: &[Attendee],
        now: SystemTime,
    ) -> Result<(), Unavailable> {
        let mut transaction = self.write().await?;
        sqlx::query(
            "INSERT INTO rolls VALUES ($1, $2, $3) ON CONFLICT (node) DO UPDATE SET called_at = $2, players = $3",
        )
        .bind(node)
        .bind(unix_seconds(now))
        .bind(serde_json::to_string(players)?)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// In the order of their names.
    pub async fn attendees(&self, now: SystemTime) -> Result<Vec<Attendee>, Unavailable> {
        let query =
            sqlx::query_scalar("SELECT players FROM rolls WHERE called_at > $1 ORDER BY called_at DESC");
        let rolls: Vec<String> = query.bind(unix_seconds(now - 3 * ROLL_CALL)).fetch_all(self.read()).await?;
        let mut attendees = Vec::<Attendee>::new();
        for roll in rolls {
            attendees.extend(serde_json::from_str::<Vec<_>>(&roll)?);
        }
        attendees.sort_by_cached_key(|attendee| attendee.name.to_lowercase());
        // One who has moved is still on the older roll of the node that they left.
        attendees.dedup_by(|older, newer| older.name == newer.name);
        Ok(attendees)
    }
}
