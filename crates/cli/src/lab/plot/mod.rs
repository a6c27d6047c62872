//! Plots, as SVG for a page or a file, and as text for a terminal.

mod axis;
mod frame;
mod svg;
mod text;

use serde::Serialize;
pub use svg::{STYLE, curves, health, histogram};
pub use text::in_text;
use yvaldis_lab::{Estimate, Scale};
use yvaldis_pack::goal::Bounds;

/// More curves than this cannot be told apart.
const MOST_SHOWN: usize = 4;

/// One figure of each case of a goal, against a number of the pack.
#[derive(Serialize)]
pub struct Curves {
    pub path: String,
    /// The number's value in the pack, if it has just one.
    pub now: Option<f64>,
    pub figure: &'static str,
    pub scale: Scale,
    pub wanted: Bounds,
    pub steps: Vec<Step>,
    pub cases: Vec<Curve>,
}

/// Whether the whole goal holds at a value.
#[derive(Serialize)]
pub struct Step {
    #[serde(rename = "value")]
    pub at: f64,
    pub holds: bool,
}

#[derive(Serialize)]
pub struct Curve {
    pub subject: &'static str,
    pub name: String,
    pub variant: String,
    pub points: Vec<Point>,
}

#[derive(Serialize, Clone, Copy)]
pub struct Point {
    #[serde(rename = "value")]
    pub at: f64,
    pub holds: bool,
    pub mean: Estimate,
}

impl Curves {
    /// All of a few, or else the highest and the lowest, since those meet the bounds first.
    pub fn shown(&self) -> Vec<&Curve> {
        let height = |curve: &Curve| {
            curve.points.iter().map(|point| point.mean.value).sum::<f32>() / curve.points.len() as f32
        };
        let mut shown: Vec<_> = self.cases.iter().collect();
        shown.sort_by(|a, b| height(b).total_cmp(&height(a)));
        if shown.len() > MOST_SHOWN {
            shown.drain(1..shown.len() - 1);
        }
        shown
    }

    fn points(&self) -> impl Iterator<Item = &Point> {
        self.cases.iter().flat_map(|curve| &curve.points)
    }

    /// It takes in every interval, and the goal's bounds.
    fn heights(&self, ticks: u32) -> axis::Axis {
        let ends = self.points().flat_map(|point| [point.mean.low, point.mean.high]);
        axis::Axis::covering(ends.chain(self.wanted.at_least).chain(self.wanted.at_most), self.scale, ticks)
    }

    /// Such as "seconds: the mean and its 95% interval, for the highest and lowest of 56 cases".
    fn caption(&self) -> String {
        let which = match self.cases.len() {
            ..=MOST_SHOWN => String::new(),
            cases => format!(", for the highest and lowest of {cases} cases"),
        };
        format!("{}: the mean and its 95% interval{which}", super::words::label(self.figure))
    }
}
