//! A server for one test.

use std::{fmt::Debug, sync::Arc, time::Duration};

use serde_json::Value;
use sqlx::{ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use tokio::{
    net::TcpListener,
    time::{sleep, timeout},
};
use yvaldis_bot::{Client, Error, ServerUrl};
use yvaldis_pack::{LANGUAGES, testing};
use yvaldis_protocol::Format;
use yvaldis_server::{Links, Opener, Server, Settings};
use yvaldis_store::Store;

use crate::player::Player;

pub const PAGE: &str = "<!doctype html><title>Yvaldis</title>";
pub const SCRIPT: &str = "console.log('poção');\n";
const DATABASE: &str = "saved.sqlite";

pub struct Game {
    pub url: ServerUrl,
    pub store: Store,
    server: Server,
    folder: TempDir,
}

impl Game {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn sandbox() -> Self {
        Self::with(|settings| settings.sandbox = true).await
    }

    pub async fn with(change: impl FnOnce(&mut Settings)) -> Self {
        Self::in_folder(TempDir::new().unwrap(), change).await
    }

    pub async fn from_dump(sql: &'static str) -> Self {
        let folder = TempDir::new().unwrap();
        let file = SqliteConnectOptions::new().filename(folder.path().join(DATABASE)).create_if_missing(true);
        sqlx::raw_sql(sql).execute(&mut file.connect().await.unwrap()).await.unwrap();
        Self::in_folder(folder, |_| {}).await
    }

    pub async fn in_folder(folder: TempDir, change: impl FnOnce(&mut Settings)) -> Self {
        let store = Store::open(&folder.path().join(DATABASE)).await.unwrap();
        let files = [("index.html", PAGE), ("assets/game-1a2b.js", SCRIPT)];
        let mut settings = Settings {
            day_minutes: None,
            pack: Arc::new(testing::pack().clone()),
            client: files.map(|(path, text)| (path.into(), text.as_bytes().into())).into(),
            store: store.clone(),
            sandbox: false,
            cookie_suffix: store.id().into(),
            trusted_proxies: Vec::new(),
            merchant: None,
            premium_for_all: false,
            links: Links::default(),
            opener: Opener::default(),
            feature: None,
            seed: Some(1),
            most_players: 100,
            metrics: None,
            backups: None,
            island_players: None,
            cluster: None,
        };
        change(&mut settings);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
        Self { url, store, server: Server::start(listener, settings).await.unwrap(), folder }
    }

    /// Whether everything was saved, and the folder that it was saved in.
    pub async fn stop(self) -> (bool, TempDir) {
        (self.server.stop().await, self.folder)
    }

    pub fn visitor(&self) -> Client {
        Client::new(self.url.clone())
    }

    pub async fn guest(&self, name: &str) -> Client {
        let mut client = self.visitor();
        client.sign_up(name, "warrior").await.unwrap();
        client
    }

    pub async fn player(&self, name: &str) -> Player {
        Player::enter(&self.guest(name).await, Format::Binary).await
    }

    pub async fn players(&self) -> u64 {
        self.visitor().get::<Value>("healthz").await.unwrap()["players"].as_u64().unwrap()
    }

    /// A connection of its own, as another program would have.
    pub async fn database(&self) -> SqliteConnection {
        SqliteConnectOptions::new().filename(self.folder.path().join(DATABASE)).connect().await.unwrap()
    }

    pub async fn execute(&self, sql: &'static str) {
        sqlx::raw_sql(sql).execute(&mut self.database().await).await.unwrap();
    }

    pub async fn read(&self, sql: &'static str) -> String {
        sqlx::query_scalar(sql).fetch_one(&mut self.database().await).await.unwrap()
    }
}

/// Turns a test that would hang into one that fails.
pub async fn in_the_end<T>(work: impl Future<Output = T>) -> T {
    timeout(Duration::from_secs(60), work).await.expect("what the test waits for happens")
}

pub async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    in_the_end(async {
        while !holds().await {
            sleep(Duration::from_millis(50)).await;
        }
    })
    .await;
}

/// The key of a refusal, which must have a message in every language.
#[track_caller]
pub fn refusal(answer: Result<impl Debug, Error>) -> String {
    let Err(Error::Refused { notice, .. }) = answer else { panic!("not a refusal: {answer:?}") };
    let source = testing::source();
    for language in LANGUAGES {
        let text = source.text(&format!("text/{language}/accounts.ftl")).unwrap();
        let message = text.lines().find(|line| line.starts_with(&format!("{} = ", notice.key)));
        let message = message.unwrap_or_else(|| panic!("no `{}` in {language}", notice.key));
        assert_eq!(message.matches('$').count(), notice.args.len());
        assert!(notice.args.keys().all(|name| message.contains(&format!("${name}"))));
    }
    notice.key
}
