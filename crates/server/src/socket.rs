//! One player's socket: its limits, its pings, and the farewell that ends it.

use std::{convert::Infallible, num::NonZeroU32, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite::{self, error::ProtocolError};
use yvaldis_protocol::{Farewell, Format, limits};

use crate::realm::Seat;

const JSON_SUBPROTOCOL: &str = "json";
/// Intents take a few dozen bytes, and the library clears this whole buffer at every read.
const READ_BUFFER_BYTES: usize = 1_024;
const PING_EVERY: Duration = Duration::from_secs(2);
/// A client that answers no ping for this long has stopped reading, or is gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
/// How long a client has to read its farewell.
const TIME_TO_PART: Duration = Duration::from_secs(2);
const MESSAGE_QUOTA: Quota = Quota::per_second(NonZeroU32::new(limits::MESSAGES_PER_SECOND).unwrap())
    .allow_burst(NonZeroU32::new(limits::MESSAGE_BURST).unwrap());

/// Lowers the library's limits. The write buffer needs none, as each message is flushed before the next.
pub fn configure(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .protocols([JSON_SUBPROTOCOL])
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES)
}

/// Why a conversation is over.
enum Ending {
    ClientLeft,
    Dismissed(Farewell),
}

impl From<Farewell> for Ending {
    fn from(why: Farewell) -> Self {
        Self::Dismissed(why)
    }
}

impl From<axum::Error> for Ending {
    fn from(error: axum::Error) -> Self {
        use tungstenite::Error::{Capacity, Protocol, Utf8};
        match error.into_inner().downcast_ref() {
            Some(Capacity(_)) => Farewell::TooLarge.into(),
            Some(Protocol(ProtocolError::ResetWithoutClosingHandshake)) => Self::ClientLeft,
            Some(Protocol(_) | Utf8(_)) => Farewell::Malformed.into(),
            _ => Self::ClientLeft,
        }
    }
}

pub struct Socket {
    socket: WebSocket,
    format: Format,
    allowance: DefaultDirectRateLimiter,
    opened: Instant,
    last_pong: Instant,
}

impl Socket {
    pub fn new(socket: WebSocket) -> Self {
        let format = if socket.protocol().is_some() { Format::Json } else { Format::Binary };
        let now = Instant::now();
        Self { socket, format, allowance: RateLimiter::direct(MESSAGE_QUOTA), opened: now, last_pong: now }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Carries messages both ways until either side has had enough.
    pub async fn serve(mut self, mut seat: Seat<'_>) {
        let Err(ending) = self.converse(&mut seat).await;
        seat.leave().await;
        if let Ending::Dismissed(why) = ending {
            self.dismiss(why).await;
        }
    }

    pub async fn dismiss(mut self, why: Farewell) {
        let (code, reason) = why.code_and_reason();
        let parting = async {
            self.socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await.ok();
            // Hanging up on unread data resets the connection, which can lose the farewell.
            while let Some(Ok(message)) = self.socket.recv().await {
                if matches!(message, Message::Close(_)) {
                    return;
                }
            }
            sleep(TIME_TO_PART).await;
        };
        timeout(TIME_TO_PART, parting).await.ok();
    }

    async fn converse(&mut self, seat: &mut Seat<'_>) -> Result<Infallible, Ending> {
        let mut pings = interval(PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                message = self.socket.recv() => self.hear(message.ok_or(Ending::ClientLeft)??, seat).await?,
                frame = seat.next_frame() => self.send(self.wrap(frame?)).await?,
                _ = pings.tick() => self.ping().await?,
            }
        }
    }

    async fn hear(&mut self, message: Message, seat: &Seat<'_>) -> Result<(), Farewell> {
        self.allowance.check().map_err(|_| Farewell::TooFast)?;
        match (&message, self.format) {
            (Message::Binary(_), Format::Binary) | (Message::Text(_), Format::Json) => {
                seat.say(self.format.decode_intent(&message.into_data()).map_err(|_| Farewell::Malformed)?)
                    .await;
            }
            (Message::Binary(_) | Message::Text(_), _) => return Err(Farewell::Malformed),
            (Message::Pong(stamp), _) => {
                if let Some(round_trip_ms) = self.age_of(stamp) {
                    self.last_pong = Instant::now();
                    seat.report_latency(round_trip_ms).await;
                }
            }
            // The library answers these at the next read.
            (Message::Ping(_) | Message::Close(_), _) => {}
        }
        Ok(())
    }

    /// A ping carries its own time, which the pong brings back.
    async fn ping(&mut self) -> Result<(), Ending> {
        if self.last_pong.elapsed() > LONGEST_SILENCE {
            return Err(Farewell::TooSlow.into());
        }
        self.send(Message::Ping(self.clock_ms().to_be_bytes().to_vec().into())).await
    }

    fn age_of(&self, stamp: &[u8]) -> Option<u32> {
        self.clock_ms().checked_sub(u64::from_be_bytes(stamp.try_into().ok()?))?.try_into().ok()
    }

    fn clock_ms(&self) -> u64 {
        self.opened.elapsed().as_millis() as u64
    }

    fn wrap(&self, frame: Vec<u8>) -> Message {
        match self.format {
            Format::Binary => Message::Binary(frame.into()),
            Format::Json => Message::Text(frame.try_into().expect("JSON is UTF-8")),
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), Ending> {
        let sent = timeout_at(self.last_pong + LONGEST_SILENCE, self.socket.send(message)).await;
        sent.map_err(|_| Farewell::TooSlow)?.map_err(|_| Ending::ClientLeft)
    }
}
