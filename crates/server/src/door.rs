//! Takes connections, within limits, and serves HTTP on them until one becomes a player's socket.

use std::{
    collections::BTreeMap,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
    upgrade::OnUpgrade,
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use prometheus_client::metrics::counter::Counter;
use tokio::net::{TcpListener, TcpStream};

use crate::accounts::household;

/// From one address. A browser opens up to six for files, and one to play.
const CONNECTIONS_EACH: usize = 256;
/// For a request's head to arrive, which is also how long an idle connection is kept.
const PATIENCE: Duration = Duration::from_secs(30);
const HEAD_BYTES: usize = 32 << 10;
/// Accepting fails while the process has no file to spare, and would otherwise spin.
const REST_AFTER_ERROR: Duration = Duration::from_millis(100);

pub struct Door {
    pub most: usize,
    /// Whether an address stands for many people, and so has no limit of its own.
    pub is_shared: Box<dyn Fn(IpAddr) -> bool + Send>,
    pub refusals: Counter,
}

#[derive(Default)]
struct Count {
    all: usize,
    by_address: BTreeMap<IpAddr, usize>,
}

#[derive(Clone, Default)]
struct Tally(Arc<Mutex<Count>>);

/// One connection's place in the count, until the last copy is dropped.
#[derive(Clone)]
pub struct Admission {
    _place: Arc<Place>,
}

struct Place(Tally, IpAddr);

/// A connection that has left HTTP. It does not block.
pub struct Upgraded {
    pub stream: std::net::TcpStream,
    /// What the client sent before it had its answer.
    pub early: Vec<u8>,
    pub admission: Admission,
}

impl Door {
    /// Never returns. Past a limit, a connection is closed before anything is read from it.
    pub async fn keep(self, listener: TcpListener, routes: Router) {
        let tally = Tally::default();
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    let each = if (self.is_shared)(peer.ip()) { self.most } else { CONNECTIONS_EACH };
                    match tally.admit(household(peer.ip()), each, self.most) {
                        Some(admission) => _ = tokio::spawn(serve(stream, peer, admission, routes.clone())),
                        None => _ = self.refusals.inc(),
                    }
                }
                Err(error) => {
                    tracing::error!("a connection cannot be accepted: {error}");
                    tokio::time::sleep(REST_AFTER_ERROR).await;
                }
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, admission: Admission, routes: Router) {
    // Frames are small and urgent. This fails only for a connection that has already ended.
    stream.set_nodelay(true).ok();
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(admission.clone());
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(HEAD_BYTES);
    http.serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok();
}

impl Upgraded {
    /// `None` if the client has gone meanwhile.
    pub async fn from(upgrade: OnUpgrade, admission: Admission) -> Option<Self> {
        let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        Some(Self {
            stream: parts.io.into_inner().into_std().ok()?,
            early: parts.read_buf.to_vec(),
            admission,
        })
    }
}

impl Tally {
    fn admit(&self, address: IpAddr, each: usize, most: usize) -> Option<Admission> {
        let mut count = self.count();
        if count.all >= most || count.by_address.get(&address) >= Some(&each) {
            return None;
        }
        count.all += 1;
        *count.by_address.entry(address).or_default() += 1;
        Some(Admission { _place: Arc::new(Place(self.clone(), address)) })
    }

    fn count(&self) -> MutexGuard<'_, Count> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut count = self.0.count();
        count.all -= 1;
        if let Some(left @ 1..) = count.by_address.remove(&self.1).map(|open| open - 1) {
            count.by_address.insert(self.1, left);
        }
    }
}

#[cfg(test)]
impl Upgraded {
    /// The two ends of a connection.
    pub fn pair() -> (Self, std::net::TcpStream) {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let (stream, peer) = listener.accept().unwrap();
        (
            Self { stream, early: Vec::new(), admission: Tally::default().admit(peer.ip(), 1, 1).unwrap() },
            client,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_place_and_a_place_is_free_again_once_it_is_left() {
        let (tally, [one, other, third]) =
            (Tally::default(), [1, 2, 3].map(|last| IpAddr::from([192, 0, 2, last])));
        let admit = |address| tally.admit(address, 2, 3);
        let mut held = vec![admit(one).unwrap(), admit(one).unwrap()];
        assert!(admit(one).is_none());
        held.push(admit(other).unwrap());
        assert!(admit(third).is_none());
        held.clear();
        assert!(admit(one).is_some() && tally.count().by_address.is_empty());
    }
}
