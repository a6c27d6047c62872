//! The project's own tasks, run as `cargo xtask TASK`.

mod bench;
#[cfg(unix)]
mod cluster;
mod dist;
mod process;
mod shell;
mod spare_time;
mod test;
mod tools;

use std::{env, process::ExitCode};

const USAGE: &str = "\
Usage: cargo xtask TASK

  test     Install what the checks need, then run every lint, test and goal
  soak     Run the long checks: the goals on many seeds, whole journeys, faults, crashes, and half an hour of bots
  cluster  Start PostgreSQL, NATS and three nodes of a sandbox on loopback. YVALDIS_BINARY names a build to use
             --bots N     Play so many bots on it, print what each costs, and stop
  dist     Build a release archive in dist/
  bench    Measure the server beside a Colyseus room, on Linux. YVALDIS_BINARY names a build to use
             --seconds N  The length of each run (15)
             --runs N     How many runs to take the median of (3)
             --only LOAD  crowd-300, crowd-1000, pile or tenth; may be repeated
             --no-peer    Leave Colyseus out";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["test"] => test::everything(),
        ["soak"] => test::soak(),
        ["dist"] => dist::archive(),
        #[cfg(unix)]
        ["cluster"] => cluster::serve(),
        #[cfg(unix)]
        ["cluster", "--bots", count] => cluster::measure(count),
        ["bench", flags @ ..] => match bench::Options::parse(flags) {
            Ok(options) => bench::compare(&options),
            Err(fault) => {
                eprintln!("error: {fault}\n\n{USAGE}");
                return ExitCode::from(2);
            }
        },
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome
        .inspect_err(|error| eprintln!("\nerror: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
