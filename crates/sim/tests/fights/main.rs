//! Scenarios on the real simulation, with the repository's pack.

mod boss;
mod classes;
mod determinism;
mod heroes;
mod ordeals;
mod reactions;
mod replay;
mod telegraphs;
mod threat;
mod walking;
