//! Who gets a socket, and what a client may send on it.

use axum::http::StatusCode;
use serde_json::json;
use tungstenite::Message;
use yvaldis_bot::{Connection, Error};
use yvaldis_pack::TICKS_PER_SECOND;
use yvaldis_protocol::{Action, Format, Intent, Update, limits};

use crate::{
    game::{Game, eventually},
    player::{Player, heroes_named},
};

fn steer(serial: u32, direction: [f32; 2]) -> Intent {
    Intent::Act { serial, tick: Default::default(), action: Action::Steer { direction } }
}

#[tokio::test]
async fn a_json_client_and_a_binary_one_see_and_hear_each_other() {
    let game = Game::start().await;
    let mut ana = game.player("Ana").await;
    let mut script = Player::enter(&game.guest("Script").await, Format::Json).await;
    let line = json!({ "chat": { "text": "<b>poção</b>" } });
    script.connection.send_message(Message::text(line.to_string())).await.unwrap();

    let heard = ana.until_update(|update| match update {
        Update::Chat { name, text, .. } => Some(format!("{name}: {text}")),
        _ => None,
    });
    assert_eq!(heard.await, "Script: <b>poção</b>");
    script.until(|view| heroes_named(view, "Ana") == 1).await;
    eventually(async || game.players().await == 2).await;
}

#[tokio::test]
async fn a_stranger_is_told_to_sign_in() {
    let game = Game::start().await;
    assert_eq!(Player::knock(&game.visitor(), Format::Binary).await.farewell().await, "signed_out");
}

#[tokio::test]
async fn another_site_cannot_open_a_socket_with_a_players_cookie() {
    let game = Game::start().await;
    let mut ana = game.guest("Ana").await;
    ana.headers = vec![("origin", "http://other.test".into())];
    let Err(Error::Socket(tungstenite::Error::Http(answer))) = Connection::open(&ana, Format::Binary).await
    else {
        panic!("the handshake was not refused");
    };
    assert_eq!(answer.status(), StatusCode::FORBIDDEN);

    ana.headers = vec![("origin", game.url.to_string().trim_end_matches('/').into())];
    Player::enter(&ana, Format::Binary).await;
}

#[tokio::test]
async fn a_bad_message_closes_its_own_socket_and_no_other() {
    let game = Game::start().await;
    let (mut ana, faulty) = (game.player("Ana").await, game.guest("Faulty").await);
    let binary = |intent| Message::binary(Format::Binary.encode(&intent));
    let far = r#"{"act":{"serial":1,"tick":1,"action":{"walk_to":{"at":[1e300,0]}}}}"#;
    for (format, message, why) in [
        (Format::Binary, binary(steer(1, [f32::NAN, 0.0])), "malformed"),
        (Format::Binary, binary(steer(1, [0.0, f32::INFINITY])), "malformed"),
        (Format::Binary, Message::binary(vec![0xff; 9]), "malformed"),
        (Format::Binary, Message::text(r#"{"sync":{"stamp":1}}"#), "malformed"),
        (Format::Json, Message::text(far), "malformed"),
        (Format::Json, Message::text("{"), "malformed"),
        (Format::Binary, Message::binary(vec![0; limits::MESSAGE_BYTES + 1]), "too_large"),
        (Format::Json, Message::text(" ".repeat(10 * limits::MESSAGE_BYTES)), "too_large"),
    ] {
        let mut player = Player::enter(&faulty, format).await;
        player.connection.send_message(message).await.unwrap();
        assert_eq!(player.farewell().await, why);
        ana.sync().await;
    }
}

#[tokio::test]
async fn a_message_of_the_largest_size_is_read() {
    let game = Game::start().await;
    let mut ana = Player::enter(&game.guest("Ana").await, Format::Json).await;
    let padded = format!("{:1$}", r#"{"sync":{"stamp":1}}"#, limits::MESSAGE_BYTES);
    ana.connection.send_message(Message::text(padded)).await.unwrap();
    ana.sync().await;
}

#[tokio::test]
async fn a_burst_of_huge_steps_moves_no_one_faster() {
    let game = Game::start().await;
    let mut ana = game.player("Ana").await;
    ana.sync().await;
    let (began, from) = (ana.view.tick.0, ana.view.hero().unwrap().motion.at);
    for serial in 1..limits::MESSAGE_BURST - 20 {
        ana.send(steer(serial, [0.0, -1_000.0])).await;
    }
    let speed = ana.until_update(|update| match update {
        Update::Footing(footing) if footing.serial > 0 => Some(footing.speed),
        _ => None,
    });
    let speed = speed.await;
    ana.pass_ticks(10).await;

    let to = ana.view.hero().unwrap().motion.at;
    let (walked, seconds) = (
        (to[0] - from[0]).hypot(to[1] - from[1]),
        (ana.view.tick.0 - began) as f32 / TICKS_PER_SECOND as f32,
    );
    assert!(walked > 0.0 && walked <= speed * seconds * 1.01, "{walked} in {seconds} s");
}

#[tokio::test]
async fn a_flood_of_messages_is_cut_off() {
    let game = Game::start().await;
    let (mut ana, mut flooder) = (game.player("Ana").await, game.player("Flooder").await);
    for serial in 0..10 * limits::MESSAGE_BURST {
        flooder.send(steer(serial, [1.0, 0.0])).await;
    }
    assert_eq!(flooder.farewell().await, "too_fast");
    ana.sync().await;
}

#[tokio::test]
async fn a_second_tab_takes_over_and_the_first_is_told_why() {
    let game = Game::start().await;
    let mut first = game.player("Ana").await;
    let mut second = Player::enter(&first.client, Format::Binary).await;
    assert_eq!(first.farewell().await, "replaced");
    second.sync().await;
}

#[tokio::test]
async fn two_sign_ins_at_once_make_one_live_hero() {
    let game = Game::start().await;
    let (mut watcher, ana) = (game.player("Watcher").await, game.guest("Ana").await);
    let (mut one, mut other) =
        tokio::join!(Player::knock(&ana, Format::Binary), Player::knock(&ana, Format::Binary));
    let (why, mut winner) = tokio::select! {
        why = one.farewell() => (why, other),
        why = other.farewell() => (why, one),
    };
    assert_eq!(why, "replaced");
    winner.until(|view| view.hero().is_some()).await;
    watcher.sync().await;
    watcher.pass_ticks(TICKS_PER_SECOND).await;
    assert_eq!(heroes_named(&watcher.view, "Ana"), 1);
}

#[tokio::test]
async fn a_client_that_answers_no_ping_is_dropped_and_one_that_does_is_kept() {
    let game = Game::start().await;
    let (mut ana, _silent) = (game.player("Ana").await, game.player("Silent").await);
    ana.until(|view| heroes_named(view, "Silent") == 1).await;
    ana.until(|view| heroes_named(view, "Silent") == 0).await;
    ana.sync().await;
}
