//! The page from top to bottom: the answer, what fails, what changed, the goals, and the evidence.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use yvaldis_lab::{Case, Verdict};

use super::{changes, evidence, failures};
use crate::lab::{changes::Changes, draft::Draft, layout::count, plot, words};

const STYLE: PreEscaped<&str> = PreEscaped(include_str!("page.css"));
/// Whatever a pack's text holds, nothing in the page can run or be fetched.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

pub struct Page<'a> {
    pub draft: &'a Draft,
    pub goals: &'a [Verdict],
    pub changes: Option<&'a Changes>,
    pub first_seed: u64,
    /// The one that made it.
    pub command: String,
}

impl Page<'_> {
    pub fn render(&self) -> Markup {
        let sections = [
            ("failures", "What fails", failures::section(self)),
            ("changes", "What changed", self.changes.map(|all| changes::section(self, all))),
            ("goals", "Goals", Some(self.table_of_goals())),
            ("bosses", "Bosses", evidence::bosses(self)),
            ("spread", "Seed by seed", evidence::spreads(self)),
            ("cases", "Every case", Some(evidence::cases(self))),
        ];
        let sections: Vec<_> =
            sections.into_iter().filter_map(|(id, title, body)| Some((id, title, body?))).collect();
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Yvaldis lab: " (words::answer(self.goals)) }
                    style { (plot::STYLE) (STYLE) }
                }
                body {
                    header {
                        (self.answer())
                        nav aria-label="Sections" { @for (id, title, _) in &sections { a href={ "#" (id) } { (title) } } }
                    }
                    main { @for (id, title, body) in &sections { section #(id) { h2 { (title) } (body) } } }
                    footer {
                        p {
                            "Every figure comes from the server's own fights. A range in brackets is a 95% interval. "
                            "On the same pack, this command gives the same figures:"
                        }
                        pre { code { (self.command) } }
                    }
                }
            }
        }
    }

    /// A case's subject as players know it.
    pub fn name(&self, subject: &'static str) -> &str {
        words::name(&self.draft.pack, subject)
    }

    pub fn title(&self, case: &Case) -> String {
        format!("{}, {}", self.name(case.subject), case.variant)
    }

    fn answer(&self) -> Markup {
        let seeds = self.goals.iter().filter_map(|goal| goal.seeds);
        let last = |seeds: u32| self.first_seed + u64::from(seeds) - 1;
        html! {
            p.eyebrow { "Yvaldis · lab report" }
            h1.(if self.goals.iter().all(|goal| goal.holds) { "good" } else { "bad" }) { (words::answer(self.goals)) }
            @if let Some(changes) = self.changes { p.lead { (changes.answer()) } }
            p.pips aria-hidden="true" { @for goal in self.goals { i.(tone(goal)) {} } }
            dl.facts {
                div { dt { "Pack" } dd { (self.draft.label()) } }
                div { dt { "Hash" } dd { code { (self.draft.pack.hash) } } }
                @if let (Some(fewest), Some(most)) = (seeds.clone().min(), seeds.max()) {
                    div {
                        dt { "Seeds" }
                        dd { (self.first_seed) " to " (last(most)) @if fewest < most { ", or fewer for some goals" } }
                    }
                }
                div { dt { "Tried" } dd { (count(self.goals.iter().map(|goal| goal.cases.len()).sum(), "case")) } }
            }
        }
    }

    fn table_of_goals(&self) -> Markup {
        let mut goals: Vec<_> = self.goals.iter().collect();
        goals.sort_by_key(|goal| goal.holds);
        html! {
            table.stacks {
                thead { tr { th { "Goal" } th { "Weakest case" } th { "Measured" } th { "Wanted" } } }
                tbody {
                    @for goal in goals {
                        @let [_, _, figure, interval, wanted, _] = words::summary(goal);
                        tr {
                            th scope="row" { (badge(goal)) " " (goal.id) small { (goal.claim) } }
                            td data-label="Weakest case" { @if let Some(case) = &goal.deciding { (self.title(case)) } }
                            td.figure data-label="Measured" { (figure) " " small { "(" (interval) ")" } }
                            td data-label="Wanted" { (wanted) }
                        }
                    }
                }
            }
        }
    }
}

pub fn badge(goal: &Verdict) -> Markup {
    html! { span.badge.(tone(goal)) { @if goal.report_only { "noted" } @else { (words::verdict(goal.holds)) } } }
}

fn tone(goal: &Verdict) -> &'static str {
    match goal {
        Verdict { report_only: true, .. } => "plain",
        Verdict { holds: true, .. } => "good",
        Verdict { holds: false, .. } => "bad",
    }
}
