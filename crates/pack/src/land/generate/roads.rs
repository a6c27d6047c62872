//! Turns roads' points into winding curves, and knows how far any point is from one.

use glam::Vec2;

use super::{Plot, grid::Grid, noise::Noise};
use crate::{
    Point,
    land::{Ground, Island, Road},
};

/// The length of a curve's straight steps.
const STEP: f32 = 3.0;
/// How far from a road its distance is kept.
const INFLUENCE: f32 = 28.0;
const TRAIL_WIDTH: f32 = 2.4;
/// How far a road strays between two of its points, as a share of the distance between them.
const MEANDER: f32 = 0.07;

pub(super) struct Roads {
    pub curves: Vec<Road>,
    /// From each sample to the edge of the nearest road.
    pub gaps: Grid<f32>,
    /// How many of the curves are the island's own, which trails start from.
    highways: usize,
    meander: Noise,
}

impl Roads {
    pub fn new(island: &Island) -> Self {
        let mut roads = Self {
            curves: Vec::new(),
            gaps: Grid::new(island.size, |_| INFLUENCE),
            highways: island.roads.len(),
            meander: Noise::new(island.seed, "meander", 16.0),
        };
        island.roads.iter().for_each(|road| roads.lay(Vec2::ZERO, road));
        roads
    }

    pub fn lay_paths(&mut self, plot: &Plot) {
        plot.place.roads.iter().for_each(|road| self.lay(plot.centre, road));
    }

    /// Joins `site` to the nearest road, over dry ground if it can.
    pub fn lay_trail(&mut self, site: Vec2, ground: &Ground) {
        let is_wet = |start: Vec2| {
            let steps = (start.distance(site) / STEP).ceil();
            (0..steps as usize).any(|step| ground.height(start.lerp(site, step as f32 / steps)) < 0.0)
        };
        let points = self.curves[..self.highways].iter().flat_map(|road| &road.through);
        let mut starts: Vec<Vec2> = points.map(|&point| point.into()).collect();
        starts.sort_by(|a, b| a.distance(site).total_cmp(&b.distance(site)));
        if let Some(&start) = starts.iter().find(|&&start| !is_wet(start)).or(starts.first()) {
            self.lay(Vec2::ZERO, &Road { width: TRAIL_WIDTH, through: vec![start.into(), site.into()] });
        }
    }

    /// Whether any road comes within `margin` of `point`.
    pub fn touch(&self, point: Vec2, margin: f32) -> bool {
        // The nearest sample is never further than this, so it settles nearly every case.
        const SLACK: f32 = 3.0;
        let touches = |road: &Road| steps(road).any(|step| distance(point, step) < road.width / 2.0 + margin);
        let gap = *self.gaps.nearest(point);
        gap < margin - SLACK || (gap < margin + SLACK && self.curves.iter().any(touches))
    }

    fn lay(&mut self, origin: Vec2, road: &Road) {
        let points: Vec<Vec2> = road.through.iter().map(|&point| origin + Vec2::from(point)).collect();
        let curve = Road { width: road.width, through: self.wind(&points) };
        for step in steps(&curve) {
            self.gaps.paint(step[0], INFLUENCE, |point, gap| {
                *gap = gap.min(distance(point, step) - road.width / 2.0);
            });
        }
        self.curves.push(curve);
    }

    fn wind(&self, points: &[Vec2]) -> Vec<Point> {
        let point = |index: usize| points[index.min(points.len() - 1)];
        let mut curve = vec![points[0]];
        for leg in 0..points.len() - 1 {
            let (from, to) = (point(leg), point(leg + 1));
            let steps = (from.distance(to) / STEP).ceil();
            for step in 1..=steps as usize {
                let along = step as f32 / steps;
                let smooth = catmull_rom([point(leg.saturating_sub(1)), from, to, point(leg + 2)], along);
                let freedom = 4.0 * along * (1.0 - along);
                curve.push(smooth + (to - from).perp() * MEANDER * freedom * self.meander.at(smooth));
            }
        }
        curve.into_iter().map(|point| ((point * 10.0).round() / 10.0).into()).collect()
    }
}

fn steps(road: &Road) -> impl Iterator<Item = [Vec2; 2]> {
    road.through.windows(2).map(|pair| [pair[0].into(), pair[1].into()])
}

fn distance(point: Vec2, [from, to]: [Vec2; 2]) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

fn catmull_rom([before, from, to, after]: [Vec2; 4], along: f32) -> Vec2 {
    let (leaving, arriving) = ((to - before) / 2.0, (after - from) / 2.0);
    let bend = 3.0 * (to - from) - 2.0 * leaving - arriving;
    let twist = 2.0 * (from - to) + leaving + arriving;
    from + (leaving + (bend + twist * along) * along) * along
}
