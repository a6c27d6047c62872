//! The admins' page and its acts, and what players do about one another.

use axum::http::{Method, StatusCode};
use serde_json::{Value, json};
use yvaldis_bot::Client;
use yvaldis_protocol::{
    Format, Update,
    api::{Blocks, Session, SignIn},
};
use yvaldis_server::admin::{Act, Desk, Hasher};

use crate::{
    game::{Game, eventually, refusal},
    player::Player,
};

const MARKUP: &str = "<b>=1+1";

async fn admin(game: &Game, name: &str) -> Client {
    let mut client = game.guest(name).await;
    let desk = Desk { store: &game.store, hasher: &Hasher::default(), author: None };
    desk.act(name, Act::Promote).await.unwrap();
    client.headers = vec![("origin", game.url.to_string().trim_end_matches('/').into())];
    client
}

/// Sends one of the page's forms, or with none only opens it.
async fn page(client: &mut Client, form: &str) -> (StatusCode, String) {
    let body = (!form.is_empty()).then(|| ("application/x-www-form-urlencoded", form.into()));
    let answer =
        client.fetch(if form.is_empty() { Method::GET } else { Method::POST }, "admin", body).await.unwrap();
    (answer.status(), String::from_utf8(answer.into_body().into()).unwrap())
}

async fn act(admin: &mut Client, form: &str) -> String {
    let (status, page) = page(admin, form).await;
    assert_eq!(status, StatusCode::OK, "{form}: {page}");
    page
}

/// Says a line, and returns whether it was let through.
async fn is_heard(player: &mut Player) -> bool {
    player.say("hey").await;
    let answer = player.until_update(|update| match update {
        Update::Chat { .. } => Some(true),
        Update::Refused(notice) => Some(notice.key != "refusal-muted"),
        _ => None,
    });
    answer.await
}

#[tokio::test]
async fn only_an_admin_on_our_own_page_may_act_and_never_on_another_admin() {
    let game = Game::start().await;
    let (mut ana, _bia, mut eve) =
        (admin(&game, "Ana").await, admin(&game, "Bia").await, game.guest("Eve").await);
    eve.headers.clone_from(&ana.headers);
    for form in ["", "act=ban&name=Eve"] {
        assert_eq!(page(&mut eve, form).await.0, StatusCode::FORBIDDEN);
        assert_eq!(page(&mut game.visitor(), form).await.0, StatusCode::FORBIDDEN);
    }
    for headers in [vec![], vec![("origin", "http://other.test".into())]] {
        assert_eq!(
            page(&mut Client { headers, ..ana.clone() }, "act=ban&name=Eve").await.0,
            StatusCode::FORBIDDEN
        );
    }
    let refused = [
        "act=password&name=Bia&sure=on",
        "act=promote&name=Eve",
        "act=delete&name=Eve",
        "act=mute&name=Eve&number=-1",
        "act=lux&name=Eve&number=1.5",
        "act=kick&name=Nobody",
        "act=announce&text=+",
    ];
    for form in refused {
        assert_eq!(page(&mut ana, form).await.0, StatusCode::UNPROCESSABLE_ENTITY, "{form}");
    }
    assert_eq!(game.read("SELECT group_concat(act) FROM admin_log").await, "promote,promote");
}

#[tokio::test]
async fn a_player_is_listed_muted_kicked_and_banned_and_each_act_is_logged_under_its_admin() {
    let game = Game::start().await;
    let (mut admin, mut eve) = (admin(&game, "Ana").await, game.player("Eve").await);
    eventually(async || act(&mut admin, "").await.contains("<bdi>Eve</bdi>")).await;

    act(&mut admin, "act=mute&name=eve&number=5").await;
    act(&mut admin, "act=announce&text=Behave").await;
    eve.until_update(|update| {
        matches!(update, Update::Announcement { text } if text == "Behave").then_some(())
    })
    .await;
    assert!(!is_heard(&mut eve).await);
    act(&mut admin, "act=kick&name=Eve").await;
    assert_eq!(eve.farewell().await, "kicked");
    let mut eve = Player::enter(&eve.client, Format::Binary).await;
    assert!(!is_heard(&mut eve).await, "a mute outlasts a relog");
    act(&mut admin, "act=unmute&name=Eve").await;
    eventually(async || is_heard(&mut eve).await).await;

    act(&mut admin, "act=ban&name=Eve&number=2&text=Spam").await;
    assert_eq!(eve.farewell().await, "banned");
    assert_eq!(Player::knock(&eve.client, Format::Binary).await.farewell().await, "banned");
    let ban = eve.client.get::<Session>("api/session").await.unwrap().account.unwrap().ban.unwrap();
    assert!(ban.reason == "Spam" && ban.until.is_some());
    let last = act(&mut admin, "act=unban&name=Eve").await;
    Player::enter(&eve.client, Format::Binary).await;

    let log = game.read("SELECT group_concat(act) FROM admin_log WHERE author = 'Ana'").await;
    assert_eq!(log, "mute,announce,kick,unmute,ban,unban");
    assert!(last.contains("Banned Eve for 2 days. Spam") && !last.contains("admin-"), "{last}");
}

