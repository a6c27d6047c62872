//! The files that a browser downloads: the client, the pack, and the protocol's layout and manual.

use std::collections::BTreeMap;

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    Shared,
    asset::Asset,
    library::{Volume, json},
};
use crate::ClientFiles;

pub struct Site {
    assets: BTreeMap<String, Asset>,
    build: String,
}

impl Site {
    pub fn new(first: &Volume, client: ClientFiles) -> Self {
        let mut assets = BTreeMap::new();
        let mut add = |path: String, bytes| assets.insert(path.clone(), Asset::new(&path, bytes));
        for (path, bytes) in client {
            add(path, Bytes::from_owner(bytes));
        }
        add("layout.json".into(), json(&yvaldis_protocol::layout()));
        add("protocol.txt".into(), include_str!("../../../../docs/protocol.md").into());
        let tags: String = assets.values().chain(first.assets.values()).map(Asset::tag).collect();
        // The pack's hash and the version stand for the files that are not written yet.
        let build = xxh3_64([&tags, &first.pack.hash, env!("CARGO_PKG_VERSION")].concat().as_bytes());
        Self { assets, build: format!("{build:016x}") }
    }

    /// Changes whenever any of the files that a server starts with does.
    pub fn build(&self) -> &str {
        &self.build
    }
}

pub async fn serve(State(app): Shared, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let path = if path.is_empty() { "index.html" } else { path };
    let volume = app.library.holding(path);
    match volume.as_ref().map_or(app.site.assets.get(path), |volume| volume.asset(path)) {
        Some(asset) => asset.answer(&headers).await,
        None => (StatusCode::NOT_FOUND, "Nothing is served at this address.\n").into_response(),
    }
}
