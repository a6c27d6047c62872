//! The world's state, put into the protocol's terms.

mod almanac;
mod belongings;
mod hero;
mod journal;
mod services;
mod talk;
mod trade;
mod unit;

pub(crate) use almanac::almanac;
pub(crate) use belongings::{belongings, haul};
pub(crate) use hero::{bout, experience, readiness, stats};
pub use hero::{footing, warning};
pub(crate) use talk::said;
pub(crate) use trade::trade;
pub(crate) use unit::{bearing, cause, identity, key, kind, motion, vitals};
