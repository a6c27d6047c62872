//! Who is asking: from what address, with what cookie, and whether from one of our own pages.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderMap, header, request::Parts},
};

use super::App;
use crate::accounts::{Refusal, Token};

/// Extracting one refuses a request that another site's page made.
pub struct Caller {
    pub address: IpAddr,
    pub token: Option<Token>,
    /// Whether the browser came by https, through a proxy.
    pub secure: bool,
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let headers = &parts.headers;
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or(Refusal::Unavailable)?.ip();
        let trusted = |address: IpAddr| {
            app.trusted_proxies.iter().any(|proxy| proxy.to_canonical() == address.to_canonical())
        };
        let forwarded = |name| list(headers, name).next().filter(|_| trusted(peer));

        // Browsers name the origin of every socket and POST. A program names none, and is welcome.
        let origin = headers.get(header::ORIGIN).map(|origin| origin.to_str().unwrap_or_default());
        let host = forwarded("x-forwarded-host").or_else(|| list(headers, "host").next()).unwrap_or_default();
        if origin.is_some_and(|origin| !is_origin_of(origin, host)) {
            return Err(Refusal::ForeignOrigin);
        }

        // Each proxy appends its own peer, so what lies left of the first stranger may be made up.
        let mut address = peer;
        let mut hops = list(headers, "x-forwarded-for").rev().map_while(|hop| hop.parse().ok());
        while trusted(address)
            && let Some(hop) = hops.next()
        {
            address = hop;
        }

        let secure = forwarded("x-forwarded-proto") == Some("https");
        Ok(Self { address, token: app.cookies.find(headers), secure })
    }
}

pub(super) fn list<'a>(
    headers: &'a HeaderMap,
    name: &str,
) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
    let lines = headers.get_all(name).into_iter().map(|line| line.to_str().unwrap_or_default());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn is_origin_of(origin: &str, host: &str) -> bool {
    let (authority, default_port) = match origin.split_once("://") {
        Some(("http", authority)) => (authority, ":80"),
        Some(("https", authority)) => (authority, ":443"),
        _ => return false,
    };
    authority.eq_ignore_ascii_case(host.strip_suffix(default_port).unwrap_or(host))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_must_match_the_host_and_its_port() {
        assert!(is_origin_of("http://game.test:7878", "GAME.test:7878"));
        assert!(is_origin_of("https://game.test", "game.test:443"));
        for origin in
            ["http://game.test:7879", "http://game.test", "http://game.test:7878.other.test", "null", ""]
        {
            assert!(!is_origin_of(origin, "game.test:7878"), "{origin}");
        }
    }
}
