//! How old the world is. It ages while the server is down.

use crate::{
    Store, Unavailable,
    store::{narrow, take_turn},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct WorldAge {
    pub days: f64,
    /// Decides the weather, and never changes.
    pub seed: u32,
}

impl Store {
    /// The world's age at the Unix time `now`, from which its days last `day_seconds`. A world that has
    /// none yet begins, with `seed`. A clock that was set back makes it no younger.
    pub async fn age_world(&self, now: i64, day_seconds: u32, seed: u32) -> Result<WorldAge, Unavailable> {
        let mut transaction = self.write().await?;
        take_turn(&mut transaction).await?;
        let stored: Option<(i64, f64, i64, i64)> =
            sqlx::query_as("DELETE FROM calendar RETURNING anchor, age, day_seconds, seed")
                .fetch_optional(&mut *transaction)
                .await?;
        let (anchor, age, old_day, seed) = stored.unwrap_or((now, 0.0, day_seconds.into(), seed.into()));
        let days = age + (now - anchor).max(0) as f64 / old_day as f64;
        sqlx::query("INSERT INTO calendar VALUES ($1, $2, $3, $4)")
            .bind(now.max(anchor))
            .bind(days)
            .bind(i64::from(day_seconds))
            .bind(seed)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(WorldAge { days, seed: narrow(seed)? })
    }
}
