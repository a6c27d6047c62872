//! Runs an experiment once for each seed, on all the threads of the current pool.

use rayon::prelude::*;

/// Whoever waits for an experiment.
pub trait Progress: Sync {
    /// A stage of a longer piece of work starts.
    fn begin(&self, _stage: &str) {}
    /// This many trials are about to run.
    fn expect(&self, _trials: u64) {}
    fn advance(&self) {}
}

/// No one is waiting.
impl Progress for () {}

#[derive(Clone, Copy)]
pub struct Trials<'a> {
    pub first_seed: u64,
    pub seeds: u32,
    pub progress: &'a dyn Progress,
}

impl Trials<'_> {
    pub fn quiet(first_seed: u64, seeds: u32) -> Self {
        Self { first_seed, seeds, progress: &() }
    }

    /// The outcomes come in the order of their seeds, whatever the number of threads.
    pub fn run<T: Send>(&self, trial: impl Fn(u64) -> T + Sync) -> Vec<T> {
        self.progress.expect(self.seeds.into());
        self.over_seeds(trial)
    }

    fn over_seeds<T: Send>(&self, trial: impl Fn(u64) -> T + Sync) -> Vec<T> {
        let counted = |index| {
            let outcome = trial(self.first_seed.wrapping_add(u64::from(index)));
            self.progress.advance();
            outcome
        };
        (0..self.seeds).into_par_iter().map(counted).collect()
    }

    /// Like `run_each`, for cases that take long and have few seeds: the cases too share the threads.
    pub fn run_together<C: Sync, T: Send>(
        &self,
        cases: &[C],
        trial: impl Fn(&C, u64) -> T + Sync,
    ) -> Vec<Vec<T>> {
        self.progress.expect(cases.len() as u64 * u64::from(self.seeds));
        cases.par_iter().with_max_len(1).map(|case| self.over_seeds(|seed| trial(case, seed))).collect()
    }

    /// Tries each case on the same seeds, and keeps only what `digest` makes of its outcomes.
    pub fn run_each<C: Sync, T: Send, D>(
        &self,
        cases: &[C],
        trial: impl Fn(&C, u64) -> T + Sync,
        digest: impl Fn(&C, Vec<T>) -> D,
    ) -> Vec<D> {
        self.progress.expect(cases.len() as u64 * u64::from(self.seeds));
        cases.iter().map(|case| digest(case, self.over_seeds(|seed| trial(case, seed)))).collect()
    }
}
