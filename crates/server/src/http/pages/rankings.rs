//! The boards as last read, so that any number of visitors costs the store the same.

use std::{sync::Arc, time::SystemTime};

use tokio::sync::Mutex;
use yvaldis_store::{Leaderboards, Span, Store};

/// It divides a day, so no reading outlives the midnight at which its boards end.
const FRESH_SECONDS: u64 = 10;

pub struct Rankings {
    store: Store,
    /// One for each span.
    readings: [Arc<Mutex<Reading>>; Span::ALL.len()],
}

#[derive(Default)]
struct Reading {
    /// Counts stretches of `FRESH_SECONDS`.
    stretch: Option<u64>,
    boards: Option<Arc<Leaderboards>>,
}

impl Rankings {
    pub fn new(store: Store) -> Self {
        Self { store, readings: Default::default() }
    }

    /// `None` if the store failed, which is remembered like any other answer.
    pub async fn at(&self, span: Span, now: SystemTime) -> Option<Arc<Leaderboards>> {
        let stretch = Some(now.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs() / FRESH_SECONDS);
        let mut reading = self.readings[span as usize].clone().lock_owned().await;
        if reading.stretch == stretch {
            return reading.boards.clone();
        }
        let store = self.store.clone();
        // A task of its own, so that a visitor who hangs up does not leave the reading to the next.
        let read = tokio::spawn(async move {
            let boards = store.leaderboards(span, now).await;
            let boards = boards.inspect_err(|error| tracing::error!("cannot read the leaderboards: {error}"));
            *reading = Reading { stretch, boards: boards.ok().map(Arc::new) };
            reading.boards.clone()
        });
        read.await.ok()?
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test]
    async fn visitors_share_one_reading_until_it_is_stale() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("saved.sqlite")).await.unwrap();
        let rankings = Rankings::new(store.clone());
        let time = |seconds| SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
        let read = async |seconds| rankings.at(Span::Day, time(seconds)).await.unwrap();

        let (first, second) = tokio::join!(read(100), read(100));
        assert!(Arc::ptr_eq(&first, &second));
        store.start_season(yvaldis_store::By { author: None, now: time(101) }).await.unwrap();
        assert_eq!([read(109).await.season.number, read(110).await.season.number], [1, 2]);
    }
}
