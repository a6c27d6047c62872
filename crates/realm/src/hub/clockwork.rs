//! Setting the clock, which every island shares: by a sandbox's commands, or for a new pack.

use serde::de::DeserializeOwned;
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::Notice;
use yvaldis_world::Clock;

use crate::DAY_MINUTES;

const FASTEST: u32 = 8;

/// Obeys a line of chat, less its leading slash. Returns whether it was such a command.
pub(super) fn obey(pack: &Pack, clock: &mut Clock, line: &str) -> Result<bool, Notice> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["time", period] => clock.skip_to(&pack.calendar, named(period)?),
        ["weather", kind] => clock.pins.weather = pin(kind)?,
        ["moon", phase] => clock.pins.moon = pin(phase)?,
        ["tide", tide] => clock.pins.tide = pin(tide)?,
        ["season", season] => clock.pins.season = pin(season)?,
        ["day", minutes] => {
            let minutes = minutes.parse().ok().filter(|minutes| DAY_MINUTES.contains(minutes));
            clock.set_day_length(Ticks::from_seconds(
                minutes.ok_or(Notice::new("refusal-sandbox-usage"))? * 60,
            ));
        }
        ["speed", times] => {
            let times = times.parse().ok().filter(|times| (1..=FASTEST).contains(times));
            clock.speed = times.ok_or(Notice::new("refusal-sandbox-usage"))?;
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// A day that was as long as the old pack made it becomes as long as the new one does.
pub(super) fn follow_calendar(clock: &mut Clock, old: &Pack, new: &Pack) {
    let [was, is] = [old, new].map(|pack| Ticks::from_seconds(pack.calendar.minutes.total() * 60));
    if clock.day_length() == was && was != is {
        clock.set_day_length(is);
    }
}

fn pin<T: DeserializeOwned>(word: &str) -> Result<Option<T>, Notice> {
    (word != "auto").then(|| named(word)).transpose()
}

/// By the name that the pack and the protocol give it.
fn named<T: DeserializeOwned>(word: &str) -> Result<T, Notice> {
    serde_json::from_value(word.replace('-', "_").into())
        .map_err(|_| Notice::new("refusal-sandbox-unknown").with("name", word))
}