#[tokio::test]
async fn a_reset_password_is_the_only_way_back_in_and_a_deleted_account_frees_its_name() {
    let game = Game::start().await;
    let (mut admin, mut eve) = (admin(&game, "Ana").await, game.player("Eve").await);
    let shown = act(&mut admin, "act=password&name=Eve&sure=on").await;
    let password = shown.split_once("only now, is ").unwrap().1[..19].to_owned();
    assert_eq!(eve.farewell().await, "signed_out");
    assert_eq!(eve.client.get::<Session>("api/session").await.unwrap().account, None);
    eve.client.post("api/sign-in", &SignIn { name: "Eve".into(), password }).await.unwrap();
    let mut eve = Player::enter(&eve.client, Format::Binary).await;

    let form = format!("act=lux&name=Eve&number=5&seen={}", game.store.deeds(0, 1).await.unwrap()[0].id);
    assert!(act(&mut admin, &form).await.contains(r#"name="seen" value="3""#));
    assert_eq!(page(&mut admin, &form).await.0, StatusCode::UNPROCESSABLE_ENTITY, "a reload repeats nothing");

    let export = act(&mut admin, "act=export&name=Eve").await;
    assert_eq!(serde_json::from_str::<Value>(&export).unwrap()["document"]["account"]["level"], 1);
    assert!(!export.contains("argon2"));

    assert!(act(&mut admin, "act=delete&name=Eve&sure=on").await.contains("Deleted the account of Eve"));
    assert_eq!(eve.farewell().await, "signed_out");
    game.player("Eve").await.sync().await;
}

#[tokio::test]
async fn a_block_takes_effect_at_once_lasts_and_can_be_lifted() {
    let game = Game::start().await;
    let (mut ana, mut pest) = (game.player("Ana").await, game.player("Pest").await);
    let mut block = async |name: &str, on| {
        ana.client.submit::<Blocks>("api/blocks", &json!({ "name": name, "on": on })).await
    };
    assert_eq!(refusal(block("Nobody", true).await), "account-no-such-player");
    assert_eq!(refusal(block("ana", true).await), "account-yourself");
    assert_eq!(block("PEST", true).await.unwrap().names, ["Pest"]);
    for round in ["at once", "after a relog", "lifted"] {
        if round == "after a relog" {
            ana = Player::enter(&ana.client, Format::Binary).await;
        } else if round == "lifted" {
            ana.client.submit::<Blocks>("api/blocks", &json!({ "name": "Pest", "on": false })).await.unwrap();
        }
        pest.say("hey").await;
        pest.sync().await;
        ana.say("hello").await;
        let first =
            ana.until_update(
                |update| if let Update::Chat { name, .. } = update { Some(name.clone()) } else { None },
            );
        assert_eq!(first.await, if round == "lifted" { "Pest" } else { "Ana" }, "{round}");
    }
}

#[tokio::test]
async fn a_report_quotes_the_accused_stays_text_and_waits_until_it_is_resolved() {
    let game = Game::start().await;
    let (mut admin, mut bia, mut pest) =
        (admin(&game, "Ana").await, game.guest("Bia").await, game.player("Pest").await);
    pest.say("<i>buy gold").await;
    pest.sync().await;
    let mut report = async |reason: &str| {
        bia.submit::<Blocks>("api/reports", &json!({ "name": "Pest", "reason": reason })).await
    };
    for reason in [" ", &"x".repeat(301)] {
        assert_eq!(refusal(report(reason).await), "account-reason-length");
    }
    for _ in 0..5 {
        report(MARKUP).await.unwrap();
    }
    assert_eq!(refusal(report(MARKUP).await), "account-too-often");

    let shown = act(&mut admin, "").await;
    assert_eq!(
        ["&lt;b&gt;=1+1", "&lt;i&gt;buy gold", MARKUP].map(|text| shown.matches(text).count()),
        [1, 1, 0]
    );
    let resolve = format!("act=resolve&number={}", game.store.reports(1).await.unwrap()[0].id);
    assert!(!act(&mut admin, &resolve).await.contains("buy gold"));
}
