//! The `yvaldis` command.

mod admin;
mod backup;
mod bots;
mod cluster;
mod config;
mod content;
mod lab;
mod options;
mod pack;
mod payments;
mod saved;
mod serve;
mod watch;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};
use yvaldis_pack::Faults;

/// An online action RPG for the browser. With no command, serves the game.
#[derive(Parser)]
#[command(name = "yvaldis", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: options::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game
    Serve(Box<options::Options>),
    /// Act on the saved game as its host, even while it is being served
    Admin(admin::Command),
    /// Copy the saved game to a new file, even while it is being served
    Backup(backup::Options),
    /// Make a backup the saved game, and keep the old one beside it. Stop the server first
    Restore(backup::Options),
    /// Copy the saved game into an empty PostgreSQL database, for nodes to serve. Stop the server first
    Move(saved::SavedGame),
    /// Check and inspect content
    #[command(subcommand)]
    Pack(pack::Command),
    /// Run the server's own fights, and measure them
    #[command(subcommand)]
    Lab(lab::Command),
    /// Play on a server with scripted players, and report how it went
    Bots(bots::Options),
}

/// A mistake in how the command was called, which clap could not see. It exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadUsage(String);

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve.into())) {
        Command::Serve(options) => serve::run(*options),
        Command::Admin(command) => admin::run(command),
        Command::Backup(options) => backup::back_up(options),
        Command::Restore(options) => backup::restore(options),
        Command::Move(saved) => cluster::move_in(saved),
        Command::Pack(command) => pack::run(command),
        Command::Lab(command) => lab::run(command),
        Command::Bots(options) => bots::run(options),
    };
    outcome.unwrap_or_else(|error| {
        if is_broken_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error:#}");
        let is_misused =
            error.is::<BadUsage>() || error.downcast_ref().is_some_and(Faults::blame_an_override);
        ExitCode::from(if is_misused { 2 } else { 1 })
    })
}

/// A reader such as `head` has had all that it wanted.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
