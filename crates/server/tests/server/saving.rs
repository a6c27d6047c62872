//! What becomes of a player's things when the database is slow, fails or has another owner.

use yvaldis_bot::Client;
use yvaldis_pack::TICKS_PER_SECOND;
use yvaldis_protocol::{Action, Format, Intent, api::SignIn};
use yvaldis_realm::AccountId;

use crate::{
    game::{Game, eventually},
    player::{POTION, Player, potions},
};

/// Long enough for an autosave and for a retry.
const A_WHILE: u32 = 3 * TICKS_PER_SECOND;
/// The binary format rounds a place.
const EXACT: Format = Format::Json;
const FIRST_DOCUMENT: &str = "SELECT document FROM accounts WHERE id = 1";
pub const BREAK_WRITES: &str =
    "CREATE TRIGGER full BEFORE UPDATE ON accounts BEGIN SELECT raise(ABORT, 'disk full'); END";
pub const MEND_WRITES: &str = "DROP TRIGGER full";

#[tokio::test]
async fn a_stop_tells_everyone_to_come_back_and_saves_where_they_stood() {
    let game = Game::sandbox().await;
    let mut ana = Player::enter(&game.guest("Ana").await, EXACT).await;
    ana.say("/level 4").await;
    ana.until(|view| view.hero().unwrap().level == 4).await;
    let (why, (saved, folder)) = tokio::join!(ana.farewell(), game.stop());
    assert_eq!((why.as_str(), saved), ("restarting", true));

    let game = Game::in_folder(folder, |_| {}).await;
    let back = Player::enter(&Client { url: game.url.clone(), ..ana.client }, EXACT).await;
    let (before, after) = (ana.view.hero().unwrap(), back.view.hero().unwrap());
    assert_eq!((after.level, after.motion.at), (4, before.motion.at));
}

#[tokio::test]
async fn a_hero_crosses_on_one_socket_and_is_still_on_that_island_after_a_restart() {
    let game = Game::sandbox().await;
    let mut ana = Player::enter(&game.guest("Ana").await, EXACT).await;
    ana.say("/goto porto-geada").await;
    ana.until(|view| view.welcome.as_ref().is_some_and(|welcome| welcome.island.as_str() == "geleira")).await;
    let earned = ana.earn_potion().await;
    let (_, (saved, folder)) = tokio::join!(ana.farewell(), game.stop());

    let game = Game::in_folder(folder, |_| {}).await;
    let back = Player::enter(&Client { url: game.url.clone(), ..ana.client }, EXACT).await.view;
    assert_eq!(back.hero().unwrap().motion.at, ana.view.hero().unwrap().motion.at);
    assert_eq!((saved, potions(&back), back.welcome.unwrap().island.as_str()), (true, earned, "geleira"));
}

#[tokio::test]
async fn a_stop_that_cannot_save_gives_up_and_says_so() {
    let game = Game::sandbox().await;
    let mut ana = game.player("Ana").await;
    game.execute(BREAK_WRITES).await;
    ana.say("/level 4").await;
    ana.sync().await;
    assert!(!game.stop().await.0);
}

#[tokio::test]
async fn a_gain_is_not_shown_until_a_save_that_failed_has_gone_through() {
    let game = Game::sandbox().await;
    let mut ana = game.player("Ana").await;
    let before = potions(&ana.view);
    game.execute(BREAK_WRITES).await;
    ana.say(&format!("/give {POTION} 1")).await;
    ana.pass_ticks(A_WHILE).await;
    assert_eq!(potions(&ana.view), before);

    game.execute(MEND_WRITES).await;
    ana.until(|view| potions(view) == before + 1).await;
}

#[tokio::test]
async fn a_load_that_fails_lets_no_one_in_and_the_next_one_finds_everything() {
    let game = Game::sandbox().await;
    let mut ana = game.player("Ana").await;
    let earned = ana.earn_potion().await;
    drop(ana.connection);
    let game = Game::in_folder(game.stop().await.1, |_| {}).await;
    let client = Client { url: game.url.clone(), ..ana.client };

    game.execute(BREAK_WRITES).await;
    assert_eq!(Player::knock(&client, Format::Binary).await.farewell().await, "load_failed");
    game.execute(MEND_WRITES).await;
    assert_eq!(potions(&Player::enter(&client, Format::Binary).await.view), earned);
}

#[tokio::test]
async fn the_game_goes_on_while_a_load_is_slow_and_the_half_loaded_account_is_not_written() {
    let game = Game::start().await;
    let ana = game.guest("Ana").await;
    let (mut bia, before) = (game.player("Bia").await, game.read(FIRST_DOCUMENT).await);
    let mut other_program = game.database().await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other_program).await.unwrap();

    let mut waiting = Player::knock(&ana, Format::Binary).await;
    let (why, ()) = tokio::join!(waiting.farewell(), bia.pass_ticks(A_WHILE));
    assert_eq!(why, "load_failed");
    drop(other_program);
    bia.pass_ticks(A_WHILE).await;
    assert_eq!(game.read(FIRST_DOCUMENT).await, before);
}

#[tokio::test]
async fn an_account_that_cannot_be_read_never_becomes_a_new_hero() {
    let game = Game::start().await;
    let (ana, mut bia) = (game.guest("Ana").await, game.player("Bia").await);
    game.execute("UPDATE accounts SET document = '{\"torn' WHERE id = 1").await;
    assert_eq!(Player::knock(&ana, Format::Binary).await.farewell().await, "load_failed");
    bia.pass_ticks(A_WHILE).await;
    assert_eq!(game.read(FIRST_DOCUMENT).await, "{\"torn");
}

#[tokio::test]
async fn a_late_save_from_an_old_session_leaves_the_newer_one_standing() {
    let game = Game::sandbox().await;
    let (mut ana, mut bia) = (game.player("Ana").await, game.player("Bia").await);
    let newer = game.store.claim_account(AccountId(1)).await.unwrap();
    ana.say(&format!("/give {POTION} 1")).await;
    ana.farewell().await;
    bia.earn_potion().await;
    assert_eq!(game.read(FIRST_DOCUMENT).await, newer.document);
}

#[tokio::test]
async fn progress_is_saved_without_anyone_asking() {
    let game = Game::start().await;
    let mut ana = game.player("Ana").await;
    ana.pass_ticks(A_WHILE).await;
    let before = game.read(FIRST_DOCUMENT).await;
    let action = Action::Steer { direction: [0.0, -1.0] };
    ana.send(Intent::Act { serial: 1, tick: ana.view.tick, action }).await;
    eventually(async || game.read(FIRST_DOCUMENT).await != before).await;
}

#[tokio::test]
async fn a_player_from_the_first_format_signs_in_and_finds_everything() {
    let game = Game::from_dump(include_str!("../../../store/tests/formats/1.sql")).await;
    let mut client = game.visitor();
    client
        .post("api/sign-in", &SignIn { name: "João".into(), password: "lanterna acesa".into() })
        .await
        .unwrap();
    let view = Player::enter(&client, Format::Binary).await.view;

    assert_eq!((view.hero().unwrap().level, potions(&view)), (60, 11));
    let belongings = view.belongings.unwrap();
    assert_eq!((belongings.gold, belongings.piles.len()), (485, 1));
    let team = [belongings.field, belongings.reserve.unwrap()];
    assert_eq!(team.map(|hero| (hero.class.as_str(), hero.worn.len())), [("mage", 2), ("warrior", 7)]);
}
