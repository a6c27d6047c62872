//! The figures that a host's Prometheus reads. They have an address of their own, so that they are not public.

use std::sync::{Arc, atomic::AtomicU64};

use axum::{Router, http::header::CONTENT_TYPE, routing::get};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use yvaldis_protocol::Farewell;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type Label = [(&'static str, &'static str); 1];

pub struct Metrics {
    pub ticks: Histogram,
    pub players: Gauge,
    pub zones: Gauge,
    pub save_lag: Gauge<f64, AtomicU64>,
    pub saves: Counter,
    pub failed_saves: Counter,
    pub troubles: Counter,
    pub messages: Counter,
    pub frames: Counter,
    pub bytes: Counter,
    pub refused_connections: Counter,
    pub backed_up: Gauge,
    queues: Family<Label, Gauge>,
    farewells: Family<Label, Counter>,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("yvaldis");
        macro_rules! metric {
            ($name:literal, $help:literal) => {
                metric!($name, $help, Default::default())
            };
            ($name:literal, $help:literal, $first:expr) => {
                enrol(&mut registry, $name, $help, $first)
            };
        }
        let buckets = exponential_buckets(0.000_781_25, 2.0, 10);
        Self {
            ticks: metric!(
                "tick_seconds",
                "How long a tick takes, with its sockets",
                Histogram::new(buckets)
            ),
            players: metric!("players", "Players who are connected"),
            zones: metric!("zones", "Zones that are running"),
            save_lag: metric!("save_lag_seconds", "How long the oldest write has waited for the database"),
            saves: metric!("saves", "Transactions committed"),
            failed_saves: metric!("failed_saves", "Tries of a transaction that failed"),
            troubles: metric!("troubles", "Panics, and saved states that could not be read"),
            messages: metric!("received_messages", "Messages from players"),
            frames: metric!("sent_frames", "Frames to players"),
            bytes: metric!("sent_bytes", "The size of those frames"),
            refused_connections: metric!(
                "refused_connections",
                "Connections closed because there were too many"
            ),
            backed_up: metric!("backup_timestamp_seconds", "When the newest daily backup was made"),
            queues: metric!(
                "queue_length",
                "What waits for the tick, for the database, and for the slowest client"
            ),
            farewells: metric!("farewells", "Sockets that the server closed"),
            registry,
        }
    }

    pub fn note_queue(&self, queue: &'static str, length: usize) {
        self.queues.get_or_create(&[("queue", queue)]).set(length as i64);
    }

    pub fn note_farewell(&self, why: Farewell) {
        self.farewells.get_or_create(&[("reason", why.code_and_reason().1)]).inc();
    }

    pub fn routes(self: Arc<Self>) -> Router {
        let show = async move || {
            let mut text = String::new();
            encode(&mut text, &self.registry).expect("a string takes any text");
            ([(CONTENT_TYPE, OPEN_METRICS)], text)
        };
        Router::new().route("/metrics", get(show))
    }
}

fn enrol<M: prometheus_client::registry::Metric + Clone>(
    registry: &mut Registry,
    name: &str,
    help: &str,
    metric: M,
) -> M {
    registry.register(name, help, metric.clone());
    metric
}
