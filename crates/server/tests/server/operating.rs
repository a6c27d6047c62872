//! What a host watches and sets: readiness, metrics, the limit on players, and daily backups.

use std::{fs, num::NonZeroU16};

use axum::http::{Method, StatusCode};
use jiff::civil::date;
use tempfile::TempDir;
use tokio::net::TcpListener;
use yvaldis_bot::Client;
use yvaldis_protocol::Format;
use yvaldis_server::Backups;
use yvaldis_store::Store;

use crate::{
    game::{Game, eventually},
    player::Player,
    saving::{BREAK_WRITES, MEND_WRITES},
};

async fn figure(scraper: &Client, name: &str) -> f64 {
    let answer = scraper.clone().fetch(Method::GET, "metrics", None).await.unwrap();
    let mut lines = str::from_utf8(answer.body()).unwrap().lines();
    lines
        .find_map(|line| line.strip_prefix(&format!("yvaldis_{name} ")))
        .map_or(-1.0, |value| value.parse().unwrap())
}

#[tokio::test]
async fn a_server_that_cannot_save_is_alive_but_not_ready_and_its_private_metrics_say_why() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let scraper = Client::new(format!("http://{}", listener.local_addr().unwrap()).parse().unwrap());
    let game = Game::with(|settings| (settings.sandbox, settings.metrics) = (true, Some(listener))).await;
    let status = async |path| game.visitor().fetch(Method::GET, path, None).await.unwrap().status();
    let mut ana = game.player("Ana").await;
    ana.earn_potion().await;
    assert_eq!([status("readyz").await, status("metrics").await], [StatusCode::OK, StatusCode::NOT_FOUND]);
    for name in
        ["players", "zones", "saves_total", "sent_bytes_total", "received_messages_total", "tick_seconds_sum"]
    {
        assert!(figure(&scraper, name).await > 0.0, "{name}");
    }
    assert!(figure(&scraper, r#"queue_length{queue="database"}"#).await >= 0.0);

    assert_eq!(game.visitor().fetch(Method::HEAD, "healthz", None).await.unwrap().status(), StatusCode::OK);

    game.execute(BREAK_WRITES).await;
    ana.say("/give gold 1").await;
    eventually(async || status("readyz").await == StatusCode::SERVICE_UNAVAILABLE).await;
    assert!(
        figure(&scraper, "save_lag_seconds").await >= 4.9
            && figure(&scraper, "failed_saves_total").await > 0.0
    );
    assert_eq!(status("healthz").await, StatusCode::OK);
    game.execute(MEND_WRITES).await;
    eventually(async || status("readyz").await == StatusCode::OK).await;
}

#[tokio::test]
async fn a_full_server_says_so_but_lets_a_player_change_tabs_and_has_room_once_one_leaves() {
    let game = Game::with(|settings| settings.most_players = 1).await;
    let (ana, bia) = (game.player("Ana").await, game.guest("Bia").await);
    assert_eq!(Player::knock(&bia, Format::Binary).await.farewell().await, "full");
    drop(Player::enter(&ana.client, Format::Binary).await);
    eventually(async || game.players().await == 0).await;
    Player::enter(&bia, Format::Binary).await;
}

#[tokio::test]
async fn each_day_has_one_backup_and_the_oldest_go_but_not_the_hosts_own_files() {
    let folder = TempDir::new().unwrap();
    let (database, kept) = (folder.path().join("game.sqlite"), NonZeroU16::new(2).unwrap());
    let backups = Backups { database: database.clone(), folder: folder.path().join("backups"), kept };
    let _store = Store::open(&database).await.unwrap();
    let made = backups.see_to(date(2030, 1, 30)).await.unwrap();
    assert_eq!(backups.see_to(date(2030, 1, 30)).await.unwrap(), made);
    for stray in ["yvaldis-mine.sqlite", ".partial-x"] {
        fs::write(backups.folder.join(stray), "").unwrap();
    }
    for day in [date(2030, 1, 31), date(2030, 2, 1)] {
        backups.see_to(day).await.unwrap();
    }
    let mut names: Vec<_> =
        fs::read_dir(&backups.folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["yvaldis-2030-01-31.sqlite", "yvaldis-2030-02-01.sqlite", "yvaldis-mine.sqlite"]);

    fs::write(folder.path().join("torn.sqlite"), "Not a database").unwrap();
    let failing = Backups { database: folder.path().join("torn.sqlite"), ..backups };
    assert!(failing.see_to(date(2030, 2, 2)).await.is_err());
    assert_eq!(fs::read_dir(&failing.folder).unwrap().count(), 3, "a failure drops no good one");
}
