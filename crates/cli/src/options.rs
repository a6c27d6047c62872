//! The server's options. A flag beats the environment, which beats the config file.

use std::{
    net::IpAddr,
    num::NonZeroU16,
    path::{Path, PathBuf},
};

use anyhow::Context;
use clap::{Args, ValueEnum, builder::BoolishValueParser};
use directories::ProjectDirs;
use serde::Deserialize;
use yvaldis_server::{Link, Secret};

use crate::{BadUsage, config};

const CLUSTER: &str = "Many machines";
const PAYMENTS: &str = "Premium and payments";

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

    /// Apply each change to the files of --pack as it is saved, with players connected
    #[arg(long, env = "YVALDIS_WATCH", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub watch: Option<bool>,

    /// Serve this build of the client in place of the built-in one
    #[arg(long, env = "YVALDIS_CLIENT", value_name = "DIR")]
    pub client: Option<PathBuf>,

    /// Unlock everything, and keep nothing unless --data is given too
    #[arg(long, env = "YVALDIS_SANDBOX", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub sandbox: Option<bool>,

    /// Give a sandbox the same weather and wildlife at each start
    #[arg(long, env = "YVALDIS_SEED", value_name = "N")]
    pub seed: Option<u64>,

    /// How many minutes a day and its night last [default: the pack's, 170]
    #[arg(long, env = "YVALDIS_DAY_MINUTES", value_name = "N")]
    pub day_minutes: Option<u32>,

    /// Believe the X-Forwarded-* headers of the proxy at this address (repeatable)
    #[arg(long, env = "YVALDIS_TRUST_PROXY", value_name = "IP", value_delimiter = ',')]
    pub trust_proxy: Option<Vec<IpAddr>>,

    /// How many may play at once [default: 2000]
    #[arg(long, env = "YVALDIS_MAX_PLAYERS", value_name = "N")]
    pub max_players: Option<NonZeroU16>,

    /// How many daily backups to keep; 0 makes none [default: 7, and 0 for a sandbox]
    #[arg(long, env = "YVALDIS_BACKUPS", value_name = "N")]
    pub backups: Option<u16>,

    /// Where to keep them [default: `backups` in the data folder]
    #[arg(long, env = "YVALDIS_BACKUP_DIR", value_name = "DIR")]
    pub backup_dir: Option<PathBuf>,

    /// Serve Prometheus metrics at /metrics on this other address, such as 127.0.0.1:9878
    #[arg(long, env = "YVALDIS_METRICS", value_name = "ADDR")]
    pub metrics: Option<String>,

    /// How to write the log [default: text]
    #[arg(long, env = "YVALDIS_LOG", value_name = "FORM")]
    pub log: Option<LogForm>,

    /// Where the FAQ sends players for help: an https, http or mailto address
    #[arg(long, env = "YVALDIS_SUPPORT_LINK", value_name = "URL")]
    pub support_link: Option<Link>,

    /// Where the FAQ sends players to follow development
    #[arg(long, env = "YVALDIS_DEVELOPMENT_LINK", value_name = "URL")]
    pub development_link: Option<Link>,

    /// Read any of these options from a TOML file
    #[arg(long, env = "YVALDIS_CONFIG", value_name = "FILE")]
    #[serde(skip)]
    pub config: Option<PathBuf>,

    /// Keep the world in PostgreSQL, as one of its nodes. Other users of the machine can see a flag, so prefer the environment
    #[arg(long, env = "YVALDIS_DATABASE", hide_env_values = true, value_name = "URL", help_heading = CLUSTER)]
    pub database: Option<Secret>,

    /// Reach the other nodes through this NATS server
    #[arg(long, env = "YVALDIS_NATS", hide_env_values = true, value_name = "URL", help_heading = CLUSTER)]
    pub nats: Option<Secret>,

    /// What `yvaldis admin nodes` calls this node [default: where it listens]
    #[arg(long, env = "YVALDIS_NODE_NAME", value_name = "NAME", help_heading = CLUSTER)]
    pub node_name: Option<String>,

    /// With so many on it an island is full, and another copy opens [default: 300 on a node, and else no limit]
    #[arg(long, env = "YVALDIS_ISLAND_PLAYERS", value_name = "N", help_heading = CLUSTER)]
    pub island_players: Option<NonZeroU16>,

    /// Give every player premium
    #[arg(long, env = "YVALDIS_PREMIUM_FOR_ALL", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true", help_heading = PAYMENTS)]
    pub premium_for_all: Option<bool>,

    /// Sell Lux with this secret key. Other users of the machine can see a flag, so prefer the environment
    #[arg(long, env = "YVALDIS_STRIPE_KEY", hide_env_values = true, value_name = "KEY", help_heading = PAYMENTS)]
    pub stripe_key: Option<Secret>,

    /// The signing secret of the webhook that Stripe sends to api/stripe
    #[arg(long, env = "YVALDIS_STRIPE_WEBHOOK_SECRET", hide_env_values = true)]
    #[arg(value_name = "SECRET", help_heading = PAYMENTS)]
    pub stripe_webhook_secret: Option<Secret>,

    /// The link that players open, for Stripe to send them back to
    #[arg(long, env = "YVALDIS_PUBLIC_URL", value_name = "URL", help_heading = PAYMENTS)]
    pub public_url: Option<String>,

    /// The currency to charge in [default: usd]
    #[arg(long, env = "YVALDIS_CURRENCY", value_name = "CODE", help_heading = PAYMENTS)]
    pub currency: Option<String>,

    /// What one Lux costs [default in usd: 0.01]
    #[arg(long, env = "YVALDIS_LUX_PRICE", value_name = "AMOUNT", help_heading = PAYMENTS)]
    #[serde(default, deserialize_with = "config::amount")]
    pub lux_price: Option<String>,

    /// The smallest order [default: Stripe's smallest charge in the currency]
    #[arg(long, env = "YVALDIS_LEAST_PAYMENT", value_name = "AMOUNT", help_heading = PAYMENTS)]
    #[serde(default, deserialize_with = "config::amount")]
    pub least_payment: Option<String>,

    /// Call a mock in place of Stripe [default: https://api.stripe.com/]
    #[arg(long, env = "YVALDIS_STRIPE_API", value_name = "URL", help_heading = PAYMENTS)]
    pub stripe_api: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LogForm {
    Text,
    /// One object a line
    Json,
}

