//! Sounds, as recipes for the client's synthesiser.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Id, Seconds, scalar::one};

/// Layers of tone and noise that play together. One written at 440 Hz can be a tune's instrument.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Sound {
    pub id: Id<Sound>,
    /// How loud it is.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 8.0))]
    pub volume: f32,
    /// How many semitones its pitch may stray each time that it plays.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 12.0))]
    pub variation: f32,
    /// How much of it is sent to the reverb.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 2.0))]
    pub reverb: f32,
    /// The distance at which it can no longer be heard.
    #[serde(default = "earshot")]
    #[schemars(range(min = 1.0, max = 300.0))]
    pub range: f32,
    /// Its waves.
    #[schemars(length(min = 1, max = 12))]
    pub layers: Vec<SoundLayer>,
}

/// One wave, which swells for `attack`, stays for `hold` and dies away over `decay`.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct SoundLayer {
    /// Its timbre.
    pub wave: Waveform,
    /// Frequencies in Hz, through which it glides in equal times. Noise needs none.
    #[serde(default)]
    #[schemars(inner(range(min = 1.0, max = 16_000.0)))]
    pub pitch: Vec<f32>,
    /// How loud it is among the layers.
    #[serde(default = "one")]
    #[schemars(range(min = 0.0, max = 8.0))]
    pub volume: f32,
    /// Before it starts.
    #[serde(default)]
    pub delay: Seconds,
    /// How long it swells.
    #[serde(default)]
    pub attack: Seconds,
    /// How long it stays.
    #[serde(default)]
    pub hold: Seconds,
    /// How long it dies away.
    pub decay: Seconds,
    /// Whether it also holds for the length of a tune's note, as a flute does and a harp does not.
    #[serde(default)]
    pub sustains: bool,
    /// Distortion, which turns a thud into a crunch and a hum into a growl.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 20.0))]
    pub drive: f32,
    /// Cuts some of its frequencies.
    pub filter: Option<SoundFilter>,
    /// A wavering of pitch, with its depth in semitones.
    pub vibrato: Option<Wavering>,
    /// A wavering of loudness, with its depth from 0 to 1.
    pub tremolo: Option<Wavering>,
    /// Plays the layer once for each of these steps in semitones, `every` seconds apart.
    #[serde(default)]
    #[schemars(length(max = 16), inner(range(min = -48.0, max = 48.0)))]
    pub notes: Vec<f32>,
    /// From one of its `notes` to the next.
    #[serde(default)]
    pub every: Seconds,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Waveform {
    Sine,
    Triangle,
    Square,
    Sawtooth,
    /// A plucked string.
    String,
    /// A hiss.
    Noise,
    /// A deep noise, as of surf or falling earth.
    Rumble,
    /// Scattered snaps, as of fire or gravel.
    Crackle,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct SoundFilter {
    pub pass: Passband,
    /// Frequencies in Hz, through which it sweeps in equal times.
    #[schemars(length(min = 1), inner(range(min = 20.0, max = 16_000.0)))]
    pub at: Vec<f32>,
    /// Higher is narrower and more ringing.
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 30.0))]
    pub resonance: f32,
}

/// The frequencies that a filter lets through.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Passband {
    Low,
    Band,
    High,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Wavering {
    /// In Hz.
    #[schemars(range(min = 0.01, max = 400.0))]
    pub rate: f32,
    /// How far it wavers.
    #[schemars(range(min = 0.0, max = 24.0))]
    pub depth: f32,
}

fn earshot() -> f32 {
    36.0
}
