//! Music and ambience, as scores that leave some choices to chance.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Sound;
use crate::{Id, Objection, Seconds, Times, scalar::one};

/// Music has a score, ambience has scattered sounds, and a tune may have both.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Tune {
    pub id: Id<Tune>,
    /// How loud it is.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 8.0))]
    pub volume: f32,
    pub score: Option<Score>,
    /// Its ambient sounds.
    #[serde(default)]
    pub scattered: Vec<ScatteredSound>,
}

/// A chord progression, played in rounds, with different lines joining each round.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Score {
    /// The length of a bar, in seconds.
    #[schemars(range(min = 0.5, max = 16.0))]
    pub bar: f32,
    /// The MIDI number of the key note: 60 is middle C.
    #[schemars(range(min = 24, max = 96))]
    pub key: u8,
    /// The semitones from the key note to each degree.
    #[schemars(length(min = 1, max = 12))]
    pub scale: Vec<u8>,
    /// The degree on which each bar's chord stands, counted from 1.
    #[schemars(length(min = 1), inner(range(min = 1, max = 12)))]
    pub chords: Vec<u8>,
    /// How many rounds pass before the arrangement starts again.
    #[schemars(range(min = 1, max = 32))]
    pub rounds: u8,
    /// Its instruments' lines.
    pub staves: Vec<Stave>,
}

/// One instrument's line.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Stave {
    /// The instrument.
    pub sound: Id<Sound>,
    /// When it is heard.
    #[serde(default)]
    pub when: Times,
    /// How loud it is.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 8.0))]
    pub volume: f32,
    /// From -1 on the left to 1 on the right.
    #[serde(default)]
    #[schemars(range(min = -1.0, max = 1.0))]
    pub pan: f32,
    /// How many octaves it lies above the key note.
    #[serde(default)]
    #[schemars(range(min = -4, max = 4))]
    pub octave: i8,
    /// What its degrees are counted from.
    #[serde(default)]
    pub follows: Tonic,
    /// The rounds in which it plays, counted from 1. With none, it plays in all.
    #[serde(default)]
    pub rounds: Vec<u8>,
    /// Its bars, repeated to fill a round. Spaces divide a bar into equal steps: a degree (`5`,
    /// `5,` an octave lower, `5'` an octave higher), a chord (`1+3+5`), a hold (`-`) or a rest
    /// (`.`). Versions of a bar, of which chance picks one, are separated by `|`.
    #[schemars(length(min = 1))]
    pub bars: Vec<String>,
}

/// What degree 1 means in a stave.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tonic {
    /// The key note, for a melody.
    #[default]
    Key,
    /// The root of the bar's chord, for an accompaniment.
    Chord,
    /// The sound's own pitch, for a drum.
    Sound,
}

/// A sound that comes now and then, from any side. Long ones overlap into wind or surf.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct ScatteredSound {
    /// Which one.
    pub sound: Id<Sound>,
    /// When it is heard.
    #[serde(default)]
    pub when: Times,
    /// How loud it is.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 8.0))]
    pub volume: f32,
    /// The shortest and the longest wait.
    pub every: [Seconds; 2],
}

impl Tune {
    /// What the schema cannot see.
    pub(crate) fn check(&self) -> Vec<Objection> {
        const SHORTEST_WAIT: f32 = 0.1;
        let mut objections = Vec::new();
        for (index, scattered) in self.scattered.iter().enumerate() {
            if scattered.every.iter().any(|wait| wait.0 < SHORTEST_WAIT) {
                let message = format!("a wait must be at least {SHORTEST_WAIT} seconds");
                objections.push(
                    Objection::to(self.id, format!("scattered.{index}.every"), message)
                        .suggesting("raise it"),
                );
            }
        }
        for (index, stave) in self.score.iter().flat_map(|score| &score.staves).enumerate() {
            for (number, bar) in stave.bars.iter().enumerate() {
                if let Some(step) = unreadable_step(bar) {
                    let field = format!("score.staves.{index}.bars.{number}");
                    let objection = Objection::to(self.id, field, format!("`{step}` is not a step"));
                    objections.push(objection.suggesting("write `5`, `5,`, `5'`, `1+3+5`, `-` or `.`"));
                }
            }
        }
        objections
    }
}

fn unreadable_step(bar: &str) -> Option<&str> {
    let is_degree = |note: &str| matches!(note.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', b',' | b'\'']);
    let is_step = |step: &str| matches!(step, "-" | ".") || step.split('+').all(is_degree);
    bar.split('|').flat_map(str::split_whitespace).find(|step| !is_step(step))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_holds_only_degrees_chords_holds_and_rests() {
        assert_eq!(unreadable_step("1 5, - 3'+5 | . 8"), None);
        assert_eq!(unreadable_step("1 C#4 3"), Some("C#4"));
        assert_eq!(unreadable_step("1 | 0"), Some("0"));
        assert_eq!(unreadable_step("1+ 3"), Some("1+"));
    }
}
