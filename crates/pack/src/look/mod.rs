//! The entries that decide how the game looks and sounds. The server only checks and serves them.

mod body;
mod cues;
mod icon;
mod piece;
mod prop;
mod sky;
mod sound;
mod visual;

pub use body::*;
pub use cues::*;
pub use icon::*;
pub use piece::*;
pub use prop::*;
pub use sky::*;
pub use sound::*;
pub use visual::*;

use crate::{Objection, Tables};

/// What the schemas cannot see.
pub(crate) fn check(_tables: &Tables) -> Vec<Objection> {
    Vec::new()
}
