//! The game's content: its types, how it is read from a folder of files, and how it is checked.

mod aliases;
mod check;
pub mod content;
mod cycles;
mod fault;
pub mod goal;
mod id;
pub mod land;
mod load;
pub mod look;
mod pack;
mod scalar;
mod table;
pub mod testing;
mod text;

pub use aliases::Aliases;
pub use content::*;
pub use fault::{Fault, Faults, Objection, did_you_mean};
pub use id::{Entry, Id};
pub use load::{Catalogue, Loader, Number, Override, Source, limits, schemas};
pub use pack::{Pack, Tables};
pub use scalar::{Colour, Line, Point, Seconds, TICKS_PER_SECOND, Ticks};
pub use table::Table;
pub use text::{LANGUAGES, Text, TextKey};
