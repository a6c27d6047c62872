//! Before and after, as tables.

use maud::{Markup, html};
use yvaldis_lab::{Comparison, Trend};

use super::page::Page;
use crate::lab::changes::{Changes, FIGURE_HEADINGS, figure_cells, highlights, overview};

pub fn section(page: &Page, changes: &Changes) -> Markup {
    html! {
        p.muted {
            "Before is " (changes.before.label) " (" code { (changes.before.pack) } "). Both packs were tried on the "
            "same seeds, so each interval is of the difference, seed by seed. Each boss is shown by its case that moved most."
        }
        @for note in changes.notes() { p { (note) } }
        @for goal in changes.moved() { (card(page, goal)) }
    }
}

fn card(page: &Page, goal: &Comparison) -> Markup {
    let [trend, id, before, after, cases] = overview(goal);
    html! {
        details.card open[goal.trend != Trend::Moved] {
            summary {
                span.badge.(tone(goal.trend)) { (trend) } " " strong { (id) } " "
                span.muted { (before.to_lowercase()) " → " (after.to_lowercase()) "; cases: " (cases) }
            }
            p { (goal.claim) }
            div.scrolls tabindex="0" {
                table.figures {
                    thead { tr { th { "Case" } @for heading in FIGURE_HEADINGS { th { (heading) } } } }
                    @for one in highlights(goal, false) {
                        @let heading = html! {
                            th scope="rowgroup" rowspan=(one.figures.len().max(1)) {
                                (page.name(one.case.subject))
                                small { (one.case.variant) ": " span.(tone(one.case.trend)) { (one.fate()) } }
                            }
                        };
                        tbody {
                            @if one.figures.is_empty() { tr { (heading) } }
                            @for (place, figure) in one.figures.iter().enumerate() {
                                @let [name, before, after, change, interval, wanted] = figure_cells(figure);
                                tr {
                                    @if place == 0 { (heading) }
                                    td { (name) } td { (before) } td { (after) }
                                    td.(tone(figure.trend)) { (change) }
                                    td.muted { (interval) } td.muted { (wanted) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn tone(trend: Trend) -> &'static str {
    match trend {
        Trend::Worse => "bad",
        Trend::Better => "good",
        Trend::Moved | Trend::Unmoved => "plain",
    }
}
