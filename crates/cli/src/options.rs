//! The server's options. A flag beats the environment, which beats the config file.

use std::{
    fs,
    net::IpAddr,
    path::{Path, PathBuf},
};

use clap::{Args, builder::BoolishValueParser};
use serde::Deserialize;

use crate::BadUsage;

#[derive(Debug, Default, PartialEq, Args, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Options {
    /// Where to listen; 0.0.0.0:7878 lets in your network [default: 127.0.0.1:7878]
    #[arg(long, env = "YVALDIS_LISTEN", value_name = "ADDR")]
    pub listen: Option<String>,

    /// Where to keep saved games [default: your user's data folder]
    #[arg(long, env = "YVALDIS_DATA", value_name = "DIR")]
    pub data: Option<PathBuf>,

    /// Serve this pack in place of the built-in one
    #[arg(long, env = "YVALDIS_PACK", value_name = "DIR")]
    pub pack: Option<PathBuf>,

    /// Serve this build of the client in place of the built-in one
    #[arg(long, env = "YVALDIS_CLIENT", value_name = "DIR")]
    pub client: Option<PathBuf>,

    /// Unlock everything, and keep nothing unless --data is given too
    #[arg(long, env = "YVALDIS_SANDBOX", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub sandbox: Option<bool>,

    /// How many minutes a day and its night last [default: the pack's, 170]
    #[arg(long, env = "YVALDIS_DAY_MINUTES", value_name = "N")]
    pub day_minutes: Option<u32>,

    /// Believe the X-Forwarded-* headers of the proxy at this address (repeatable)
    #[arg(long, env = "YVALDIS_TRUST_PROXY", value_name = "IP", value_delimiter = ',')]
    pub trust_proxy: Option<Vec<IpAddr>>,

    /// Read any of these options from a TOML file
    #[arg(long, env = "YVALDIS_CONFIG", value_name = "FILE")]
    #[serde(skip)]
    pub config: Option<PathBuf>,
}

impl Options {
    /// Fills what was left out from the config file, whose paths start at its own folder.
    pub fn with_config(self) -> Result<Self, BadUsage> {
        let Some(path) = &self.config else { return Ok(self) };
        let bad =
            |error: &dyn std::fmt::Display| BadUsage(format!("cannot read {}: {error}", path.display()));
        let text = fs::read_to_string(path).map_err(|error| bad(&error))?;
        let file: Self = toml::from_str(&text).map_err(|error| bad(&error))?;
        let beside = |within: PathBuf| path.parent().unwrap_or(Path::new("")).join(within);
        Ok(Self {
            listen: self.listen.or(file.listen),
            data: self.data.or(file.data.map(beside)),
            pack: self.pack.or(file.pack.map(beside)),
            client: self.client.or(file.client.map(beside)),
            sandbox: self.sandbox.or(file.sandbox),
            day_minutes: self.day_minutes.or(file.day_minutes),
            trust_proxy: self.trust_proxy.or(file.trust_proxy),
            config: None,
        })
    }
}
