//! The connection to NATS. A world has a subject for each node, and one for them all.

use std::{fmt::Display, future::ready, ops::Deref, time::Duration};

use async_nats::{Client, ConnectOptions, Event, Subscriber, connection::State};
use futures_util::{FutureExt, Stream, StreamExt};
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use yvaldis_realm::{AccountId, Muffling, NodeId};
use yvaldis_store::{Address, TokenHash};

const REST_BEFORE_RECONNECTING: Duration = Duration::from_millis(250);
/// After three that go unanswered, the connection is made again.
const PING_EVERY: Duration = Duration::from_secs(2);
/// Messages that wait to be sent. Past it they are dropped, which their reader sees.
const OUTBOX: usize = 4_096;

#[derive(Debug, thiserror::Error)]
#[error("cannot connect to NATS at {address}: {cause}")]
pub struct BusError {
    address: String,
    cause: String,
}

/// For every other node.
#[derive(Debug, Serialize, Deserialize)]
pub enum Cry {
    Revoked(Vec<TokenHash>),
    Muffling(AccountId, Muffling),
    /// A line of chat, since a report about it may come to any node.
    Said(AccountId, String),
}

#[derive(Clone)]
pub struct Bus {
    client: Client,
    address: Address,
    world: String,
    /// Publishing can wait, and the tick must not.
    outbox: mpsc::Sender<(String, Vec<u8>)>,
}

/// One node's end of the bus.
pub(super) struct Line {
    bus: Bus,
    inbox: Subscriber,
}

impl Bus {
    /// `world` sets its subjects apart from those of other worlds on the same NATS.
    pub async fn connect(address: &Address, world: &str) -> Result<Self, BusError> {
        let url = address.reveal();
        let plain = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let options = match (url.username(), url.password()) {
            ("", None) => ConnectOptions::new(),
            (token, None) => ConnectOptions::with_token(plain(token)),
            (user, Some(password)) => ConnectOptions::with_user_and_password(plain(user), plain(password)),
        };
        let options = options.name("yvaldis").no_echo().ping_interval(PING_EVERY);
        let options =
            options.reconnect_delay_callback(|tries| REST_BEFORE_RECONNECTING * u32::from(tries > 1));
        let options = options.event_callback(|event| async move {
            match event {
                Event::Connected => tracing::info!("NATS is connected"),
                Event::Disconnected => tracing::error!("NATS is gone, and the other nodes cannot be reached"),
                Event::SlowConsumer(_) | Event::ServerError(_) => tracing::warn!("NATS says: {event}"),
                _ => {}
            }
        });
        let client = options.connect(format!("{}://{address}", url.scheme())).await;
        let client = client.map_err(|cause| BusError::at(address, cause))?;
        let ((outbox, mut waiting), publisher) = (mpsc::channel::<(String, Vec<u8>)>(OUTBOX), client.clone());
        tokio::spawn(async move {
            while let Some((subject, payload)) = waiting.recv().await {
                // What was kept through an outage would only be stale.
                if publisher.connection_state() == State::Connected
                    && let Err(error) = publisher.publish(subject, payload.into()).await
                {
                    tracing::error!("a message to another node was dropped: {error}");
                }
            }
        });
        Ok(Self { client, address: address.clone(), world: world.into(), outbox })
    }

    pub(crate) fn cry(&self, cry: &Cry) {
        self.send("all", postcard::to_stdvec(cry).expect("a cry can be encoded"));
    }

    pub(crate) async fn cries(&self) -> Result<impl Stream<Item = Cry> + Unpin + use<>, BusError> {
        let cries = self.listen("all").await?;
        Ok(cries.filter_map(|message| ready(postcard::from_bytes(&message.payload).ok())))
    }

    /// Waits until what has been sent is on its way.
    pub(crate) async fn flush(&self) {
        while self.outbox.capacity() < OUTBOX {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        self.client.flush().await.ok();
    }

    pub(super) async fn line(&self, node: NodeId) -> Result<Line, BusError> {
        Ok(Line { bus: self.clone(), inbox: self.listen(node.0).await? })
    }

    async fn listen(&self, name: impl Display) -> Result<Subscriber, BusError> {
        self.client.subscribe(self.subject(name)).await.map_err(|cause| BusError::at(&self.address, cause))
    }

    fn send(&self, to: impl Display, payload: Vec<u8>) {
        self.outbox.try_send((self.subject(to), payload)).ok();
    }

    fn subject(&self, name: impl Display) -> String {
        format!("yvaldis.{}.{name}", self.world)
    }
}

impl Line {
    pub fn is_up(&self) -> bool {
        self.bus.client.connection_state() == State::Connected
    }

    pub fn send(&self, to: NodeId, payload: Vec<u8>) {
        self.bus.send(to.0, payload);
    }

    /// The next that has come, without waiting.
    pub fn receive(&mut self) -> Option<impl Deref<Target = [u8]> + use<>> {
        Some(self.inbox.next().now_or_never()??.payload)
    }
}

impl BusError {
    fn at(address: &Address, cause: impl Display) -> Self {
        Self { address: address.to_string(), cause: cause.to_string() }
    }
}
