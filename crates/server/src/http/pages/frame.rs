//! What every public page has round it. Its links are relative, so it works under any path.

use axum::{
    http::header::{CONTENT_LANGUAGE, VARY},
    response::{Html, IntoResponse, Response},
};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use yvaldis_pack::{LANGUAGES, Pack};
use yvaldis_store::Span;

use super::language::Language;

const NAME: &str = "Yvaldis";
/// Each of `LANGUAGES`, in its own words.
const OWN_NAMES: [&str; LANGUAGES.len()] = ["English", "Português"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Leaderboards(Span),
    Faq,
    Payment,
    Admin,
}

pub struct Frame<'a> {
    pub pack: &'a Pack,
    pub language: &'a Language,
    pub page: Page,
}

impl Page {
    fn key(self) -> &'static str {
        match self {
            Self::Leaderboards(_) => "page-leaderboards",
            Self::Faq => "page-faq",
            Self::Payment => "page-payment",
            Self::Admin => "page-admin",
        }
    }

    pub fn address(self, language: &str) -> String {
        match self {
            Self::Leaderboards(span) => format!("leaderboards?span={}&lang={language}", span.as_str()),
            Self::Faq => format!("faq?lang={language}"),
            Self::Payment => format!("payment?lang={language}"),
            Self::Admin => format!("admin?lang={language}"),
        }
    }
}

impl Frame<'_> {
    pub fn around(&self, content: Markup) -> Response {
        let (language, key) = (self.language, self.page.key());
        let page = html! {
            (DOCTYPE)
            html lang=(language.tag) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="color-scheme" content="dark";
                    title { (language.say(key)) " · " (NAME) }
                    link rel="icon" type="image/svg+xml" href="lantern.svg";
                    link rel="stylesheet" href="pages.css";
                }
                body.admin[self.page == Page::Admin] {
                    (self.masthead())
                    main { (content) }
                    footer { a.button.primary href="./" { (language.say("title-play")) } }
                }
            }
        };
        ([(CONTENT_LANGUAGE, language.tag), (VARY, "accept-language")], Html(page.into_string()))
            .into_response()
    }

    fn masthead(&self) -> Markup {
        let language = self.language;
        let leaderboards = Page::Leaderboards(match self.page {
            Page::Leaderboards(span) => span,
            Page::Faq | Page::Payment | Page::Admin => Span::Season,
        });
        html! {
            header {
                nav.places {
                    a href="./" { (language.say("title-play")) }
                    @for page in [leaderboards, Page::Faq] { (self.link(page, page.key())) }
                }
                nav.languages aria-label=(language.say("setting-language")) {
                    @for (tag, name) in LANGUAGES.into_iter().zip(OWN_NAMES) {
                        a href=(self.page.address(tag)) lang=(tag) hreflang=(tag)
                            aria-current=[(tag == language.tag).then_some("true")] { (name) }
                    }
                }
                div.logo {
                    (self.icon("lantern-flame"))
                    h1 { span.shadow aria-hidden="true" { (NAME) } span.gilt { (NAME) } }
                    p.ruled { (language.say(self.page.key())) }
                }
            }
        }
    }

    /// To a page in this language, under the message `key`.
    pub fn link(&self, page: Page, key: &str) -> Markup {
        html! {
            a href=(page.address(self.language.tag)) aria-current=[(page == self.page).then_some("page")] {
                (self.language.say(key))
            }
        }
    }

    /// One of the pack's, if it has that one.
    pub fn icon(&self, id: &str) -> Markup {
        let svg = self.pack.icons.find(id).map_or("", |icon| &icon.svg);
        html! { span.glyph aria-hidden="true" { (PreEscaped(svg)) } }
    }
}
