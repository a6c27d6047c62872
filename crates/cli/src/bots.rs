//! `yvaldis bots`: scripted players on a running server.

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::anyhow;
use clap::{Args, ValueEnum, value_parser};
use tokio::runtime::Builder;
use yvaldis_bot::{Error, Phase, ServerUrl, Swarm};

use crate::BadUsage;

const CROWD_CREATURES: u32 = 2_000;
const PILE_CREATURES: u32 = 100;
/// With the distance that one runs before turning back, no two are out of sight.
const PILE_RADIUS: u16 = 18;
const OTHER_FILES: u64 = 64;

#[derive(Args)]
pub struct Options {
    /// The link that the server printed. Repeat it to spread them over the nodes of one world
    #[arg(long = "url", default_value = "http://127.0.0.1:7878", value_name = "URL")]
    urls: Vec<ServerUrl>,

    /// How many players
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    count: u16,

    /// What they do
    #[arg(long, value_enum, default_value_t = Scenario::Wander)]
    scenario: Scenario,

    /// How long they play
    #[arg(long, default_value_t = 30, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    seconds: u32,

    /// How many creatures run with them [default: 2000 in a crowd, 100 in a pile]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=20_000))]
    creatures: Option<u32>,

    /// The radius of the ground that they keep to [default: 18 in a pile; a crowd has whole islands]
    #[arg(long, value_name = "UNITS", value_parser = value_parser!(u16).range(1..))]
    radius: Option<u16>,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// Roam, fight, loot and revive, on any server
    Wander,
    /// Run about among creatures that are spread over the largest islands, on a sandbox
    Crowd,
    /// The same, all within sight of one another
    Pile,
}

/// Fails unless every bot is still connected at the end.
pub fn run(
    Options { urls, count, scenario, seconds, creatures, radius, json }: Options,
) -> anyhow::Result<ExitCode> {
    let throng =
        |usual, radius| yvaldis_bot::Scenario::Throng { creatures: creatures.unwrap_or(usual), radius };
    let scenario = match scenario {
        Scenario::Wander if creatures.is_some() || radius.is_some() => {
            return Err(BadUsage("--creatures and --radius are for --scenario crowd or pile".into()).into());
        }
        Scenario::Wander => yvaldis_bot::Scenario::Wander,
        Scenario::Crowd => throng(CROWD_CREATURES, radius),
        Scenario::Pile => throng(PILE_CREATURES, radius.or(Some(PILE_RADIUS))),
    };
    // With too few, the bots that cannot connect are reported.
    rlimit::increase_nofile_limit(u64::from(count) + OTHER_FILES).ok();
    let url = urls.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    eprintln!("Signing up {count} on {url}");
    let swarm = Swarm { urls, count: count.into(), scenario, duration: Duration::from_secs(seconds.into()) };
    let playing = swarm.play(|phase| match phase {
        Phase::Measuring => eprintln!("Measuring for {seconds} s"),
        Phase::Measured => eprintln!("Measured"),
    });
    // One thread, so that on a small machine the bots leave the server a core.
    let report = Builder::new_current_thread().enable_all().build()?.block_on(playing).map_err(|error| {
        let help = match &error {
            Error::Refused { notice, .. } if notice.key == "account-too-often" => {
                "use fewer bots, or start the server with --sandbox, which lifts its limit on sign-ups"
            }
            Error::NoSandbox => "start the server with --sandbox, or use --scenario wander",
            _ => "check that --url is the link that a running server printed",
        };
        anyhow!("cannot play on {url}: {error}\n  help: {help}")
    })?;
    let text = if json { serde_json::to_string_pretty(&report)? } else { report.to_string() };
    writeln!(io::stdout(), "{text}")?;
    Ok(if report.connected == report.bots { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
