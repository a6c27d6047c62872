//! A sweep's curves in characters.

use yvaldis_lab::Scale;

use super::{Curves, MOST_SHOWN, axis::Axis};
use crate::lab::words;

const WIDTH: usize = 65;
/// About how many rows there are.
const HEIGHT: usize = 18;
const MARKS: [char; MOST_SHOWN] = ['●', '○', '◆', '◇'];

pub fn in_text(curves: &Curves) -> String {
    let (shown, y) = (curves.shown(), curves.heights(6));
    let x = Axis::between(curves.steps.iter().map(|step| step.at as f32), Scale::Plain, 1);
    let gaps = y.ticks().count().max(2) - 1;
    let last_row = HEIGHT / gaps * gaps;
    let row = |value: f32| last_row - (y.place(value) * last_row as f32).round() as usize;
    let column = |value: f64| 1 + (x.place(value as f32) * (WIDTH - 1) as f32).round() as usize;

    let mut grid = vec![[' '; WIDTH + MOST_SHOWN]; last_row + 1];
    let bounds = || curves.wanted.at_least.into_iter().chain(curves.wanted.at_most);
    for bound in bounds() {
        grid[row(bound)].fill('╌');
    }
    for (curve, mark) in shown.iter().zip(MARKS) {
        for pair in curve.points.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|point| column(point.at));
            for between in (from + 2..to.saturating_sub(1)).step_by(2) {
                let part = (between - from) as f32 / (to - from) as f32;
                grid[row(pair[0].mean.value * (1.0 - part) + pair[1].mean.value * part)][between] = '·';
            }
        }
        for point in &curve.points {
            let (middle, first) = (row(point.mean.value), column(point.at));
            // A mark steps aside rather than hide another.
            let place =
                (first..first + MOST_SHOWN).find(|&at| !MARKS.contains(&grid[middle][at])).unwrap_or(first);
            let whisker = grid[row(point.mean.high)..=row(point.mean.low)].iter_mut();
            whisker.filter(|line| !MARKS.contains(&line[place])).for_each(|line| line[place] = '│');
            grid[middle][place] = mark;
        }
    }

    let mut lines = vec![format!(" {}", curves.caption())];
    for (place, cells) in grid.iter().enumerate() {
        let exact = bounds().map(|bound| (bound, words::amount(curves.scale, bound)));
        let label = exact.chain(y.ticks()).find(|&(at, _)| row(at) == place).map(|(_, label)| label);
        let edge = if label.is_some() { '┤' } else { '│' };
        lines.push(format!("{:>8} {edge}{}", label.unwrap_or_default(), String::from_iter(cells)));
    }
    lines.push(format!("{:>8} └{}", "", "─".repeat(WIDTH + MOST_SHOWN)));
    let steps = || curves.steps.iter().map(|step| (column(step.at), step));
    lines.push(under("", steps().map(|(at, step)| (at, step.at.to_string()))));
    lines.push(under("goal", steps().map(|(at, step)| (at, if step.holds { "✓" } else { "✗" }.into()))));

    let mut key: Vec<_> = shown
        .iter()
        .zip(MARKS)
        .map(|(one, mark)| format!("{mark} {}, {}", one.subject, one.variant))
        .collect();
    let wanted = words::bounds(curves.scale, curves.wanted);
    key.extend((!wanted.is_empty()).then(|| format!("╌ wanted: {wanted}")));
    lines.push(format!("\n {}", key.join("   ")));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// Labels centred under their columns, but for any that would touch the one before.
fn under(heading: &str, labels: impl Iterator<Item = (usize, String)>) -> String {
    let mut line = format!("{heading:>8}");
    for (column, label) in labels {
        let start = (column + 10).saturating_sub(label.chars().count() / 2);
        if let Some(gap @ 1..) = start.checked_sub(line.chars().count()) {
            line += &(" ".repeat(gap) + &label);
        }
    }
    line
}
