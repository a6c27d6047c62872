//! Experiments on the server's own fights. There is no second model of combat here: the lab only
//! sets a field up, lets a pilot play, and counts.

mod duel;
mod summary;

use std::ops::Range;

pub use duel::{Duel, Fight, Profile};
use rayon::prelude::*;
pub use summary::{Spread, Summary};

/// Runs `trial` for each seed, on all the threads of the current pool, in the order of the seeds.
pub fn over_seeds<T: Send>(seeds: Range<u64>, trial: impl Fn(u64) -> T + Sync + Send) -> Vec<T> {
    seeds.into_par_iter().map(trial).collect()
}
