//! `yvaldis lab`: experiments on the server's own fights.

mod changes;
mod compare;
mod dps;
mod draft;
mod duel;
mod faults;
mod goals;
mod group;
mod journey;
mod layout;
mod matrix;
mod numbers;
mod offline;
mod options;
mod party;
mod plot;
mod quest;
mod reign;
mod replay;
mod report;
mod selection;
mod sheet;
mod sweep;
mod tune;
mod waves;
mod weights;
mod words;

use std::process::ExitCode;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Measure the pack's goals, and say which hold and why the others do not
    Goals(goals::Options),
    /// Measure the goals before and after a change, on the same seeds, and say what got worse
    Compare(compare::Options),
    /// Plot a goal's figure against one number of the pack
    Sweep(sweep::Options),
    /// Search named numbers until the goals hold, and write them into the pack's files
    Tune(tune::Options),
    /// Measure what a point of each stat is worth to a hero
    Weights(weights::Options),
    /// Write the goals, with tables and plots, as one HTML page
    Report(report::Options),
    /// Fight one boss with one hero, once for each seed, and explain the fights
    Duel(duel::Options),
    /// Set a party with roles against a boss or a dungeon, once for each seed
    Group(group::Options),
    /// Measure each class's damage a second on the training dummy
    Dps(dps::Options),
    /// Set each class against each creature and boss: time to kill, time to die, limit on damage
    Matrix(matrix::Options),
    /// Try one wave of the Arena with one party, once for each seed
    Waves(waves::Options),
    /// Settle an offline run in the Arena as the server does, and say what it paid
    Offline(offline::Options),
    /// Let a scripted ruler reign in the Stronghold, once for each seed
    Reign(reign::Options),
    /// Let a bot play a new hero to the last boss, and say how long each level took
    Journey(journey::Options),
    /// Let that bot play one quest in a sandbox, and say what it did
    Quest(quest::Options),
    /// Crash the server, fail its writes and drop its sockets, and check that gold and items are conserved
    Faults(faults::Options),
    /// Open one seed of a fight in the game, to watch it, seek in it and take it over
    Replay(Box<replay::Options>),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Goals(options) => return goals::run(&options),
        Command::Compare(options) => return compare::run(&options),
        Command::Tune(options) => return tune::run(&options),
        Command::Report(options) => return report::run(&options),
        Command::Journey(options) => return journey::run(&options),
        Command::Quest(options) => return quest::run(&options),
        Command::Replay(options) => return replay::run(&options),
        Command::Faults(options) => return faults::run(&options),
        Command::Sweep(options) => sweep::run(&options)?,
        Command::Weights(options) => weights::run(&options)?,
        Command::Duel(options) => duel::run(&options)?,
        Command::Group(options) => group::run(&options)?,
        Command::Dps(options) => dps::run(&options)?,
        Command::Waves(options) => waves::run(&options)?,
        Command::Offline(options) => offline::run(&options)?,
        Command::Reign(options) => reign::run(&options)?,
        Command::Matrix(options) => matrix::run(&options)?,
    }
    Ok(ExitCode::SUCCESS)
}
