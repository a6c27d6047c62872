//! What the verdicts rest on: each boss's fights, how figures spread over seeds, and every case.

use maud::{Markup, html};
use yvaldis_lab::{Case, Figure, Scale, Trace, Verdict};
use yvaldis_pack::Boss;

use super::page::{Page, badge};
use crate::lab::{layout::count, plot, words};

/// How many seeds a plot of health shows.
const TRACES: usize = 6;
/// Fewer seeds have no shape to show.
const FEWEST_FOR_A_HISTOGRAM: usize = 5;

/// A goal, and its duels with one boss.
type Duels<'a> = (&'a Verdict, Vec<&'a Case>);

pub fn bosses(page: &Page) -> Option<Markup> {
    let mut bosses: Vec<_> = page.draft.pack.bosses.iter().map(|boss| (boss, duels(page, boss))).collect();
    bosses.retain(|(_, duels)| !duels.is_empty());
    bosses.sort_by_key(|(boss, _)| boss.level);
    (!bosses.is_empty()).then(|| {
        html! {
            p.muted { "A range covers every hero and every seed of its goal. The plot is of the first goal's weakest case, and red is outside that goal." }
            div.cards { @for (boss, duels) in &bosses { (card(page, boss, duels)) } }
        }
    })
}

/// Those with a bound on their length first, since they say most about the fight that is meant.
fn duels<'a>(page: &'a Page, boss: &Boss) -> Vec<Duels<'a>> {
    let is_against = |case: &&Case| case.evidence.duel.is_some_and(|duel| duel.boss == boss.id);
    let of_goal = |goal: &'a Verdict| (goal, goal.cases.iter().filter(is_against).collect::<Vec<_>>());
    let mut duels: Vec<_> = page.goals.iter().map(of_goal).filter(|(_, cases)| !cases.is_empty()).collect();
    duels.sort_by_key(|(_, cases)| !cases[0].evidence.figure("seconds").is_some_and(Figure::is_bounded));
    duels
}

fn card(page: &Page, boss: &Boss, duels: &[Duels]) -> Markup {
    let (first, cases) = &duels[0];
    html! {
        article.card {
            h3.name { (page.name(boss.id.as_str())) }
            p.muted { "Level " (boss.level) " · " (page.draft.pack.boss_figures[&boss.id].health as u32) " health" }
            @if let Some(weakest) = cases.iter().min_by(|a, b| a.by_strength(b)) { (health(page, first, weakest)) }
            table.tight {
                thead { tr { th { "Goal" } th { "Won" } th { "Fight" } th { "Lowest health" } } }
                tbody {
                    @for (goal, cases) in duels {
                        @let fails = cases.iter().any(|case| case.fails_goal);
                        @let wins = samples(cases, "won");
                        tr {
                            th.bad[fails] scope="row" { @if fails { "✗ " } (goal.id) }
                            td { (words::amount(Scale::Odds, wins.iter().sum::<f32>() / wins.len() as f32)) }
                            td { (range(&samples(cases, "seconds"), 1.0)) " s" }
                            td { (range(&samples(cases, "lowest_health"), 100.0)) "%" }
                        }
                    }
                }
            }
        }
    }
}

fn samples(cases: &[&Case], figure: &str) -> Vec<f32> {
    cases.iter().filter_map(|case| case.evidence.figure(figure)).flat_map(|one| one.samples.clone()).collect()
}

fn range(samples: &[f32], times: f32) -> String {
    let ends = [f32::min, f32::max].map(|pick| samples.iter().copied().reduce(pick).unwrap_or_default());
    let [least, most] = ends.map(|end| (end * times).round());
    words::span(Scale::Plain, least, most)
}

/// Health through a case's fights, with the seed that failed in front. Nothing if it is no duel.
pub fn health(page: &Page, goal: &Verdict, case: &Case) -> Markup {
    let Some(duel) = &case.evidence.duel else { return html! {} };
    let missed = case.miss.as_ref().filter(|_| !case.holds).and_then(|miss| miss.seed);
    let bold = missed.unwrap_or(page.first_seed);
    let others = (page.first_seed..).take(goal.seeds.unwrap_or(1) as usize).filter(|&seed| seed != bold);
    let seeds = [bold].into_iter().chain(others).take(TRACES);
    let traces: Vec<_> = seeds.map(|seed| Trace::of(&page.draft.pack, duel, seed)).collect();
    html! {
        figure {
            (plot::health(&traces, &case.evidence, &format!("Health over time: {}", page.title(case))))
            figcaption {
                "Health of " span.key.hero { (case.variant) } " and " span.key.boss { "the boss" } " in seed " (bold)
                @if traces.len() > 1 { ", with " (traces.len() - 1) " more behind" }
            }
        }
    }
}

/// The figure that is worth a histogram, if any is.
fn varying(case: &Case) -> Option<&Figure> {
    let has_shape = |one: &&Figure| one.scale != Scale::Odds && one.samples.len() >= FEWEST_FOR_A_HISTOGRAM;
    let worst = |one: &&Figure| one.excess(one.mean().value) == 0.0;
    case.evidence.figures.iter().filter(has_shape).min_by_key(worst)
}

pub fn spread(page: &Page, case: &Case) -> Markup {
    let Some(one) = varying(case) else { return html! {} };
    let label = format!("{}: {}", page.title(case), words::label(one.name));
    html! {
        figure {
            (plot::histogram(one, &label))
            figcaption {
                (label) " over " (count(one.samples.len(), "seed")) ". The mean is " (words::mean(one.scale, one.mean()))
                @if one.is_bounded() { ", and " (words::bounds(one.scale, one.wanted)) " is wanted" } "."
            }
        }
    }
}

pub fn spreads(page: &Page) -> Option<Markup> {
    let deciding = page.goals.iter().filter_map(|goal| Some((goal, goal.deciding.as_ref()?)));
    let shown: Vec<_> = deciding.filter(|(_, case)| varying(case).is_some()).collect();
    (!shown.is_empty()).then(|| {
        html! {
            p.muted { "How many seeds gave each value, in each goal's weakest case. Red is outside the goal." }
            div.cards {
                @for (goal, case) in shown { article.card { h3 { (badge(goal)) " " (goal.id) } (spread(page, case)) } }
            }
        }
    })
}

pub fn cases(page: &Page) -> Markup {
    html! {
        @for goal in page.goals {
            @let figures = goal.cases.first().map_or(&[][..], |case| &case.evidence.figures);
            details.card {
                summary { (badge(goal)) " " strong { (goal.id) } " " span.muted { (count(goal.cases.len(), "case")) } }
                div.scrolls tabindex="0" {
                    table.figures {
                        thead { tr { th { "Case" } th { "Verdict" } @for one in figures { th { (words::label(one.name)) } } } }
                        tbody {
                            @for case in &goal.cases {
                                tr {
                                    th scope="row" { (page.title(case)) }
                                    td.bad[case.fails_goal] {
                                        @if case.holds { "holds" } @else if case.fails_goal { "fails" } @else { "short" }
                                    }
                                    @for one in &case.evidence.figures { td { (words::mean(one.scale, one.mean())) } }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
