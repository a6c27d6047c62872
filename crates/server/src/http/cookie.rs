//! The cookie that carries a token.

use axum::http::{HeaderMap, header::COOKIE};

use crate::accounts::Token;

/// The longest that browsers allow: 400 days.
const LIFE_SECONDS: u32 = 400 * 24 * 60 * 60;
const ATTRIBUTES: &str = "Path=/; HttpOnly; SameSite=Lax";

/// Browsers share a host's cookies among all its ports, so each server names its own differently.
pub struct CookieJar {
    name: String,
}

impl CookieJar {
    pub fn new(suffix: &str) -> Self {
        Self { name: format!("yvaldis-{suffix}") }
    }

    pub(super) fn find(&self, headers: &HeaderMap) -> Option<Token> {
        // Another program on this host may have left a cookie that is not text.
        let cookies =
            headers.get_all(COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        cookies
            .filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='))
            .filter(|&(name, _)| name == self.name)
            .find_map(|(_, value)| Token::parse(value))
    }

    /// A browser on plain http would throw away a cookie marked `Secure`.
    pub(super) fn set(&self, token: &Token, secure: bool) -> String {
        let secure = if secure { "; Secure" } else { "" };
        format!("{}={}; Max-Age={LIFE_SECONDS}; {ATTRIBUTES}{secure}", self.name, token.as_str())
    }

    pub(super) fn clear(&self) -> String {
        format!("{}=; Max-Age=0; {ATTRIBUTES}", self.name)
    }
}
