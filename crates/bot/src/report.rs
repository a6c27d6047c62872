//! What the bots saw, summed up.

use std::{fmt, time::Duration};

use serde::Serialize;

/// What one bot saw.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub connected: bool,
    pub dropped: usize,
    pub longest_outage: Duration,
    pub frames: usize,
    pub bytes: usize,
    /// Units in sight, added up over all `looks`.
    pub entities: usize,
    pub looks: usize,
    pub hauls: usize,
    pub falls: usize,
    pub blows: usize,
    /// So many of the server's ticks went by in so long.
    pub ticks: usize,
    pub ticked: Duration,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Report {
    pub bots: usize,
    /// Bots that had an input acknowledged in the last two seconds.
    pub connected: usize,
    /// Times that any bot lost its socket.
    pub dropped: usize,
    pub longest_outage_seconds: f64,
    /// The mean number of units in a bot's sight.
    pub entities_seen: f64,
    /// Frames to each bot. The server sends none in a tick when nothing changed.
    pub snapshots_per_second: f64,
    pub bytes_per_client_second: f64,
    /// The server's own figure, unless it was down at the end.
    pub tick_ms_p99: Option<f64>,
    pub ticks_per_second: f64,
    /// Blows that the bots landed.
    pub blows: usize,
    /// Times that any bot picked something up.
    pub hauls: usize,
    pub falls: usize,
}

impl Report {
    pub(crate) fn new(tallies: &[Tally], duration: Duration, tick_ms_p99: Option<f64>) -> Self {
        let total = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
        let client_seconds = tallies.len() as f64 * duration.as_secs_f64();
        let longest_outage = tallies.iter().map(|tally| tally.longest_outage).max().unwrap_or_default();
        let ticked: Duration = tallies.iter().map(|tally| tally.ticked).sum();
        Self {
            bots: tallies.len(),
            connected: total(|tally| tally.connected.into()),
            dropped: total(|tally| tally.dropped),
            longest_outage_seconds: longest_outage.as_secs_f64(),
            entities_seen: total(|tally| tally.entities) as f64 / total(|tally| tally.looks).max(1) as f64,
            snapshots_per_second: total(|tally| tally.frames) as f64 / client_seconds,
            bytes_per_client_second: total(|tally| tally.bytes) as f64 / client_seconds,
            tick_ms_p99,
            ticks_per_second: total(|tally| tally.ticks) as f64 / ticked.as_secs_f64().max(f64::EPSILON),
            blows: total(|tally| tally.blows),
            hauls: total(|tally| tally.hauls),
            falls: total(|tally| tally.falls),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "connected       {} of {}", self.connected, self.bots)?;
        writeln!(
            f,
            "dropped         {} times, for at most {:.1} s",
            self.dropped, self.longest_outage_seconds
        )?;
        writeln!(f, "played          {} blows, {} hauls, {} falls", self.blows, self.hauls, self.falls)?;
        writeln!(f, "in sight        {:.1} units", self.entities_seen)?;
        let (frames, bytes) = (self.snapshots_per_second, self.bytes_per_client_second);
        writeln!(f, "to each client  {frames:.1} frames and {bytes:.0} bytes a second")?;
        match self.tick_ms_p99 {
            Some(ms) => write!(
                f,
                "server's tick   {ms:.2} ms at the 99th percentile, {:.1} a second",
                self.ticks_per_second
            ),
            None => write!(f, "server's tick   unknown: the server is not healthy"),
        }
    }
}
