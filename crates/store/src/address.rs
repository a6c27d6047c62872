//! The address of a service. It may hold a password, and so is never shown whole.

use std::fmt;

use url::Url;

#[derive(Clone)]
pub struct Address(Url);

/// It quotes nothing of the text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected an address like {0}://USER:PASSWORD@HOST:PORT, with any of @ / ? # in the password percent-encoded"
)]
pub struct BadAddress(&'static str);

impl Address {
    /// The first of `schemes` is the usual one.
    pub fn parse(text: &str, schemes: &[&'static str]) -> Result<Self, BadAddress> {
        let url =
            Url::parse(text.trim()).ok().filter(|url| schemes.contains(&url.scheme()) && url.has_host());
        // A password with a bare slash would be taken for the host and the path, which are shown.
        let url = url.filter(|url| !url[url::Position::BeforePath..].contains('@'));
        url.map(Self).ok_or(BadAddress(schemes[0]))
    }

    pub fn reveal(&self) -> &Url {
        &self.0
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0[url::Position::BeforeHost..url::Position::AfterPath])
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Address({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_not_shown_wherever_it_is_written() {
        let shown = |text| Address::parse(text, &["postgres"]).map(|address| address.to_string());
        for text in ["postgres://ana:hush@db:5432/game\n", "postgres://db:5432/game?password=hush"] {
            assert_eq!(shown(text).unwrap(), "db:5432/game");
        }
        for text in
            ["postgres://ana:12/hush@db/game", "postgres://ana:hu@sh#!@db", "ana:hush@db", "nats://db"]
        {
            assert_eq!(shown(text), Err(BadAddress("postgres")));
        }
    }
}
