//! Carries between the realm and the store what another process writes or reads there.

use std::time::{Duration, SystemTime};

use tokio::time::{sleep, timeout};
use yvaldis_store::{ROLL_CALL, Store, Unavailable};

use super::{Gate, Letter};

const ROUND: Duration = Duration::from_millis(500);

/// Does `work` twice a second, for ever. Only the first of a run of failures is logged.
pub async fn make_rounds(what: &str, mut work: impl AsyncFnMut() -> Result<(), Unavailable>) {
    let mut was_failing = false;
    loop {
        sleep(ROUND).await;
        let outcome = work().await;
        if let (Err(error), false) = (&outcome, std::mem::replace(&mut was_failing, outcome.is_err())) {
            tracing::error!("{what} must wait for the database: {error}");
        }
    }
}

pub async fn deliver_grants(store: Store, gate: Gate) {
    make_rounds("grants", async move || {
        let inboxes = store.inboxes().await?;
        if !inboxes.is_empty() {
            gate.post(Letter::Grants(inboxes)).await;
        }
        Ok(())
    })
    .await;
}

/// Writes down who is connected. An empty server leaves its disk alone.
pub async fn call_roll(store: Store, gate: Gate, name: String) {
    let (mut roll, mut is_stored) = (gate.pulse.roll(), false);
    make_rounds("the list of who is on", async move || {
        if is_stored && timeout(ROLL_CALL, roll.changed()).await.is_err() && roll.borrow().is_empty() {
            return Ok(());
        }
        let players = roll.borrow_and_update().clone();
        let outcome = store.call_roll(&name, &players, SystemTime::now()).await;
        is_stored = outcome.is_ok();
        outcome
    })
    .await;
}
