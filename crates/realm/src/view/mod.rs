//! The world's state, put into the protocol's terms.

mod belongings;
mod hero;
mod unit;

pub(crate) use belongings::{belongings, haul};
pub(crate) use hero::{experience, readiness, stats};
pub use hero::{footing, warning};
pub(crate) use unit::{bearing, cause, key, kind, motion, vitals};
