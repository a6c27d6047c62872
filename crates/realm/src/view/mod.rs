//! The world's state, put into the protocol's terms.

mod almanac;
mod belongings;
mod hero;
mod services;
mod unit;

pub(crate) use almanac::almanac;
pub(crate) use belongings::{belongings, haul};
pub(crate) use hero::{bout, experience, readiness, stats};
pub use hero::{footing, warning};
pub(crate) use services::answer;
pub(crate) use unit::{bearing, cause, identity, key, kind, motion, vitals};
