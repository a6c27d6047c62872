//! Scenarios on the real simulation, with the repository's pack.

mod boss;
mod determinism;
mod heroes;
mod telegraphs;
mod threat;
mod walking;
