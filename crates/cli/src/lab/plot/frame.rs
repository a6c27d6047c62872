//! The axes, grid and bounds that every SVG plot has.

use maud::{Markup, html};
use yvaldis_pack::goal::Bounds;

use super::axis::Axis;

pub struct Frame {
    pub x: Axis,
    pub y: Axis,
    /// The edges of the plotted area, in the picture.
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

impl Frame {
    /// Small enough for a phone to show at its own size, so that its labels stay legible.
    pub const SMALL: &str = "0 0 340 170";

    pub fn small(x: Axis, y: Axis) -> Self {
        Self { x, y, left: 38.0, right: 322.0, top: 10.0, bottom: 148.0 }
    }

    pub fn across(&self, value: f32) -> f32 {
        tenths(self.left + self.x.place(value) * (self.right - self.left))
    }

    pub fn up(&self, value: f32) -> f32 {
        tenths(self.bottom - self.y.place(value) * (self.bottom - self.top))
    }

    pub fn points(&self, values: impl IntoIterator<Item = (f32, f32)>) -> String {
        let points = values.into_iter().map(|(x, y)| format!("{},{}", self.across(x), self.up(y)));
        points.collect::<Vec<_>>().join(" ")
    }

    pub fn grid(&self) -> Markup {
        html! {
            @for (at, label) in self.y.ticks() {
                line.grid x1=(self.left) x2=(self.right) y1=(self.up(at)) y2=(self.up(at)) {}
                text.end x=(self.left - 6.0) y=(self.up(at) + 4.0) { (label) }
            }
            @for (at, label) in self.x.ticks() {
                line.tick x1=(self.across(at)) x2=(self.across(at)) y1=(self.bottom) y2=(self.bottom + 4.0) {}
                text.middle x=(self.across(at)) y=(self.bottom + 17.0) { (label) }
            }
        }
    }

    /// Shades the values across that a goal does not want.
    pub fn bounds_across(&self, wanted: Bounds) -> Markup {
        html! {
            @for (bound, edge) in outside(self.x, wanted) {
                @let [at, edge] = [bound, edge].map(|value| self.across(value));
                rect.outside x=(at.min(edge)) y=(self.top) width=(tenths((at - edge).abs())) height=(self.bottom - self.top) {}
                line.bound x1=(at) x2=(at) y1=(self.top) y2=(self.bottom) {}
            }
        }
    }

    /// Likewise the heights.
    pub fn bounds_up(&self, wanted: Bounds) -> Markup {
        html! {
            @for (bound, edge) in outside(self.y, wanted) {
                @let [at, edge] = [bound, edge].map(|value| self.up(value));
                rect.outside x=(self.left) y=(at.min(edge)) width=(self.right - self.left) height=(tenths((at - edge).abs())) {}
                line.bound x1=(self.left) x2=(self.right) y1=(at) y2=(at) {}
            }
        }
    }
}

/// Each bound that is on the axis, with the end of the axis that lies beyond it.
fn outside(axis: Axis, Bounds { at_least, at_most }: Bounds) -> impl Iterator<Item = (f32, f32)> {
    let stretches =
        at_least.map(|least| (least, axis.low)).into_iter().chain(at_most.map(|most| (most, axis.high)));
    stretches.filter(move |(bound, _)| (axis.low..=axis.high).contains(bound))
}

pub fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}
