//! The game's socket, from the client's end.

use futures_util::{SinkExt, StreamExt};
use hyper::header::{CONNECTION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_PROTOCOL, SEC_WEBSOCKET_VERSION, UPGRADE};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, handshake::client::generate_key, protocol::WebSocketConfig},
};
use yvaldis_protocol::{Format, Frame, Intent};

use crate::{Client, Error, client::PATIENCE};

/// The default would make a thousand bots cost more than the server that they measure.
const READ_BUFFER_BYTES: usize = 4_096;

#[derive(Debug)]
pub struct Connection {
    socket: WebSocketStream<TcpStream>,
    format: Format,
    bytes_received: usize,
}

impl Connection {
    pub async fn open(client: &Client, format: Format) -> Result<Self, Error> {
        let mut request = client
            .request()
            .uri(format!("ws://{}{}ws", client.url.host, client.url.path))
            .header(CONNECTION, "Upgrade")
            .header(UPGRADE, "websocket")
            .header(SEC_WEBSOCKET_VERSION, "13")
            .header(SEC_WEBSOCKET_KEY, generate_key());
        if format == Format::Json {
            request = request.header(SEC_WEBSOCKET_PROTOCOL, "json");
        }
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let handshake = client_async_with_config(request.body(())?, client.dial().await?, Some(config));
        let (socket, _) = timeout(PATIENCE, handshake).await??;
        Ok(Self { socket, format, bytes_received: 0 })
    }

    pub async fn send(&mut self, intent: &Intent) -> Result<(), Error> {
        let bytes = self.format.encode(intent);
        self.send_message(match self.format {
            Format::Binary => Message::binary(bytes),
            Format::Json => Message::text(String::from_utf8_lossy(&bytes).as_ref()),
        })
        .await
    }

    /// Sends anything at all, as a faulty client might.
    pub async fn send_message(&mut self, message: Message) -> Result<(), Error> {
        Ok(self.socket.send(message).await?)
    }

    /// Answers pings while it waits. Safe to cancel.
    pub async fn next_frame(&mut self) -> Result<Frame, Error> {
        loop {
            match self.socket.next().await.ok_or(Error::Lost)?? {
                Message::Close(farewell) => {
                    let farewell = farewell.ok_or(Error::Lost)?;
                    return Err(Error::Dismissed {
                        code: farewell.code.into(),
                        reason: farewell.reason.to_string(),
                    });
                }
                message @ (Message::Binary(_) | Message::Text(_)) => {
                    self.bytes_received += message.len();
                    return Ok(self.format.decode_frame(&message.into_data())?);
                }
                Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => {}
            }
        }
    }

    /// The size of all frames so far, without the socket's own headers.
    pub fn bytes_received(&self) -> usize {
        self.bytes_received
    }
}
