//! `yvaldis admin`: the host's acts on the saved game, with or without a server running on it.

mod lists;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::anyhow;
use clap::{Args, Subcommand, value_parser};
use serde_json::{Value, json};
use yvaldis_server::admin::{self, Act, DAYS, Desk, Done, Hasher, LUX, MINUTES};

use crate::{
    BadUsage,
    saved::{self, SavedGame},
};

#[derive(Args)]
pub struct Command {
    #[command(subcommand)]
    order: Order,
    #[command(flatten)]
    saved: SavedGame,
    /// Print the answer as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Order {
    /// List who is playing, and where
    Who,
    /// List the players' reports that are waiting
    Reports,
    /// Take a report off that list
    Resolve { report: i64 },
    /// List the admins, and who is muted or banned
    List,
    /// Show the latest acts of the host and the admins
    Log {
        #[arg(long, default_value_t = 50, value_name = "N")]
        last: u32,
    },
    /// Show a line to everyone who is playing
    Announce { text: String },
    /// Start a new season, which empties the leaderboards and changes nothing else
    Season,
    /// List the nodes of a world on many machines, and their zones
    Nodes,
    /// Have a node hand its zones to the others, and take no more
    Drain { node: i64 },
    #[command(flatten)]
    On(OnPlayer),
}

#[derive(Subcommand)]
enum OnPlayer {
    /// Put a player out of the game. They may come back
    Kick { name: String },
    /// Keep a player from chatting
    Mute {
        name: String,
        #[arg(default_value_t = 60, value_parser = value_parser!(i64).range(MINUTES))]
        minutes: i64,
    },
    /// End a mute
    Unmute { name: String },
    /// Put a player out, and keep them out
    Ban {
        name: String,
        /// [default: for ever]
        #[arg(long, value_name = "N", value_parser = value_parser!(i64).range(DAYS))]
        days: Option<i64>,
        /// The player is shown it
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// End a ban
    Unban { name: String },
    /// Give a player a new password, print it, and sign them out everywhere
    ResetPassword { name: String },
    /// Add days to a player's premium
    Premium {
        name: String,
        #[arg(value_parser = value_parser!(i64).range(DAYS))]
        days: i64,
    },
    /// Give a player Lux, or take it with a negative number
    #[command(allow_negative_numbers = true)]
    Lux {
        name: String,
        #[arg(value_parser = value_parser!(i64).range(LUX))]
        lux: i64,
    },
    /// Let a player use the page /admin
    Promote { name: String },
    /// Make an admin an ordinary player
    Demote { name: String },
    /// Print all that is kept of an account, as JSON
    Export { name: String },
    /// Erase an account, and free its name
    Delete {
        name: String,
        /// Confirm it, since it cannot be undone
        #[arg(long, required = true)]
        yes: bool,
    },
}

/// What to tell the host, in words and as JSON.
struct Answer(String, Value);

pub fn run(Command { order, saved, json }: Command) -> anyhow::Result<ExitCode> {
    let Answer(words, value) = saved::block_on(async {
        let store = saved.open().await?;
        let answer = order.run(&Desk { store: &store, hasher: &Hasher::default(), author: None }).await;
        store.close().await;
        answer.map_err(|error| match error {
            admin::Error::Number(_) | admin::Error::Wording => BadUsage(error.to_string()).into(),
            admin::Error::Store(cause) => {
                anyhow!("the database failed: {cause}\n  help: see that its disk has room")
            }
            error => error.into(),
        })
    })?;
    writeln!(io::stdout(), "{}", if json { format!("{value:#}") } else { words })?;
    Ok(ExitCode::SUCCESS)
}

impl Order {
    async fn run(self, desk: &Desk<'_>) -> Result<Answer, admin::Error> {
        Ok(match self {
            Self::Who => lists::who(desk.store).await?,
            Self::Reports => lists::reports(desk.store).await?,
            Self::List => lists::of_note(desk.store).await?,
            Self::Nodes => lists::nodes(desk.store).await?,
            Self::Drain { node } => {
                desk.drain(node).await?;
                let next = match desk.store.nodes().await?.iter().all(|node| node.is_draining) {
                    true => "So is every other, and the zones stay where they are until you start a new one.",
                    false => "Stop it once `yvaldis admin nodes` shows it no zones.",
                };
                let words = format!("Node {node} is draining. {next}");
                Answer(words, json!({ "node": node }))
            }
            Self::Log { last } => lists::log(desk.store, last).await?,
            Self::Resolve { report } => {
                desk.resolve(report).await?;
                Answer(format!("Report {report} is resolved."), json!({ "report": report }))
            }
            Self::Announce { text } => {
                desk.announce(&text).await?;
                Answer("Whoever is playing now has been told.".into(), json!({}))
            }
            Self::Season => {
                let number = desk.start_season().await?;
                Answer(
                    format!("Season {number} has begun, with empty leaderboards."),
                    json!({ "season": number }),
                )
            }
            Self::On(order) => {
                let (name, act) = order.into_act();
                let Done { name, password, export } = desk.act(&name, act.clone()).await?;
                let words = format!("{name} {}", outcome(&act, password.as_deref().unwrap_or_default()));
                let plain = Answer(words, json!({ "name": name, "password": password }));
                export.map_or(plain, |account| Answer(format!("{account:#}"), account))
            }
        })
    }
}

impl OnPlayer {
    fn into_act(self) -> (String, Act) {
        match self {
            Self::Kick { name } => (name, Act::Kick),
            Self::Mute { name, minutes } => (name, Act::Mute { minutes }),
            Self::Unmute { name } => (name, Act::Unmute),
            Self::Ban { name, days, reason } => (name, Act::Ban { days, reason }),
            Self::Unban { name } => (name, Act::Unban),
            Self::ResetPassword { name } => (name, Act::ResetPassword),
            Self::Premium { name, days } => (name, Act::Premium { days }),
            Self::Lux { name, lux } => (name, Act::Lux { lux }),
            Self::Promote { name } => (name, Act::Promote),
            Self::Demote { name } => (name, Act::Demote),
            Self::Export { name } => (name, Act::Export),
            Self::Delete { name, .. } => (name, Act::Delete),
        }
    }
}

/// The rest of a sentence that starts with the player's name.
fn outcome(act: &Act, password: &str) -> String {
    const WHEN: &str = "now if they are playing, or else when they next do.";
    let count = |number: i64, unit| format!("{number} {unit}{}", if number == 1 { "" } else { "s" });
    match *act {
        Act::Kick => "is out of the game if they were in it, and may come back.".into(),
        Act::Mute { minutes } => format!("is muted for {}.", count(minutes, "minute")),
        Act::Unmute => "may speak.".into(),
        Act::Ban { days, .. } => {
            format!("is banned for {}.", days.map_or("ever".into(), |days| count(days, "day")))
        }
        Act::Unban => "may play.".into(),
        Act::ResetPassword => format!("is signed out everywhere, and has the password {password}"),
        Act::Premium { days } => format!("gains {} of premium: {WHEN}", count(days, "day")),
        Act::Lux { lux: lux @ ..0 } => format!("loses {} Lux: {WHEN}", -lux),
        Act::Lux { lux } => format!("gains {lux} Lux: {WHEN}"),
        Act::Promote => "is an admin, and can open /admin in the browser that they play in.".into(),
        Act::Demote => "is no admin.".into(),
        Act::Export => "is exported.".into(),
        Act::Delete => "is deleted. Backups keep the account until they are dropped.".into(),
    }
}
