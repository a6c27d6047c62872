//! What a run measures, and the middle of several runs.

use super::{contender::Contender, load::Load};

pub struct Row {
    pub load: Load,
    pub who: Contender,
    pub figures: Figures,
}

pub struct Figures {
    pub cpu_ms_a_tick: f64,
    pub ticks_a_second: f64,
    pub tick_ms_p99: f64,
    pub peak_mib: f64,
    pub seen: f64,
    /// To each client, as are the bytes.
    pub frames_a_second: f64,
    pub bytes_a_second: f64,
    /// Clients that lost their socket or fell silent.
    pub lost: f64,
}

impl Figures {
    pub fn new(report: &str, cpu_ms_a_second: f64, peak_mib: f64) -> Result<Self, String> {
        let field = |name| number(report, name).ok_or_else(|| format!("reported no `{name}`"));
        let ticks_a_second = field("ticks_per_second")?;
        Ok(Self {
            cpu_ms_a_tick: cpu_ms_a_second / ticks_a_second,
            ticks_a_second,
            tick_ms_p99: field("tick_ms_p99")?,
            peak_mib,
            seen: field("entities_seen")?,
            frames_a_second: field("snapshots_per_second")?,
            bytes_a_second: field("bytes_per_client_second")?,
            lost: field("dropped")?.max(field("bots")? - field("connected")?),
        })
    }

    /// Each figure's own median, but the worst of the losses, which a median would hide.
    pub fn median(runs: &[Self]) -> Self {
        let median = |figure: fn(&Self) -> f64| {
            let mut all: Vec<_> = runs.iter().map(figure).collect();
            all.sort_by(f64::total_cmp);
            all[(all.len() - 1) / 2].midpoint(all[all.len() / 2])
        };
        Self {
            cpu_ms_a_tick: median(|run| run.cpu_ms_a_tick),
            ticks_a_second: median(|run| run.ticks_a_second),
            tick_ms_p99: median(|run| run.tick_ms_p99),
            peak_mib: median(|run| run.peak_mib),
            seen: median(|run| run.seen),
            frames_a_second: median(|run| run.frames_a_second),
            bytes_a_second: median(|run| run.bytes_a_second),
            lost: runs.iter().map(|run| run.lost).fold(0.0, f64::max),
        }
    }
}

/// A number in a flat JSON object. A library for this would be compiled before every task, and hold up each.
fn number(json: &str, name: &str) -> Option<f64> {
    let (_, rest) = json.rsplit_once(&format!("\"{name}\":"))?;
    rest.split([',', '}']).next()?.trim().parse().ok()
}
