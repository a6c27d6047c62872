//! One file to download: its type, how long it may be cached, and its compressed form.

use std::io::Write;

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::GzEncoder};
use tokio::{sync::OnceCell, task::spawn_blocking};
use xxhash_rust::xxh3::xxh3_64;

/// Vite puts a hash of each file in its name, so what is in this folder never changes.
const HASHED_FOLDER: &str = "assets/";
const FOR_EVER: &str = "public, max-age=31536000, immutable";
/// Content too is asked after each time: a new build may make other land from the same pack.
const ASK_EACH_TIME: &str = "no-cache";

pub struct Asset {
    bytes: Bytes,
    /// Made when first asked for, so that the server starts at once. `None` where it would not help.
    gzipped: Option<OnceCell<Bytes>>,
    media_type: &'static str,
    caching: &'static str,
    tag: String,
}

impl Asset {
    pub fn new(path: &str, bytes: Bytes) -> Self {
        let (media_type, compressible) = match path.rsplit('.').next().unwrap_or_default() {
            "html" => ("text/html; charset=utf-8", true),
            "js" => ("text/javascript; charset=utf-8", true),
            "css" => ("text/css; charset=utf-8", true),
            "txt" => ("text/plain; charset=utf-8", true),
            "json" | "map" => ("application/json", true),
            "svg" => ("image/svg+xml", true),
            "png" => ("image/png", false),
            "woff" => ("font/woff", false),
            "woff2" => ("font/woff2", false),
            _ => ("application/octet-stream", false),
        };
        Self {
            gzipped: compressible.then(OnceCell::new),
            media_type,
            caching: if path.starts_with(HASHED_FOLDER) { FOR_EVER } else { ASK_EACH_TIME },
            tag: format!("W/\"{:016x}\"", xxh3_64(&bytes)),
            bytes,
        }
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    pub async fn answer(&self, request: &HeaderMap) -> Response {
        let asked = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let headers = [
            (header::CONTENT_TYPE, self.media_type),
            (header::CACHE_CONTROL, self.caching),
            (header::ETAG, &self.tag),
            (header::VARY, "accept-encoding"),
        ];
        if asked(header::IF_NONE_MATCH).contains(&self.tag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        if accepts_gzip(asked(header::ACCEPT_ENCODING))
            && let Some(gzipped) = self.gzipped().await
        {
            return (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response();
        }
        (headers, self.bytes.clone()).into_response()
    }

    async fn gzipped(&self) -> Option<Bytes> {
        let bytes = self.bytes.clone();
        self.gzipped.as_ref()?.get_or_try_init(|| spawn_blocking(move || gzip(&bytes))).await.ok().cloned()
    }
}

fn accepts_gzip(encodings: &str) -> bool {
    encodings.split(',').any(|encoding| {
        let (name, weight) = encoding.split_once(';').unwrap_or((encoding, "q=1"));
        name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn gzip(bytes: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory can be written to").into()
}
