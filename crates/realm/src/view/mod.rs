//! The state of each mode, put into the protocol's terms.

pub(crate) mod adventurer;
mod almanac;
mod battle;
mod belongings;
mod campaign;
pub(crate) mod dormancy;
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
pub(crate) use belongings::{belongings_away, belongings_on, haul, items, sheet};
pub(crate) use campaign::belongings_in;
pub use group::ordeal;
pub(crate) use group::{delve, ordeals_near};
pub(crate) use hero::{bout, experience, readiness, stats};
pub use hero::{footing, warning};
pub(crate) use talk::said;
pub(crate) use trade::trade;
pub(crate) use unit::{bearing, cause, identity, key, kind, motion, vitals};
