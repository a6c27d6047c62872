//! One run: a fresh server, its bots, and the server's cost while their clock runs.

use std::{
    fmt, fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use super::{figures::Figures, load::Load, peer};
use crate::{
    process::Process,
    shell::{Outcome, binary},
};

/// For each step but the measuring. A thousand bots take a while to sign up.
const PATIENCE: Duration = Duration::from_mins(5);

#[derive(Clone, Copy, PartialEq)]
pub enum Contender {
    Yvaldis,
    /// Colyseus, sending every position each tick.
    Positions,
    /// Colyseus, sending only changes of motion.
    Motion,
}

impl Contender {
    pub const PEERS: [Self; 2] = [Self::Positions, Self::Motion];

    pub fn measure(self, load: Load, seconds: u32, game: &Path) -> Outcome<Figures> {
        // A server that is killed cannot clear its sandbox away, so it keeps it where we can.
        let scratch = binary(&format!("bench-{}", std::process::id()))?;
        fs::create_dir_all(&scratch)?;
        let figures = self.run(load, seconds, game, &scratch);
        fs::remove_dir_all(scratch)?;
        figures
    }

    fn run(self, load: Load, seconds: u32, game: &Path, scratch: &Path) -> Outcome<Figures> {
        let (mut serve, ready, mut bots) = self.programs(game);
        serve.env("TMPDIR", scratch);
        let mut server = Process::start(serve)?;
        let url = server.until(ready, PATIENCE)?;
        bots.args(["--url", &url, "--seconds", &seconds.to_string()]).args(load.flags().split(' '));
        watch(&server, Process::start(bots)?, Duration::from_secs(seconds.into()))
            .map_err(|error| format!("{error}\n{}", server.with_last_words("had said")).into())
    }

    /// The server, the words before its address, and the bots.
    fn programs(self, game: &Path) -> (Command, &'static str, Command) {
        let yvaldis = |arguments: &str| {
            let mut command = Command::new(game);
            command.args(arguments.split(' '));
            command
        };
        let colyseus = |updates| {
            let mut bots = peer::script("bots");
            bots.args(["--updates", updates]);
            (peer::script("serve"), "Colyseus is ready:", bots)
        };
        match self {
            Self::Yvaldis => {
                (yvaldis("serve --sandbox --listen 127.0.0.1:0"), "Yvaldis is ready:", yvaldis("bots --json"))
            }
            Self::Positions => colyseus("positions"),
            Self::Motion => colyseus("motion"),
        }
    }
}

fn watch(server: &Process, mut bots: Process, duration: Duration) -> Outcome<Figures> {
    bots.until("Measuring", PATIENCE)?;
    let (began, cpu_ms_before) = (Instant::now(), server.cpu_ms()?);
    bots.until("Measured", duration + PATIENCE)?;
    let cpu_ms_a_second = (server.cpu_ms()? - cpu_ms_before) / began.elapsed().as_secs_f64();
    let peak_mib = server.peak_mib()?;
    let report = bots.finish(PATIENCE)?;
    Figures::new(&report, cpu_ms_a_second, peak_mib).map_err(|fault| bots.with_last_words(&fault).into())
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Yvaldis => "Yvaldis",
            Self::Positions => "Colyseus, every position",
            Self::Motion => "Colyseus, motion only",
        })
    }
}
