//! The `yvaldis` binary, run as a host would run it.

#![cfg(unix)]

mod agreement;
mod delving;
mod designing;
mod endurance;
mod granting;
mod host;
mod modding;
mod pages;
mod replaying;
mod selling;
mod starting;
mod stopping;
mod watching;
mod workbench;
