//! Verdicts and figures in words, the same in the terminal and on a page.

use yvaldis_lab::{Case, Estimate, Measure, Miss, Scale, Verdict};
use yvaldis_pack::{Pack, goal::Bounds};

/// The kinds of entry that a case can be about, as their names are keyed in the text.
const SUBJECTS: [&str; 8] = ["boss", "class", "creature", "dungeon", "quest", "item", "ally", "event"];

/// Whether the goals hold, in a sentence.
pub fn answer(goals: &[Verdict]) -> String {
    let asserted = goals.iter().filter(|goal| !goal.report_only).count();
    let failing = goals.iter().filter(|goal| !goal.holds).count();
    match (failing, asserted) {
        (_, 0) => "No goal here can fail.".into(),
        (0, 1) => "The goal holds.".into(),
        (_, 1) => "The goal fails.".into(),
        (0, _) => format!("All {asserted} goals hold."),
        (1, _) => format!("1 of {asserted} goals fails."),
        _ => format!("{failing} of {asserted} goals fail."),
    }
}

/// Its verdict, its id, the figure and interval of its weakest case, what is wanted, and that case.
pub fn summary(goal: &Verdict) -> [String; 6] {
    let (verdict, wanted) = match goal {
        Verdict { report_only: true, .. } => ("noted", ""),
        _ => (verdict(goal.holds), goal.wanted.as_str()),
    };
    let [figure, interval, case] = goal.deciding.as_ref().map_or_else(<_>::default, |case| {
        [figure(goal, case), interval(goal, case), format!("{}, {}", case.subject, case.variant)]
    });
    [verdict.into(), goal.id.to_string(), figure, interval, wanted.into(), case]
}

pub fn verdict(holds: bool) -> &'static str {
    if holds { "holds" } else { "FAILS" }
}

pub fn cause(Miss { seed, cause, .. }: &Miss) -> String {
    format!("{}: {cause}.", seed.map_or("Cause".into(), |seed| format!("Seed {seed}")))
}

/// What players call a case's subject in English, or else its id.
pub fn name<'a>(pack: &'a Pack, subject: &'a str) -> &'a str {
    let of_kind = |kind| pack.text.wordings(&format!("{kind}-{subject}"))?.get("en");
    SUBJECTS.into_iter().find_map(of_kind).map_or(subject, String::as_str)
}

/// The name of a figure, as a heading.
pub fn label(figure: &str) -> String {
    figure.replace('_', " ")
}

/// To about three digits, with its unit.
pub fn amount(scale: Scale, value: f32) -> String {
    let (value, unit) = in_units(scale, value);
    let digits = format!("{value:.*}", decimals(value));
    let digits =
        if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits };
    format!("{digits}{unit}")
}

/// A difference and its 95% interval, with as many digits as it takes to tell the bounds apart.
pub fn difference(scale: Scale, Estimate { value, low, high }: Estimate) -> [String; 2] {
    let [(value, unit), (low, _), (high, _)] = [value, low, high].map(|one| in_units(scale, one));
    let places = decimals(value).max(decimals((high - low) * 100.0)).min(decimals(high - low).max(2));
    let places = if low == high { decimals(value) } else { places };
    let unit = if unit == "%" { " pts" } else { unit };
    let range =
        if low.is_finite() { format!("{low:+.places$} to {high:+.places$}") } else { "unknown".into() };
    [format!("{value:+.places$}{unit}"), if low == high { "exact".into() } else { range }]
}

/// A mean with its 95% interval in brackets.
pub fn mean(scale: Scale, Estimate { value, low, high }: Estimate) -> String {
    match span(scale, low, high) {
        range if range.contains('–') => format!("{} ({range})", amount(scale, value)),
        _ => amount(scale, value),
    }
}

pub fn span(scale: Scale, low: f32, high: f32) -> String {
    let [low, high] = [low, high].map(|bound| amount(scale, bound));
    if low == high { high } else { format!("{}–{high}", low.trim_end_matches(in_units(scale, 0.0).1)) }
}

pub fn bounds(scale: Scale, Bounds { at_least, at_most }: Bounds) -> String {
    match (at_least, at_most) {
        (Some(least), Some(most)) => span(scale, least, most),
        (Some(least), None) => format!("{} or more", amount(scale, least)),
        (None, Some(most)) => format!("{} or less", amount(scale, most)),
        (None, None) => String::new(),
    }
}

fn in_units(scale: Scale, value: f32) -> (f32, &'static str) {
    match scale {
        Scale::Odds | Scale::Share => (value * 100.0, "%"),
        Scale::Seconds => (value, " s"),
        Scale::Plain => (value, ""),
    }
}

fn decimals(value: f32) -> usize {
    match value.abs() {
        0.0 | 100.0.. => 0,
        10.0.. => 1,
        0.1.. => 2,
        0.01.. => 3,
        _ => 4,
    }
}

pub fn figure(goal: &Verdict, case: &Case) -> String {
    number(goal.measure, case.measured.value) + unit(goal.measure)
}

pub fn unit(measure: Measure) -> &'static str {
    match measure {
        Measure::Share => "%",
        Measure::ShareOfSeeds => "% of seeds",
        Measure::ShareOfHealth => "% of health",
        Measure::ShareOfReach => "% of its reach",
        Measure::ShareOfTime => "% of the time meant",
        Measure::ShareOfCost => "% of its cost",
        Measure::DamagePerSecond => " a second",
        Measure::SecondsToSpare => " s to spare",
    }
}

pub fn interval(goal: &Verdict, Case { measured: Estimate { low, high, .. }, .. }: &Case) -> String {
    let [low, high] = [*low, *high].map(|bound| number(goal.measure, bound));
    if goal.seeds.is_some() { format!("{low}–{high}") } else { "exact".into() }
}

pub fn number(measure: Measure, value: f32) -> String {
    match measure {
        Measure::Share
        | Measure::ShareOfSeeds
        | Measure::ShareOfHealth
        | Measure::ShareOfReach
        | Measure::ShareOfTime
        | Measure::ShareOfCost => format!("{:.1}", value * 100.0).trim_end_matches(".0").into(),
        Measure::DamagePerSecond => format!("{value:.1}"),
        Measure::SecondsToSpare => format!("{value:.2}"),
    }
}
