//! Signing up, in and out.

use std::net::Ipv4Addr;

use axum::http::{Method, StatusCode};
use serde_json::json;
use yvaldis_bot::{Client, Error};
use yvaldis_protocol::{
    Format,
    api::{Identity, Session},
};

use crate::{
    game::{Game, refusal},
    player::Player,
};

const PASSWORD: &str = "lanterna acesa";
const SIGN_UP_BURST: usize = 50;

async fn who(client: &mut Client) -> Option<Identity> {
    client.get::<Session>("api/session").await.unwrap().account
}

async fn sign_in(client: &mut Client, name: &str, password: &str) -> Result<Session, Error> {
    client.post("api/sign-in", &json!({ "name": name, "password": password })).await
}

async fn set_password(client: &mut Client, password: &str, current: Option<&str>) -> Result<Session, Error> {
    client.post("api/password", &json!({ "password": password, "current": current })).await
}

/// How many of twice the burst get in, when each says that it was forwarded for `forwarded(n)`.
async fn sign_up_a_crowd(game: &Game, forwarded: impl Fn(usize) -> String) -> usize {
    for n in 0..2 * SIGN_UP_BURST {
        let mut client = game.visitor();
        client.headers.push(("x-forwarded-for", forwarded(n)));
        let answer = client.sign_up(&format!("Amigo {n}"), "mage").await;
        if answer.is_err() {
            assert_eq!(refusal(answer), "account-too-often");
            return n;
        }
    }
    2 * SIGN_UP_BURST
}

#[tokio::test]
async fn a_guest_is_known_by_a_lasting_cookie_that_the_database_does_not_hold() {
    let game = Game::start().await;
    assert_eq!(who(&mut game.visitor()).await, None);
    let mut ana = game.guest("Ana").await;
    assert_eq!(
        who(&mut ana).await,
        Some(Identity { name: "Ana".into(), guest: true, admin: false, ban: None })
    );

    let answer = ana.fetch(Method::GET, "api/session", None).await.unwrap();
    let cookie = answer.headers()["set-cookie"].to_str().unwrap();
    assert!(cookie.ends_with("Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax"), "{cookie}");
    assert_eq!(answer.headers()["cache-control"], "no-store");
    assert!(!cookie.contains(&game.read("SELECT lower(hex(hash)) FROM tokens").await));
}

#[tokio::test]
async fn two_servers_on_one_host_each_find_their_own_cookie() {
    let (one, other) = (Game::start().await, Game::start().await);
    let cookies = [one.guest("Ana").await.cookie.unwrap(), other.guest("Bia").await.cookie.unwrap()];
    for (game, name) in [(one, "Ana"), (other, "Bia")] {
        let mut browser =
            Client { cookie: Some(format!("tema=poção; {}", cookies.join("; "))), ..game.visitor() };
        assert_eq!(who(&mut browser).await.unwrap().name, name);
    }
}

#[tokio::test]
async fn of_names_that_read_alike_only_the_first_is_taken() {
    let game = Game::start().await;
    game.guest("João").await;
    for (name, why) in [
        ("JOÃO", "account-name-taken"),
        ("Joa\u{303}o", "account-name-taken"),
        ("J\u{43e}ão", "account-name-alphabets"),
        ("Jo\u{200b}ão", "account-name-characters"),
    ] {
        assert_eq!(refusal(game.visitor().sign_up(name, "mage").await), why, "{name:?}");
    }
    assert_eq!(game.read("SELECT group_concat(name) FROM accounts").await, "João");
}

#[tokio::test]
async fn of_two_who_want_one_name_at_once_one_gets_it() {
    let game = Game::start().await;
    let (mut one, mut other) = (game.visitor(), game.visitor());
    let (one, other) = tokio::join!(one.sign_up("Ana", "mage"), other.sign_up("ana", "mage"));
    assert_eq!(refusal(one.and(other)), "account-name-taken");
    assert_eq!(game.read("SELECT lower(group_concat(name)) FROM accounts").await, "ana");
}

