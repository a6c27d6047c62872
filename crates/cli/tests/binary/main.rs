//! The `yvaldis` binary, run as a host would run it.

#![cfg(unix)]

mod agreement;
mod designing;
mod endurance;
mod host;
mod starting;
mod stopping;
