//! What a browser downloads.

use std::io::Read;

use axum::{
    body::Bytes,
    http::{Method, Response, StatusCode},
};
use flate2::read::GzDecoder;
use serde_json::Value;
use yvaldis_pack::testing;
use yvaldis_protocol::api::Session;

use crate::game::{Game, PAGE, SCRIPT};

async fn get(game: &Game, path: &str, headers: &[(&'static str, &str)]) -> Response<Bytes> {
    let mut client = game.visitor();
    client.headers.extend(headers.iter().map(|&(name, value)| (name, value.into())));
    client.fetch(Method::GET, path, None).await.unwrap()
}

#[tokio::test]
async fn the_page_comes_with_a_policy_that_allows_nothing_inline() {
    let page = get(&Game::start().await, "", &[]).await;
    assert_eq!(page.body(), PAGE);
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"), "{policy}");
    assert_eq!(page.headers()["x-content-type-options"], "nosniff");
}

#[tokio::test]
async fn hashed_files_are_kept_for_ever_and_the_page_is_asked_after_each_time() {
    let game = Game::start().await;
    let script = get(&game, "assets/game-1a2b.js", &[]).await;
    assert!(script.headers()["cache-control"].to_str().unwrap().contains("immutable"));

    let page = get(&game, "", &[]).await;
    assert_eq!(page.headers()["cache-control"], "no-cache");
    let again = get(&game, "", &[("if-none-match", page.headers()["etag"].to_str().unwrap())]).await;
    assert_eq!(again.status(), StatusCode::NOT_MODIFIED);
}

#[tokio::test]
async fn files_are_compressed_only_for_those_who_can_read_them() {
    let game = Game::start().await;
    let gzipped = get(&game, "assets/game-1a2b.js", &[("accept-encoding", "br, gzip")]).await;
    let mut text = String::new();
    GzDecoder::new(&gzipped.body()[..]).read_to_string(&mut text).unwrap();
    assert_eq!(text, SCRIPT);
    assert_eq!(get(&game, "assets/game-1a2b.js", &[("accept-encoding", "gzip;q=0")]).await.body(), SCRIPT);
}

#[tokio::test]
async fn content_is_served_under_the_hash_that_the_session_names_and_no_other() {
    let game = Game::start().await;
    let mut client = game.visitor();
    let hash = client.get::<Session>("api/session").await.unwrap().pack;
    let pack: Value = client.get(&format!("content/{hash}/pack.json")).await.unwrap();
    assert_eq!(pack["hash"], testing::pack().hash);
    client.get::<Value>(&format!("content/{hash}/islands/bosque.json")).await.unwrap();
    assert!(client.get::<Value>("layout.json").await.unwrap()["Frame"].is_object());

    for path in ["content/0000/pack.json", "assets/../saved.sqlite", "api/nothing"] {
        assert_eq!(get(&game, path, &[]).await.status(), StatusCode::NOT_FOUND, "{path}");
    }
}

#[tokio::test]
async fn the_build_changes_with_the_client_and_not_with_a_restart() {
    let build = async |game: Game| game.visitor().get::<Session>("api/session").await.unwrap().build;
    let upgraded =
        Game::with(|settings| drop(settings.client.insert("index.html".into(), b"new".into()))).await;
    let first = build(Game::start().await).await;
    assert_eq!(first, build(Game::start().await).await);
    assert_ne!(first, build(upgraded).await);
}
