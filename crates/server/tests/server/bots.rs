//! Bots, on the real server.

use std::time::Duration;

use yvaldis_bot::{Error, Report, Scenario, Swarm};

use crate::game::Game;

async fn play(game: &Game, scenario: Scenario) -> Result<Report, Error> {
    Swarm { urls: vec![game.url.clone()], count: 3, scenario, duration: Duration::from_secs(3) }
        .play(drop)
        .await
}

#[tokio::test]
async fn bots_play_on_an_ordinary_server_run_after_run_but_cannot_set_a_load_up_there() {
    let game = Game::start().await;
    for _ in 0..2 {
        let report = play(&game, Scenario::Wander).await.unwrap();
        assert_eq!((report.connected, report.dropped), (3, 0));
        assert!(report.entities_seen >= 2.0 && report.bytes_per_client_second > 0.0, "{report}");
        assert!(report.tick_ms_p99.is_some());
    }
    assert!(matches!(
        play(&game, Scenario::Throng { creatures: 9, radius: None }).await,
        Err(Error::NoSandbox)
    ));
}

#[tokio::test]
async fn the_bots_of_a_pile_see_one_another_and_its_creatures() {
    let report =
        play(&Game::sandbox().await, Scenario::Throng { creatures: 60, radius: Some(10) }).await.unwrap();
    assert!(report.entities_seen >= 60.0 && report.ticks_per_second > 0.0, "{report}");
}
