//! What the server is meant to reach, and whether it did.

use super::{
    contender::Contender,
    figures::{Figures, Row},
    load::Load::{self, Crowd300, Crowd1000, Pile, Tenth},
    table,
};

struct Target {
    load: Load,
    words: &'static str,
    figure: fn(&Figures) -> f64,
    over: Over,
    is_met: fn(f64) -> bool,
}

/// What the figure is divided by.
#[derive(Clone, Copy)]
enum Over {
    Nothing,
    /// The same figure of Colyseus when it sends every position.
    Peer,
    Own(Load),
}

const fn cpu(load: Load, words: &'static str, is_met: fn(f64) -> bool) -> Target {
    Target { load, words, figure: |run| run.cpu_ms_a_tick, over: Over::Peer, is_met }
}

const fn bytes(load: Load) -> Target {
    let words = "bytes ≤ 1/5 of Colyseus's";
    Target { load, words, figure: |run| run.bytes_a_second, over: Over::Peer, is_met: |share| share <= 0.2 }
}

const fn at_1000(words: &'static str, figure: fn(&Figures) -> f64, is_met: fn(f64) -> bool) -> Target {
    Target { load: Crowd1000, words, figure, over: Over::Nothing, is_met }
}

const TARGETS: &[Target] = &[
    cpu(Crowd300, "CPU ≤ 1/4 of Colyseus's", |share| share <= 0.25),
    cpu(Crowd300, "then ≤ 1/5", |share| share <= 0.2),
    bytes(Crowd300),
    cpu(Crowd1000, "CPU ≤ 1/4 of Colyseus's", |share| share <= 0.25),
    cpu(Crowd1000, "then ≤ 1/5", |share| share <= 0.2),
    bytes(Crowd1000),
    // A count of ticks can be one out at each end.
    at_1000("20 ticks a second, within 1%", |run| run.ticks_a_second, |ticks| ticks >= 19.8),
    at_1000("p99 tick ≤ 25 ms", |run| run.tick_ms_p99, |ms| ms <= 25.0),
    at_1000("memory ≤ 120 MiB", |run| run.peak_mib, |mib| mib <= 120.0),
    Target {
        over: Over::Own(Tenth), ..cpu(Crowd1000, "CPU ≤ 12 times the tenth's", |times| times <= 12.0)
    },
    cpu(Pile, "CPU ≤ 1/3 of Colyseus's", |share| share <= 1.0 / 3.0),
    bytes(Pile),
];

/// The targets that these rows can settle, if any.
pub fn judge(rows: &[Row]) -> Option<String> {
    let lines: Vec<_> = TARGETS.iter().filter_map(|target| target.line(rows)).collect();
    let heads = ["Load", "Target", "Measured", "Beside motion only", "Verdict"];
    (!lines.is_empty()).then(|| table::markdown(heads, &lines))
}

impl Target {
    fn line(&self, rows: &[Row]) -> Option<[String; 5]> {
        let find = |load, who| Some(&rows.iter().find(|row| row.load == load && row.who == who)?.figures);
        let ours = find(self.load, Contender::Yvaldis)?;
        let (other, motion) = match self.over {
            Over::Nothing => (None, None),
            Over::Peer => (Some(find(self.load, Contender::Positions)?), find(self.load, Contender::Motion)),
            Over::Own(load) => (Some(find(load, Contender::Yvaldis)?), None),
        };
        let over = |other: Option<&Figures>| (self.figure)(ours) / other.map_or(1.0, self.figure);
        let measured = over(other);
        let verdict = if ours.lost > 0.0 || other.is_some_and(|other| other.lost > 0.0) {
            "void: clients were lost"
        } else if (self.is_met)(measured) {
            "met"
        } else {
            "NOT MET"
        };
        let decimals = if matches!(self.over, Over::Peer) { 3 } else { 1 };
        Some([
            self.load.to_string(),
            self.words.into(),
            format!("{measured:.decimals$}"),
            motion.map_or_else(String::new, |_| format!("{:.3}", over(motion))),
            verdict.into(),
        ])
    }
}
