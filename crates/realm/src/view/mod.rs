//! The state of each mode, put into the protocol's terms.

pub(crate) mod adventurer;
mod almanac;
mod battle;
mod belongings;
mod campaign;
mod group;
mod hero;
mod journal;
pub(crate) mod reign;
mod services;
mod talk;
mod trade;
mod unit;

pub(crate) use almanac::{almanac, almanac_of};
pub(crate) use battle::{battle, news, stamina};
pub(crate) use belongings::{belongings_on, haul};
pub(crate) use campaign::belongings_in;
pub(crate) use group::delve;
pub use group::ordeal;
pub(crate) use hero::{bout, experience, readiness, stats};
pub use hero::{footing, warning};
pub(crate) use talk::said;
pub(crate) use trade::trade;
pub(crate) use unit::{bearing, cause, identity, key, kind, motion, vitals};
