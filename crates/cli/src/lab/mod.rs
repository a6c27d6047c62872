//! `yvaldis lab`: experiments on the server's own fights.

mod dps;
mod duel;
mod goals;
mod journey;
mod layout;
mod matrix;
mod options;
mod quest;

use std::process::ExitCode;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Measure the pack's goals, and say which hold and why the others do not
    Goals(goals::Options),
    /// Fight one boss with one hero, once for each seed, and explain the fights
    Duel(duel::Options),
    /// Measure each class's damage a second on the training dummy
    Dps(dps::Options),
    /// Set each class against each creature and boss: time to kill, time to die, limit on damage
    Matrix(matrix::Options),
    /// Let a bot play a new hero to the last boss, and say how long each level took
    Journey(journey::Options),
    /// Let that bot play one quest in a sandbox, and say what it did
    Quest(quest::Options),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Goals(options) => return goals::run(&options),
        Command::Journey(options) => return journey::run(&options),
        Command::Quest(options) => return quest::run(&options),
        Command::Duel(options) => duel::run(&options)?,
        Command::Dps(options) => dps::run(&options)?,
        Command::Matrix(options) => matrix::run(&options)?,
    }
    Ok(ExitCode::SUCCESS)
}
