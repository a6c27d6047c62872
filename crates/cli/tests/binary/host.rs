//! Runs the binary in a home folder of its own, and plays on it.

use std::{
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;
use tokio::time::timeout;
use yvaldis_bot::{Client, Connection, Error, ServerUrl, View};
use yvaldis_protocol::{Belongings, Format, Frame, Intent, Update};

pub const ANY_PORT: &str = "--listen 127.0.0.1:0";

pub struct Host {
    folder: TempDir,
    /// The flags by which `ask` finds the sandbox that is kept.
    pub saved: String,
}

impl Host {
    pub fn new() -> Self {
        let host = Self { folder: TempDir::new().unwrap(), saved: "--sandbox --data saves".into() };
        std::fs::create_dir(host.path("tmp")).unwrap();
        host
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.folder.path().join(within)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command =
            Command::new(std::env::var_os("YVALDIS_BINARY").unwrap_or(env!("CARGO_BIN_EXE_yvaldis").into()));
        command.args(arguments.split_whitespace()).current_dir(self.folder.path());
        command.env_clear().env("HOME", self.path("home")).env("TMPDIR", self.path("tmp"));
        command
    }

    /// Writes the repository's pack to a folder of the host's, to be edited there.
    pub fn export_pack(&self, name: &str) -> PathBuf {
        let source = yvaldis_pack::testing::source();
        for path in source.paths() {
            let file = self.path(name).join(path);
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, source.text(path).unwrap()).unwrap();
        }
        self.path(name)
    }

    pub fn serve(&self, arguments: &str) -> Serving {
        Serving::start(&mut self.command(&format!("serve {ANY_PORT} {arguments}")))
    }

    /// A sandbox that is kept from one start to the next.
    pub fn sandbox(&self) -> Serving {
        self.serve("--sandbox --data saves --seed 1")
    }

    /// Runs a command that must succeed, and returns what it printed.
    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// What `yvaldis admin` says of the sandbox that is kept.
    #[track_caller]
    pub fn ask(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.run(&format!("admin {arguments} --json {}", self.saved))).unwrap()
    }

    /// Runs a command that must fail with `status` and no panic, and returns what it said.
    #[track_caller]
    pub fn refused(&self, arguments: &str, status: i32) -> String {
        let output = self.command(arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{said}");
        assert!(output.stdout.is_empty() && !said.contains("panicked"), "{said}");
        said
    }
}

/// Dropping it is `kill -9`.
pub struct Serving {
    process: Child,
    pub url: ServerUrl,
    /// Of its players.
    format: Format,
}

impl Serving {
    pub fn start(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line.trim().strip_prefix("Yvaldis is ready: ").expect("the server prints its link");
        Self { url: url.parse().unwrap(), process, format: Format::Binary }
    }

    /// For a test of exact places, which the binary format rounds.
    pub fn in_json(mut self) -> Self {
        self.format = Format::Json;
        self
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    pub fn address(&self) -> String {
        self.url.to_string().replace("http://", "").replace('/', "")
    }

    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -s {signal} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Sends a signal, and returns the exit status.
    pub fn stop(mut self, signal: &str) -> Option<i32> {
        self.signal(signal);
        self.process.wait().unwrap().code()
    }

    pub async fn newcomer(&self, name: &str) -> Player {
        let mut client = Client::new(self.url.clone());
        client.sign_up(name, "warrior").await.unwrap();
        Player::enter(client, self.format).await
    }

    pub async fn drop_and_return(&self, Player { client, connection, .. }: Player) -> Player {
        drop(connection);
        Player::enter(client, self.format).await
    }

    pub async fn welcome_back(&self, player: &Player) -> Player {
        Player::enter(Client { url: self.url.clone(), ..player.client.clone() }, self.format).await
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

pub struct Player {
    pub client: Client,
    pub connection: Connection,
    pub view: View,
}

impl Player {
    async fn enter(client: Client, format: Format) -> Self {
        let connection = Connection::open(&client, format).await.unwrap();
        let mut player = Self { client, connection, view: View::default() };
        player.until(|player| player.view.hero().is_some() && player.view.belongings.is_some()).await;
        player
    }

    pub fn belongings(&self) -> &Belongings {
        self.view.belongings.as_ref().unwrap()
    }

    pub async fn send(&mut self, intent: Intent) {
        self.connection.send(&intent).await.unwrap();
    }

    pub async fn say(&mut self, text: &str) {
        self.send(Intent::Chat { text: text.into(), channel: None }).await;
    }

    pub async fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let waiting = async {
            while !holds(self) {
                self.view.apply(&self.connection.next_frame().await.unwrap());
            }
        };
        timeout(Duration::from_secs(60), waiting).await.expect("what the test waits for happens");
    }

    pub async fn until_update(&mut self, is_it: impl Fn(&Update) -> bool) -> Update {
        let waiting = async {
            loop {
                let frame = self.next_frame().await;
                self.view.apply(&frame);
                if let Some(update) = frame.updates.into_iter().find(&is_it) {
                    return update;
                }
            }
        };
        timeout(Duration::from_secs(120), waiting).await.expect("what the test waits for is said")
    }

    pub async fn next_frame(&mut self) -> Frame {
        let frame = timeout(Duration::from_secs(60), self.connection.next_frame()).await;
        frame.expect("the server has something to say").unwrap()
    }

    /// Reads whatever was sent before the server went. Returns the reason that it gave, if any.
    pub async fn read_to_end(&mut self) -> Option<String> {
        loop {
            match timeout(Duration::from_secs(60), self.connection.next_frame())
                .await
                .expect("the socket ends")
            {
                Ok(frame) => self.view.apply(&frame),
                Err(Error::Dismissed { reason, .. }) => return Some(reason),
                Err(_) => return None,
            }
        }
    }
}

/// The second under `cargo xtask soak`.
pub fn briefly_or_soaking(brief: u64, soak: u64) -> u64 {
    if std::env::var_os("YVALDIS_SOAK").is_some() { soak } else { brief }
}
