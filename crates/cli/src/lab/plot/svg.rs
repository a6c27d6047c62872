//! The three kinds of picture: curves of a sweep, a histogram, and health over time.

use maud::{Markup, PreEscaped, html};
use yvaldis_lab::{Evidence, Figure, Moment, Scale, Trace};
use yvaldis_pack::goal::Bounds;

use super::{
    Curve, Curves, Point,
    axis::{Axis, round_step},
    frame::{Frame, tenths},
};
use crate::lab::words;

/// A page holds it once, for all its plots.
pub const STYLE: PreEscaped<&str> = PreEscaped(include_str!("plot.css"));
/// Of a histogram, at most.
const BINS: f32 = 40.0;
/// Of one line of health, at most: about one for every two pixels.
const MOMENTS: usize = 140;

/// A whole file.
pub fn curves(curves: &Curves, title: &str) -> Markup {
    let x = Axis::between(curves.steps.iter().map(|step| step.at as f32), Scale::Plain, 8);
    let frame = Frame { x, y: curves.heights(6), left: 64.0, right: 730.0, top: 72.0, bottom: 372.0 };
    let (shown, across) = (curves.shown(), |value: f64| frame.across(value as f32));
    let height = 450 + 20 * shown.len().div_ceil(2);
    let line = |curve: &Curve| frame.points(curve.points.iter().map(|one| (one.at as f32, one.mean.value)));
    html! {
        svg.plot.alone xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 760 " (height) } role="img" {
            title { (title) }
            style { (STYLE) }
            rect.ground width="760" height=(height) rx="10" {}
            text.title x="24" y="32" { (title) }
            text x="24" y="52" { (curves.caption()) ". Red is outside the goal." }
            (frame.bounds_up(curves.wanted))
            (frame.grid())
            @if let Some(now) = curves.now.filter(|&now| (x.low..=x.high).contains(&(now as f32))) {
                line.now x1=(across(now)) x2=(across(now)) y1=(frame.top) y2=(frame.bottom) {}
                text.middle x=(across(now)) y=(frame.top - 5.0) { "now" }
            }
            @for curve in &curves.cases { polyline.other points=(line(curve)) {} }
            @for (place, curve) in shown.iter().enumerate() {
                g class={ "series series-" (place) } {
                    polyline points=(line(curve)) {}
                    @for &Point { at, mean, .. } in &curve.points {
                        path d={ "M" (across(at) - 4.0) "," (frame.up(mean.low)) "h8m-4,0V" (frame.up(mean.high)) "m-4,0h8" } {}
                        circle cx=(across(at)) cy=(frame.up(mean.value)) r="2.5" {}
                    }
                    @let (left, top) = (64 + 340 * (place % 2), 450 + 20 * (place / 2));
                    circle cx=(left) cy=(top - 4) r="4" {}
                    text x=(left + 12) y=(top) { (curve.name) ", " (curve.variant) }
                }
            }
            @for step in &curves.steps {
                text.middle.(if step.holds { "good" } else { "bad" }) x=(across(step.at)) y="408" {
                    @if step.holds { "✓" } @else { "✗" }
                }
            }
            text.end x="48" y="408" { "goal" }
            text.middle x="397" y="428" { (curves.path) }
        }
    }
}

/// How many seeds gave each value. It shows the nearest of the goal's bounds, and with that the room that is left.
pub fn histogram(figure: &Figure, label: &str) -> Markup {
    let (samples, mean) = (figure.samples.iter().copied(), figure.mean().value);
    let bounds = figure.wanted.at_least.into_iter().chain(figure.wanted.at_most);
    let nearest = bounds.min_by(|a, b| (a - mean).abs().total_cmp(&(b - mean).abs()));
    let rough = Axis::between(samples.clone().chain(nearest), figure.scale, 1);
    // A little air, so that a bound is not lost in the frame.
    let air = (rough.high - rough.low) / BINS;
    let x = Axis::covering([(rough.low - air).max(rough.low.min(0.0)), rough.high + air], figure.scale, 5);
    let width = round_step((x.high - x.low) / (figure.samples.len() as f32).clamp(BINS / 2.0, BINS));
    let mut bins = vec![0_u32; ((x.high - x.low) / width).ceil() as usize + 1];
    for sample in samples {
        let bin = (((sample - x.low) / width) as usize).min(bins.len() - 1);
        bins[bin] += 1;
    }
    let tallest = bins.iter().copied().max().unwrap_or_default().max(4);
    let frame = Frame::small(x, Axis::covering([0.0, tallest as f32], Scale::Plain, 4));
    html! {
        svg.plot viewBox=(Frame::SMALL) role="img" {
            title { (label) ": " (words::mean(figure.scale, figure.mean())) }
            (frame.bounds_across(figure.wanted))
            (frame.grid())
            @for (bin, &seeds) in bins.iter().enumerate().filter(|(_, seeds)| **seeds > 0) {
                @let [start, middle, end] = [0.0, 0.5, 1.0].map(|part| x.low + (bin as f32 + part) * width);
                @let (left, top) = (frame.across(start), frame.up(seeds as f32));
                rect.bar.missed[figure.excess(middle) > width / 2.0] x=(left) y=(top)
                    width=(tenths((frame.across(end) - left - 1.0).max(1.0))) height=(tenths(frame.bottom - top)) {}
            }
        }
    }
}

/// The first of the traces stands out, and the rest show how much fights vary.
pub fn health(traces: &[Trace], evidence: &Evidence, label: &str) -> Markup {
    let wanted = |name| evidence.figure(name).map_or(Bounds::default(), |figure| figure.wanted);
    let ends = traces.iter().filter_map(|trace| trace.moments.last()).map(|moment| moment.seconds);
    let x = Axis::covering(ends.chain([0.0]), Scale::Seconds, 6);
    let frame = Frame::small(x, Axis::covering([0.0, 1.0], Scale::Share, 5));
    let line = |trace: &Trace, of: fn(&Moment) -> f32| {
        let (start, rest) = trace.moments.split_at(1);
        let stretches = [start].into_iter().chain(rest.chunks(rest.len().div_ceil(MOMENTS).max(1)));
        frame
            .points(stretches.map(|all| (all[all.len() - 1].seconds, all.iter().map(of).fold(1.0, f32::min))))
    };
    html! {
        svg.plot viewBox=(Frame::SMALL) role="img" {
            title { (label) }
            (frame.bounds_across(Bounds { at_least: None, ..wanted("seconds") }))
            (frame.bounds_up(wanted("lowest_health")))
            (frame.grid())
            @for (place, trace) in traces.iter().enumerate().rev() {
                polyline.boss.faint[place > 0] points=(line(trace, |moment| moment.boss)) {}
                polyline.hero.faint[place > 0] points=(line(trace, |moment| moment.hero)) {}
            }
        }
    }
}
