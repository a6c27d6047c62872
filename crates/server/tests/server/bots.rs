//! Bots, on the real server.

use std::time::Duration;

use crate::game::Game;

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
