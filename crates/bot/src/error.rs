//! What can go wrong between a bot and a server.

use hyper::StatusCode;
use tokio_tungstenite::tungstenite;
use yvaldis_protocol::{Malformed, Notice};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the server refused with `{}`", notice.key)]
    Refused { status: StatusCode, notice: Notice },
    #[error("the server answered {0}, which no Yvaldis server would")]
    Unexpected(StatusCode),
    #[error("the server closed the socket with {code} `{reason}`")]
    Dismissed { code: u16, reason: String },
    #[error("only a sandbox can set up that load")]
    NoSandbox,
    #[error("the pack has no island to hold that load")]
    NoGrounds,
    #[error("the connection was lost")]
    Lost,
    #[error("the server does not answer")]
    Silent(#[from] tokio::time::error::Elapsed),
    #[error("the server's frames cannot be read, perhaps because it is another build")]
    Malformed(#[from] Malformed),
    #[error(transparent)]
    Network(#[from] std::io::Error),
    #[error(transparent)]
    Http(#[from] hyper::Error),
    #[error(transparent)]
    Request(#[from] hyper::http::Error),
    #[error(transparent)]
    Socket(#[from] tungstenite::Error),
}
