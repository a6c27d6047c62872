//! Throwaway PostgreSQL and NATS servers on loopback, for the tests and `cargo xtask cluster`.

#![cfg(unix)]

mod daemon;
mod nats;
mod postgres;

pub use nats::Nats;
pub use postgres::Postgres;

/// The Debian packages of those that this machine lacks.
pub fn missing() -> Vec<&'static str> {
    let programs = [("postgresql", postgres::programs().is_ok()), ("nats-server", nats::program().is_ok())];
    programs.into_iter().filter(|(_, is_there)| !is_there).map(|(package, _)| package).collect()
}
