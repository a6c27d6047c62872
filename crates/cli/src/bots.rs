//! `yvaldis bots`: scripted players on a running server.

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::anyhow;
use clap::{Args, ValueEnum, value_parser};
use tokio::runtime::Runtime;
use yvaldis_bot::{Error, ServerUrl};

#[derive(Args)]
pub struct Options {
    /// The link that the server printed
    #[arg(long, default_value = "http://127.0.0.1:7878")]
    url: ServerUrl,

    /// How many players
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    count: u16,

    /// What they do
    #[arg(long, value_enum, default_value_t = Scenario::Wander)]
    scenario: Scenario,

    /// How long they play
    #[arg(long, default_value_t = 30, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    seconds: u32,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// Roam, fight, loot and revive, on any server
    Wander,
}

/// Fails unless every bot is still connected at the end.
pub fn run(Options { url, count, scenario, seconds, json }: Options) -> anyhow::Result<ExitCode> {
    eprintln!("Playing on {url} for {seconds} s, with {count} in all.");
    let playing = match scenario {
        Scenario::Wander => yvaldis_bot::wander(&url, count.into(), Duration::from_secs(seconds.into())),
    };
    let report = Runtime::new()?.block_on(playing).map_err(|error| {
        let help = match &error {
            Error::Refused { notice, .. } if notice.key == "account-too-often" => {
                "use fewer bots, or start the server with --sandbox, which lifts its limit on sign-ups"
            }
            _ => "check that --url is the link that a running server printed",
        };
        anyhow!("cannot play on {url}: {error}\n  help: {help}")
    })?;
    let text = if json { serde_json::to_string_pretty(&report)? } else { report.to_string() };
    writeln!(io::stdout(), "{text}")?;
    Ok(if report.connected == report.bots { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
