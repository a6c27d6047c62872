//! The files that a browser downloads: the client, the pack, and the protocol's layout and manual.

use std::collections::BTreeMap;

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;
use yvaldis_pack::{Pack, Text};

use super::{Shared, asset::Asset};
use crate::ClientFiles;

pub struct Site {
    assets: BTreeMap<String, Asset>,
    build: String,
}

impl Site {
    pub fn new(pack: &Pack, client: ClientFiles) -> Self {
        let mut assets = BTreeMap::new();
        let mut add = |path: String, bytes| assets.insert(path.clone(), Asset::new(&path, bytes));
        for (path, bytes) in client {
            add(path, Bytes::from_owner(bytes));
        }
        add("layout.json".into(), json(&yvaldis_protocol::layout()));
        add("protocol.txt".into(), include_str!("../../../../docs/protocol.md").into());
        add(format!("content/{}/pack.json", pack.hash), json(pack));
        // The game's own client takes it in two parts, and so fetches only its player's language.
        let mut textless = pack.clone();
        textless.text = Text::default();
        add(format!("content/{}/textless.json", pack.hash), json(&textless));
        for (language, source) in &pack.text.sources {
            add(format!("content/{}/text/{language}.json", pack.hash), json(source));
        }
        for island in pack.islands.ids() {
            add(format!("content/{}/islands/{island}.json", pack.hash), json(pack.land(island)));
        }
        for recording in pack.recordings.iter() {
            add(format!("content/{}/{}", pack.hash, recording.file), recording.bytes.clone().into());
        }
        let build = xxh3_64(assets.values().map(Asset::tag).collect::<String>().as_bytes());
        Self { assets, build: format!("{build:016x}") }
    }

    /// Changes whenever any of the files does.
    pub fn build(&self) -> &str {
        &self.build
    }
}

pub async fn serve(State(app): Shared, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    match app.site.assets.get(if path.is_empty() { "index.html" } else { path }) {
        Some(asset) => asset.answer(&headers).await,
        None => (StatusCode::NOT_FOUND, "Nothing is served at this address.\n").into_response(),
    }
}

fn json(value: &impl Serialize) -> Bytes {
    serde_json::to_vec(value).expect("the pack and the layout are plain data").into()
}
