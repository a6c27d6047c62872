//! Each failing case, with its cause and the command that opens it in the game.

use maud::{Markup, html};
use yvaldis_lab::{Case, Verdict};

use super::{
    evidence::{health, spread},
    page::{Page, badge},
};
use crate::lab::{layout::count, words};

pub fn section(page: &Page) -> Option<Markup> {
    let failing: Vec<_> = page.goals.iter().filter(|goal| !goal.holds).collect();
    (!failing.is_empty()).then(|| html! { @for goal in failing { (card(page, goal)) } })
}

fn card(page: &Page, goal: &Verdict) -> Markup {
    let failing = goal.failing();
    html! {
        article.card.failing {
            h3 { (badge(goal)) " " (goal.id) }
            p { (goal.claim) " It fails in " (failing.len()) " of " (count(goal.cases.len(), "case")) "." }
            @if let [worst, rest @ ..] = &failing[..] {
                (story(page, goal, worst))
                div.plots { (health(page, goal, worst)) (spread(page, worst)) }
                @if !rest.is_empty() {
                    details {
                        summary { (count(rest.len(), "more failing case")) }
                        @for case in rest { (story(page, goal, case)) }
                    }
                }
            }
        }
    }
}

fn story(page: &Page, goal: &Verdict, case: &Case) -> Markup {
    html! {
        div.story {
            h4 { (page.title(case)) }
            p.muted {
                (words::figure(goal, case)) ", where the goal wants " (goal.wanted)
                @if case.miss.as_ref().is_none_or(|miss| miss.cause != case.usually) { "; " (case.usually) } "."
            }
            @if let Some(miss) = &case.miss {
                p { (words::cause(miss)) }
                @if let Some(command) = miss.watch() {
                    p.muted { "Watch it in the game:" }
                    pre { code { (command) } }
                } @else if let Some(command) = &miss.replay {
                    p.muted { "Run it again:" }
                    pre { code { (command) } }
                }
            }
        }
    }
}
