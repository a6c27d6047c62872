//! One bot's time on a server: it plays, connects again when dropped, and keeps a tally.

use std::{convert::Infallible, sync::Arc, time::Duration};

use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout_at};
use yvaldis_protocol::{Format, Frame, Intent, Update};

use crate::{Client, Connection, Content, Error, View, Wanderer, report::Tally};

const DECIDE_EVERY: Duration = Duration::from_secs(1);
const REST_BEFORE_RECONNECTING: Duration = Duration::from_millis(250);
/// A server that answers nothing for this long is taken to be gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// A bot counts as connected if an input was acknowledged this recently.
const RECENTLY: Duration = Duration::from_secs(2);

pub(crate) struct Player {
    client: Client,
    seed: u64,
    tally: Tally,
    acknowledged: Option<Instant>,
    /// When the server was last heard from, if the bot has been dropped since.
    outage_began: Option<Instant>,
}

impl Player {
    pub fn new(client: Client, seed: u64) -> Self {
        Self { client, seed, tally: Tally::default(), acknowledged: None, outage_began: None }
    }

    pub async fn play_until(mut self, end: Instant, content: Arc<Content>) -> Tally {
        while let Ok(Err(_)) = timeout_at(end, self.play(&content)).await {
            if self.outage_began.is_none() {
                self.tally.dropped += 1;
                self.outage_began = Some(self.acknowledged.unwrap_or_else(Instant::now));
            }
            sleep(REST_BEFORE_RECONNECTING).await;
        }
        self.end_outage();
        Tally {
            connected: self.acknowledged.is_some_and(|when| end.duration_since(when) <= RECENTLY),
            ..self.tally
        }
    }

    async fn play(&mut self, content: &Content) -> Result<Infallible, Error> {
        let mut connection = Connection::open(&self.client, Format::Binary).await?;
        let (mut view, mut wanderer) = (View::default(), Wanderer::new(self.seed));
        // Each bot has its own beat, as people do, so that a crowd does not act all in one tick.
        let beat = DECIDE_EVERY.mul_f32(self.seed as u8 as f32 / 256.0);
        let mut decisions = interval_at(Instant::now() + beat, DECIDE_EVERY);
        decisions.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let (mut heard, mut counted) = (Instant::now(), 0);
        loop {
            tokio::select! {
                frame = timeout_at(heard + LONGEST_SILENCE, connection.next_frame()) => {
                    self.hear(&frame??, &mut view);
                    self.tally.bytes += connection.bytes_received() - counted;
                    (heard, counted) = (Instant::now(), connection.bytes_received());
                }
                _ = decisions.tick(), if view.welcome.is_some() => {
                    connection.send(&Intent::Sync { stamp: view.tick.0 }).await?;
                    if let Some(intent) = wanderer.decide(content, &view) {
                        connection.send(&intent).await?;
                    }
                    self.tally.looks += 1;
                    self.tally.entities += view.units.len();
                }
            }
        }
    }

    fn hear(&mut self, frame: &Frame, view: &mut View) {
        view.apply(frame);
        self.tally.frames += 1;
        for update in &frame.updates {
            match update {
                Update::Welcome(_) => self.end_outage(),
                Update::Synced { .. } => self.acknowledged = Some(Instant::now()),
                Update::Gained(_) => self.tally.hauls += 1,
                Update::Fell { .. } => self.tally.falls += 1,
                _ => {}
            }
        }
    }

    fn end_outage(&mut self) {
        if let Some(began) = self.outage_began.take() {
            self.tally.longest_outage = self.tally.longest_outage.max(began.elapsed());
        }
    }
}
