//! The deterministic simulation that every mode runs on: units, movement, skills and behaviours.
//!
//! A [`Field`] is a plain value. It holds no pack, reads no clock, and the same orders always take
//! it to the same state.

mod aid;
mod behaviour;
mod blow;
mod brain;
mod cast;
mod companion;
mod condition;
mod damage;
mod defence;
mod delivery;
mod dice;
mod effect;
mod enclosure;
mod event;
mod field;
mod fighter;
mod grid;
mod hero;
mod march;
mod movement;
mod muster;
mod ordeal;
mod order;
mod pillars;
mod post;
mod presence;
mod replay;
mod retune;
mod rotation;
mod route;
pub mod scenario;
mod senses;
mod stampede;
mod stats;
mod status;
mod team;
mod telegraph;
mod threat;
mod townsfolk;
mod turn;
mod unit;
mod units;
mod upkeep;
mod verbs;

pub use brain::Brain;
pub use condition::{Condition, TeamCondition};
pub use dice::Stream;
pub use event::{Cause, Event, Hit};
pub use field::{Field, hash};
pub use fighter::{Attire, Build, Fighter, Known};
pub use march::March;
pub use movement::{Footing, GIRTH, Gait, Shove};
pub use muster::PERSON_RADIUS;
pub use ordeal::{Rite, Sign};
pub use order::{Order, Refusal, round_trip};
pub use pillars::{Pillar, Pillars};
pub use post::Post;
pub use presence::PASSAGE;
pub use replay::{Bookmark, Playback, Recorder, Tape};
pub use stats::Stats;
pub use team::{Lineup, Team};
pub use telegraph::{LONGEST_GRACE, Telegraph};
pub use townsfolk::RUNNING;
pub use unit::{Kind, Mien, Side, Unit, UnitId};

/// How far a hero sees. Creatures further than this from every hero may sleep.
pub const SIGHT: f32 = 60.0;
