//! `yvaldis lab quest`: a bot plays one quest, and says what it did.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Args;
use serde::Serialize;
use yvaldis_lab::{Charts, Errand, Outcome};

use super::options::{Experiment, named};

#[derive(Args)]
pub struct Options {
    #[arg(long, value_name = "ID")]
    quest: String,
    #[arg(long, value_name = "ID")]
    class: String,
    #[command(flatten)]
    experiment: Experiment,
}

#[derive(Serialize)]
struct Report {
    /// The pack's hash.
    pack: String,
    finished: bool,
    tries: Vec<Outcome>,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let pack = options.experiment.load_pack()?;
    let (quest, class) = (named(&pack.quests, &options.quest)?.id, named(&pack.classes, &options.class)?.id);
    let (errand, charts) = (Errand { quest, class, keeps_diary: true }, Charts::new(&pack));
    let tries =
        options.experiment.run("playing", 1, |trials| trials.run(|seed| errand.run(&pack, &charts, seed)))?;
    let finished = tries.iter().all(|outcome| outcome.failure.is_none());
    let report = Report { pack: pack.hash.clone(), finished, tries };
    options
        .experiment
        .conclude(finished, &report, |out| report.tries.iter().try_for_each(|one| print(out, one)))
}

fn print(out: &mut impl Write, Outcome { seed, minutes, failure, diary }: &Outcome) -> io::Result<()> {
    diary.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    match failure {
        None => writeln!(out, "Seed {seed}: finished in {minutes:.1} minutes."),
        Some(why) => writeln!(out, "Seed {seed}: stuck {why}."),
    }
}
