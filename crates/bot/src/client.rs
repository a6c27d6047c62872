//! HTTP with one cookie: as much of a browser as it takes to get into the game.

use std::{fmt, str::FromStr, time::Duration};

use http_body_util::{BodyExt, Full};
use hyper::{
    Method, Request, Response, Uri,
    body::Bytes,
    header::{CONTENT_TYPE, HOST, SET_COOKIE},
    http::request::Builder,
};
use hyper_util::rt::TokioIo;
use serde::{Serialize, de::DeserializeOwned};
use tokio::{net::TcpStream, time::timeout};
use yvaldis_protocol::{
    Format,
    api::{Session, SignUp},
};

use crate::Error;

pub(crate) const PATIENCE: Duration = Duration::from_secs(30);

/// The link that a server prints, perhaps with a path.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ServerUrl {
    /// With its port.
    pub(crate) host: String,
    /// Starts and ends with a slash.
    pub(crate) path: String,
}

impl FromStr for ServerUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a plain http link, like http://127.0.0.1:7878";
        let uri = text.parse::<Uri>().ok().filter(|uri| uri.scheme_str() == Some("http")).ok_or(EXPECTED)?;
        Ok(Self {
            host: format!("{}:{}", uri.host().ok_or(EXPECTED)?, uri.port_u16().unwrap_or(80)),
            path: format!("{}/", uri.path().trim_end_matches('/')),
        })
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "http://{}{}", self.host, self.path)
    }
}

#[derive(Debug, Clone)]
pub struct Client {
    pub url: ServerUrl,
    /// As `name=value`.
    pub cookie: Option<String>,
    /// Added to every request.
    pub headers: Vec<(&'static str, String)>,
}

impl Client {
    pub fn new(url: ServerUrl) -> Self {
        Self { url, cookie: None, headers: Vec::new() }
    }

    pub async fn sign_up(&mut self, name: &str, class: &str) -> Result<Session, Error> {
        self.post("api/sign-up", &SignUp { name: name.into(), class: class.into() }).await
    }

    pub async fn get<T: DeserializeOwned>(&mut self, path: &str) -> Result<T, Error> {
        read(&self.fetch(Method::GET, path, None).await?)
    }

    pub async fn post(&mut self, path: &str, form: &impl Serialize) -> Result<Session, Error> {
        self.submit(path, form).await
    }

    /// A POST whose answer is not the session.
    pub async fn submit<T: DeserializeOwned>(
        &mut self,
        path: &str,
        form: &impl Serialize,
    ) -> Result<T, Error> {
        read(&self.fetch(Method::POST, path, Some(("application/json", Format::Json.encode(form)))).await?)
    }

    /// One request, with a body and its media type, whatever the answer's status.
    pub async fn fetch(
        &mut self,
        method: Method,
        path: &str,
        body: Option<(&str, Vec<u8>)>,
    ) -> Result<Response<Bytes>, Error> {
        let request = self.request().method(method).uri(format!("{}{path}", self.url.path));
        let request = match body {
            Some((media_type, bytes)) => request.header(CONTENT_TYPE, media_type).body(bytes.into())?,
            None => request.body(Full::default())?,
        };
        let response = timeout(PATIENCE, self.exchange(request)).await??;
        if let Some(cookie) = response.headers().get(SET_COOKIE).and_then(|cookie| cookie.to_str().ok()) {
            self.cookie = cookie.split(';').next().filter(|pair| !pair.ends_with('=')).map(Into::into);
        }
        Ok(response)
    }

    pub(crate) fn request(&self) -> Builder {
        let headers = self.headers.iter().map(|(name, value)| (*name, value));
        let headers = headers.chain(self.cookie.iter().map(|cookie| ("cookie", cookie)));
        headers.fold(Request::builder().header(HOST, &self.url.host), |request, (name, value)| {
            request.header(name, value.as_bytes())
        })
    }

    pub(crate) async fn dial(&self) -> Result<TcpStream, Error> {
        let stream = TcpStream::connect(&self.url.host).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    async fn exchange(&self, request: Request<Full<Bytes>>) -> Result<Response<Bytes>, Error> {
        let (mut sender, connection) =
            hyper::client::conn::http1::handshake(TokioIo::new(self.dial().await?)).await?;
        tokio::spawn(connection);
        let (head, body) = sender.send_request(request).await?.into_parts();
        Ok(Response::from_parts(head, body.collect().await?.to_bytes()))
    }
}

fn read<T: DeserializeOwned>(response: &Response<Bytes>) -> Result<T, Error> {
    let status = response.status();
    let unexpected = |_| Error::Unexpected(status);
    if status.is_success() {
        serde_json::from_slice(response.body()).map_err(unexpected)
    } else {
        Err(Error::Refused { status, notice: serde_json::from_slice(response.body()).map_err(unexpected)? })
    }
}
