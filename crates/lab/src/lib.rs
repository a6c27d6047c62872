//! Experiments on the server's own fights. There is no second model of combat here: the lab only
//! sets a field up, lets a pilot play, and counts.

mod arena;
mod camera;
mod comparison;
mod contender;
mod duel;
mod estimate;
pub mod faults;
mod figure;
mod goals;
mod group;
mod journey;
mod ledger;
mod link;
mod matrix;
mod practice;
mod reign;
mod stage;
mod summary;
mod trace;
mod trials;
mod tune;
mod weights;

pub use arena::{Absence, Attempt, Party, Takings};
pub use comparison::{CaseChange, Change, Comparison, Trend};
pub use contender::Contender;
pub use duel::{Duel, Fight};
pub use estimate::{Estimate, Measure, Spread, percent};
pub use figure::{Figure, Scale};
pub use goals::{Case, Evidence, Inquiry, Miss, Verdict, judge};
pub use group::{Foray, Group, Venture};
pub use journey::{Chronicle, Death, Errand, Journey, Line, Outcome, Setback};
pub use ledger::{Ledger, Limit, Source, TimeSpent};
pub use link::{Player, Reflexes};
pub use matrix::{Foe, Matchup, Odds};
pub use practice::{Output, Practice, Session};
pub use reign::{Draw, Record, Regency};
pub use summary::Summary;
pub use trace::{Moment, Trace};
pub use trials::{Progress, Trials};
pub use tune::{Dial, Tuner, Tuning, tidy};
pub use weights::{Weighing, Weight, Weights, Worth};
pub use yvaldis_pack::goal::Profile;
pub use yvaldis_pilot::Charts;
pub use yvaldis_world::FIGHTERS;
