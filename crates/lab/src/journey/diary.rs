//! What a quester was doing at one moment.

use std::fmt;

use serde::Serialize;
use yvaldis_pack::Ticks;
use yvaldis_pilot::Quester;

pub(super) const SECONDS_AN_HOUR: f32 = 3_600.0;

#[derive(Debug, Clone, Serialize)]
pub struct Line {
    pub hours: f32,
    pub level: u32,
    pub at: [i32; 2],
    pub doing: String,
}

impl Line {
    pub(super) fn of(now: Ticks, quester: &Quester) -> Self {
        let (hero, (aim, doing)) = (quester.view().hero(), quester.doing());
        Self {
            hours: now.seconds() / SECONDS_AN_HOUR,
            level: hero.map_or(0, |hero| hero.level),
            at: hero.map_or([0; 2], |hero| hero.motion.at.map(|along| along.round() as i32)),
            doing: aim.map_or_else(|| doing.to_string(), |aim| format!("{aim}: {doing}")),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Self { level, at: [x, z], doing, .. }, seconds) = (self, (self.hours * SECONDS_AN_HOUR) as u32);
        let time = format!("{}:{:02}:{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60);
        write!(formatter, "{time:>8}  level {level:<2} {x:>4},{z:>4}  {doing}")
    }
}
