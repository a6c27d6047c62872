//! How townspeople look at their work, and how they sound.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Keyframe, Sound, Tune, Visual, Worn};
use crate::{Entry, Id, Radiance, Seconds};

/// Something that a biped is seen to do. Its name says what, as in "kneading dough".
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Chore {
    pub id: Id<Chore>,
    /// Gone round and round while they stand. With none, they stand as usual.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub poses: Vec<Keyframe>,
    /// The longest pause between two rounds.
    #[serde(default)]
    pub rest: Seconds,
    /// How the upper body is held while they walk.
    pub carrying: Option<Keyframe>,
    /// Held in place of whatever their hands usually hold.
    #[serde(default)]
    pub holds: Vec<Worn>,
    /// Whether they stay seated when they are spoken to.
    #[serde(default)]
    pub seated: bool,
    /// Its `lasting` beat shows throughout, and its `release` as the pose at `beat` is reached.
    pub visual: Option<Id<Visual>>,
    /// Heard as the pose at `beat` is reached.
    pub sound: Option<Id<Sound>>,
    /// An index into `poses`.
    #[serde(default)]
    pub beat: u32,
    /// Heard by those nearby, in place of the music.
    pub tune: Option<Id<Tune>>,
    /// The light that they give meanwhile.
    pub light: Option<Radiance>,
}

/// The mumbling of one type of person.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Manner {
    pub id: Id<Manner>,
    /// One is picked for each syllable.
    #[schemars(length(min = 1, max = 12))]
    pub syllables: Vec<Id<Sound>>,
    /// In syllables a second.
    #[schemars(range(min = 2.0, max = 20.0))]
    pub pace: f32,
    /// How far the pitch wanders, in semitones.
    #[schemars(range(min = 0.0, max = 12.0))]
    pub lilt: f32,
}

/// A spoken line: one Ogg, MP3 or WAV file.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Recording {
    pub id: Id<Recording>,
    /// Its path in the pack, and under the pack's address.
    pub file: String,
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

impl Recording {
    pub(crate) const EXTENSIONS: [&str; 3] = ["ogg", "mp3", "wav"];
}

impl Entry for Recording {
    const FOLDER: &'static str = "recordings";
    const NOUN: &'static str = "recording";

    fn id(&self) -> Id<Self> {
        self.id
    }
}
