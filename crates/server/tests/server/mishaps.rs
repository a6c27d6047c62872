//! A realm that panics, hangs or floods a client, on a word in chat.

use std::{
    sync::{Barrier, LazyLock},
    vec::Drain,
};

use axum::http::{Method, StatusCode};
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::{Format, Frame, Intent, Notice, Update};
use yvaldis_realm::{Attendee, Census, Input, Output, SessionId};
use yvaldis_server::{Opener, Rules};

use crate::{
    game::{Game, eventually},
    player::{Player, heroes_named, potions},
};

const FLOOD_FRAMES_PER_TICK: usize = 20;
const FLOOD_FRAME_BYTES: usize = 16_000;
static HANG: LazyLock<Barrier> = LazyLock::new(|| Barrier::new(2));

/// The real realm, with faults added.
struct Unlucky {
    realm: Box<dyn Rules>,
    flooded: Option<SessionId>,
    flood_frames: u32,
    timed: Vec<SessionId>,
}

impl Rules for Unlucky {
    fn step(&mut self, pack: &Pack, inputs: Drain<'_, Input>, outputs: &mut Vec<Output>) {
        for input in inputs.as_slice() {
            match input {
                Input::Latency { session, .. } => self.timed.push(*session),
                Input::Received { session, intent: Intent::Chat { text, .. } } => {
                    self.obey(*session, text, outputs)
                }
                _ => {}
            }
        }
        self.realm.step(pack, inputs, outputs);
        for session in self.flooded.iter().cycle().take(FLOOD_FRAMES_PER_TICK) {
            let notice = Notice::new("flood")
                .with("n", self.flood_frames)
                .with("water", "~".repeat(FLOOD_FRAME_BYTES));
            outputs.push(tell(*session, notice));
            self.flood_frames += 1;
        }
    }

    fn is_closed(&self) -> bool {
        self.realm.is_closed()
    }

    fn census(&self) -> Census {
        self.realm.census()
    }

    fn roll(&self) -> Vec<Attendee> {
        self.realm.roll()
    }
}

impl Unlucky {
    fn obey(&mut self, session: SessionId, word: &str, outputs: &mut Vec<Output>) {
        match word {
            "panic" => panic!("as asked"),
            "hang" => drop(HANG.wait()),
            "flood" => self.flooded = Some(session),
            "timed?" => {
                outputs.push(tell(session, Notice::new("timed").with("yes", self.timed.contains(&session))))
            }
            _ => {}
        }
    }
}

fn tell(session: SessionId, notice: Notice) -> Output {
    let frame = Frame { tick: Ticks(0), updates: vec![Update::Told(notice)] };
    Output::Frame { session, bytes: Format::Binary.encode(&frame), can_wait: false }
}

async fn unlucky_game() -> Game {
    Game::with(|settings| {
        settings.sandbox = true;
        settings.opener = Opener(|pack, founding| {
            let realm = Opener::default().open(pack, founding)?;
            Ok(Box::new(Unlucky { realm, flooded: None, flood_frames: 0, timed: Vec::new() }))
        });
    })
    .await
}

#[tokio::test]
async fn a_realm_that_panics_starts_again_with_all_that_was_confirmed() {
    let game = unlucky_game().await;
    let (mut ana, mut bia) = (game.player("Ana").await, game.player("Bia").await);
    let earned = ana.earn_potion().await;
    bia.say("panic").await;
    assert_eq!([ana.farewell().await, bia.farewell().await], ["restarting"; 2]);

    let mut ana = Player::enter(&ana.client, Format::Binary).await;
    assert_eq!(potions(&ana.view), earned);
    ana.earn_potion().await;
}

#[tokio::test]
async fn a_zone_that_loses_its_claim_sends_everyone_out_and_claims_again() {
    let game = unlucky_game().await;
    let mut ana = game.player("Ana").await;
    game.store.claim_zone("bosque").await.unwrap();
    ana.say("/level 4").await;
    assert_eq!(ana.farewell().await, "restarting");
    Player::enter(&ana.client, Format::Binary).await.earn_potion().await;
}

#[tokio::test]
async fn the_server_is_unhealthy_while_its_realm_hangs() {
    let game = unlucky_game().await;
    let health = async || game.visitor().fetch(Method::GET, "healthz", None).await.unwrap().status();
    game.player("Ana").await.say("hang").await;
    eventually(async || health().await == StatusCode::SERVICE_UNAVAILABLE).await;
    HANG.wait();
    eventually(async || health().await == StatusCode::OK).await;
}

#[tokio::test]
async fn the_realm_is_told_each_players_round_trip() {
    let game = unlucky_game().await;
    let mut ana = game.player("Ana").await;
    eventually(async || {
        ana.say("timed?").await;
        ana.until_update(|update| match update {
            Update::Told(notice) if notice.key == "timed" => Some(notice.args["yes"] == "true"),
            _ => None,
        })
        .await
    })
    .await;
}

#[tokio::test]
async fn a_client_that_stops_reading_is_cut_off_with_nothing_skipped_and_can_rejoin() {
    let game = unlucky_game().await;
    let (mut ana, mut slow) = (game.player("Ana").await, game.player("Slow").await);
    ana.until(|view| heroes_named(view, "Slow") == 1).await;
    slow.say("flood").await;
    ana.until(|view| heroes_named(view, "Slow") == 0).await;
    ana.sync().await;

    let mut received = 0;
    let ending = loop {
        let frame = match slow.connection.next_frame().await {
            Ok(frame) => frame,
            Err(ending) => break ending,
        };
        if let [Update::Told(notice)] = &frame.updates[..]
            && notice.key == "flood"
        {
            assert_eq!(notice.args["n"], received.to_string());
            received += 1;
        }
    };
    assert!(
        matches!(&ending, yvaldis_bot::Error::Dismissed { reason, .. } if reason == "too_slow"),
        "{ending}"
    );
    assert!(received >= yvaldis_protocol::limits::QUEUED_FRAMES);
    Player::enter(&slow.client, Format::Binary).await.sync().await;
}
