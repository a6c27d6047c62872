//! The wandering bot, on the real server.

use std::time::Duration;

use yvaldis_bot::{Content, View, Wanderer};
use yvaldis_protocol::ItemView;

use crate::{
    game::{Game, in_the_end},
    player::Player,
};

async fn wander_until(player: &mut Player, holds: impl Fn(&View) -> bool) {
    let (content, mut wanderer) = (Content::fetch(&mut player.client).await.unwrap(), Wanderer::new(1));
    in_the_end(async {
        while !holds(&player.view) {
            if let Some(intent) = wanderer.decide(&content, &player.view) {
                player.send(intent).await;
            }
            player.pass_ticks(10).await;
        }
    })
    .await;
}

#[tokio::test]
async fn bots_play_on_an_ordinary_server_run_after_run() {
    let game = Game::start().await;
    for _ in 0..2 {
        let report = yvaldis_bot::wander(&game.url, 3, Duration::from_secs(3)).await.unwrap();
        assert_eq!((report.connected, report.dropped), (3, 0));
        assert!(report.entities_seen >= 2.0 && report.bytes_per_client_second > 0.0, "{report}");
        assert!(report.tick_ms_p99.is_some());
    }
}

#[tokio::test]
async fn a_wanderer_passes_the_training_dummy_by_and_kills_and_loots_a_rat() {
    let game = Game::sandbox().await;
    let mut bot = game.player("Bot").await;
    for command in ["/level 5", "/gear", "/goto lumen-barns", "/spawn training-dummy", "/spawn barn-rat"] {
        bot.say(command).await;
    }
    let has_tooth = |bag: &[ItemView]| bag.iter().any(|stack| stack.item.as_str() == "rat-tooth");
    wander_until(&mut bot, |view| has_tooth(&view.belongings.as_ref().unwrap().bag)).await;
}

#[tokio::test]
async fn a_fallen_wanderer_gets_up_again() {
    let game = Game::sandbox().await;
    let mut bot = game.player("Bot").await;
    for command in ["/goto alpha-wolf", "/spawn alpha-wolf", "/spawn alpha-wolf"] {
        bot.say(command).await;
    }
    bot.until(|view| view.hero().unwrap().vitals.health == 0).await;
    wander_until(&mut bot, |view| view.hero().unwrap().vitals.health > 0).await;
}
