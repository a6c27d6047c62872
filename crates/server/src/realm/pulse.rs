//! How the realm fares, for those outside its thread: whether it ticks and saves, and who is in it.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use serde::Serialize;
use tokio::sync::watch;
use yvaldis_pack::{TICKS_PER_SECOND, Ticks};
use yvaldis_realm::{Attendee, Census};

const TICKS_REMEMBERED: usize = 60 * TICKS_PER_SECOND as usize;
const STALLED_AFTER: Duration = Duration::from_secs(2);
const UNSAVED_AFTER: Ticks = Ticks::from_seconds(5);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Ok,
    Stalled,
    /// It ticks, but a write has been waiting for too long.
    NotSaving,
    /// It is a node, and cannot reach NATS.
    CutOff,
    Draining,
}

#[derive(Debug, Serialize)]
pub struct Health {
    pub status: Status,
    pub players: usize,
    pub tick_ms_p99: f64,
    pub save_lag_seconds: f32,
}

/// How it stands as a node.
#[derive(Debug, Clone, Copy, Default)]
pub struct Standing {
    pub is_cut_off: bool,
    pub is_draining: bool,
    /// Whether another node could take its zones.
    pub has_heir: bool,
    /// The players here whose sockets are on other nodes.
    pub guests: usize,
}

pub struct Pulse {
    beats: Mutex<Beats>,
    roll: watch::Sender<Vec<Attendee>>,
}

#[derive(Clone)]
struct Beats {
    last: Instant,
    census: Census,
    standing: Standing,
    durations: VecDeque<Duration>,
}

impl Pulse {
    pub(super) fn new() -> Self {
        let durations = VecDeque::with_capacity(TICKS_REMEMBERED);
        let beats = Beats {
            last: Instant::now(),
            census: Census::default(),
            standing: Standing::default(),
            durations,
        };
        Self { beats: Mutex::new(beats), roll: watch::Sender::default() }
    }

    pub(super) fn beat(&self, took: Duration, census: Census) {
        let mut beats = self.beats();
        beats.durations.truncate(TICKS_REMEMBERED - 1);
        beats.durations.push_front(took);
        beats.last = Instant::now();
        beats.census = census;
    }

    pub fn note_standing(&self, standing: Standing) {
        self.beats().standing = standing;
    }

    pub fn standing(&self) -> Standing {
        self.beats().standing
    }

    pub(super) fn note_roll(&self, roll: Vec<Attendee>) {
        self.roll.send_if_modified(|last| std::mem::replace(last, roll) != *last);
    }

    pub fn roll(&self) -> watch::Receiver<Vec<Attendee>> {
        self.roll.subscribe()
    }

    /// With the ticks of the last `seconds`, of which a minute is remembered.
    pub fn health(&self, seconds: usize) -> Health {
        // Sorts a copy, so that the tick never waits for it.
        let Beats { last, census, mut durations, .. } = self.beats().clone();
        durations.truncate(seconds.saturating_mul(TICKS_PER_SECOND as usize));
        durations.make_contiguous().sort_unstable();
        let p99 = durations.iter().rev().nth(durations.len() / 100).copied().unwrap_or_default();
        Health {
            status: if last.elapsed() < STALLED_AFTER { Status::Ok } else { Status::Stalled },
            players: census.players,
            save_lag_seconds: census.save_lag.seconds(),
            tick_ms_p99: p99.as_micros() as f64 / 1_000.0,
        }
    }

    /// A restart would not mend a full disk, so only readiness goes by the saves.
    pub fn readiness(&self) -> Health {
        let health = self.health(usize::MAX);
        let status = match (health.status, self.standing()) {
            (Status::Ok, _) if health.save_lag_seconds >= UNSAVED_AFTER.seconds() => Status::NotSaving,
            (Status::Ok, Standing { is_draining: true, .. }) => Status::Draining,
            (Status::Ok, Standing { is_cut_off: true, .. }) => Status::CutOff,
            (status, _) => status,
        };
        Health { status, ..health }
    }

    fn beats(&self) -> MutexGuard<'_, Beats> {
        self.beats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slowest_hundredth_of_ticks_is_left_out_and_old_ticks_are_forgotten() {
        let pulse = Pulse::new();
        (1..=100).for_each(|ms| pulse.beat(Duration::from_millis(ms), Census::default()));
        assert_eq!(pulse.health(60).tick_ms_p99, 99.0);
        pulse.beat(Duration::from_millis(200), Census::default());
        (0..TICKS_PER_SECOND).for_each(|_| pulse.beat(Duration::from_millis(3), Census::default()));
        assert_eq!(pulse.health(1).tick_ms_p99, 3.0);
        (0..TICKS_REMEMBERED).for_each(|_| pulse.beat(Duration::from_millis(2), Census::default()));
        assert_eq!(pulse.health(600).tick_ms_p99, 2.0);
    }
}