#[tokio::test]
async fn a_bad_name_or_class_is_refused_with_the_reason() {
    let game = Game::start().await;
    for (name, class, why) in [
        ("A", "mage", "account-name-length"),
        ("dona amora", "mage", "account-name-taken"),
        ("Maria Aparecida da Silva", "mage", "account-name-length"),
        ("<script>", "mage", "account-name-characters"),
        ("Ana", "astronaut", "account-unknown-class"),
    ] {
        assert_eq!(refusal(game.visitor().sign_up(name, class).await), why);
    }
}

#[tokio::test]
async fn only_small_json_of_the_right_shape_is_read() {
    let game = Game::start().await;
    let form = json!({ "name": "Ana", "class": "mage" }).to_string();
    for (media_type, body, status) in [
        ("text/plain", form.clone(), StatusCode::UNSUPPORTED_MEDIA_TYPE),
        ("application/json", "{".into(), StatusCode::BAD_REQUEST),
        ("application/json", form + &" ".repeat(5_000), StatusCode::PAYLOAD_TOO_LARGE),
    ] {
        let answer = game.visitor().fetch(Method::POST, "api/sign-up", Some((media_type, body.into()))).await;
        assert_eq!(answer.unwrap().status(), status);
    }
    assert_eq!(
        refusal(game.visitor().post("api/sign-up", &json!({ "name": 7 })).await),
        "account-unreadable"
    );
}

#[tokio::test]
async fn another_site_cannot_act_for_a_player() {
    let game = Game::start().await;
    let mut ana = game.guest("Ana").await;
    ana.headers = vec![("origin", "http://other.test".into()), ("x-forwarded-host", "other.test".into())];
    assert_eq!(refusal(set_password(&mut ana, PASSWORD, None).await), "account-foreign-origin");
    ana.headers = vec![("origin", game.url.to_string().trim_end_matches('/').into())];
    set_password(&mut ana, PASSWORD, None).await.unwrap();
}

#[tokio::test]
async fn a_guest_who_sets_a_password_can_play_from_another_device() {
    let game = Game::start().await;
    let (mut laptop, mut phone) = (game.guest("João").await, game.visitor());
    assert_eq!(refusal(sign_in(&mut phone, "João", "").await), "account-wrong-name-or-password");
    assert_eq!(refusal(set_password(&mut phone, PASSWORD, None).await), "account-signed-out");
    assert_eq!(refusal(set_password(&mut laptop, "short", None).await), "account-password-length");
    set_password(&mut laptop, PASSWORD, None).await.unwrap();

    assert_eq!(refusal(sign_in(&mut phone, "João", "wrong").await), "account-wrong-name-or-password");
    assert_eq!(refusal(sign_in(&mut phone, "Nobody", PASSWORD).await), "account-wrong-name-or-password");
    sign_in(&mut phone, "JOÃO ", PASSWORD).await.unwrap();
    assert_eq!(
        who(&mut phone).await,
        Some(Identity { name: "João".into(), guest: false, admin: false, ban: None })
    );
    assert!(who(&mut laptop).await.is_some());
}

#[tokio::test]
async fn changing_a_password_takes_the_old_one_and_puts_other_devices_out() {
    let game = Game::start().await;
    let (mut laptop, mut phone) = (game.guest("Ana").await, game.visitor());
    set_password(&mut laptop, PASSWORD, None).await.unwrap();
    sign_in(&mut phone, "Ana", PASSWORD).await.unwrap();
    let mut on_phone = Player::enter(&phone, Format::Binary).await;

    assert_eq!(refusal(set_password(&mut laptop, "a new password", None).await), "account-wrong-password");
    set_password(&mut laptop, "a new password", Some(PASSWORD)).await.unwrap();
    assert_eq!(on_phone.farewell().await, "signed_out");
    assert_eq!(who(&mut phone).await, None);
    assert!(sign_in(&mut phone, "Ana", PASSWORD).await.is_err());
    assert!(who(&mut laptop).await.is_some());
}

