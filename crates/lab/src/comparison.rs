//! One goal before and after a change. Both sides are tried on the same seeds, so each seed's luck
//! cancels, and a difference is known far better than either figure.

use serde::Serialize;
use yvaldis_pack::goal::Bounds;

use crate::{Case, Estimate, Figure, Scale, Verdict};

/// The more a designer needs to know of it, the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Trend {
    /// Not by more than luck explains.
    Unmoved,
    /// Neither towards what is wanted nor away from it.
    Moved,
    Better,
    Worse,
}

#[derive(Debug, Clone, Serialize)]
pub struct Comparison {
    pub id: &'static str,
    pub claim: String,
    pub trend: Trend,
    pub report_only: bool,
    /// None if the goal is new.
    pub held_before: Option<bool>,
    pub holds: bool,
    pub seeds: Option<u32>,
    pub cases: Vec<CaseChange>,
}

#[derive(Debug, Clone, Serialize)]
pub struct CaseChange {
    pub subject: &'static str,
    pub variant: String,
    pub trend: Trend,
    /// None if the case is new.
    pub held_before: Option<bool>,
    /// None if it is gone.
    pub holds: Option<bool>,
    /// Empty if it is either.
    pub figures: Vec<Change>,
    /// How much room it lost or gained, for ranking.
    #[serde(skip)]
    pub swing: f32,
}

#[derive(Debug, Clone, Serialize)]
pub struct Change {
    pub name: &'static str,
    pub scale: Scale,
    pub wanted: Bounds,
    pub trend: Trend,
    pub before: Estimate,
    pub after: Estimate,
    /// After less before, seed by seed.
    pub difference: Estimate,
}

impl Comparison {
    pub fn new(before: Option<&Verdict>, after: &Verdict) -> Self {
        let mut earlier: Vec<&Case> = before.iter().flat_map(|verdict| &verdict.cases).collect();
        let mut cases = Vec::new();
        for case in &after.cases {
            let is_same = |other: &&Case| (other.subject, &other.variant) == (case.subject, &case.variant);
            cases.push(match earlier.iter().position(is_same) {
                Some(place) => CaseChange::between(earlier.remove(place), case),
                None => CaseChange::of_new(case),
            });
        }
        cases.extend(earlier.into_iter().map(CaseChange::of_gone));
        let held_before = before.map(|verdict| verdict.holds);
        let of_cases = cases.iter().map(|case| case.trend).max().unwrap_or(Trend::Unmoved);
        Self {
            id: after.id.as_str(),
            claim: after.claim.clone(),
            trend: Trend::of_verdicts(held_before.unwrap_or(true), after.holds).unwrap_or(of_cases),
            report_only: after.report_only,
            held_before,
            holds: after.holds,
            seeds: after.seeds,
            cases,
        }
    }
}

impl Trend {
    fn of_verdicts(held: bool, holds: bool) -> Option<Self> {
        (held != holds).then_some(if holds { Self::Better } else { Self::Worse })
    }
}

impl CaseChange {
    fn between(before: &Case, after: &Case) -> Self {
        let change = |figure: &Figure| Some(Change::between(before.evidence.figure(figure.name)?, figure));
        let figures: Vec<_> = after.evidence.figures.iter().filter_map(change).collect();
        let of_figures = figures.iter().map(|change| change.trend).max().unwrap_or(Trend::Unmoved);
        Self {
            trend: Trend::of_verdicts(before.holds, after.holds).unwrap_or(of_figures),
            held_before: Some(before.holds),
            figures,
            swing: (after.evidence.room - before.evidence.room).abs(),
            ..Self::of_new(after)
        }
    }

    fn of_new(case: &Case) -> Self {
        Self {
            subject: case.subject,
            variant: case.variant.clone(),
            trend: if case.fails_goal { Trend::Worse } else { Trend::Moved },
            held_before: None,
            holds: Some(case.holds),
            figures: Vec::new(),
            swing: 0.0,
        }
    }

    fn of_gone(case: &Case) -> Self {
        Self { trend: Trend::Moved, held_before: Some(case.holds), holds: None, ..Self::of_new(case) }
    }
}

impl Change {
    fn between(before: &Figure, after: &Figure) -> Self {
        let (was, is) = (before.mean(), after.mean());
        let difference = match after.scale {
            _ if after.is_exact => Estimate::exactly(is.value - was.value),
            Scale::Odds => Estimate::of_paired_shares(&before.samples, &after.samples),
            _ => Estimate::of_paired_means(&before.samples, &after.samples),
        };
        let decline = match (after.scale, after.wanted.at_least, after.wanted.at_most) {
            // Odds that must be high are worse for any fall, and the other way about.
            (Scale::Odds, Some(_), None) => -difference.value,
            (Scale::Odds, None, Some(_)) => difference.value,
            _ => after.excess(is.value) - after.excess(was.value),
        };
        let trend = match decline {
            _ if !difference.excludes_zero() => Trend::Unmoved,
            0.0 => Trend::Moved,
            ..0.0 => Trend::Better,
            _ => Trend::Worse,
        };
        let Figure { name, scale, wanted, .. } = *after;
        Self { name, scale, wanted, trend, before: was, after: is, difference }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trend(before: [f32; 3], after: [f32; 3]) -> Trend {
        let seconds = |samples| Figure::new("seconds", Scale::Seconds, samples).at_least(60.0).at_most(240.0);
        Change::between(&seconds(before), &seconds(after)).trend
    }

    #[test]
    fn a_small_shift_shows_through_wide_luck_because_seeds_are_paired() {
        assert_eq!(trend([70.0, 150.0, 230.0], [72.0, 152.1, 231.9]), Trend::Moved);
        assert_eq!(trend([70.0, 150.0, 230.0], [231.9, 72.0, 152.1]), Trend::Unmoved);
    }

    #[test]
    fn a_figure_is_worse_outside_its_bounds_on_either_side_and_better_on_its_way_back() {
        assert_eq!(trend([100.0; 3], [300.0; 3]), Trend::Worse);
        assert_eq!(trend([100.0; 3], [30.0; 3]), Trend::Worse);
        assert_eq!(trend([400.0; 3], [300.0; 3]), Trend::Better);
    }
}
