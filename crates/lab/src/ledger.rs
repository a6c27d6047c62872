//! Where a fight's damage came from, and where its time went.

use std::fmt;

use serde::Serialize;
use yvaldis_pack::TICKS_PER_SECOND;
use yvaldis_sim::{Cause, Hit};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Ledger {
    /// By the hero, the greatest first.
    pub dealt: Vec<Source>,
    /// By the hero and its shields, the greatest first.
    pub taken: Vec<Source>,
    pub time: TimeSpent,
}

/// The damage of one skill or status.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Source {
    pub id: &'static str,
    pub hits: f32,
    pub damage: f32,
}

/// In seconds. Each moment counts once, as the first of these that is true of it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct TimeSpent {
    pub dodging: f32,
    /// Too far off for the basic attack.
    pub out_of_range: f32,
    /// A skill of the rotation was ready but for mana, so the hero idled or used its basic attack.
    pub starved: f32,
    pub striking: f32,
    /// In range and free, with nothing ready.
    pub on_cooldown: f32,
}

/// What held a hero's damage back the longest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Mana,
    Range,
    Cooldown,
}

impl Ledger {
    /// Makes a ledger that has counted ticks ready to be read.
    pub(crate) fn closed(mut self) -> Self {
        self.time.parts_mut().into_iter().for_each(|ticks| *ticks /= TICKS_PER_SECOND as f32);
        self.sorted()
    }

    pub fn mean<'a>(ledgers: impl ExactSizeIterator<Item = &'a Self>) -> Self {
        let (mut sum, count) = (Self::default(), ledgers.len().max(1) as f32);
        for ledger in ledgers {
            ledger.dealt.iter().for_each(|source| source.add_to(&mut sum.dealt));
            ledger.taken.iter().for_each(|source| source.add_to(&mut sum.taken));
            let parts = sum.time.parts_mut().into_iter().zip(ledger.time.parts());
            parts.for_each(|(total, (_, seconds))| *total += seconds);
        }
        for source in sum.dealt.iter_mut().chain(&mut sum.taken) {
            (source.hits, source.damage) = (source.hits / count, source.damage / count);
        }
        sum.time.parts_mut().into_iter().for_each(|total| *total /= count);
        sum.sorted()
    }

    fn sorted(mut self) -> Self {
        for sources in [&mut self.dealt, &mut self.taken] {
            sources.sort_by(|a, b| b.damage.total_cmp(&a.damage));
        }
        self
    }
}

impl Source {
    pub(crate) fn of(hit: &Hit) -> Self {
        Self { id: Self::name(hit.cause), hits: 1.0, damage: hit.amount + hit.absorbed }
    }

    pub(crate) fn name(cause: Cause) -> &'static str {
        match cause {
            Cause::Event(event) => event.as_str(),
            Cause::Skill(skill) => skill.as_str(),
            Cause::Status(status) => status.as_str(),
        }
    }

    pub(crate) fn add_to(self, sources: &mut Vec<Self>) {
        match sources.iter_mut().find(|source| source.id == self.id) {
            Some(sum) => (sum.hits, sum.damage) = (sum.hits + self.hits, sum.damage + self.damage),
            None => sources.push(self),
        }
    }

    /// Its part of the damage of `all`.
    pub fn share_of(&self, all: &[Self]) -> f32 {
        self.damage / all.iter().map(|source| source.damage).sum::<f32>()
    }
}

impl TimeSpent {
    /// Each part, in words.
    pub fn parts(&self) -> [(&'static str, f32); 5] {
        [
            ("striking", self.striking),
            ("waiting on cooldowns", self.on_cooldown),
            ("starved of mana", self.starved),
            ("out of range", self.out_of_range),
            ("dodging", self.dodging),
        ]
    }

    fn parts_mut(&mut self) -> [&mut f32; 5] {
        let Self { striking, on_cooldown, starved, out_of_range, dodging } = self;
        [striking, on_cooldown, starved, out_of_range, dodging]
    }

    pub fn total(&self) -> f32 {
        self.parts().into_iter().map(|(_, seconds)| seconds).sum()
    }

    pub fn limit(&self) -> Limit {
        if self.starved > self.out_of_range.max(self.on_cooldown) {
            Limit::Mana
        } else if self.out_of_range > self.on_cooldown {
            Limit::Range
        } else {
            Limit::Cooldown
        }
    }

    /// The limit in words, such as "starved of mana 62% of the time".
    pub fn complaint(&self) -> String {
        let (words, seconds) = match self.limit() {
            Limit::Mana => ("starved of mana", self.starved),
            Limit::Range => ("out of range", self.out_of_range),
            Limit::Cooldown => ("waiting on cooldowns", self.on_cooldown),
        };
        format!("{words} {:.0}% of the time", seconds / self.total() * 100.0)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Mana => "mana",
            Self::Range => "range",
            Self::Cooldown => "cooldown",
        })
    }
}
