//! A fight kept so that it plays again without the rest of its field, or the mode that ran it.
//!
//! A [`Recorder`] steps a copy of the units on stage beside the real field, with the same orders.
//! Wherever the copy then differs, something from outside has had a hand, and the difference goes on
//! the [`Tape`]. So no mode has to report its meddling, and none can forget to.

mod amendment;
mod playback;
mod recorder;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use yvaldis_pack::Ticks;

use self::amendment::Amendment;
pub use self::{
    playback::{Bookmark, Playback},
    recorder::Recorder,
};
use crate::{Order, UnitId};

/// It is in a positional encoding, and belongs to one build and one pack.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Tape {
    pub first: Ticks,
    pub last: Ticks,
    /// Of the copy's final state.
    pub hash: u64,
    /// The copy at the first tick.
    opening: Vec<u8>,
    /// One [`Moment`] after another.
    moments: Vec<u8>,
}

/// A tick in which the field was not left to itself.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Moment {
    tick: Ticks,
    orders: Vec<(UnitId, Order)>,
    /// They come after the step.
    amendments: Vec<Amendment>,
}

impl Tape {
    /// In bytes.
    pub fn size(&self) -> usize {
        self.opening.len() + self.moments.len()
    }
}

fn encode(value: &impl Serialize, onto: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, onto).expect("every state can be written to memory")
}

/// Returns the bytes that follow it too.
fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<(T, &[u8])> {
    postcard::take_from_bytes(bytes).ok()
}
