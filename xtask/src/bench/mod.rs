//! Measures the server, and a Colyseus room under the same loads. `docs/speed.md` gives the method.

mod contender;
mod figures;
mod load;
mod options;
pub mod peer;
mod table;
mod targets;

pub use self::options::Options;
use self::{
    contender::Contender,
    figures::{Figures, Row},
};
use crate::shell::{Outcome, game};

pub fn compare(options: &Options) -> Outcome {
    if !cfg!(target_os = "linux") {
        return Err("the benchmark reads CPU time and memory from /proc, so it runs only on Linux".into());
    }
    let game = game()?;
    let mut trials = Vec::new();
    for &load in &options.loads {
        let peers = Contender::PEERS.into_iter().filter(|_| options.with_peer && load.has_peer());
        trials.extend([Contender::Yvaldis].into_iter().chain(peers).map(|who| (load, who, Vec::new())));
    }
    if trials.iter().any(|(_, who, _)| *who != Contender::Yvaldis) {
        peer::build()?;
    }

    eprintln!();
    // Taking turns spreads the machine's slow spells over all of them.
    for run in 1..=options.runs {
        for (load, who, runs) in &mut trials {
            eprintln!("Run {run} of {}: {load}, {who}", options.runs);
            runs.push(who.measure(*load, options.seconds, &game)?);
        }
    }
    let rows: Vec<_> = trials
        .into_iter()
        .map(|(load, who, runs)| Row { load, who, figures: Figures::median(&runs) })
        .collect();
    println!("\nMedians of {} × {} s.\n\n{}", options.runs, options.seconds, table::of_figures(&rows));
    if let Some(targets) = targets::judge(&rows) {
        println!("\n{targets}");
    }
    Ok(())
}
