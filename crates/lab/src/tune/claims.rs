//! The goals as the tuner sees them: split by boss, each part with its own seeds, and never tried twice
//! on the same values.

use std::collections::BTreeMap;

use yvaldis_pack::{Boss, Id, Pack};

use super::{Tuner, descent::Slope};
use crate::{Inquiry, Trials, Verdict};

/// Makes the pack with these values for the dials, or none if it would have a fault.
pub type Builder<'a> = dyn FnMut(&[f64]) -> Option<Pack> + 'a;

/// What a verdict costs that fails while each of its cases has room, as one that hangs on a part of a seed can.
const NARROW_MISS: f32 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct Seeds {
    pub first: u64,
    pub count: u32,
}

impl Seeds {
    /// The first after them.
    pub fn end(self) -> u64 {
        self.first.wrapping_add(self.count.into())
    }
}

pub(super) struct Claim {
    pub inquiry: Inquiry,
    /// As many as its goal is judged on.
    pub all_seeds: u32,
    pub seeds: Seeds,
    /// Whether it has been seen to fail. Only then does it steer the search, and need a margin.
    pub is_mending: bool,
    /// By the values of the dials that bear on it.
    verdicts: BTreeMap<Vec<u64>, Verdict>,
}

impl Claim {
    pub fn new(inquiry: Inquiry, all_seeds: u32, seeds: Seeds) -> Self {
        let seeds = Seeds { count: seeds.count.min(all_seeds), ..seeds };
        Self { inquiry, all_seeds, seeds, is_mending: false, verdicts: BTreeMap::new() }
    }

    pub fn on(&self, seeds: Seeds) -> Self {
        Self { is_mending: self.is_mending, ..Self::new(self.inquiry.clone(), self.all_seeds, seeds) }
    }

    pub fn is_in_full(&self) -> bool {
        self.inquiry.is_exact() || self.seeds.count == self.all_seeds
    }

    fn heeds(&self, boss: Option<Id<Boss>>) -> bool {
        boss.zip(self.inquiry.boss).is_none_or(|(theirs, own)| theirs == own)
    }
}

/// Tries claims on values.
pub(super) struct Bench<'a> {
    tuner: &'a Tuner<'a>,
    build: &'a mut Builder<'a>,
    latest: Option<(Vec<f64>, Option<Pack>)>,
    pub packs_built: u32,
}

impl<'a> Bench<'a> {
    pub fn new(tuner: &'a Tuner<'a>, build: &'a mut Builder<'a>) -> Self {
        Self { tuner, build, latest: None, packs_built: 0 }
    }

    /// None if the pack would have a fault.
    pub fn verdict<'c>(&mut self, claim: &'c mut Claim, values: &[f64]) -> Option<&'c Verdict> {
        let key = self.key(claim, values);
        if !claim.verdicts.contains_key(&key) {
            if self.latest.as_ref().is_none_or(|(built, _)| built != values) {
                self.latest = Some((values.to_vec(), (self.build)(values)));
                self.packs_built += 1;
            }
            let Seeds { first, count } = claim.seeds;
            let trials = Trials { first_seed: first, seeds: count, progress: self.tuner.progress };
            let pack = self.latest.as_ref()?.1.as_ref()?;
            claim.verdicts.insert(key.clone(), claim.inquiry.judge(pack, self.tuner.reflexes, trials));
        }
        claim.verdicts.get(&key)
    }

    /// A margin is against luck, so an exact goal needs none.
    pub fn shortfall(&mut self, claim: &mut Claim, values: &[f64]) -> f32 {
        let margin = if claim.is_mending && !claim.inquiry.is_exact() { self.tuner.margin } else { 0.0 };
        let must_hold = claim.is_in_full();
        self.verdict(claim, values).map_or(f32::INFINITY, |verdict| {
            verdict.shortfall(margin).max(if must_hold && !verdict.holds { NARROW_MISS } else { 0.0 })
        })
    }

    fn key(&self, claim: &Claim, values: &[f64]) -> Vec<u64> {
        let heeded = self.tuner.dials.iter().zip(values).filter(|(dial, _)| claim.heeds(dial.boss));
        heeded.map(|(_, value)| value.to_bits()).collect()
    }
}

/// The claims that are being mended, as a slope to descend.
pub(super) struct Mending<'b, 'a> {
    pub bench: &'b mut Bench<'a>,
    pub claims: Vec<&'b mut Claim>,
}

impl Slope for Mending<'_, '_> {
    fn shortfall(&mut self, values: &[f64], enough: f32) -> f32 {
        // What is known comes first, and then whatever last ended a try early.
        self.claims.sort_by_cached_key(|claim| !claim.verdicts.contains_key(&self.bench.key(claim, values)));
        // Wide, so that the order of the terms does not show in the sum.
        let mut sum = 0.0;
        for place in 0..self.claims.len() {
            sum += f64::from(self.bench.shortfall(self.claims[place], values));
            if sum as f32 >= enough {
                self.claims[..=place].rotate_right(1);
                break;
            }
        }
        sum as f32
    }

    fn suspects(&mut self, values: &[f64]) -> Vec<Vec<usize>> {
        let dials = self.bench.tuner.dials;
        let mut is_suspect = vec![false; dials.len()];
        for claim in &mut self.claims {
            if self.bench.shortfall(claim, values) > 0.0 {
                is_suspect.iter_mut().zip(dials).for_each(|(is, dial)| *is |= claim.heeds(dial.boss));
            }
        }
        let (own, shared): (Vec<_>, Vec<_>) =
            (0..dials.len()).filter(|&dial| is_suspect[dial]).partition(|&dial| dials[dial].boss.is_some());
        // A fault that many bosses have is likely in a number that they share, and one boss's in its own.
        let is_widespread = own.len() * 3 > dials.iter().filter(|dial| dial.boss.is_some()).count();
        if is_widespread { vec![shared, own] } else { vec![own, shared] }
    }
}
