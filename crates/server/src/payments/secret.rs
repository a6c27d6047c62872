//! A key that must not be shown.

use std::{convert::Infallible, fmt, str::FromStr};

use serde::Deserialize;

/// It has no `Display` and no `Serialize`, and its `Debug` is blank.
#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct Secret(String);

impl Secret {
    /// Whether it could be a key of Stripe's whose kind is one of `prefixes`.
    pub fn is_a(&self, prefixes: &[&str]) -> bool {
        let rest = prefixes.iter().find_map(|prefix| self.reveal().strip_prefix(prefix));
        rest.is_some_and(|rest| !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_graphic()))
    }

    /// Without the line's end that a key read from a file tends to bring.
    pub fn reveal(&self) -> &str {
        self.0.trim()
    }
}

impl FromStr for Secret {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.into()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}
