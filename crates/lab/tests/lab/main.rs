//! The lab on the repository's own pack: that it measures truly, and that its goals can fail.

mod arena;
mod catalogue;
mod duels;
mod economy;
mod faults;
mod films;
mod goals;
mod hiding;
mod journeys;
mod measures;
mod workbench;
