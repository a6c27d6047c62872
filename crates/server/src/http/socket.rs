//! The handshake that turns a request into a player's socket.

use axum::{
    Extension,
    body::Body,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header::SEC_WEBSOCKET_PROTOCOL},
    response::{IntoResponse, Response},
};
use tungstenite::handshake::server::create_response_with_body;
use yvaldis_protocol::Format;

use super::{Caller, Shared, caller::list};
use crate::door::{Admission, Upgraded};

const JSON_SUBPROTOCOL: &str = "json";

pub async fn open(
    State(app): Shared,
    caller: Caller,
    Extension(admission): Extension<Admission>,
    mut request: Request,
) -> Response {
    let Ok(mut response) = create_response_with_body(&request, Body::empty) else {
        let advice =
            "This address takes a WebSocket. A proxy must pass the Upgrade and Connection headers.\n";
        return (StatusCode::BAD_REQUEST, advice).into_response();
    };
    let mut format = Format::Binary;
    if list(request.headers(), SEC_WEBSOCKET_PROTOCOL.as_str()).any(|protocol| protocol == JSON_SUBPROTOCOL) {
        response.headers_mut().insert(SEC_WEBSOCKET_PROTOCOL, HeaderValue::from_static(JSON_SUBPROTOCOL));
        format = Format::Json;
    }
    let upgrade = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        if let Some(connection) = Upgraded::from(upgrade, admission).await {
            app.moderation.admit(connection, format, caller.token).await;
        }
    });
    response
}
