//! The page of questions, answered for this server.

use maud::{Markup, html};

use super::{frame::Frame, link::Links};

const HOUR: f32 = 3_600.0;

/// What the host has chosen that changes an answer.
pub struct Hosting {
    pub takes_payments: bool,
    pub gives_premium: bool,
    pub links: Links,
}

pub fn show(frame: &Frame, hosting: &Hosting) -> Markup {
    let Links { support, development } = &hosting.links;
    let language = frame.language;
    let says = |key| html! { p { (language.say(key)) } };
    let protocol = html! { a.button href="protocol.txt" hreflang="en" { (language.say("faq-bots.link")) } };
    let playing = html! { (says("faq-browser.answer")) (says("faq-browser.guest")) };
    let paying = html! {
        @if hosting.takes_payments {
            (says("faq-payment.steps")) (says("faq-payment.late"))
        } @else {
            (says("faq-payment.off"))
        }
    };
    let support = html! {
        (says("faq-support.answer"))
        @if let Some(link) = support { (link) } @else { (says("faq-support.unlinked")) }
        (says("faq-support.password"))
        (says("faq-support.conduct"))
    };
    let development = html! {
        @if let Some(link) = development {
            (says("faq-development.answer")) (link)
        } @else {
            (says("faq-development.unlinked"))
        }
    };
    html! {
        div.questions {
            (question(frame, "browser", "lantern", playing))
            (question(frame, "premium", "crown", premium(frame, hosting)))
            (question(frame, "bots", "cog", html! { (says("faq-bots.answer")) (protocol) }))
            (question(frame, "payment", "two-coins", paying))
            (question(frame, "support", "shaking-hands", support))
            (question(frame, "development", "anvil", development))
        }
    }
}

fn question(frame: &Frame, topic: &str, icon: &str, answer: Markup) -> Markup {
    html! {
        section.question.panel #(topic) {
            span.tile.round { (frame.icon(icon)) }
            h2 { (frame.language.say(&format!("faq-{topic}"))) }
            div.answer { (answer) }
        }
    }
}

fn premium(frame: &Frame, hosting: &Hosting) -> Markup {
    let language = frame.language;
    let source = match (hosting.gives_premium, hosting.takes_payments) {
        (true, _) => "faq-premium.everyone",
        (false, true) => "faq-premium.sold",
        (false, false) => "faq-premium.granted",
    };
    let (premium, free) = (&frame.pack.arena.premium, &frame.pack.arena.stamina);
    let figures = [
        ("times", premium.active_stamina),
        ("hours", premium.holds.0 / HOUR),
        ("free", free.holds.0 / HOUR),
        ("level", premium.spell_level as f32),
    ];
    let figures = figures.map(|(name, figure)| (name, (f64::from(figure) * 10.0).round() / 10.0));
    html! {
        p { (language.say("faq-premium.answer")) }
        ul { @for perk in language.say_with("faq-premium.perks", &figures).lines() { li { (perk) } } }
        p { (language.say(source)) }
    }
}
