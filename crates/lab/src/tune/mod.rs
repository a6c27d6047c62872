//! Turns named numbers until goals hold. It searches on a few seeds, rehearses on more, and confirms on
//! as many as each goal asks for. Each stage has seeds that no earlier one has seen, and whatever fails on
//! them is searched on them from then on.

mod claims;
mod descent;
mod dial;

use claims::{Bench, Builder, Claim, Mending, Seeds};
use descent::Descent;
pub use dial::{Dial, tidy};
use yvaldis_pack::Pack;

use crate::{Inquiry, Progress, Reflexes, Verdict};

const SEARCH_SEEDS: u32 = 6;
const REHEARSAL_SEEDS: u32 = 40;
/// With no limit, luck alone would confirm anything in the end.
const MOST_CONFIRMATIONS: u32 = 3;

pub struct Tuner<'a> {
    pub dials: &'a [Dial],
    /// Each with the number of seeds that confirm it.
    pub goals: &'a [(Inquiry, u32)],
    /// The room that a goal must be left with, if it had to be mended.
    pub margin: f32,
    pub reflexes: Reflexes,
    pub first_seed: u64,
    pub progress: &'a dyn Progress,
}

pub struct Tuning {
    /// For each dial. If it failed, the nearest that it came.
    pub values: Vec<f64>,
    pub is_confirmed: bool,
    /// One for each goal, on the seeds that confirmed it. If it failed, only what fell short.
    pub verdicts: Vec<Verdict>,
    /// Of the confirmation.
    pub first_seed: u64,
    pub packs_tried: u32,
}

impl<'a> Tuner<'a> {
    pub fn tune(&'a self, pack: &Pack, build: &'a mut Builder<'a>) -> Tuning {
        let seeds = Seeds { first: self.first_seed, count: SEARCH_SEEDS };
        let parts = self.goals.iter().flat_map(|(inquiry, all_seeds)| {
            let all_seeds = inquiry.goal.most_seeds.unwrap_or(u32::MAX).min(*all_seeds);
            inquiry.by_boss(pack).into_iter().map(move |part| Claim::new(part, all_seeds, seeds))
        });
        let start: Vec<f64> = self.dials.iter().map(|dial| dial.start).collect();
        let mut search = Search {
            tuner: self,
            bench: Bench::new(self, build),
            claims: parts.collect(),
            values: self.dials.iter().map(Dial::first).collect(),
            start,
            unseen: self.first_seed.saturating_add(SEARCH_SEEDS.into()),
            confirmed_from: self.first_seed,
        };
        let outcome = search.run();
        Tuning {
            is_confirmed: outcome.is_ok(),
            verdicts: Verdict::joined(outcome.unwrap_or_else(|short| short)),
            values: search.values,
            first_seed: search.confirmed_from,
            packs_tried: search.bench.packs_built,
        }
    }
}

struct Search<'a> {
    tuner: &'a Tuner<'a>,
    bench: Bench<'a>,
    claims: Vec<Claim>,
    start: Vec<f64>,
    values: Vec<f64>,
    /// The first seed that no trial has had.
    unseen: u64,
    confirmed_from: u64,
}

/// The verdicts that fall short.
type Stuck = Vec<Verdict>;

impl Search<'_> {
    fn run(&mut self) -> Result<Vec<Verdict>, Stuck> {
        // Geometry costs no fights, and no fight means much until it is right.
        self.mend(|claim| claim.inquiry.is_exact())?;
        self.mend(|_| true)?;
        self.rehearse();
        let mut outcome = Err(Stuck::new());
        for _ in 0..MOST_CONFIRMATIONS {
            self.mend(|_| true)?;
            outcome = self.confirm();
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    /// Descends until none of these claims falls short, taking in each that a turn breaks.
    fn mend(&mut self, is_wanted: fn(&Claim) -> bool) -> Result<(), Stuck> {
        loop {
            self.tuner.progress.begin("searching");
            let mut is_sound = true;
            for claim in self.claims.iter_mut().filter(|claim| is_wanted(claim)) {
                if self.bench.shortfall(claim, &self.values) > 0.0 {
                    (claim.is_mending, is_sound) = (true, false);
                }
            }
            if is_sound {
                return Ok(());
            }
            let claims = self.claims.iter_mut().filter(|claim| claim.is_mending).collect();
            let mut slope = Mending { bench: &mut self.bench, claims };
            if !Descent::run(self.tuner.dials, &mut self.values, &mut slope) {
                self.look_closer()?;
            }
        }
    }

    /// What no turn mends may only have been unlucky, so it gets more seeds before the search gives up.
    fn look_closer(&mut self) -> Result<(), Stuck> {
        self.tuner.progress.begin("looking closer");
        let mut stuck = Stuck::new();
        for claim in self.claims.iter_mut().filter(|claim| claim.is_mending) {
            if self.bench.shortfall(claim, &self.values) == 0.0 {
                continue;
            }
            let was_in_full = claim.is_in_full();
            if !was_in_full {
                let count = if claim.seeds.count < REHEARSAL_SEEDS { REHEARSAL_SEEDS } else { u32::MAX };
                *claim = claim.on(Seeds { count, ..claim.seeds });
                self.unseen = self.unseen.max(claim.seeds.end());
                claim.is_mending = self.bench.verdict(claim, &self.start).is_none_or(|was| !was.holds);
            }
            if was_in_full || self.bench.shortfall(claim, &self.values) > 0.0 {
                let Some(verdict) = self.bench.verdict(claim, &self.values) else { return Err(stuck) };
                stuck.push(verdict.clone());
            }
        }
        if stuck.is_empty() { Ok(()) } else { Err(stuck) }
    }

    /// Finds what too few seeds had hidden, for a fifth of the cost of a confirmation that fails.
    fn rehearse(&mut self) {
        self.tuner.progress.begin("rehearsing");
        let seeds = self.draw(self.unseen, REHEARSAL_SEEDS);
        for claim in self.claims.iter_mut().filter(|claim| !claim.is_in_full()) {
            let mut fresh = claim.on(seeds);
            if self.bench.shortfall(&mut fresh, &self.values) > 0.0 {
                *claim = fresh;
            }
        }
    }

    fn confirm(&mut self) -> Result<Vec<Verdict>, Stuck> {
        self.tuner.progress.begin("confirming");
        // While nothing has been fitted, the usual seeds are as fresh as any, and they are those on which
        // the designer saw a goal fail.
        self.confirmed_from = if self.values == self.start { self.tuner.first_seed } else { self.unseen };
        let most = self.claims.iter().map(|claim| claim.all_seeds).max().unwrap_or(1);
        let seeds = self.draw(self.confirmed_from, most);
        let (mut held, mut failed) = (Vec::new(), Stuck::new());
        for claim in &mut self.claims {
            let mut fresh = claim.on(seeds);
            match self.bench.verdict(&mut fresh, &self.values).cloned() {
                Some(verdict) if verdict.holds => held.push(verdict),
                Some(verdict) => {
                    failed.push(verdict);
                    *claim = fresh;
                }
                None => return Err(failed),
            }
        }
        if failed.is_empty() { Ok(held) } else { Err(failed) }
    }

    fn draw(&mut self, first: u64, count: u32) -> Seeds {
        let seeds = Seeds { first, count };
        self.unseen = self.unseen.max(seeds.end());
        seeds
    }
}
