//! The entries that decide how the game looks and sounds. The server only checks and serves them.

mod animation;
mod body;
mod climate;
mod cues;
mod dressing;
mod emitter;
mod event;
mod folk;
mod icon;
mod model;
mod outfit;
mod piece;
mod plan;
mod prop;
mod sky;
mod sound;
mod staging;
mod tune;
mod visual;

pub use animation::*;
pub use body::*;
pub use climate::*;
pub use cues::*;
pub use emitter::*;
pub use event::*;
pub use folk::*;
pub use icon::*;
pub use model::*;
pub use outfit::*;
pub use piece::*;
pub use plan::*;
pub use prop::*;
pub use sky::*;
pub use sound::*;
pub use staging::*;
pub use tune::*;
pub use visual::*;

use crate::{Objection, Tables};

/// What the schemas cannot see.
pub(crate) fn check(tables: &Tables) -> Vec<Objection> {
    tables.tunes.iter().flat_map(Tune::check).chain(dressing::check(tables)).collect()
}
