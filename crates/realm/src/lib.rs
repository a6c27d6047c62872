//! Sessions, zones and transactions: the whole server, less its sockets, its store and its clock.
//!
//! A [`Realm`] takes [`Input`]s and gives [`Output`]s, once a tick, and never waits for anything.

mod audience;
mod change;
mod cluster;
mod colosseum;
mod grants;
mod hub;
mod intent;
mod link;
mod lodge;
mod notice;
mod palace;
mod party;
mod port;
mod realm;
pub mod rehearsal;
mod sandbox;
mod saves;
mod theatre;
mod view;
mod zone;
mod zone_id;

pub use change::Change;
pub use cluster::{Baggage, Memo, Message, Muster, NodeId, Steward, Tidings};
pub use colosseum::Reckoning;
pub use hub::plain;
pub use intent::order;
pub use port::*;
pub use realm::Realm;
pub use theatre::{Part, Reel};
pub use view::{footing, ordeal, warning};
use yvaldis_account::Account;
use yvaldis_pack::Pack;
pub use zone::ZoneDocumentError;
pub use zone_id::ZoneId;

/// The document to store for a new player, or `None` if the pack has no such class.
pub fn new_account(pack: &Pack, class: &str) -> Option<String> {
    pack.classes.find(class).map(|class| Account::new(pack, class).to_document())
}
pub use yvaldis_world::Clock;

/// How long a host may make a day: from a minute to a week.
pub const DAY_MINUTES: std::ops::RangeInclusive<u32> = 1..=10_080;
