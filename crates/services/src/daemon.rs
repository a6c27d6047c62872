//! A program that cannot outlive the one that started it, however that ends.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, BufReader},
    net::{Ipv4Addr, TcpListener},
    ops::Range,
    os::unix::process::CommandExt,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

/// Below those that the system gives to outgoing connections, one of which could take a port during a restart.
const PORTS: Range<u64> = 10_000..30_000;
const TIME_TO_START: Duration = Duration::from_secs(60);

/// A shell that acts when its input closes, which the system sees to even after `kill -9`.
pub struct Keeper(Child);

impl Keeper {
    /// `script` is to `read` a line, and then clear up. It is kept from the terminal's Ctrl-C.
    pub fn command(script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, "sh"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        shell.process_group(0);
        shell
    }

    pub fn start(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(Self)
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        // Waiting closes its input first.
        self.0.wait().ok();
    }
}

pub struct Daemon {
    pub id: u32,
    _keeper: Keeper,
}

impl Daemon {
    /// Takes the program and its arguments. `signal` ends it.
    pub fn command(signal: &str) -> Command {
        Keeper::command(&format!(r#""$@" >&2 & echo $!; read -r _; kill -s {signal} $!; wait"#))
    }

    pub fn start(command: &mut Command, name: &str, is_ready: impl Fn() -> bool) -> io::Result<Self> {
        let (mut keeper, mut line) = (Keeper::start(command)?, String::new());
        BufReader::new(keeper.0.stdout.take().expect("it is piped")).read_line(&mut line)?;
        let daemon = Self { id: line.trim().parse().map_err(io::Error::other)?, _keeper: keeper };
        let deadline = Instant::now() + TIME_TO_START;
        while !is_ready() {
            if Instant::now() > deadline {
                return Err(io::Error::other(format!("{name} did not start")));
            }
            thread::sleep(Duration::from_millis(50));
        }
        Ok(daemon)
    }
}

/// Where a program really is, from the first folder on the `PATH`, or else of `others`, that has it.
pub fn find(program: &str, others: impl IntoIterator<Item = PathBuf>) -> io::Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let found =
        env::split_paths(&path).chain(others).find_map(|folder| folder.join(program).canonicalize().ok());
    found.ok_or_else(|| {
        io::Error::other(format!("`{program}` is not installed; `cargo xtask test` installs it"))
    })
}

pub fn free_port() -> io::Result<u16> {
    let mut draws = (0..100).map(|_| (PORTS.start + draw() % (PORTS.end - PORTS.start)) as u16);
    let port = draws.find(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok());
    port.ok_or_else(|| io::Error::other("no port is free"))
}

pub fn word() -> String {
    format!("{:016x}", draw())
}

fn draw() -> u64 {
    RandomState::new().hash_one(())
}
