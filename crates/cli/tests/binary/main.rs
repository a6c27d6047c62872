//! The `yvaldis` binary, run as a host would run it.

#![cfg(unix)]

mod agreement;
mod backing_up;
mod cluster;
mod crashing;
mod delving;
mod designing;
mod endurance;
mod granting;
mod host;
mod market;
mod modding;
mod moderating;
mod pages;
mod replaying;
mod selling;
mod starting;
mod stopping;
mod watching;
mod workbench;
