//! Whether the realm is ticking, and how long its ticks take.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use serde::Serialize;
use yvaldis_pack::TICKS_PER_SECOND;

const TICKS_REMEMBERED: usize = 60 * TICKS_PER_SECOND as usize;
const STALLED_AFTER: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Ok,
    Stalled,
}

#[derive(Debug, Serialize)]
pub struct Health {
    pub status: Status,
    pub players: usize,
    /// Over the last minute.
    pub tick_ms_p99: f64,
}

pub(super) struct Pulse(Mutex<Beats>);

#[derive(Clone)]
struct Beats {
    last: Instant,
    players: usize,
    durations: VecDeque<Duration>,
}

impl Pulse {
    pub fn new() -> Self {
        let durations = VecDeque::with_capacity(TICKS_REMEMBERED);
        Self(Mutex::new(Beats { last: Instant::now(), players: 0, durations }))
    }

    pub fn beat(&self, took: Duration, players: usize) {
        let mut beats = self.beats();
        beats.durations.truncate(TICKS_REMEMBERED - 1);
        beats.durations.push_front(took);
        beats.last = Instant::now();
        beats.players = players;
    }

    pub fn health(&self) -> Health {
        // Sorts a copy, so that the tick never waits for it.
        let Beats { last, players, mut durations } = self.beats().clone();
        durations.make_contiguous().sort_unstable();
        let p99 = durations.iter().rev().nth(durations.len() / 100).copied().unwrap_or_default();
        Health {
            status: if last.elapsed() < STALLED_AFTER { Status::Ok } else { Status::Stalled },
            players,
            tick_ms_p99: p99.as_micros() as f64 / 1_000.0,
        }
    }

    fn beats(&self) -> MutexGuard<'_, Beats> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slowest_hundredth_of_ticks_is_left_out_and_old_ticks_are_forgotten() {
        let pulse = Pulse::new();
        (1..=100).for_each(|ms| pulse.beat(Duration::from_millis(ms), 0));
        assert_eq!(pulse.health().tick_ms_p99, 99.0);
        (0..TICKS_REMEMBERED).for_each(|_| pulse.beat(Duration::from_millis(2), 0));
        assert_eq!(pulse.health().tick_ms_p99, 2.0);
    }
}
