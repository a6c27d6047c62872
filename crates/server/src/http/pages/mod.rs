//! The public pages and the admins'. They are drawn here, and need no script.

pub mod admin;
mod faq;
mod frame;
mod language;
mod leaderboards;
mod link;
mod payment;
mod rankings;

use std::time::SystemTime;

use axum::{
    extract::State,
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use yvaldis_store::{Span, Store};

pub(super) use self::language::Languages;
pub use self::{
    faq::Hosting,
    link::{BadLink, Link, Links},
};
use self::{
    frame::{Frame, Page},
    rankings::Rankings,
};
use super::{Shared, library::Volume};

pub struct Pages {
    rankings: Rankings,
    hosting: Hosting,
}

impl Pages {
    pub fn new(store: Store, hosting: Hosting) -> Self {
        Self { rankings: Rankings::new(store), hosting }
    }
}

pub async fn leaderboards(State(app): Shared, uri: Uri, headers: HeaderMap) -> Response {
    let asked = parameter(&uri, "span");
    let span = Span::ALL.into_iter().find(|span| Some(span.as_str()) == asked).unwrap_or(Span::Season);
    let volume = app.library.newest();
    let (frame, now) = (frame(&volume, Page::Leaderboards(span), &uri, &headers), SystemTime::now());
    match app.pages.rankings.at(span, now).await {
        Some(boards) => frame.around(leaderboards::show(&frame, span, &boards, now)),
        None => (StatusCode::SERVICE_UNAVAILABLE, frame.around(leaderboards::excuse(&frame))).into_response(),
    }
}

pub async fn faq(State(app): Shared, uri: Uri, headers: HeaderMap) -> Response {
    let volume = app.library.newest();
    let frame = frame(&volume, Page::Faq, &uri, &headers);
    frame.around(faq::show(&frame, &app.pages.hosting))
}

pub async fn payment(State(app): Shared, uri: Uri, headers: HeaderMap) -> Response {
    let volume = app.library.newest();
    let frame = frame(&volume, Page::Payment, &uri, &headers);
    frame.around(payment::show(&frame))
}

fn frame<'a>(volume: &'a Volume, page: Page, uri: &Uri, headers: &HeaderMap) -> Frame<'a> {
    let language = volume.languages().choose(parameter(uri, "lang"), headers);
    Frame { pack: &volume.pack, language, page }
}

/// No value that a page knows needs escaping, and any other is ignored.
pub(super) fn parameter<'a>(uri: &'a Uri, name: &str) -> Option<&'a str> {
    uri.query()?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}