impl Options {
    /// Fills what was left out from the config file, whose paths start at its own folder.
    pub fn with_config(self) -> Result<Self, BadUsage> {
        let Some(path) = &self.config else { return Ok(self) };
        let file: Self = config::read(path)?;
        let beside = |within: PathBuf| path.parent().unwrap_or(Path::new("")).join(within);
        Ok(Self {
            listen: self.listen.or(file.listen),
            data: self.data.or(file.data.map(beside)),
            pack: self.pack.or(file.pack.map(beside)),
            watch: self.watch.or(file.watch),
            client: self.client.or(file.client.map(beside)),
            sandbox: self.sandbox.or(file.sandbox),
            seed: self.seed.or(file.seed),
            day_minutes: self.day_minutes.or(file.day_minutes),
            trust_proxy: self.trust_proxy.or(file.trust_proxy),
            max_players: self.max_players.or(file.max_players),
            backups: self.backups.or(file.backups),
            backup_dir: self.backup_dir.or(file.backup_dir.map(beside)),
            metrics: self.metrics.or(file.metrics),
            log: self.log.or(file.log),
            support_link: self.support_link.or(file.support_link),
            development_link: self.development_link.or(file.development_link),
            config: None,
            database: self.database.or(file.database),
            nats: self.nats.or(file.nats),
            node_name: self.node_name.or(file.node_name),
            island_players: self.island_players.or(file.island_players),
            premium_for_all: self.premium_for_all.or(file.premium_for_all),
            stripe_key: self.stripe_key.or(file.stripe_key),
            stripe_webhook_secret: self.stripe_webhook_secret.or(file.stripe_webhook_secret),
            public_url: self.public_url.or(file.public_url),
            currency: self.currency.or(file.currency),
            lux_price: self.lux_price.or(file.lux_price),
            least_payment: self.least_payment.or(file.least_payment),
            stripe_api: self.stripe_api.or(file.stripe_api),
        })
    }

    /// The file of the saved game. A sandbox has one of its own.
    pub fn file(&self) -> anyhow::Result<PathBuf> {
        let users = || ProjectDirs::from("", "", "Yvaldis").map(|folders| folders.data_local_dir().into());
        let folder = self.data.clone().or_else(users);
        let folder =
            folder.context("you have no home folder\n  help: choose one for saved games with --data DIR")?;
        Ok(folder.join(if self.sandbox == Some(true) { "sandbox.sqlite" } else { "yvaldis.sqlite" }))
    }
}
