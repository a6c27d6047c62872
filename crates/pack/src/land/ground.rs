//! The ground that units walk on: heights, and what stands in the way.

use glam::Vec2;
use serde::Serialize;
use ts_rs::TS;

use super::clearing::Clearing;

/// Water deeper than this cannot be walked.
const WADING_DEPTH: f32 = 0.5;
/// The side of the squares by which obstacles are filed.
const BUCKET: f32 = 8.0;
/// The widest walker that [`Ground::obstacles_near`] allows for.
const WIDEST_WALKER: f32 = 1.0;
/// The widest walker that [`Ground::is_plain`] answers for.
const USUAL_WALKER: f32 = 0.5;
/// How far a deck bears beyond its edge, so that two decks that meet leave no crack.
const SEAM: f32 = 0.05;

/// A box with rounded corners. With no `half` it is a circle.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct Obstacle {
    #[ts(type = "[number, number]")]
    pub centre: Vec2,
    /// The box's own x axis, as a unit vector: `(cos θ, -sin θ)` for a facing θ.
    #[ts(type = "[number, number]")]
    pub axis: Vec2,
    #[ts(type = "[number, number]")]
    pub half: Vec2,
    pub radius: f32,
}

impl Obstacle {
    /// The shortest move that takes a walker of radius `girth` clear of it, if they overlap.
    pub fn push(&self, point: Vec2, girth: f32) -> Option<Vec2> {
        let offset = point - self.centre;
        let local = Vec2::new(offset.dot(self.axis), offset.dot(self.axis.perp()));
        let outside = local - local.clamp(-self.half, self.half);
        let clearance = self.radius + girth;
        let gap = outside.length();
        if gap >= clearance {
            return None;
        }
        let depth = self.half - local.abs();
        let push = if gap > 0.0 {
            outside * ((clearance - gap) / gap)
        } else if depth.x < depth.y {
            Vec2::new((depth.x + clearance).copysign(local.x), 0.0)
        } else {
            Vec2::new(0.0, (depth.y + clearance).copysign(local.y))
        };
        Some(self.axis.rotate(push))
    }
}

/// A square of land centred on the origin, with water at height 0.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Ground {
    /// The length of a side.
    pub size: f32,
    /// Heights along a side, the first and last on the edges.
    pub samples: usize,
    /// In centimetres, row by row from the north-west corner.
    pub heights: Vec<i16>,
    obstacles: Vec<Obstacle>,
    /// The outlines of bridges and piers.
    decks: Vec<Obstacle>,
    #[serde(skip)]
    buckets: Vec<Vec<Obstacle>>,
    #[serde(skip)]
    clearing: Clearing,
}

impl Ground {
    pub fn new(size: f32, samples: usize, heights: Vec<i16>) -> Self {
        assert_eq!(heights.len(), samples * samples, "heights fill the square");
        let across = (size / BUCKET).ceil() as usize;
        let buckets = vec![Vec::new(); across * across];
        let (mut clearing, spacing) = (Clearing::new(size), size / (samples - 1) as f32);
        // A height lies between those of the samples round it. One centimetre allows for rounding.
        let deepest = (1.0 - 100.0 * WADING_DEPTH) as i16;
        for (index, _) in heights.iter().enumerate().filter(|&(_, &height)| height <= deepest) {
            let at = Vec2::new((index % samples) as f32, (index / samples) as f32) * spacing - size / 2.0;
            clearing.close(at - spacing, at + spacing);
        }
        Self { size, samples, heights, obstacles: Vec::new(), decks: Vec::new(), buckets, clearing }
    }

    pub fn add_deck(&mut self, outline: Obstacle) {
        self.decks.push(outline);
    }

    pub fn add(&mut self, obstacle: Obstacle) {
        let reach = Vec2::splat(obstacle.half.length() + obstacle.radius + WIDEST_WALKER);
        let (west, north) = self.bucket(obstacle.centre - reach);
        let (east, south) = self.bucket(obstacle.centre + reach);
        let across = self.buckets_across();
        for row in north..=south {
            for column in west..=east {
                self.buckets[row * across + column].push(obstacle);
            }
        }
        let reach = Vec2::splat(obstacle.half.length() + obstacle.radius + USUAL_WALKER);
        self.clearing.close(obstacle.centre - reach, obstacle.centre + reach);
        self.obstacles.push(obstacle);
    }

    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// Every obstacle that a walker at `point` could touch, in the order they were added.
    pub fn obstacles_near(&self, point: Vec2) -> &[Obstacle] {
        let (column, row) = self.bucket(point);
        &self.buckets[row * self.buckets_across() + column]
    }

    /// Bilinear between samples, and that of the edge beyond it.
    pub fn height(&self, point: Vec2) -> f32 {
        let last = (self.samples - 1) as f32;
        let at = ((point / self.size + 0.5) * last).clamp(Vec2::ZERO, Vec2::splat(last));
        let (column, row) = ((at.x as usize).min(self.samples - 2), (at.y as usize).min(self.samples - 2));
        let (east, south) = (at.x - column as f32, at.y - row as f32);
        let along = |row: usize| {
            let west = row * self.samples + column;
            f32::from(self.heights[west]) * (1.0 - east) + f32::from(self.heights[west + 1]) * east
        };
        (along(row) * (1.0 - south) + along(row + 1) * south) / 100.0
    }

    /// Whether `point` is on the island, and either clear of deep water or on a deck.
    pub fn bears(&self, point: Vec2) -> bool {
        let is_on_deck = || self.decks.iter().any(|deck| deck.push(point, SEAM).is_some());
        point.abs().max_element() < self.size / 2.0 && (self.height(point) > -WADING_DEPTH || is_on_deck())
    }

    /// Whether `point` is under water that can be waded.
    pub fn is_shallows(&self, point: Vec2) -> bool {
        (-WADING_DEPTH..0.0).contains(&self.height(point))
    }

    /// A quick look, which errs only by saying no: whether the walker is on land, and touches nothing.
    #[inline]
    pub fn is_plain(&self, point: Vec2, girth: f32) -> bool {
        girth <= USUAL_WALKER && self.clearing.is_open(point)
    }

    /// Whether a walker of radius `girth` can stand at `point`.
    pub fn is_free(&self, point: Vec2, girth: f32) -> bool {
        self.is_plain(point, girth)
            || self.bears(point)
                && self.obstacles_near(point).iter().all(|each| each.push(point, girth).is_none())
    }

    fn buckets_across(&self) -> usize {
        let whole = (self.size / BUCKET) as usize;
        whole + usize::from(whole as f32 * BUCKET < self.size)
    }

    fn bucket(&self, point: Vec2) -> (usize, usize) {
        let at = (point + self.size / 2.0) / BUCKET;
        let last = self.buckets_across() - 1;
        ((at.x as usize).min(last), (at.y as usize).min(last))
    }
}
