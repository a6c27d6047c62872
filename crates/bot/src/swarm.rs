//! Signs up many bots, and lets them play at once.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use hyper::StatusCode;
use serde::Deserialize;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until, timeout_at},
};

use crate::{
    Client, Content, Error, Report, ServerUrl, Wanderer,
    player::{Mind, Player, Stand},
    runner::Runner,
};

const SIGN_UPS_AT_ONCE: usize = 8;
/// On their way to their places in a load. All at once in the first town, they would be another load.
const ARRIVALS_AT_ONCE: usize = 40;
/// For a load to be set up. Past it, the clock starts with those who are there.
const LONGEST_MUSTER: Duration = Duration::from_secs(120);
/// For the last creatures to arrive, and the last of the set-up to be saved.
const WARM_UP: Duration = Duration::from_secs(4);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scenario {
    /// They roam and hunt.
    Wander,
    /// They run among so many creatures, within a radius or else over about a million square units of land.
    Throng { creatures: u32, radius: Option<u16> },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Measuring,
    /// They are all still connected.
    Measured,
}

/// New players, of every class in turn.
pub struct Swarm {
    /// Nodes of one world. A bot that is dropped tries the next, as a load balancer would have it.
    pub urls: Vec<ServerUrl>,
    pub count: usize,
    pub scenario: Scenario,
    pub duration: Duration,
}

#[derive(Deserialize)]
struct Health {
    tick_ms_p99: f64,
}

impl Swarm {
    /// The clock starts when all have signed up, and any load has been set up.
    pub async fn play(&self, announce: impl Fn(Phase)) -> Result<Report, Error> {
        let mut client = Client::new(self.urls[0].clone());
        let stand = Arc::new(Stand::new(Content::fetch(&mut client).await?, self.urls.clone()));
        let minds = self.minds(&stand.content)?;
        let sign_ups =
            stand.content.classes().cycle().zip(minds).map(|(class, mind)| self.sign_up(class, mind));
        let mut playing = JoinSet::new();
        let mut players = stream::iter(sign_ups).buffer_unordered(SIGN_UPS_AT_ONCE);
        let (is_load, muster_ends) = (self.scenario != Scenario::Wander, Instant::now() + LONGEST_MUSTER);
        let mut ready = stand.ready.subscribe();
        let mut await_ready =
            async |count| drop(timeout_at(muster_ends, ready.wait_for(|&ready| ready >= count)).await);
        while let Some(player) = players.try_next().await? {
            playing.spawn(player.play(stand.clone()));
            if is_load {
                await_ready(playing.len().saturating_sub(ARRIVALS_AT_ONCE)).await;
            }
        }
        if is_load {
            await_ready(self.count).await;
            sleep(WARM_UP).await;
        }

        let end = stand.window.get_or_init(|| Instant::now()..Instant::now() + self.duration).end;
        announce(Phase::Measuring);
        sleep_until(end).await;
        announce(Phase::Measured);
        let health = client.get::<Health>(&format!("healthz?seconds={}", self.duration.as_secs())).await.ok();
        stand.is_over.send_replace(true);
        Ok(Report::new(&playing.join_all().await, self.duration, health.map(|health| health.tick_ms_p99)))
    }

    fn minds(&self, content: &Content) -> Result<Vec<Mind>, Error> {
        let Scenario::Throng { creatures, radius } = self.scenario else {
            return Ok((0..self.count).map(|_| Mind::Wanderer(Wanderer::new(draw()))).collect());
        };
        content.is_sandbox.then_some(()).ok_or(Error::NoSandbox)?;
        let mut minds = Vec::new();
        for (grounds, share) in content.grounds(creatures, radius) {
            let (grounds, count) = (Arc::new(grounds), (self.count as f32 * share).ceil() as usize);
            minds.extend((0..count).map(|_| Mind::Runner(Runner::new(grounds.clone(), draw()))));
        }
        minds.truncate(self.count);
        if minds.len() == self.count { Ok(minds) } else { Err(Error::NoGrounds) }
    }

    async fn sign_up(&self, class: &str, mind: Mind) -> Result<Player, Error> {
        loop {
            let seed = draw();
            let mut client = Client::new(self.urls[(seed >> 16) as usize % self.urls.len()].clone());
            match client.sign_up(&format!("Bot {:08x}", seed >> 32), class).await {
                Err(Error::Refused { status: StatusCode::CONFLICT, .. }) => continue,
                signed_up => return signed_up.map(|_| Player::new(client, mind, seed)),
            }
        }
    }
}

fn draw() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}
