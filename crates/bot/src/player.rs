//! One bot's time on a server: it plays, connects again when dropped, and keeps a tally.

use std::{
    convert::Infallible,
    ops::Range,
    sync::{Arc, OnceLock},
    time::Duration,
};

use tokio::{
    sync::watch,
    time::{Instant, Interval, MissedTickBehavior, interval_at, sleep, timeout_at},
};
use yvaldis_protocol::{Format, Frame, Intent, Update};

use crate::{Client, Connection, Content, Error, ServerUrl, View, Wanderer, report::Tally, runner::Runner};

/// As the game's own client does.
const SYNC_EVERY: Duration = Duration::from_millis(485);
const REST_BEFORE_RECONNECTING: Duration = Duration::from_millis(250);
/// A server that answers nothing for this long is taken to be gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// A load may wait behind those of a thousand others.
const LONGEST_LOAD: Duration = Duration::from_secs(30);
/// A bot counts as connected if an input was acknowledged this recently.
const RECENTLY: Duration = Duration::from_secs(2);

/// What the bots of one swarm share.
pub(crate) struct Stand {
    pub content: Content,
    urls: Vec<ServerUrl>,
    /// How many have taken their places in a load.
    pub ready: watch::Sender<usize>,
    /// Only what happens within it is counted.
    pub window: OnceLock<Range<Instant>>,
    pub is_over: watch::Sender<bool>,
}

pub(crate) enum Mind {
    Wanderer(Wanderer),
    Runner(Runner),
}

pub(crate) struct Player {
    client: Client,
    mind: Mind,
    seed: u64,
    tally: Tally,
    is_ready: bool,
    acknowledged: Option<Instant>,
    /// When the server was last heard from, if the bot has been dropped since.
    outage_began: Option<Instant>,
}

impl Stand {
    pub fn new(content: Content, urls: Vec<ServerUrl>) -> Self {
        Self {
            content,
            urls,
            ready: watch::Sender::new(0),
            window: OnceLock::new(),
            is_over: watch::Sender::new(false),
        }
    }

    fn is_counting(&self) -> bool {
        self.window.get().is_some_and(|window| window.contains(&Instant::now()))
    }
}

impl Player {
    pub fn new(client: Client, mind: Mind, seed: u64) -> Self {
        Self {
            client,
            mind,
            seed,
            tally: Tally::default(),
            is_ready: false,
            acknowledged: None,
            outage_began: None,
        }
    }

    pub async fn play(mut self, stand: Arc<Stand>) -> Tally {
        let mut is_over = stand.is_over.subscribe();
        tokio::select! {
            _ = is_over.wait_for(|&is_over| is_over) => {}
            _ = self.persevere(&stand) => {}
        }
        self.end_outage();
        let heard = self.acknowledged.zip(stand.window.get());
        Tally { connected: heard.is_some_and(|(when, window)| window.end - when <= RECENTLY), ..self.tally }
    }

    async fn persevere(&mut self, stand: &Stand) -> Infallible {
        loop {
            let Err(_) = self.converse(stand).await;
            if self.outage_began.is_none() {
                self.tally.dropped += 1;
                self.outage_began = Some(self.acknowledged.unwrap_or_else(Instant::now));
            }
            let next = stand.urls.iter().skip_while(|&url| *url != self.client.url).nth(1);
            self.client.url = next.unwrap_or(&stand.urls[0]).clone();
            sleep(REST_BEFORE_RECONNECTING).await;
        }
    }

    async fn converse(&mut self, stand: &Stand) -> Result<Infallible, Error> {
        let mut connection = Connection::open(&self.client, Format::Binary).await?;
        let deciding = Duration::from_secs(if matches!(self.mind, Mind::Runner(_)) { 2 } else { 1 });
        let (mut decisions, mut syncs) =
            (beat(deciding, self.seed as u8), beat(SYNC_EVERY, (self.seed >> 8) as u8));
        let (mut view, mut heard, mut counted) = (View::default(), Instant::now(), 0);
        loop {
            let patience = if view.welcome.is_some() { LONGEST_SILENCE } else { LONGEST_LOAD };
            tokio::select! {
                frame = timeout_at(heard + patience, connection.next_frame()) => {
                    let frame = frame??;
                    if stand.is_counting() {
                        self.count(&frame, &view, connection.bytes_received() - counted, heard.elapsed());
                    }
                    self.hear(&frame);
                    view.apply(&frame);
                    if !self.is_ready && frame.updates.iter().any(|update| matches!(update, Update::Welcome(_))) {
                        for intent in self.decide(stand, &view) {
                            connection.send(&intent).await?;
                        }
                    }
                    (heard, counted) = (Instant::now(), connection.bytes_received());
                }
                _ = syncs.tick(), if view.welcome.is_some() => {
                    connection.send(&Intent::Sync { stamp: view.tick.0 }).await?;
                    if stand.is_counting() {
                        (self.tally.looks, self.tally.entities) = (self.tally.looks + 1, self.tally.entities + view.units.len());
                    }
                }
                _ = decisions.tick() => {
                    for intent in self.decide(stand, &view) {
                        connection.send(&intent).await?;
                    }
                }
            }
        }
    }

    fn decide(&mut self, stand: &Stand, view: &View) -> Vec<Intent> {
        match &mut self.mind {
            Mind::Wanderer(wanderer) => Vec::from_iter(wanderer.decide(&stand.content, view)),
            Mind::Runner(runner) => {
                let intents = runner.decide(view);
                if runner.is_running && !std::mem::replace(&mut self.is_ready, true) {
                    stand.ready.send_modify(|ready| *ready += 1);
                }
                intents
            }
        }
    }

    /// `view` is as it was before the frame, and `since` is the time from the last.
    fn count(&mut self, frame: &Frame, view: &View, bytes: usize, since: Duration) {
        let tally = &mut self.tally;
        (tally.frames, tally.bytes) = (tally.frames + 1, tally.bytes + bytes);
        if view.welcome.is_some() {
            (tally.ticks, tally.ticked) =
                (tally.ticks + (frame.tick - view.tick).0 as usize, tally.ticked + since);
        }
        for update in &frame.updates {
            match update {
                Update::Gained(_) => tally.hauls += 1,
                Update::Fell { .. } => tally.falls += 1,
                Update::Hit(hit) if hit.by == view.welcome.as_ref().map(|welcome| welcome.you) => {
                    tally.blows += 1
                }
                _ => {}
            }
        }
    }

    fn hear(&mut self, frame: &Frame) {
        for update in &frame.updates {
            match update {
                Update::Welcome(_) => self.end_outage(),
                Update::Synced { .. } => self.acknowledged = Some(Instant::now()),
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

/// Each bot has its own, as people do, so that a crowd does not act all in one tick.
fn beat(every: Duration, offset: u8) -> Interval {
    let mut beat = interval_at(Instant::now() + every.mul_f32(f32::from(offset) / 256.0), every);
    beat.set_missed_tick_behavior(MissedTickBehavior::Skip);
    beat
}
