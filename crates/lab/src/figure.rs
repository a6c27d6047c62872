//! One thing that a case measures, seed by seed, and what a goal wants of it.

use serde::Serialize;
use yvaldis_pack::goal::Bounds;

use crate::Estimate;

#[derive(Debug, Clone)]
pub struct Figure {
    pub name: &'static str,
    pub scale: Scale,
    pub wanted: Bounds,
    /// In the order of the seeds, or just one if it is exact.
    pub samples: Vec<f32>,
    /// Whether no luck goes into it.
    pub is_exact: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    /// Each seed gives 1 or 0, so the mean is a share of seeds.
    Odds,
    Share,
    Seconds,
    Plain,
}

impl Figure {
    pub(crate) fn new(name: &'static str, scale: Scale, samples: impl IntoIterator<Item = f32>) -> Self {
        Self { name, scale, wanted: Bounds::default(), samples: Vec::from_iter(samples), is_exact: false }
    }

    pub(crate) fn odds(name: &'static str, samples: impl IntoIterator<Item = bool>) -> Self {
        Self::new(name, Scale::Odds, samples.into_iter().map(f32::from))
    }

    pub(crate) fn exact(name: &'static str, scale: Scale, value: f32) -> Self {
        Self { is_exact: true, ..Self::new(name, scale, [value]) }
    }

    pub(crate) fn within(self, wanted: Bounds) -> Self {
        Self { wanted, ..self }
    }

    pub(crate) fn at_least(self, least: f32) -> Self {
        Self { wanted: Bounds { at_least: Some(least), ..self.wanted }, ..self }
    }

    pub(crate) fn at_most(self, most: f32) -> Self {
        Self { wanted: Bounds { at_most: Some(most), ..self.wanted }, ..self }
    }

    /// Within a share of `meant`, on either side.
    pub(crate) fn near(self, meant: f32, share: f32) -> Self {
        self.at_least(meant * (1.0 - share)).at_most(meant * (1.0 + share))
    }

    pub fn is_bounded(&self) -> bool {
        self.wanted.at_least.or(self.wanted.at_most).is_some()
    }

    pub fn mean(&self) -> Estimate {
        match self.scale {
            Scale::Odds => {
                Estimate::of_share(self.samples.iter().filter(|&&one| one > 0.0).count(), self.samples.len())
            }
            _ => Estimate::of_mean(&self.samples),
        }
    }

    /// How far a value lies outside what is wanted: zero if it is within.
    pub fn excess(&self, value: f32) -> f32 {
        let under = self.wanted.at_least.map_or(0.0, |least| least - value);
        let over = self.wanted.at_most.map_or(0.0, |most| value - most);
        under.max(over).max(0.0)
    }
}
