//! Signs up many bots, and lets them play at once.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use hyper::StatusCode;
use serde::Deserialize;
use tokio::{task::JoinSet, time::Instant};

use crate::{Client, Content, Error, Report, ServerUrl, player::Player};

const SIGN_UPS_AT_ONCE: usize = 8;

#[derive(Deserialize)]
struct Health {
    tick_ms_p99: f64,
}

/// Has `count` new players, of every class in turn, roam and hunt. The clock starts when all have signed up.
pub async fn wander(url: &ServerUrl, count: usize, duration: Duration) -> Result<Report, Error> {
    let mut client = Client::new(url.clone());
    let content = Arc::new(Content::fetch(&mut client).await?);
    let sign_ups = content.classes().cycle().take(count).map(|class| sign_up(url, class));
    let players: Vec<Player> =
        stream::iter(sign_ups).buffer_unordered(SIGN_UPS_AT_ONCE).try_collect().await?;

    let end = Instant::now() + duration;
    let playing: JoinSet<_> =
        players.into_iter().map(|player| player.play_until(end, content.clone())).collect();
    let tallies = playing.join_all().await;
    let health = client.get::<Health>("healthz").await.ok();
    Ok(Report::new(&tallies, duration, health.map(|health| health.tick_ms_p99)))
}

async fn sign_up(url: &ServerUrl, class: &str) -> Result<Player, Error> {
    let mut client = Client::new(url.clone());
    loop {
        let seed = getrandom::u64().expect("the system has a source of randomness");
        match client.sign_up(&format!("Bot {:08x}", seed >> 32), class).await {
            Err(Error::Refused { status: StatusCode::CONFLICT, .. }) => continue,
            signed_up => return signed_up.map(|_| Player::new(client, seed)),
        }
    }
}