#[tokio::test]
async fn signing_out_ends_the_cookie_and_its_socket() {
    let game = Game::start().await;
    let mut ana = game.player("Ana").await;
    let mut browser = ana.client.clone();
    assert_eq!(browser.post("api/sign-out", &json!({})).await.unwrap().account, None);
    assert_eq!(browser.cookie, None);
    assert_eq!(ana.farewell().await, "signed_out");
    assert_eq!(who(&mut ana.client).await, None);
}

#[tokio::test]
async fn guessing_one_password_is_soon_stopped_and_others_can_still_sign_in() {
    let game = Game::start().await;
    for name in ["Ana", "Bia"] {
        set_password(&mut game.guest(name).await, PASSWORD, None).await.unwrap();
    }
    let mut last = String::new();
    for _ in 0..20 {
        last = refusal(sign_in(&mut game.visitor(), "Ana", "a guess").await);
    }
    assert_eq!(last, "account-too-often");
    sign_in(&mut game.visitor(), "Bia", PASSWORD).await.unwrap();
}

#[tokio::test]
async fn one_address_cannot_try_names_without_end() {
    let game = Game::start().await;
    for tries in 0..1_000 {
        if let Err(Error::Refused { status: StatusCode::TOO_MANY_REQUESTS, .. }) =
            sign_in(&mut game.visitor(), "Nobody", PASSWORD).await
        {
            return assert!(tries >= 100);
        }
    }
    panic!("never refused");
}

#[tokio::test]
async fn friends_behind_one_address_all_get_in_but_a_flood_does_not_whatever_it_claims() {
    let got_in = sign_up_a_crowd(&Game::start().await, |n| format!("192.0.2.{n}")).await;
    assert!((SIGN_UP_BURST..2 * SIGN_UP_BURST).contains(&got_in), "{got_in}");
}

#[tokio::test]
async fn a_sandbox_lets_everyone_in() {
    assert_eq!(sign_up_a_crowd(&Game::sandbox().await, |_| String::new()).await, 2 * SIGN_UP_BURST);
}

#[tokio::test]
async fn a_named_proxy_is_believed_about_its_own_peer_and_no_further() {
    let behind_proxy =
        async || Game::with(|settings| settings.trusted_proxies = vec![Ipv4Addr::LOCALHOST.into()]).await;
    assert_eq!(sign_up_a_crowd(&behind_proxy().await, |n| format!("192.0.2.{n}")).await, 2 * SIGN_UP_BURST);
    let game = behind_proxy().await;
    assert!(sign_up_a_crowd(&game, |n| format!("192.0.2.{n}, 198.51.100.1")).await < 2 * SIGN_UP_BURST);

    let mut ana = game.guest("Ana").await;
    let forwarded =
        [("origin", "https://game.test"), ("x-forwarded-host", "game.test"), ("x-forwarded-proto", "https")];
    ana.headers = forwarded.map(|(name, value)| (name, value.into())).into();
    let answer = ana.fetch(Method::GET, "api/session", None).await.unwrap();
    assert!(answer.headers()["set-cookie"].to_str().unwrap().ends_with("; Secure"));
}

#[tokio::test]
async fn a_database_that_fails_is_not_mistaken_for_being_signed_out() {
    let game = Game::start().await;
    let mut ana = game.guest("Ana").await;
    game.execute("ALTER TABLE tokens RENAME TO elsewhere").await;
    assert_eq!(refusal(ana.get::<Session>("api/session").await), "account-unavailable");
    assert_eq!(Player::knock(&ana, Format::Binary).await.farewell().await, "load_failed");
    game.execute("ALTER TABLE elsewhere RENAME TO tokens").await;
    assert!(who(&mut ana).await.is_some());
}
